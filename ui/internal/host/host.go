// Package host is what differs between a desktop and a browser, other than storage.
package host

// A File is one that the player chose.
type File struct {
	Name string
	Data []byte
	Err  error
}

// A Game is what the Host is told on each Poll.
type Game struct {
	// CanGoBack means that there is a screen to go back to, so that a browser's Back does not leave the site.
	CanGoBack bool
	// WorthKeeping means that it is a good moment to ask a browser never to clear what is saved.
	WorthKeeping bool
	// Save is called between two ticks when there may be no more, and must not return until all is saved.
	Save func()
}

// Events is what the Host has seen since the last Poll.
type Events struct {
	// Hidden means that the page went out of sight, or a touch was taken from it.
	Hidden bool
	// Touchscreen means that the device's main pointer is a finger. It is said once.
	Touchscreen bool
	// ReducedMotion, unless it is nil, says whether the browser asks for that. It is said at first, and at each change.
	ReducedMotion *bool
	// Back means that the browser's Back button was pressed.
	Back bool
	// CommandKey is the character, by the player's layout, of a key pressed with Control or Command.
	CommandKey rune
	// Link is the new text after the address's '#'.
	Link  string
	Files []File
}
