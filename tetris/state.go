package tetris

import (
	"github.com/conveyor/conveyor/tetris/internal/turning"
	"github.com/conveyor/conveyor/tetris/internal/well"
)

// state is what an undo takes back. It is a plain value, and nothing that it
// points to ever changes, so a copy is a snapshot.
type state struct {
	rules *ruleSet
	tally
	stats Stats
	fault fault

	stack   well.Well
	colours [MaxRows][Width]Kind
	// wiping is the last clear, kept for views while its delay runs.
	wiping wipe

	piece falling
	// wait counts down to the next piece while none is in play.
	wait     Ticks
	held     Kind
	holdUsed bool
	queue    queue

	// incoming and sent are for Versus.
	incoming meter
	sent     int

	combo      int
	backToBack bool
	reason     Reason
	// culprit is the piece that ended the game.
	culprit Piece
}

// falling is the piece in play. Its kind is None between pieces.
type falling struct {
	kind      Kind
	at, start turning.Position
	// fallProgress is the progress towards the next row, in the speed's units.
	fallProgress int64
	// hang is how much longer the piece waits before it starts to fall.
	hang Ticks

	// resting is the lock timer, and resets counts the moves that have restarted it.
	resting Ticks
	resets  int
	// lowest is the lowest row that the piece has reached, and touchedDown means that it has rested since.
	lowest      int
	touchedDown bool

	// lifts counts the kicks that have restarted gravity since the piece was last at its lowest.
	lifts int
	// repeatCut is how much longer a held direction does not repeat.
	repeatCut Ticks

	// turnedLast and farKick decide a spin.
	turnedLast, farKick bool

	// softDropTicks is how long the present soft drop has run, and softDropPoints what it will pay at the lock.
	softDropTicks  Ticks
	softDropPoints int
	// presses counts the shifts and turns that the player has spent on the piece.
	presses int
}

// A wipe is the rows of a clear, with their cells, and the ticks between which it is shown.
type wipe struct {
	rows     well.Lines
	cells    [maxLines][Width]Kind
	from, to Ticks
}

// controls is the state of the player's hands, which an undo leaves alone.
type controls struct {
	down Buttons
	// direction is -1, 0 or 1, and repeatTicks is how long it has been held.
	direction   int
	repeatTicks Ticks
	// buffered is the turn and the hold that were pressed between two pieces.
	buffered Buttons
	// dropGuard is how much longer a hard drop is ignored.
	dropGuard Ticks
	// softSpent means that soft drop must be pressed again, as it was pressed for an earlier piece.
	softSpent bool
}
