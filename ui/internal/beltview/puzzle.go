package beltview

import (
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// This file shows what still blocks have of their own: a title, stars, and a solution that stays a while.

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
		figures := v.onPlate(r.CutRight(v.plateWidth(size*5.4)), size)
		lifts := paint.Figure{Caption: "Lifts", Value: fmt.Sprint(puzzle.Lifts)}
		clock := paint.Figure{Caption: "Time", Value: wording.Clock(puzzle.Ticks), Ticking: true}
		c.Figure(figures.CutRight(size*3.2), clock, size, paint.End)
		c.Figure(figures, lifts, size, paint.End)
	} else {
		stars := v.onPlate(r.CutRight(v.plateWidth(size*3.4)), size)
		c.Write(stars.CutTop(captionHeight), "Worth", c.Caption().To(paint.Centre))
		c.Stars(stars.CutTop(size*1.15).Middle(), size, puzzle.Stars, profile.MaxStars)
	}
	wanted := max(c.Measure(puzzle.Caption, c.Caption()), c.Measure(puzzle.Name, c.Heading(size)))
	r.W = min(r.W-8, v.plateWidth(wanted+1))
	c.Figure(v.onPlate(r, size), paint.Figure{Caption: puzzle.Caption, Value: puzzle.Name}, size, paint.Start)
}

// drawSolved shows a solved puzzle's blocks with its stars for a while, and then slides them away.
func (v *View) drawSolved() {
	const exitTicks = 40
	if len(v.verdicts) == 0 {
		return
	}
	c := v.canvas
	away := 0.0
	if v.game.Reason() == "" {
		away = v.belt.Length() * paint.EaseOut(v.drawnAge(v.verdicts[0].age-solvedTicks)/exitTicks)
	}
	for i, d := range v.verdicts {
		grid := v.alongBelt(v.stillGrid(i, len(v.verdicts)), away)
		scenery.Block(c, grid, d.job.Block, d.job.Parts(), c.Good)
	}
}

const ticksPerStar = 9

// drawEarnedStars brings on a solved puzzle's stars one by one, clear of its blocks.
func (v *View) drawEarnedStars() {
	last := v.lastVerdict()
	if !v.game.Traits().Still || last == nil || last.age > solvedTicks && v.game.Reason() == "" {
		return
	}
	c := v.canvas
	size := min(44, v.belt.Cell)
	shown := min(v.solved.Stars, last.age/ticksPerStar)
	block := scenery.FrameOf(v.stillGrid(0, 1))
	middle := paint.Point{X: block.Middle().X, Y: block.Y - 0.9*size}
	if v.belt.Downward && !v.hasOneBlock() {
		// Three blocks fill the belt, so the stars go over the bench, which is empty by now.
		middle.Y = v.floor + size
	}
	scenery.Plate(c, paint.Around(middle, 3.9*size, 1.35*size))
	c.Stars(middle, size, shown, profile.MaxStars)
}
