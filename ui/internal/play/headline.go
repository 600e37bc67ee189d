package play

import (
	"math"

	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/theme"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is the top of the clipboard: the number, the stamp, and the sentences under them.

// headline has the number's unit beside it or, where that would make the number small, under it.
func (r *results) headline(width float64) widget.Picture {
	const stampShare, leastShareOfSize = 0.41, 0.72
	c := r.stage.Canvas
	h := r.recap.Headline
	stampWidth := min(width*stampShare, r.sizes.number*1.1*scenery.StampShape)
	unit := c.Heading(r.sizes.text * 1.2)
	gap := r.sizes.text * 0.8
	unitWidth := max(c.Measure(h.Unit, unit), c.Measure(h.Aside+h.Fault, unit)) + gap
	room := width - stampWidth - gap/2
	ems := 1.0
	if h.Format != nil {
		ems = c.Measure(h.Format(h.Value), c.Heading(1))
	}
	size := math.Floor(min(r.sizes.number, (room-unitWidth)/ems))
	beside := size >= leastShareOfSize*r.sizes.number
	height := size * 0.92
	if !beside {
		size = math.Floor(min(r.sizes.number*0.8, room/ems))
		height = size + unit.LineHeight()
	}
	height = max(height, stampWidth/scenery.StampShape, 2*unit.LineHeight())
	return widget.Picture{Height: height, Draw: func(area paint.Rect) {
		defer r.drawStamp(area.CutRight(stampWidth).AtMost(stampWidth, stampWidth/scenery.StampShape))
		if h.Format == nil {
			return
		}
		var first, second paint.Rect
		if beside {
			units := area.AtMost(area.W, 2*unit.LineHeight()).Moved(0, max(0, size*0.4-unit.LineHeight()))
			units.CutLeft(ems*size + gap)
			first, second = units.Row(0, 2, 0), units.Row(1, 2, 0)
			if h.Aside+h.Fault == "" {
				first = second
			}
		} else {
			area = area.AtMost(area.W, size+unit.LineHeight())
			second = area.CutBottom(unit.LineHeight())
			first = second.CutLeft(min(second.W/2, c.Measure(h.Unit, unit)) + gap)
		}
		r.drawNumber(area, size)
		r.drawUnits(first, second, unit.Size)
	}}
}

func (r *results) drawNumber(area paint.Rect, size float64) {
	c := r.stage.Canvas
	h := r.recap.Headline
	// A lesser number may be wider, and shrinking it would make new glyphs on every tick.
	area.W *= 2
	c.Write(area, h.Format(int64(math.Round(float64(h.Value)*paint.EaseOut(r.counted())))), c.Heading(size))
}

// drawUnits waits until the number holds still.
func (r *results) drawUnits(first, second paint.Rect, size float64) {
	if r.counted() < 1 {
		return
	}
	c := r.stage.Canvas
	h := r.recap.Headline
	c.Write(first, h.Unit, c.Heading(size))
	c.Write(second, h.Aside, c.Heading(size).In(c.Quiet))
	c.Write(second, h.Fault, c.Heading(size).In(c.Bad))
}

func (r *results) drawStamp(area paint.Rect) {
	// Each size is a picture of its own, so the stamp comes down in a few steps.
	const ticksPerStep, growthPerStep = 3, 0.22
	c := r.stage.Canvas
	early := stampedAt - r.age
	if early > stampFall {
		return
	}
	if early <= 0 {
		c.Says(area.Inset(area.H/5), r.stamp)
	}
	steps := float64(max(0, early+ticksPerStep-1) / ticksPerStep)
	growth := growthPerStep * steps
	defer c.Fade(1 - growth)()
	// It grows away from the paper's edges, which would cut it off.
	scenery.Stamp(c, area.Part(-0.9*growth, -0.3*growth, 1+growth, 1+growth), r.stamp, r.stampInk())
}

func (r *results) stampInk() theme.Color {
	t := r.stage.Canvas.Base()
	mark := scenery.RingMark
	switch {
	case r.celebrates():
		mark = scenery.StarMark
	case !r.verdict.won:
		mark = scenery.CrossMark
	}
	return mark.Color(t).Against(scenery.PaletteOf(t).Paper, scenery.TextContrast)
}

// remarks say how the game ended, where that puts it, and what follows.
func (r *results) remarks(width float64) (strips sheet) {
	verdict := r.verdict
	why := verdict.why
	switch {
	case r.played.request.Purpose.byBot():
		why = "That was the bot's game."
	case r.stamp != verdict.title && !verdict.won:
		why = verdict.title + ". " + why
	}
	strips = sheet{paragraph(r.stage.Canvas, why, width, r.quietText)}
	for _, text := range []string{r.place, r.played.outcome.Remark} {
		strips = append(strips, paragraph(r.stage.Canvas, text, width, r.strongText))
	}
	return strips
}

// paragraph takes a function for its style, since the ink's colours are set only while the sheet is drawn.
func paragraph(c *paint.Canvas, text string, width float64, style func() paint.Style) widget.Picture {
	return widget.Picture{
		Height: c.ParagraphHeight(text, style(), width),
		Draw:   func(area paint.Rect) { c.Paragraph(area, text, style()) },
	}
}

func (r *results) quietText() paint.Style  { return r.stage.Canvas.Note(r.sizes.text) }
func (r *results) strongText() paint.Style { return r.stage.Canvas.Strong(r.sizes.text) }
