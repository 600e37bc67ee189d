package play

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// drawPace draws a bar for each stretch of a game, from its running total for each second.
func drawPace(c *paint.Canvas, r paint.Rect, totals []int32, ticks int) {
	c.Card(r, paint.Radius, c.Inset, c.Edge)
	r = r.Inset(12)
	if len(totals) < 2 {
		c.Write(r, "Too short to chart", c.Note(14).To(paint.Centre))
		return
	}
	// A stretch should hold a few pieces or blocks, or the bars would only show chance.
	bars := min(20, len(totals), max(6, int(totals[len(totals)-1])/3))
	totals = append([]int32{0}, totals...)
	seconds := len(totals) - 1
	rates := make([]float64, bars)
	for i := range rates {
		from, to := i*seconds/bars, (i+1)*seconds/bars
		rates[i] = max(0, 60*float64(totals[to]-totals[from])/float64(to-from))
	}
	peak := slices.Max(rates)
	axis := r.CutBottom(14)
	c.Write(axis, "0:00", c.Note(12))
	c.Write(axis, fmt.Sprintf("peak %.0f", peak), c.Note(12).To(paint.Centre))
	c.Write(axis, wording.Clock(ticks), c.Note(12).To(paint.End))
	r.CutBottom(4)
	for i, rate := range rates {
		bar := r.Column(i, bars, 3).AtMost(28, r.H)
		c.Round(bar.CutBottom(max(2, r.H*rate/max(peak, 1))), 2, c.Accent)
	}
}
