package play

import (
	"math"

	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is what the screens that judge between two sides share: a race, and a match for two.

// A judgingLayout is where their parts go.
type judgingLayout struct {
	// scene stands on the floor, which is at its bottom.
	scene, paper paint.Rect
	sizes        sheetSizes
}

// arrange lays a screen out as the results are, and returns its menu. The first button is the main one.
func (l *judgingLayout) arrange(
	stage *screen.Stage, write func(paperWidth float64) sheet, buttons []widget.Button,
) []widget.Panel {
	const leastWidthBeside, controlsHeight = 780, 2*widget.ButtonHeight + widget.Gap
	c := stage.Canvas
	window := c.Area
	// fitPaper fits the paper to all that is written on it, and returns the height that is left under it.
	fitPaper := func(board paint.Rect) (spare float64) {
		return fitPaperTo(board, &l.paper, &l.sizes, func() float64 { return write(l.paper.W).height() })
	}
	rest := stage.Free().Pad(12, 8)
	var controls paint.Rect
	switch {
	case window.Short() && !window.Upright():
		rest = rest.AtMost(1000, rest.H)
		l.scene = rest.CutLeft(max(240, rest.W*0.42))
		rest.CutLeft(12)
		controls = l.scene.CutBottom(controlsHeight)
		l.scene.CutBottom(10)
		fitPaper(rest)
	case window.W < leastWidthBeside || window.W < window.H:
		rest = rest.AtMost(600, rest.H)
		controls = rest.CutBottom(controlsHeight)
		rest.CutBottom(10)
		l.scene = rest.CutTop(max(0, min(rest.H*0.26, rest.H-440)))
		spare := fitPaper(rest)
		l.paper.Y += spare
		l.scene.H += spare
	default:
		rest = rest.AtMost(1240, 820).Pad(12, 4)
		floor := rest.CutBottom(controlsHeight + 20)
		board := rest.CutRight(min(600, rest.W*0.54))
		rest.CutRight(24)
		l.scene = rest
		floor.CutTop(16)
		controls = floor.CutRight(board.W)
		board.CutBottom(8)
		spare := fitPaper(board)
		l.paper.Y += spare / 2
	}
	written := write(l.paper.W)
	body := widget.Picture{Height: written.height(), Draw: func(area paint.Rect) {
		written.draw(area.Pad(l.sizes.padding, 0))
	}}
	return []widget.Panel{
		{Area: controls, Rows: mainAndOthers(buttons)},
		{
			Area: l.sizes.writingArea(l.paper), Rows: widget.Column(body),
			Ground: func() (restore func()) { return scenery.Clipboard(c, l.paper, l.sizes.rim) },
		},
	}
}

func mainAndOthers(all []widget.Button) []widget.Row {
	all[0].Primary = true
	var others widget.Row
	for _, button := range all[1:] {
		others = append(others, button)
	}
	return []widget.Row{{all[0]}, others}
}

// A stamp is the words that are stamped on the paper, in the colour of a mark. The zero stamp has not landed.
type stamp struct {
	words string
	mark  scenery.Mark
}

// heading has a title, and the stamp beside it.
func (l *judgingLayout) heading(c *paint.Canvas, width float64, title string, stamped stamp) widget.Picture {
	stampWidth := width * 0.32
	stampHeight := stampWidth / scenery.StampShape
	style := func() paint.Style { return c.Heading(l.sizes.figure * 1.1) }
	titleWidth := width - stampWidth - 8
	titleHeight := c.ParagraphHeight(title, style(), titleWidth)
	return widget.Picture{Height: max(titleHeight, stampHeight), Draw: func(area paint.Rect) {
		c.Paragraph(area.CutLeft(titleWidth).AtMost(titleWidth, titleHeight), title, style())
		if stamped.words == "" {
			return
		}
		area = area.CutRight(stampWidth).AtMost(stampWidth, stampHeight)
		c.Says(area.Inset(area.H/5), stamped.words)
		ink := stamped.mark.Color(c.Base()).Against(scenery.PaletteOf(c.Base()).Paper, scenery.TextContrast)
		scenery.Stamp(c, area, stamped.words, ink)
	}}
}

// tableLine is a line of a table with a column for each side.
func tableLine(
	c *paint.Canvas, caption, left, right string, size float64, weight func(size float64) paint.Style,
) widget.Picture {
	return ruledLine(c, size, func(area paint.Rect) {
		label, columns := splitLine(area)
		c.Write(label, caption, c.Caption())
		c.Write(columns[0], left, weight(size).To(paint.Centre))
		c.Write(columns[1], right, weight(size).To(paint.Centre))
	})
}

// splitLine divides a line of such a table.
func splitLine(line paint.Rect) (caption paint.Rect, columns [2]paint.Rect) {
	caption = line.CutLeft(line.W * 0.32)
	return caption, [...]paint.Rect{line.Column(0, 2, 6), line.Column(1, 2, 6)}
}

// ruledLine has room for writing of a size, and a rule under it.
func ruledLine(c *paint.Canvas, size float64, write func(paint.Rect)) widget.Picture {
	return widget.Picture{Height: math.Round(size * 1.5), Draw: func(area paint.Rect) {
		c.Fill(paint.Rect{X: area.X, Y: area.Bottom() - 1, W: area.W, H: 1}, c.Edge)
		write(area)
	}}
}
