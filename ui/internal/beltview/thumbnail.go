package beltview

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// DrawThumbnail draws a block over its name, in a cell of a gallery.
func DrawThumbnail(c *paint.Canvas, r paint.Rect, block conveyor.Block, name string, selected bool) {
	style := c.Strong(13).In(c.Quiet).To(paint.Centre)
	edge := scenery.NoEdge
	if selected {
		style.Color = c.Text
	}
	if block.Check() != nil {
		style.Color = c.Bad
		edge = c.Bad
	}
	c.Write(r.CutBottom(30).Pad(5, 0), name, style)
	r.CutTop(9)
	scenery.Thumbnail(c, scenery.GridIn(c, r.Pad(8, 0)), block, nil, edge)
}
