package play

import (
	"slices"

	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file charts how the games of a contest went. The rival's is bars, and the player's is dots.

// hasChart is false where there is no room for one, or nothing to see in it.
func (s *contest) hasChart() bool {
	const leastHeight = 360
	crowded := s.stage.Canvas.Area.H < leastHeight || s.welcome.About != "" && s.stage.Canvas.Area.H < 2*leastHeight
	return !crowded && s.highestLead() > 1
}

func (s *contest) sides() []*contestant {
	if s.yours == nil {
		return []*contestant{s.theirs}
	}
	return []*contestant{s.yours, s.theirs}
}

const chartBars = 24

// leads returns a side's lead at the end of each stretch of the longer game.
func (s *contest) leads(side *contestant) (leads [chartBars]int64) {
	longest := 0
	for _, either := range s.sides() {
		longest = max(longest, either.Result.Ticks)
	}
	for i := range leads {
		leads[i] = max(0, lead(side.traits, side.At(longest*(i+1)/chartBars)))
	}
	return leads
}

func (s *contest) highestLead() (highest int64) {
	for _, side := range s.sides() {
		leads := s.leads(side)
		highest = max(highest, slices.Max(leads[:]))
	}
	return highest
}

func (s *contest) chart() widget.Picture {
	c := s.stage.Canvas
	return widget.Picture{Height: captionLine + 2.6*s.sizes.markLine, Draw: func(area paint.Rect) {
		top := area.CutTop(captionLine)
		top.CutBottom(5)
		c.Write(top, "How it went", c.Caption())
		highest := float64(s.highestLead())
		shown := int(s.counted() * chartBars)
		dot := min(5, area.W/chartBars/3)
		area = area.Pad(0, dot/2)
		theirs := s.leads(s.theirs)
		for i, value := range theirs[:shown] {
			bar := area.Column(i, chartBars, area.W/110)
			c.Round(bar, 3, c.Panel)
			c.Round(bar.CutBottom(max(2, bar.H*float64(value)/highest)), 3, scenery.DotMark.Color(c.Base()))
		}
		if s.yours == nil {
			return
		}
		top.CutRight(c.Write(top, you, c.Note(12).To(paint.End)))
		c.Disc(top.CutRight(4*dot).Middle(), dot, c.Text)
		yours := s.leads(s.yours)
		for i, value := range yours[:shown] {
			bar := area.Column(i, chartBars, area.W/110)
			c.Disc(bar.Part(0.5, 1-float64(value)/highest, 0, 0).Corner(), dot, c.Text)
		}
	}}
}

// counted is how far the chart and the crates have got, from 0 to 1.
func (s *contest) counted() float64 { return min(1, float64(s.age)/countedAt) }
