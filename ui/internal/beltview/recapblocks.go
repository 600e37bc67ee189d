package beltview

import (
	"fmt"
	"math"
	"slices"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// This file charts a run block by block.

// outcomeLooks gives each outcome its mark, and its name in the chart's key.
var outcomeLooks = [...]struct {
	mark scenery.Mark
	name string
}{
	match.BlockOnPar:     {scenery.StarMark, "on par"},
	match.BlockComplete:  {scenery.DotMark, "complete"},
	match.BlockWorthless: {scenery.RingMark, "no point"},
	match.BlockMissed:    {scenery.CrossMark, "missed"},
}

// mostMarks is as many as can be told apart on a small phone. A longer run is shown in stretches.
const mostMarks, mostStretches = 120, 40

func blocksChart(c *paint.Canvas, blocks []match.BlockOutcome) catalog.Chart {
	const marksInALine = 24
	chart := catalog.Chart{Caption: "Every block", Key: keyTo(c, blocks)}
	chart.Lines = min(3, math.Ceil(float64(max(len(blocks), 1))/marksInALine))
	chart.Draw = func(r paint.Rect, shown float64) { drawMarks(c, r, blocks, shown) }
	switch {
	case len(blocks) == 0:
		chart.Draw = func(r paint.Rect, _ float64) { c.Write(r, "None reached the press.", c.Note(14)) }
	case len(blocks) > mostMarks:
		stretches := stretchesOf(blocks)
		chart.Caption = fmt.Sprintf("All %s blocks", wording.Number(len(blocks)))
		chart.Draw = func(r paint.Rect, shown float64) { drawStretches(c, r, stretches, shown) }
	}
	return chart
}

// keyTo returns what names the marks of a run, if there is room for them all.
func keyTo(c *paint.Canvas, blocks []match.BlockOutcome) func(paint.Rect) {
	const markSide, gap = 12, 4
	var used []match.BlockOutcome
	for outcome := range match.BlockOutcome(len(outcomeLooks)) {
		if slices.Contains(blocks, outcome) {
			used = append(used, outcome)
		}
	}
	return func(r paint.Rect) {
		style := c.Note(12)
		width := -2.0 * gap
		for _, outcome := range used {
			width += markSide + 3*gap + c.Measure(outcomeLooks[outcome].name, style)
		}
		if width > r.W {
			return
		}
		r = r.CutRight(width)
		for _, outcome := range used {
			look := outcomeLooks[outcome]
			look.mark.Draw(c, r.CutLeft(markSide).AtMost(markSide, markSide))
			r.CutLeft(gap)
			r.CutLeft(c.Write(r, look.name, style) + 2*gap)
		}
	}
}

// drawMarks sets the marks like letters, as large as the area allows.
func drawMarks(c *paint.Canvas, r paint.Rect, blocks []match.BlockOutcome, shown float64) {
	across, pitch := 1, 0.0
	for lines := 1.0; r.H/lines > pitch; lines++ {
		needed := math.Ceil(float64(len(blocks)) / lines)
		pitch = max(pitch, c.Snap(min(r.H/lines, r.W/needed)))
		across = int(r.W/pitch + 0.001)
	}
	grid := c.GridAt(r.Corner(), pitch)
	for i, outcome := range blocks[:int(shown*float64(len(blocks)))] {
		drawMark(c, grid.At(i%across, i/across), outcomeLooks[outcome].mark)
	}
}

// drawMark leaves a gap to the right of a mark and under it.
func drawMark(c *paint.Canvas, cell paint.Rect, mark scenery.Mark) {
	mark.Draw(c, cell.Part(0, 0, 0.86, 0.86))
}

// A stretch counts each outcome among some blocks in a row.
type stretch struct {
	blocks   int
	outcomes [len(outcomeLooks)]int
}

func stretchesOf(blocks []match.BlockOutcome) []stretch {
	stretches := make([]stretch, mostStretches)
	for i, outcome := range blocks {
		s := &stretches[i*mostStretches/len(blocks)]
		s.blocks++
		s.outcomes[outcome]++
	}
	return stretches
}

// drawStretches draws a bar for each. It is wide for the share on par, and thin for the rest that scored.
// A cross stands over a stretch with a miss.
func drawStretches(c *paint.Canvas, r paint.Rect, stretches []stretch, shown float64) {
	t := c.Base()
	for i, s := range stretches[:int(shown*float64(len(stretches)))] {
		bar := r.Column(i, len(stretches), r.W/200)
		top := bar.CutTop(bar.W + 2)
		if s.outcomes[match.BlockMissed] > 0 {
			scenery.CrossMark.Draw(c, top.CutTop(top.W))
		}
		blockHeight := bar.H / float64(s.blocks)
		c.Fill(bar.CutBottom(blockHeight*float64(s.outcomes[match.BlockOnPar])), scenery.StarMark.Color(t))
		stem := bar.Pad(bar.W*0.28, 0)
		c.Fill(stem.CutBottom(blockHeight*float64(s.outcomes[match.BlockComplete])), scenery.DotMark.Color(t))
	}
}
