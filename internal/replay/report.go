package replay

import (
	"fmt"
	"strings"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/tetris"
)

// A Report is the outcome of playing a replay. Its JSON is what "replay check"
// prints, so fields may be added but never changed.
type Report struct {
	Game   Game   `json:"game"`
	Ticks  int    `json:"ticks"`
	Over   bool   `json:"over"`
	Reason string `json:"reason"`
	Score  int64  `json:"score"`
	// Hash is the state hash after the last tick.
	Hash string `json:"hash"`
	*TetrisReport
	*ConveyorReport
}

// A TetrisReport is the part of a Report that only Tetris has.
type TetrisReport struct {
	Lines  int          `json:"lines"`
	Level  int          `json:"level"`
	Grade  string       `json:"grade"`
	Pieces int          `json:"pieces"`
	Dealt  string       `json:"dealt"`
	Board  []string     `json:"board"`
	Piece  *PieceReport `json:"piece"`
	// Code is a plain HATETRIS game in Base2048.
	Code string `json:"code,omitempty"`
}

// A PieceReport is the piece in play.
type PieceReport struct {
	Kind  string    `json:"kind"`
	Cells [4][2]int `json:"cells"`
}

// A ConveyorReport is the part of a Report that only Conveyor has.
type ConveyorReport struct {
	Judged  []int    `json:"judged"`
	Refused int      `json:"refused"`
	Belt    []string `json:"belt"`
}

// history collects what the games announce and do not keep.
type history struct {
	judged []int
	dealt  []byte
	moves  moveLog
}

func (h *history) note(m *Match, events Events) {
	for _, e := range events.Conveyor {
		if e.Kind == conveyor.Judged {
			h.judged = append(h.judged, e.Points)
		}
	}
	for _, e := range events.Tetris {
		switch e.Kind {
		case tetris.Dealt:
			h.dealt = append(h.dealt, e.Piece.Kind.String()...)
		case tetris.Undone:
			kept := 0
			for _, n := range m.Tetris.Stats().Dealt {
				kept += n
			}
			h.dealt = h.dealt[:kept]
		}
	}
}

// Check plays the replay through. It returns an *Error that names the tick if
// a recorded hash or result disagrees with the game.
func (r *Replay) Check() (Report, error) {
	m, err := r.Start()
	if err != nil {
		return Report{}, err
	}
	h, hasCode := history{judged: []int{}}, r.HasCode()
	if m.Tetris != nil {
		first, _ := m.Tetris.Piece()
		if m.Over() {
			first, _ = m.Tetris.Culprit()
		}
		h.dealt = []byte(first.Kind.String())
	}
	for inputs, checks := (cursor{runs: r.runs}), r.checks; ; {
		tick, last := m.Result().Ticks, inputs.done() || m.Over()
		for ; len(checks) > 0 && (int(checks[0].tick) == tick || last); checks = checks[1:] {
			if c := checks[0]; c.hash != m.hash() {
				return Report{}, &Error{int(c.line), fmt.Errorf("at tick %d the recorded hash is %08x, but the game gives %08x", c.tick, c.hash, m.hash())}
			}
		}
		if last {
			break
		}
		events := m.Step(inputs.next())
		if h.note(m, events); hasCode {
			h.moves.note(events.Tetris)
		}
	}
	m.quit = r.Result != nil && r.Result.Reason == Quit
	if got := m.Result(); r.Result != nil && got != *r.Result {
		return Report{}, &Error{r.resultLine, fmt.Errorf("at tick %d the recorded result is %v, but the game gives %v", got.Ticks, r.Result, got)}
	}
	return h.report(r.Game, m), nil
}

func (h *history) report(game Game, m *Match) Report {
	result := m.Result()
	report := Report{Game: game, Ticks: result.Ticks, Over: m.Over(), Reason: result.Reason, Score: result.Score, Hash: fmt.Sprintf("%08x", m.hash())}
	if g := m.Conveyor; g != nil {
		report.ConveyorReport = &ConveyorReport{Judged: h.judged, Refused: g.Stats().Refused, Belt: []string{}}
		for _, job := range g.Belt() {
			report.Belt = append(report.Belt, job.Block.Code())
		}
		return report
	}
	g := m.Tetris
	report.TetrisReport = &TetrisReport{
		Lines: g.Lines(), Level: g.Level(), Grade: g.Grade(), Pieces: g.Stats().Pieces,
		Dealt: string(h.dealt), Board: []string{}, Code: encodeMoves(h.moves.moves),
	}
	for y := g.Height() - 1; y >= 0; y-- {
		row := []byte(strings.Repeat(".", tetris.Width))
		for x, kind := range g.Row(y) {
			if kind != tetris.None {
				row[x] = '#'
			}
		}
		report.Board = append(report.Board, string(row))
	}
	if piece, ok := g.Piece(); ok {
		report.Piece = &PieceReport{Kind: piece.Kind.String()}
		for i, cell := range piece.Cells {
			report.Piece.Cells[i] = [2]int{cell.X, cell.Y}
		}
	}
	return report
}
