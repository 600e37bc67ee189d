package beltview

import (
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// This file shows what the modes with still blocks have of their own: a title, stars, and a solution that stays a while.

// A Puzzle describes the still block, or the order, that is in hand.
type Puzzle struct {
	Caption, Name string
	// Stars is what it would earn if it were solved now.
	Stars int
	// Lifts and Ticks are what a daily order has taken so far, over all tries.
	Lifts, Ticks int
}

// DescribePuzzle knows nothing but the game. It is for blocks and orders that are in none of the player's lists.
func DescribePuzzle(game *conveyor.Game) Puzzle {
	belt := game.Belt()
	hints := 0
	for i := range belt {
		hints += belt[i].Hints
	}
	puzzle := Puzzle{Caption: "Puzzle", Name: fmt.Sprint(belt[0].Number), Stars: max(1, profile.MaxStars-hints)}
	puzzle.Lifts = game.Stats().Lifts
	puzzle.Ticks = int(game.Ticks())
	if game.Traits().Kit {
		puzzle.Caption = "Order"
		puzzle.Name = fmt.Sprint(game.Stats().Orders + 1)
	}
	return puzzle
}

// notePuzzle keeps the description of the puzzle in hand, since the game has moved on by the time that it is solved.
func (v *View) notePuzzle() {
	if v.game.Traits().Still && len(v.jobs) > 0 {
		v.puzzle = v.Describe(v.game)
	}
}

// showingStars reports whether a solved puzzle is still on show, so that the next one is not yet in sight.
func (v *View) showingStars() bool { return v.arriving > entryTicks }

func (v *View) drawPuzzleHUD(r paint.Rect, size float64) {
	c := v.canvas
	puzzle := v.puzzle
	if v.showingStars() {
		puzzle = v.solved
	}
	if v.game.Traits().Dated {
		lifts := paint.Figure{Caption: "Lifts", Value: fmt.Sprint(puzzle.Lifts)}
		clock := paint.Figure{Caption: "Time", Value: wording.Clock(puzzle.Ticks), Ticking: true}
		c.Figure(r.CutRight(size*3), clock, size, paint.End)
		c.Figure(r.CutRight(size*2), lifts, size, paint.End)
	} else {
		stars := r.CutRight(size * 3.4)
		c.Write(stars.CutTop(captionHeight), "Worth", c.Caption().To(paint.Centre))
		c.Stars(stars.CutTop(size*1.15).Middle(), size, puzzle.Stars, profile.MaxStars)
	}
	c.Figure(r, paint.Figure{Caption: puzzle.Caption, Value: puzzle.Name}, size, paint.Start)
}

// drawSolved shows a solved puzzle's blocks with its stars for a while, and then slides them away.
func (v *View) drawSolved() {
	const exitTicks = 40
	if len(v.verdicts) == 0 {
		return
	}
	c := v.canvas
	age := v.verdicts[0].age
	away := v.belt.length() * paint.EaseOut(float64(age-solvedTicks)/exitTicks)
	if v.game.Reason() != "" {
		away = 0
	}
	for i, d := range v.verdicts {
		grid := v.alongBelt(v.stillGrid(i, len(v.verdicts)), away)
		DrawBlock(c, grid, d.job.Block, d.job.Parts(), c.Good)
	}
	middle := frameOf(v.alongBelt(v.stillGrid(0, 1), away)).Middle()
	cell := v.belt.Cell
	c.Round(paint.Around(middle, 3.6*cell, 1.3*cell), cell/3, c.Hole.Fade(0.85))
	c.Stars(middle, cell, v.solved.Stars, profile.MaxStars)
}
