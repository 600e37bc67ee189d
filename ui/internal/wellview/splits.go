package wellview

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// This file measures a race for lines against the player's earlier runs.

// hasSplits reports whether the game is a race for lines. A drill is one too, but its time is not the point.
func (v *View) hasSplits() bool { return v.match.LinesAt(0) > 0 && !v.traits.TakesBack }

func (v *View) splits() match.Splits { return v.match.Summary().Splits }

// margin writes in seconds how far a split is behind its target, with a minus if it is ahead.
func margin(split, target int) string {
	return fmt.Sprintf("%+.2f", float64(split-target)/match.Second)
}

func (v *View) marginColor(split, target int) theme.Color {
	c := v.canvas
	color := c.Good
	if split > target {
		color = c.Bad
	}
	return color.Against(c.Panel, scenery.TextContrast)
}

// callOutSplit says how the run stands, if it has passed a split on this tick.
func (v *View) callOutSplit() {
	splits := v.splits()
	quarter := splits.Passed() - 1
	if !v.hasSplits() || quarter < 0 || splits[quarter] != int(v.game.Ticks()) {
		return
	}
	split, best, mean := splits[quarter], v.Targets.Best[quarter], v.Targets.Mean[quarter]
	call := callOut{split: wording.Count(v.match.LinesAt(quarter), "line"), ticksLeft: callOutTicks}
	switch {
	case best == 0:
		call.headline = wording.Stopwatch(split)
	case split < best:
		call.headline = "AHEAD"
	case split > best:
		call.headline = "BEHIND"
	default:
		call.headline = "EVEN"
	}
	if best > 0 {
		call.bonuses = append(call.bonuses, "Best "+margin(split, best))
	}
	if mean > 0 {
		call.bonuses = append(call.bonuses, "Mean "+margin(split, mean))
	}
	v.callOut = call
}

// drawSplits cuts a plate off the top of an area. A quarter that is still to come shows the best run's time.
func (v *View) drawSplits(r *paint.Rect) {
	const lineHeight, across, down, size = 20, 12, 8, 14
	const height = (1+match.Quarters)*lineHeight + 2*down
	if r.H < height+stripGap {
		return
	}
	c := v.canvas
	r.CutTop(stripGap)
	plate := r.CutTop(height)
	scenery.Plate(c, plate)
	plate = plate.Pad(across, down)
	c.Write(plate.CutTop(lineHeight), "Splits", c.Caption())
	for quarter, split := range v.splits() {
		line := plate.CutTop(lineHeight)
		best := v.Targets.Best[quarter]
		c.Write(line.CutLeft(28), fmt.Sprint(v.match.LinesAt(quarter)), c.Note(size))
		time := line.CutLeft(62)
		switch {
		case split > 0:
			c.Write(time, wording.Stopwatch(split), c.Strong(size))
		case best > 0:
			c.Write(time, wording.Stopwatch(best), c.Note(size))
		}
		if split > 0 && best > 0 {
			c.Write(line, margin(split, best), c.Strong(size).In(v.marginColor(split, best)).To(paint.End))
		}
	}
}

// A splitRow is one run's line of the table on the results.
type splitRow struct {
	name   string
	splits match.Splits
	// isTarget means that this run is measured against the row.
	isTarget bool
}

// splitsChart is the table of this run's splits, over those that it was up against.
func (v *View) splitsChart() catalog.Chart {
	const linesPerRow = 1.1
	rows := []splitRow{{name: "This run", splits: v.splits()}}
	if best := v.Targets.Best; best != (match.Splits{}) {
		rows = append(rows, splitRow{"Best", best, true})
	}
	if runs := v.Targets.Runs; runs > 0 {
		rows = append(rows, splitRow{fmt.Sprint("Mean of ", runs), v.Targets.Mean, true})
	}
	count := 1 + len(rows)
	return catalog.Chart{Caption: "Splits", Lines: linesPerRow * float64(count), Draw: func(r paint.Rect, _ float64) {
		c := v.canvas
		size := min(15, r.W/25, r.H/float64(count)*0.72)
		nameWidth := 5.8 * size
		heads := r.Row(0, count, 0)
		c.Write(heads.CutLeft(nameWidth), "Lines", c.Note(size))
		for quarter := range match.Quarters {
			c.Write(heads.Column(quarter, match.Quarters, 0), fmt.Sprint(v.match.LinesAt(quarter)), c.Note(size))
		}
		for i, row := range rows {
			line := r.Row(1+i, count, 0)
			c.Write(line.CutLeft(nameWidth), row.name, c.Note(size))
			for quarter := range match.Quarters {
				v.drawSplit(line.Column(quarter, match.Quarters, 0), row, quarter, size)
			}
		}
	}}
}

// drawSplit writes a time, and if there is room for it, this run's margin over that time.
func (v *View) drawSplit(cell paint.Rect, row splitRow, quarter int, size float64) {
	const gap = 5
	c := v.canvas
	time, ours := row.splits[quarter], v.splits()[quarter]
	if time <= 0 {
		c.Write(cell, "-", c.Note(size))
		return
	}
	if !row.isTarget {
		c.Write(cell, wording.Stopwatch(time), c.Strong(size))
		return
	}
	cell.CutLeft(c.Write(cell, wording.Stopwatch(time), c.Note(size)) + gap)
	style := c.Strong(size - 2).In(v.marginColor(ours, time))
	if ours > 0 && c.Measure(margin(ours, time), style)+gap <= cell.W {
		c.Write(cell, margin(ours, time), style)
	}
}
