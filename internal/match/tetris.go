package match

import (
	"slices"

	"github.com/conveyor/conveyor/tetris"
)

// TetrisKind names Tetris.
const TetrisKind Kind = "tetris"

// Tetris's Buttons are the engine's up to Undo. Challenges hold their numbers, so those never change.
const (
	tetrisUndo    = Buttons(tetris.Undo)
	tetrisHint    = tetrisUndo << 1
	tetrisCharged = tetrisUndo << 2
	// tetrisHeld is all that can be held.
	tetrisHeld = tetrisUndo - 1
)

// TetrisInput returns the Input for some buttons, and perhaps the asking for a hint.
func TetrisInput(buttons tetris.Input, hint bool) Input {
	held, pressed := Buttons(buttons.Held), Buttons(buttons.Pressed)
	in := Input{Held: held & tetrisHeld, Pressed: pressed & tetrisHeld, Once: (held | pressed) & tetrisUndo}
	if hint {
		in.Once |= tetrisHint
	}
	if buttons.Pressed.Has(tetris.Charged) {
		in.Once |= tetrisCharged
	}
	return in
}

// engineInput is the inverse of TetrisInput.
func engineInput(in Input) tetris.Input {
	buttons := tetris.Input{Held: tetris.Buttons(in.Held), Pressed: tetris.Buttons(in.Pressed | in.Once&tetrisUndo)}
	if in.Once&tetrisCharged != 0 {
		buttons.Pressed |= tetris.Charged
	}
	return buttons
}

// Tetris is a Game of Tetris. Its fields are for its view and its bot, which must not change them.
type Tetris struct {
	Engine *tetris.Game
	// Events is what happened on the last tick, and Hinted says that the player was due a hint then.
	Events []tetris.Event
	Hinted bool

	choices tetrisChoices
	traits  Traits
	helped  bool
	pace    paceLog
	splits  Splits
}

// Config returns the game's, with its rules' choices filled in.
func (t *Tetris) Config() tetris.Config { return t.choices.resolvedConfig() }

// Setup is part of Game.
func (t *Tetris) Setup() Setup { return Setup{t.choices} }

// Traits is part of Game.
func (t *Tetris) Traits() Traits { return t.traits }

// Seats is part of Game.
func (*Tetris) Seats() int { return 1 }

// Step is part of Game.
func (t *Tetris) Step(inputs []Input) {
	t.Events = nil
	t.Hinted = false
	if t.Engine.Reason() != "" {
		return
	}
	in := inputs[0]
	t.Events = t.Engine.Step(engineInput(in))
	if t.traits.Hints && in.Once != 0 {
		t.noteHelp(in)
	}
	t.noteSplits()
	if endsASecond(int(t.Engine.Ticks())) {
		t.pace = append(t.pace, int32(t.Engine.Stats().Pieces))
	}
}

// noteHelp is for modes that offer help. In other games an undo is part of the rules, as it is in HATETRIS.
func (t *Tetris) noteHelp(in Input) {
	_, inPlay := t.Engine.Piece()
	t.Hinted = in.Once&tetrisHint != 0 && inPlay
	undone := slices.ContainsFunc(t.Events, func(e tetris.Event) bool { return e.Kind == tetris.Undone })
	t.helped = t.helped || t.Hinted || undone
}

// Allowed is part of Game.
func (t *Tetris) Allowed(in Input) Input {
	allowed := Input{Held: in.Held & tetrisHeld, Pressed: in.Pressed & tetrisHeld}
	if t.traits.Undo {
		allowed.Once |= in.Once & tetrisUndo
	}
	if t.traits.Hints {
		allowed.Once |= in.Once & tetrisHint
	}
	if t.Engine.Revision() > 1 {
		allowed.Once |= in.Once & tetrisCharged
	}
	return allowed
}

// Clone is part of Game.
func (t *Tetris) Clone() Game { return t.clone() }

func (t *Tetris) clone() *Tetris {
	clone := *t
	clone.Engine = t.Engine.Clone()
	clone.Events = nil
	clone.Hinted = false
	clone.pace = slices.Clip(t.pace)
	return &clone
}

// Result is part of Game.
func (t *Tetris) Result() Result {
	return Result{Ticks: int(t.Engine.Ticks()), Score: t.Engine.Score(), Reason: string(t.Engine.Reason())}
}

// ResultIfQuit is part of Game.
func (t *Tetris) ResultIfQuit() Result { return t.Result().quitAt(0) }

// Hash is part of Game.
func (t *Tetris) Hash() uint32 {
	g := t.Engine
	piece, _ := g.Piece()
	held, _ := g.Held()
	d := newDigest(t.Result())
	d.add(g.Lines(), g.Level(), int(held), int(piece.Kind), piece.State, piece.Cells[0].X, piece.Cells[0].Y)
	for _, kind := range g.Next() {
		d.add(int(kind))
	}
	for y := range g.Height() {
		for _, kind := range g.Row(y) {
			d.add(int(kind))
		}
	}
	return uint32(d)
}

// Helped is part of Game.
func (t *Tetris) Helped() bool { return t.helped }

// Summary is part of Game.
func (t *Tetris) Summary() Summary {
	return Summary{Lines: t.Engine.Lines(), Level: t.Engine.Level(), Grade: t.Engine.Grade(), Splits: t.splits}
}

// Counts is part of Game.
func (t *Tetris) Counts() []Count {
	stats := t.Engine.Stats()
	if len(t.Config().Board) > 0 {
		// A board can be painted so that every piece clears a line.
		stats.LongestCombo = 0
	}
	return tetrisCounts(t.Engine.Ticks(), t.Engine.Lines(), stats, versusCounts{})
}

func (tetrisChoices) blankCounts() []Count { return tetrisCounts(0, 0, tetris.Stats{}, versusCounts{}) }

// versusCounts is the statistics that only Versus adds to.
type versusCounts struct{ rowsSent, botBeaten int }

func tetrisCounts(ticks tetris.Ticks, lines int, stats tetris.Stats, versus versusCounts) []Count {
	const linesInATetris = 4
	return []Count{
		{Key: "ticks", Value: int64(ticks)},
		{Key: "pieces", Value: int64(stats.Pieces)},
		{Key: "efficient", Value: int64(stats.Efficient)},
		{Key: "taken_back", Value: int64(stats.TakenBack)},
		{Key: "lines", Value: int64(lines)},
		{Key: "tetrises", Value: int64(stats.Clears[tetris.NoSpin][linesInATetris])},
		{Key: "spins", Value: int64(spinsIn(stats))},
		{Key: "longest_combo", Value: int64(stats.LongestCombo), Best: true},
		{Key: "rows_sent", Value: int64(versus.rowsSent)},
		{Key: "bot_beaten", Value: int64(versus.botBeaten), Best: true, Feat: true},
	}
}

// Spins counts the game's T-spins, mini and full.
func (t *Tetris) Spins() int { return spinsIn(t.Engine.Stats()) }

func spinsIn(stats tetris.Stats) (count int) {
	for lines := range stats.Clears[tetris.FullSpin] {
		count += stats.Clears[tetris.MiniSpin][lines] + stats.Clears[tetris.FullSpin][lines]
	}
	return count
}

// Pace is part of Game.
func (t *Tetris) Pace() []int32 { return t.pace.upTo(int(t.Engine.Ticks()), t.Engine.Stats().Pieces) }

// ZenFromHere returns a game of Zen that starts from where this game stands, with the player's own handling.
func (t *Tetris) ZenFromHere() tetris.Config {
	g := t.Engine
	played := t.choices.Config
	zen := played
	if !slices.Contains(t.Config().Rules.Modes(), tetris.Zen) {
		zen = tetris.Config{Seed: played.Seed}
	}
	zen.Mode = tetris.Zen
	zen.Revision = 0
	zen.Handling = nil
	zen.Piece = nil
	zen.Board = nil
	zen.Queue = g.Next()
	zen.Held, _ = g.Held()
	if piece, inPlay := g.Piece(); inPlay {
		zen.Queue = slices.Insert(zen.Queue, 0, piece.Kind)
	}
	for y := range g.Height() {
		zen.Board = append(zen.Board, g.Row(y))
	}
	// A position that was written down keeps its whole queue and its piece's place.
	if g.Ticks() == 0 && zen.Rules == played.Rules && t.traits.Staged {
		zen.Piece = played.Piece
		zen.Queue = played.Queue
	}
	return zen
}
