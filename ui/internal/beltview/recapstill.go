package beltview

import (
	"fmt"
	"slices"
	"strings"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// This file tells an ended game of puzzles or orders, by the one that was solved last.

// solvedJobs returns that one's blocks. There are none if the game was cut off by the longest replay.
func (v *View) solvedJobs() (jobs []conveyor.Job) {
	if v.game.Reason() != conveyor.GoalReached {
		return nil
	}
	for _, d := range v.verdicts {
		jobs = append(jobs, d.job)
	}
	return jobs
}

func (v *View) solutionChart() catalog.Chart {
	jobs := v.solvedJobs()
	if len(jobs) == 0 {
		return blocksChart(v.canvas, v.match.History.Blocks)
	}
	return catalog.Chart{Caption: "Your solution", Lines: 4, Draw: func(r paint.Rect, shown float64) {
		// The stars take the room of one block and a half.
		pitch := min(r.H*1.1, r.W/(float64(len(jobs))+1.5))
		for i := range jobs {
			parts := jobs[i].Parts()
			block := r.CutLeft(pitch)
			block.W /= 1.1
			v.pictureOf(jobs[i].Block, parts[:int(shown*float64(len(parts)))])(block)
		}
		side := min(r.W/profile.MaxStars, r.H*0.55)
		stars := r.CutLeft(min(r.W, side*(profile.MaxStars+1))).AtMost(side*profile.MaxStars, side)
		for i := range profile.MaxStars {
			earned := i < v.solved.Stars && float64(i+1) <= shown*profile.MaxStars
			scenery.Star(v.canvas, stars.Column(i, profile.MaxStars, 0), earned)
		}
		v.canvas.Says(stars, wording.Count(v.solved.Stars, "star"))
	}}
}

func (v *View) stillLesson() catalog.Lesson {
	jobs := v.solvedJobs()
	switch {
	case len(jobs) == 0:
		return catalog.Lesson{}
	case v.game.Traits().Kit:
		return v.tightestPartLesson(jobs)
	case len(jobs[0].Parts()) == 1:
		// One part makes no sum to learn from.
		return catalog.Lesson{}
	}
	var sizes []string
	for _, p := range jobs[0].Parts() {
		sizes = append(sizes, fmt.Sprint(p.Part.Shape.Size()))
	}
	slices.Sort(sizes)
	slices.Reverse(sizes)
	const text = "Count the holes, and see which sizes add up to them on par. Here %d was %s."
	holes := jobs[0].Block.Holes().Count()
	return catalog.Lesson{Caption: "Where to start", Text: fmt.Sprintf(text, holes, strings.Join(sizes, " + "))}
}

// tightestPartLesson names the part of an order that has the fewest places to go, if they are few enough to try.
func (v *View) tightestPartLesson(jobs []conveyor.Job) catalog.Lesson {
	const mostToTry = 6
	var tightest conveyor.Placement
	var itsBlock conveyor.Block
	fewest := 0
	for i := range jobs {
		for _, p := range jobs[i].Parts() {
			if places := placesFor(p.Part.Shape, jobs); fewest == 0 || places < fewest {
				tightest, itsBlock, fewest = p, jobs[i].Block, places
			}
		}
	}
	if fewest > mostToTry {
		return catalog.Lesson{}
	}
	const text = "Begin with the part that has the fewest places to go. Here the %v had %d."
	return catalog.Lesson{
		Caption:  "Where to start",
		Text:     fmt.Sprintf(text, tightest.Part.Shape, fewest),
		Pictures: []func(paint.Rect){v.pictureOf(itsBlock, []conveyor.Placement{tightest})},
	}
}

// placesFor counts the ways in which a shape lies flush in some empty blocks.
func placesFor(shape conveyor.Shape, jobs []conveyor.Job) (places int) {
	const turns = 4
	for i := range jobs {
		// Some shapes are the same after a turn.
		ways := map[forms.Form]bool{}
		for turn := range turns {
			part := conveyor.Part{Shape: shape}.Turn(turn).Form()
			for at := range forms.Full.Cells() {
				if covered := part.Shift(at) & jobs[i].Block.Holes(); covered.Count() == shape.Size() {
					ways[covered] = true
				}
			}
		}
		places += len(ways)
	}
	return places
}
