package tetris

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris/internal/deal"
	"github.com/conveyor/conveyor/tetris/internal/turning"
	"github.com/conveyor/conveyor/tetris/internal/well"
)

// The size of the well as the player sees it, and the most rows any rules give it.
const (
	Width       = well.Width
	VisibleRows = well.Visible
	MaxRows     = well.MaxHeight
)

// A Game is one game in play. Make it with New.
type Game struct {
	state
	controls
	now    Ticks
	undos  *undoStep
	events []Event
}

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

// New starts a game, with its first piece in play. An error is a *ConfigError.
func New(c Config) (*Game, error) {
	rules, err := resolve(c)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(c.Queue, func(k Kind) bool { return !k.isPiece() }) {
		return nil, &ConfigError{"queue", "the queue holds something that is not a piece"}
	}
	if c.Held != None && (!c.Held.isPiece() || rules.hold != HoldSlot) {
		return nil, &ConfigError{"held", "a held piece must be one of the seven, under rules with a hold slot"}
	}
	level := valueOr(c.Level, rules.lowestLevel)
	g := &Game{events: make([]Event, 0, 16), state: state{
		rules: rules,
		held:  c.Held,
		tally: tally{startLevel: level, level: level, multiplier: 1},
		stack: well.Well{Ceiling: rules.ceiling},
		queue: queue{given: slices.Clone(c.Queue), dealer: deal.New(rng.New(c.Seed))},
	}}
	g.incoming.holes = rng.New("holes " + c.Seed)
	if err := g.layBoard(c); err != nil {
		return nil, err
	}
	g.countVisit()
	if c.Piece == nil {
		g.spawn(g.take())
	} else if err := g.startWith(*c.Piece); err != nil {
		return nil, err
	}
	g.piece.hang = rules.firstHang
	g.saveUndoStep()
	return g, nil
}

// layBoard lays the Config's board, or else the mode's garbage.
func (g *Game) layBoard(c Config) error {
	board := c.Board
	if len(board) == 0 {
		board = garbage(g.rules.goal.Garbage, rng.New("garbage "+c.Seed))
	}
	if len(board) > g.rules.ceiling {
		cause := fmt.Sprintf("the board has %d rows, but this well has %d", len(board), g.rules.ceiling)
		return &ConfigError{"board", cause}
	}
	for y, row := range board {
		for x, kind := range row {
			if kind != None {
				g.colours[y][x] = min(kind, Garbage)
				g.stack.Rows[y] |= well.Column(x)
			}
		}
	}
	return nil
}

// garbage makes rows with one gap each, never above the gap before.
func garbage(rows int, chance rng.Source) [][Width]Kind {
	board := make([][Width]Kind, rows)
	gap := chance.Below(Width)
	for y := range board {
		gap = (gap + 1 + chance.Below(Width-1)) % Width
		board[y] = garbageRow(gap)
	}
	return board
}

func garbageRow(gap int) (row [Width]Kind) {
	for x := range row {
		row[x] = Garbage
	}
	row[gap] = None
	return row
}

// startWith puts the Config's own piece in play.
func (g *Game) startWith(p Piece) error {
	at, ok := g.rules.positionOf(p)
	if !ok {
		cause := fmt.Sprintf("those cells are not the shape of %v in that state under these rules", p.Kind)
		return &ConfigError{"piece", cause}
	}
	if !g.rules.piece(p.Kind).Fits(&g.stack, at) {
		return &ConfigError{"piece", "the piece overlaps the board or lies outside the well"}
	}
	g.fillQueue()
	g.putInPlay(p.Kind, at)
	g.reportDealt()
	g.noteRest()
	return nil
}

// Clone returns a copy that can be played on without changing g.
func (g *Game) Clone() *Game {
	clone := *g
	clone.events = nil
	return &clone
}

// Step plays one tick and returns what happened, in order. The slice is reused
// by the next Step. Once the game is over, Step does nothing.
func (g *Game) Step(in Input) []Event {
	g.events = g.events[:0]
	if g.reason != "" {
		return nil
	}
	in.Held |= in.Pressed
	in.Pressed |= in.Held &^ g.down
	g.down = in.Held
	g.now++
	g.queue.dealer.Tick()

	undone := false
	if in.Pressed.Has(Undo) {
		undone = g.undo()
	}
	if !undone {
		g.play(in)
		g.saveUndoStep()
	}
	g.raiseLevelOnTime()
	if limit := g.rules.goal.Time; limit > 0 && g.now >= limit && g.reason == "" {
		g.end(TimeUp, Piece{})
	}
	return g.events
}

func (g *Game) play(in Input) {
	g.countKeys(in.Pressed)
	if g.dropGuard > 0 {
		g.dropGuard--
		in.Pressed &^= HardDrop
	}
	if in.Pressed.Has(SoftDrop) {
		g.softSpent = false
	}
	if g.piece.kind == None {
		g.awaitPiece(in)
		return
	}
	piecesBefore := g.stats.Pieces
	for _, next := range g.rules.order {
		g.act(next, in)
	}
	// A piece that followed a hard drop has had no time to fall yet.
	if g.piece.kind != None && g.stats.Pieces == piecesBefore {
		g.fall(in)
	}
}

// act does one of a tick's actions, if its button asks for it.
func (g *Game) act(a action, in Input) {
	switch {
	case a == doShift:
		g.autoRepeat(in)
	case g.piece.kind == None:
		g.buffer(a, in)
	case a == doHold && in.Pressed.Has(Hold):
		g.holdPiece()
	case a == doHardDrop && in.Pressed.Has(HardDrop) && g.rules.hardDrop:
		g.hardDrop()
	case a == doTurn:
		g.turn(in.Pressed)
	}
}

// emit reports an event about the piece in play.
func (g *Game) emit(kind EventKind, steps int) {
	piece := g.rules.pieceAt(g.piece.kind, g.piece.at)
	g.events = append(g.events, Event{Kind: kind, Piece: piece, Steps: steps})
}

func (g *Game) end(reason Reason, culprit Piece) {
	g.reason = reason
	g.culprit = culprit
	g.piece = falling{}
	g.wiping = wipe{}
	g.events = append(g.events, Event{Kind: Ended, Piece: culprit})
}
