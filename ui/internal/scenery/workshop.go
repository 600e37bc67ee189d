package scenery

import (
	"math"

	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// This file is the furniture of the workshop, where blocks and rules are made.

// Blueprint draws a sheet of squared blue paper, taped up at its corners.
func Blueprint(c *paint.Canvas, r paint.Rect) {
	const radius, square, leastTaped = 6, 16, 250
	if c.Bare {
		return
	}
	blue := c.Base().Piece(tetris.J, theme.NoLevel).Mix(c.Base().Piece(tetris.I, theme.NoLevel), 0.15).Darker(0.48)
	c.Round(r.Moved(0, 4), radius, shadow)
	c.Round(r, radius, blue)
	ruled := r.Inset(min(7, r.H/40))
	columns, rows := math.Round(ruled.W/square), math.Round(ruled.H/square)
	for x := 1.0; x < columns; x++ {
		c.Fill(area(ruled.X+ruled.W*x/columns, ruled.Y, 1, ruled.H), blue.Lighter(0.12))
	}
	for y := 1.0; y < rows; y++ {
		c.Fill(area(ruled.X, ruled.Y+ruled.H*y/rows, ruled.W, 1), blue.Lighter(0.12))
	}
	c.Outline(ruled, 2, 1, blue.Lighter(0.45))
	if r.W < leastTaped {
		return
	}
	side := min(30, min(r.W, r.H)/5)
	c.Picture(area(r.X, r.Y, side, side), tape(-1))
	c.Picture(area(r.Right()-side, r.Y, side, side), tape(1))
}

// tape is a strip across a corner: the left one for a lean of -1, and the right one for 1.
func tape(lean int) paint.Picture {
	return paint.Picture{Name: "tape", Variant: lean, W: 30, H: 30, Draw: func(s *paint.Sketch) {
		strip := paint.Rounded(area(0, 9, 30, 12), 1).Turned(at(15, 15), float64(lean)/8)
		s.Fill(strip, PaletteOf(s.Theme).Glow.Darker(0.08).Fade(0.85))
	}}
}

// Cabinet draws an enamelled one, whose drawers are the cells of a list.
func Cabinet(c *paint.Canvas, r paint.Rect) {
	const radius, lip, inset = 14, 6, 9
	if c.Bare {
		c.Card(r, radius, c.Panel, c.Edge)
		return
	}
	enamel := PaletteOf(c.Base()).Enamel.Darker(0.3)
	if c.Light() {
		enamel = enamel.Lighter(0.5)
	}
	c.Round(r, radius, enamel.Darker(0.45))
	r.CutBottom(lip)
	c.RoundGradient(r, radius, enamel, enamel.Darker(0.22))
	c.Round(area(r.X+2*radius, r.Y+4, r.W-4*radius, 2), 1, enamel.Lighter(0.25))
	for _, x := range [...]float64{r.X + inset, r.Right() - inset} {
		bolt(c, at(x, r.Y+inset), 2.5, enamel)
		bolt(c, at(x, r.Bottom()-inset), 2.5, enamel.Darker(0.2))
	}
}

// PaperClip draws the steel clip that holds up a sheet by its top edge.
func PaperClip(c *paint.Canvas, sheet paint.Rect) {
	if c.Bare {
		return
	}
	steel := PaletteOf(c.Base()).Metal.Lighter(0.3)
	clip := paint.Around(at(sheet.Middle().X, sheet.Y+2), 84, 18)
	c.Slab(clip, 5, 3, steel)
	bolt(c, clip.Middle().Add(0, -2), 3, steel)
}

// Say draws the press's head at the left of an area, and a few lines beside it.
func (f Face) Say(c *paint.Canvas, r paint.Rect, text string, style paint.Style) {
	f.DrawHead(c, r.CutLeft(sayingWidth).AtMost(sayingWidth, sayingHeight))
	r.CutLeft(sayingGap)
	c.Paragraph(r.AtMost(r.W, c.ParagraphHeight(text, style, r.W)), text, style)
}

// The size of the head that Say draws, and the gap after it.
const sayingWidth, sayingHeight, sayingGap = 64, 50, 12

// SayingHeight returns the room that Say takes at a width.
func SayingHeight(c *paint.Canvas, text string, style paint.Style, width float64) float64 {
	return max(sayingHeight, c.ParagraphHeight(text, style, width-sayingWidth-sayingGap))
}
