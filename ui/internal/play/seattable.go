package play

import (
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// A seatTable is the figures of both seats of an ended game, for a clipboard.
type seatTable struct {
	names   [match.MostSeats]string
	figures [match.MostSeats][]paint.Figure
}

func (p *pair) table() (t seatTable) {
	for seat, sitter := range p.sitters {
		t.names[seat] = sitter.Name
		t.figures[seat] = p.board.FiguresOf(seat)
	}
	return t
}

// heads has each seat's name in its colour, over its column.
func (t seatTable) heads(c *paint.Canvas, size float64) widget.Picture {
	return widget.Picture{Height: size * 1.8, Draw: func(area paint.Rect) {
		_, columns := splitLine(area)
		for seat, column := range columns {
			ground, ink := scenery.SeatPaint(c.Base(), seat)
			c.Round(column, 6, ground)
			c.Write(column.Pad(4, 0), t.names[seat], c.Strong(size-1).In(ink).To(paint.Centre))
		}
	}}
}

// lines has up to some of the figures.
func (t seatTable) lines(c *paint.Canvas, most int, size float64) (strips sheet) {
	for i := range min(most, len(t.figures[0]), len(t.figures[1])) {
		left, right := t.figures[0][i], t.figures[1][i]
		if left.Caption == right.Caption {
			strips = append(strips, tableLine(c, left.Caption, left.Value, right.Value, size, c.Strong))
		} else {
			strips = append(strips, unlikeLine(c, [...]paint.Figure{left, right}, size))
		}
	}
	return strips
}

// unlikeLine is for seats that play different games, so that each figure needs its own caption.
func unlikeLine(c *paint.Canvas, figures [match.MostSeats]paint.Figure, size float64) widget.Picture {
	const captionSize = 12
	return ruledLine(c, size+captionSize*0.7, func(area paint.Rect) {
		_, columns := splitLine(area.Pad(0, 2))
		for seat, column := range columns {
			c.Write(column.CutBottom(captionSize+1), figures[seat].Caption, c.Note(captionSize).To(paint.Centre))
			c.Write(column, figures[seat].Value, c.Strong(size).To(paint.Centre))
		}
	})
}
