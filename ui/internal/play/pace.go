package play

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// paceChart has a bar for each stretch of the game.
func (r *results) paceChart(lines float64) catalog.Chart {
	c := r.stage.Canvas
	rates := ratesOf(r.played.recorder.Game.Pace())
	chart := catalog.Chart{Caption: r.recap.Pace, Lines: lines}
	if len(rates) == 0 || slices.Max(rates) == 0 {
		chart.Lines = 1
		chart.Draw = func(area paint.Rect, _ float64) { c.Write(area, "Too short to chart.", c.Note(14)) }
		return chart
	}
	peak := slices.Max(rates)
	chart.Key = func(area paint.Rect) { c.Write(area, fmt.Sprintf("peak %.0f", peak), c.Note(12).To(paint.End)) }
	chart.Draw = func(area paint.Rect, shown float64) {
		for i, rate := range rates[:int(shown*float64(len(rates)))] {
			bar := area.Column(i, len(rates), area.W/110)
			c.Round(bar, 3, c.Panel)
			c.Round(bar.CutBottom(max(2, area.H*rate/peak)), 3, scenery.StarMark.Color(c.Base()))
		}
	}
	return chart
}

// ratesOf turns a running total for each second into a rate a minute for each of a few stretches.
func ratesOf(totals []int32) []float64 {
	const fewestBars, mostBars = 10, 24
	seconds := len(totals)
	if seconds < 2 {
		return nil
	}
	// A stretch should hold a few pieces or blocks, or the bars would only show chance.
	rates := make([]float64, min(mostBars, seconds, max(fewestBars, int(totals[seconds-1])/3)))
	totalAfter := func(second int) int32 {
		if second == 0 {
			return 0
		}
		return totals[second-1]
	}
	for i := range rates {
		from, to := i*seconds/len(rates), (i+1)*seconds/len(rates)
		rates[i] = max(0, 60*float64(totalAfter(to)-totalAfter(from))/float64(to-from))
	}
	return rates
}
