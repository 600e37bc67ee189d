package host

// A Sharing is what came of offering text to the system's share sheet.
type Sharing int

// The outcomes.
const (
	// NoSheet means that there is none, or that it would not open. The text must go another way.
	NoSheet Sharing = iota
	Shared
	// SheetClosed means that the player closed the sheet, which is no error.
	SheetClosed
)
