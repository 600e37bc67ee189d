package widget

import (
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// Advice is the press telling the player what to do, in place of a list that is empty.
// It takes what its panel has left.
type Advice struct {
	Title, Text string
	// Faceless is for a page on which the press is in sight already.
	Faceless bool
}

func (Advice) height(*paint.Canvas, float64) float64 { return 0 }

func (a Advice) draw(m *Menu, r paint.Rect, _ paint.Look) {
	const headWidth, headHeight, gap, titleHeight = 114, 80, 14, 34
	c := m.env.Canvas
	style := c.Note(15).To(paint.Centre)
	r = r.AtMost(420, r.H)
	height := titleHeight + c.ParagraphHeight(a.Text, style, r.W)
	withHead := !a.Faceless && r.H >= height+headHeight+gap
	if withHead {
		height += headHeight + gap
	}
	r = r.AtMost(r.W, height)
	if withHead {
		scenery.Face{Gaze: paint.Point{Y: 1}}.DrawHead(c, r.CutTop(headHeight).AtMost(headWidth, headHeight))
		r.CutTop(gap)
	}
	c.Write(r.CutTop(titleHeight), a.Title, c.Heading(22).To(paint.Centre))
	c.Paragraph(r, a.Text, style)
}
