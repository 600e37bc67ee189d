package beltview

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// This file finds the one thing to learn from a run on the belt.

func (v *View) beltLesson() catalog.Lesson {
	history := &v.match.History
	switch clumsiest, miss := &history.Clumsiest, &history.LastMiss; {
	case clumsiest.Number > 0:
		const text = "Block %s took %d parts. It can be done in %d."
		number := wording.Number(clumsiest.Number)
		return v.betterWay(clumsiest, fmt.Sprintf(text, number, len(clumsiest.Parts()), clumsiest.Block.Par()))
	case miss.Number > 0:
		const text = "Block %s was missed with %s open. It can be done in %s."
		holes := wording.Count(miss.Holes().Count(), "hole")
		parts := wording.Count(miss.Block.Par(), "part")
		return v.betterWay(miss, fmt.Sprintf(text, wording.Number(miss.Number), holes, parts))
	case slices.Contains(history.Blocks, match.BlockWorthless):
		return overhangLesson()
	case len(history.Blocks) == 0:
		return catalog.Lesson{Caption: "Next time", Text: "Fill every hole of a block before it reaches the press."}
	}
	medal := func(r paint.Rect) { scenery.Crate(v.canvas, r.Inset(r.W/10), true) }
	return catalog.Lesson{
		Caption:  "Nothing wasted",
		Text:     "No block took more parts than its par.",
		Pictures: []func(paint.Rect){medal},
	}
}

// betterWay shows a block as it reached the gate, and then filled on par.
func (v *View) betterWay(job *conveyor.Job, text string) catalog.Lesson {
	return catalog.Lesson{
		Caption: "A better way",
		Text:    text,
		Pictures: []func(paint.Rect){
			v.pictureOf(job.Block, job.Parts()),
			v.pictureOf(job.Block, job.Block.BestWay()),
		},
	}
}

// pictureOf draws a block in the theme's own colours, even on paper. It cuts off what hangs far out.
func (v *View) pictureOf(block conveyor.Block, parts []conveyor.Placement) func(paint.Rect) {
	return func(r paint.Rect) {
		c := v.canvas
		defer c.Clip(r.Inset(-r.W / 12))()
		defer c.Recolor(c.Base().Colors)()
		scenery.Thumbnail(c, scenery.GridIn(c, r), block, parts, scenery.NoEdge)
	}
}

func overhangLesson() catalog.Lesson {
	const text = "A part that hangs out costs its block the point. That beats a miss, but a flush fill is better."
	return catalog.Lesson{Caption: "Next time", Text: text}
}
