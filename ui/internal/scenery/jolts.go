package scenery

import (
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// JoltMarks are a belt's meter. They cover the stretch before the gate that waiting rows will throw through it.
type JoltMarks struct {
	// Waiting is the rows, and Each is the length of belt that one is worth.
	Waiting int
	Each    float64
	// Flash lights up the rails when a row strikes. It goes from 0 to 1.
	Flash float64
}

// Draw draws a mark on both rails for each row. It goes under the blocks.
func (m JoltMarks) Draw(c *paint.Canvas, b Belt) {
	const gap = 2
	defer c.Clip(b.Area)()
	color := SeatColor(c.Base(), 1)
	rail := c.Snap(1.7 * RailWidth * b.Cell)
	onRails := func(start, length float64, color theme.Color) {
		c.Fill(b.Rect(start, 0, length, rail), color)
		c.Fill(b.Rect(start, b.Width()-rail, length, rail), color)
	}
	if m.Flash > 0 {
		onRails(0, b.Length(), color.Fade(0.7*m.Flash))
	}
	for row := range min(m.Waiting, int(b.Length()/m.Each)+1) {
		start := b.Length() - float64(row+1)*m.Each
		c.Fill(b.Rect(start+gap, 0, m.Each-gap, b.Width()), color.Fade(0.25))
		onRails(start+gap, m.Each-gap, color)
	}
}
