package tetris

// A Config chooses a game. Whatever is empty or nil is left to the rules, so
// the zero Config is a Marathon under Modern rules.
type Config struct {
	// Revision chooses among the versions of the rules, up to NewestRevision. Zero means 1.
	Revision int
	Rules    Rules
	Mode     Mode
	// Seed is any text.
	Seed string
	// Level is the start level, within Rules.Levels.
	Level    *int
	Handling *Handling
	// Lines is the length of a race for lines, one of Mode.Lengths. Other modes pass over it.
	Lines *int

	// The rest of the options each replace one of the rules.
	Gravity    Gravity
	Randomizer Randomizer
	Turning    Turning
	Kicks      *bool
	// EntryDelay, ClearDelay and LockDelay are 0 to MaxDelay. A LockDelay of 0
	// locks a piece when it next fails to fall.
	EntryDelay *Ticks
	ClearDelay *Ticks
	LockDelay  *Ticks
	LockReset  LockReset
	// Previews is 0 to MaxPreviews.
	Previews *int
	Ghost    *bool
	HardDrop *bool
	Hold     HoldRule

	// Queue is the first pieces, before the randomizer's.
	Queue []Kind
	// Board is the bottom rows of the well, the floor's first.
	Board [][Width]Kind
	// Piece is in play before the queue, exactly where it says.
	Piece *Piece
	// Held is in the hold slot, under rules that have one.
	Held Kind
}

// The limits of a Config.
const (
	MaxPreviews       = 5
	MaxDelay    Ticks = 120
)

// NewestRevision returns the highest Config.Revision that this release can play.
func NewestRevision() int { return newestRevision }

// newestRevision rises with each change to play. Earlier revisions go on playing as they did.
const newestRevision = 2

// feelRevision brought the finer handling, five previews, and mercy for kicks and for bouncing switches.
const feelRevision = 2
