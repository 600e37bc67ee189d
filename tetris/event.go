package tetris

// An Event is something that happened during a Step.
type Event struct {
	Kind EventKind
	// Piece is the piece concerned, where it is after the event.
	Piece Piece
	// Steps is the columns of a Shifted, to the right; the rows of a Fell or
	// a HardDropped; the quarter turns to the right of a Turned; the rows of a
	// Rose; and the rows of an Attacked that are left after cancelling.
	Steps int
	// Clear is what a Locked or an Attacked earned.
	Clear Clear
}

// An EventKind says what an Event is. Later releases may add kinds.
type EventKind uint8

// The kinds of Event.
const (
	// Dealt is a piece leaving the queue to come into play.
	Dealt EventKind = iota + 1
	Shifted
	Turned
	TurnRefused
	Fell
	HardDropped
	// Swapped is a piece going into hold.
	Swapped
	Locked
	LevelUp
	Undone
	Ended
	// Attacked follows a Locked whose Clear sends rows, in Versus.
	Attacked
	// Rose is incoming rows pushing the stack up, with the piece that has just locked.
	Rose
	// TakenBack is a Drill refusing a placement. Its Piece is where it would have locked.
	TakenBack
)

// A Spin says whether a T was turned into its place.
type Spin uint8

// The kinds of Spin.
const (
	NoSpin Spin = iota
	MiniSpin
	FullSpin
)

// maxLines is the most that one piece can complete. Only a starting board with full rows clears more.
const maxLines = 4

// A Clear is the outcome of one locked piece.
type Clear struct {
	Lines int
	// Rows has bit y set for each row that cleared, counted before any moved down.
	Rows       uint64
	Spin       Spin
	BackToBack bool
	// Combo is the number of clearing pieces just before this one.
	Combo     int
	EmptyWell bool
	Points    int64
}

// A Reason says why a game ended. It is empty while the game goes on.
type Reason string

// The ways a game ends.
const (
	BlockOut    Reason = "block-out"
	LockOut     Reason = "lock-out"
	GoalReached Reason = "goal"
	TimeUp      Reason = "time"
	// PushedOut is incoming rows pushing a cell above the well's highest row.
	PushedOut Reason = "pushed-out"
)
