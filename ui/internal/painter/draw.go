package painter

import (
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// shapes has each piece's cells as it appears, from the top left. Grey is a single cell.
var shapes = map[tetris.Kind][][2]int{
	tetris.I:       {{0, 0}, {1, 0}, {2, 0}, {3, 0}},
	tetris.J:       {{0, 0}, {0, 1}, {1, 1}, {2, 1}},
	tetris.L:       {{2, 0}, {0, 1}, {1, 1}, {2, 1}},
	tetris.O:       {{0, 0}, {1, 0}, {0, 1}, {1, 1}},
	tetris.S:       {{1, 0}, {2, 0}, {0, 1}, {1, 1}},
	tetris.T:       {{1, 0}, {0, 1}, {1, 1}, {2, 1}},
	tetris.Z:       {{0, 0}, {1, 0}, {1, 1}, {2, 1}},
	tetris.Garbage: {{0, 0}},
}

func (e *easel) colors() scenery.PieceColors {
	return scenery.PieceColorsAt(e.stage.Canvas.Base(), theme.NoLevel)
}

// onHollow has what follows drawn in colours for the inside of the well, which is dark even in a light theme.
func (e *easel) onHollow() (restore func()) {
	c := e.stage.Canvas
	return c.Recolor(scenery.On(c.Base(), scenery.PaletteOf(c.Base()).Hollow))
}

func (e *easel) drawCasing() (restore func()) {
	scenery.Well{Inside: e.cells, Casing: e.casing()}.Draw(e.stage.Canvas)
	return e.onHollow()
}

func (e *easel) areaOf(cell tetris.Cell) paint.Rect {
	return paint.Grid{Corner: e.cells.Corner(), Cell: e.cellSide()}.At(cell.X, e.rows-1-cell.Y)
}

func (e *easel) drawCells(_ paint.Rect, focused bool) {
	c := e.stage.Canvas
	colors := e.colors()
	page := e.work.page()
	e.drawGridLines()
	for y, row := range page.Board {
		for x, kind := range row {
			if kind != tetris.None {
				c.Tile(e.areaOf(tetris.Cell{X: x, Y: y}), kind, colors[kind])
			}
		}
	}
	// The page's piece is a ghost, since it is no part of the board that is played or copied.
	if kind := page.Piece.Kind; kind != tetris.None {
		for _, cell := range page.Piece.Cells {
			c.Fill(e.areaOf(cell).Inset(1), colors[kind].Fade(0.3))
			c.Ghost(e.areaOf(cell), colors[kind])
		}
	}
	in := e.stage.In
	if in.Hovering(e.cells) {
		c.Outline(e.areaOf(e.cellAt(in.Pointers[0].At)), 3, 1.5, c.Text)
	}
	if focused && e.byKeys {
		c.Outline(e.areaOf(e.cursor), 3, 2.5, c.Accent)
	}
}

func (e *easel) drawGridLines() {
	c := e.stage.Canvas
	color := c.Background.Mix(c.Edge, 0.5)
	for x := 1; x < tetris.Width; x++ {
		c.Fill(paint.Rect{X: e.areaOf(tetris.Cell{X: x}).X, Y: e.cells.Y, W: 1, H: e.cells.H}, color)
	}
	for y := range e.rows - 1 {
		line := paint.Rect{X: e.cells.X, Y: e.areaOf(tetris.Cell{Y: y}).Y, W: e.cells.W, H: 1}
		c.Fill(line, color)
		if y == tetris.VisibleRows-1 {
			c.Fill(line, c.Bad)
		}
	}
}

// drawKind draws a piece in the middle of an area, that is some cells across, or more if the piece needs them.
func (e *easel) drawKind(kind tetris.Kind, r paint.Rect, across int) {
	c := e.stage.Canvas
	var form forms.Form
	for _, cell := range shapes[kind] {
		form = form.With(forms.Point{X: cell[0], Y: cell[1]}, forms.Present)
	}
	_, size := form.Bounds()
	cell := c.Snap(min(r.W/float64(max(across, size.X)), r.H/2))
	if kind == tetris.Garbage {
		c.Tile(paint.Around(r.Middle(), 2*cell, 2*cell), kind, e.colors()[kind])
		return
	}
	whole := paint.Around(r.Middle(), cell*float64(size.X), cell*float64(size.Y))
	scenery.Piece(c, c.GridAt(whole.Corner(), cell), form, kind, e.colors()[kind])
}

func (e *easel) drawBrush(b brush, r paint.Rect, look paint.Look) {
	const leastForName, radius = 56, 10
	c := e.stage.Canvas
	defer e.onHollow()()
	chosen := b.kind == e.brush
	ground := c.Background
	if chosen {
		ground = ground.Mix(c.Text, 0.14)
	}
	c.Round(r, radius, ground)
	picture := r.Inset(min(r.W, r.H) / 7)
	if min(r.W, r.H) >= leastForName {
		c.Write(picture.CutBottom(16).Pad(-4, 0).Moved(0, 4), b.name, c.Strong(13).To(paint.Centre))
	} else {
		c.Says(r, b.name)
	}
	if b.kind == tetris.None {
		c.Icon(paint.IconCross, picture.Middle(), min(picture.W, picture.H), c.Bad)
	} else {
		e.drawKind(b.kind, picture, 3)
	}
	switch {
	case look.Has(paint.Focused):
		c.Outline(r, radius, 3, c.Accent)
	case chosen:
		// The line is inside the tile, where it shows even on a pale console.
		c.Outline(r.Inset(2), radius-2, 2.5, c.Text)
	case look.Has(paint.Hovered):
		c.Outline(r, radius, 1.5, c.Quiet)
	}
}

// drawQueue shows the first pieces of the queue in a tray, with a dot for each that chance will choose.
func (e *easel) drawQueue(r paint.Rect) {
	const slots = 5
	c := e.stage.Canvas
	scenery.Recess(c, r)
	defer e.onHollow()()
	queue := e.work.page().Queue
	for i := range slots {
		slot := r.Pad(8, 10).Column(i, slots, 6)
		if i < len(queue) {
			e.drawKind(queue[i], slot, 4)
		} else {
			c.Disc(slot.Middle(), 3, c.Edge)
		}
	}
}

// drawHeld shows the held piece level with the box of its field.
func (e *easel) drawHeld(r paint.Rect) {
	const boxHeight = 44
	r = r.CutBottom(boxHeight)
	scenery.Recess(e.stage.Canvas, r)
	if held := e.work.page().Held; held != tetris.None {
		e.drawKind(held, r.Inset(9), 4)
	}
}

// drawCrates stands a few on the floor, if the console leaves room for them.
func (e *easel) drawCrates(r paint.Rect) {
	const leastHeight, tallest, crates, gold = 70, 150, 6, 1
	if c := e.stage.Canvas; r.H >= leastHeight && !c.Bare {
		// The lamp hangs from behind the console.
		defer c.Clip(r.Pad(-8, -consoleGap))()
		scenery.Stockpile(c, r.CutBottom(min(r.H, tallest)), crates, gold)
	}
}
