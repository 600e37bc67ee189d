package replay

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris"
)

// A Match is a game of either kind. Exactly one of its games is set.
type Match struct {
	Tetris   *tetris.Game
	Conveyor *conveyor.Game

	zen, quit bool
}

// Events is what happened on a tick, good until the next one.
type Events struct {
	Tetris   []tetris.Event
	Conveyor []conveyor.Event
}

// Start begins the game that the Setup describes.
func (s Setup) Start() (m *Match, err error) {
	m = &Match{zen: s.Game == Tetris && s.Tetris.Mode == tetris.Zen}
	if s.Game == Conveyor {
		m.Conveyor, err = conveyor.New(s.Conveyor)
	} else {
		m.Tetris, err = tetris.New(s.Tetris)
	}
	return m, err
}

// Step plays one tick.
func (m *Match) Step(in Input) Events {
	switch {
	case m.quit:
		return Events{}
	case m.Conveyor != nil:
		return Events{Conveyor: m.Conveyor.Step(conveyor.Input{Move: in.move.full(), Rush: in.Held.Has(Rush), RushAnew: in.Pressed.Has(Rush)})}
	}
	return Events{Tetris: m.Tetris.Step(tetris.Input{Held: in.Held &^ Hint, Pressed: in.Pressed &^ Hint})}
}

func (m *Match) clone() *Match {
	clone := *m
	if m.Conveyor != nil {
		clone.Conveyor = m.Conveyor.Clone()
	} else {
		clone.Tetris = m.Tetris.Clone()
	}
	return &clone
}

// Aids reports whether the game has undo and hints.
func (m *Match) Aids() (undo, hints bool) {
	if m.Conveyor != nil {
		return m.Conveyor.Traits().Undo, m.Conveyor.Traits().Hints
	}
	return m.Tetris.Buttons().Has(tetris.Undo), m.zen
}

// Result returns where the game stands.
func (m *Match) Result() (r Result) {
	if g := m.Conveyor; g != nil {
		r = Result{int(g.Ticks()), int64(g.Score()), string(g.Reason())}
	} else {
		r = Result{int(m.Tetris.Ticks()), m.Tetris.Score(), string(m.Tetris.Reason())}
	}
	if m.quit && r.Reason == "" {
		r.Reason = Quit
	}
	return r
}

// Over reports whether the game has ended.
func (m *Match) Over() bool { return m.Result().Reason != "" }

// output is what a pace chart counts: pieces locked, or blocks completed.
func (m *Match) output() int {
	if m.Conveyor != nil {
		return m.Conveyor.Stats().Complete
	}
	return m.Tetris.Stats().Pieces
}

// digest folds numbers into a state hash.
type digest uint64

func (d *digest) add(values ...int) {
	for _, v := range values {
		*d = digest(rng.Mix(uint64(*d) + uint64(v) + 1))
	}
}

// hash covers only what a player can see, so that the engines' insides can
// change without spoiling stored replays. What it covers must never change.
func (m *Match) hash() uint32 {
	result := m.Result()
	d := digest(result.Score)
	d.add(result.Ticks)
	if g := m.Conveyor; g != nil {
		d.add(g.Stats().Missed, g.Stats().Refused)
		for _, job := range g.Belt() {
			d.add(job.Number, int(job.Block), int(job.Position))
			for _, p := range job.Parts() {
				d.add(int(p.Part.Form()), p.At.X, p.At.Y)
			}
		}
		return uint32(d)
	}
	g := m.Tetris
	piece, _ := g.Piece()
	held, _ := g.Held()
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
