package match

import (
	"fmt"
	"strings"

	"github.com/conveyor/conveyor/internal/codes/hatetris"
	"github.com/conveyor/conveyor/tetris"
)

// A TetrisReport is the Report of a game of Tetris.
type TetrisReport struct {
	Outcome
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

// Shared is part of Report.
func (r TetrisReport) Shared() string { return r.Code }

// Text is part of Report.
func (r TetrisReport) Text() string { return r.headline() + r.details() }

func (r TetrisReport) details() string {
	text := fmt.Sprintf("lines: %d\nlevel: %d\npieces: %d\n", r.Lines, r.Level, r.Pieces)
	if r.Grade != "" {
		text += "grade: " + r.Grade + "\n"
	}
	if r.Code != "" {
		text += "code: " + r.Code + "\n"
	}
	if len(r.Board) > 0 {
		text += "board:\n" + strings.Join(r.Board, "\n") + "\n"
	}
	return text
}

// HasCode reports whether the game is plain HATETRIS, which is all that a HATETRIS code can describe.
func (t *Tetris) HasCode() bool {
	return t.choices.Rules == tetris.Hatetris && !t.traits.Staged && len(t.Setup().Changes()) == 0
}

type tetrisReporter struct {
	game  *Tetris
	dealt []byte
	// moves is nil for a game that has no code.
	moves *hatetris.Log
}

// NewReporter is part of Game.
func (t *Tetris) NewReporter() Reporter { return newTetrisReporter(t) }

func newTetrisReporter(t *Tetris) *tetrisReporter {
	first, inPlay := t.Engine.Piece()
	if !inPlay {
		first, _ = t.Engine.Culprit()
	}
	r := &tetrisReporter{game: t, dealt: []byte(first.Kind.String())}
	if t.HasCode() {
		r.moves = &hatetris.Log{}
	}
	return r
}

func (r *tetrisReporter) Note() {
	for _, e := range r.game.Events {
		switch e.Kind {
		case tetris.Dealt:
			r.dealt = append(r.dealt, e.Piece.Kind.String()...)
		case tetris.Undone:
			kept := 0
			for _, count := range r.game.Engine.Stats().Dealt {
				kept += count
			}
			r.dealt = r.dealt[:kept]
		}
	}
	if r.moves != nil {
		r.moves.Note(r.game.Events)
	}
}

func (r *tetrisReporter) Report(outcome Outcome) Report { return r.report(outcome) }

func (r *tetrisReporter) report(outcome Outcome) TetrisReport {
	g := r.game.Engine
	report := TetrisReport{
		Outcome: outcome, Lines: g.Lines(), Level: g.Level(), Grade: g.Grade(), Pieces: g.Stats().Pieces,
		Dealt: string(r.dealt), Board: []string{},
	}
	if r.moves != nil {
		report.Code = r.moves.Code()
	}
	for y := g.Height() - 1; y >= 0; y-- {
		report.Board = append(report.Board, filledCells(g.Row(y)))
	}
	if piece, inPlay := g.Piece(); inPlay {
		report.Piece = &PieceReport{Kind: piece.Kind.String()}
		for i, cell := range piece.Cells {
			report.Piece.Cells[i] = [2]int{cell.X, cell.Y}
		}
	}
	return report
}

func filledCells(row [tetris.Width]tetris.Kind) string {
	marks := []byte(strings.Repeat(".", tetris.Width))
	for x, kind := range row {
		if kind != tetris.None {
			marks[x] = '#'
		}
	}
	return string(marks)
}
