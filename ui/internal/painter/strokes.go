package painter

import (
	"math"

	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// This file turns pointers and keys on the well into strokes.

func (e *easel) cellSide() float64 { return e.cells.W / tetris.Width }

// cellAt may return a cell that is outside the well.
func (e *easel) cellAt(at paint.Point) tetris.Cell {
	return tetris.Cell{
		X: int(math.Floor((at.X - e.cells.X) / e.cellSide())),
		Y: int(math.Floor((e.cells.Bottom() - at.Y) / e.cellSide())),
	}
}

func (e *easel) shows(cell tetris.Cell) bool {
	return cell.X >= 0 && cell.X < tetris.Width && cell.Y >= 0 && cell.Y < e.rows
}

// beginStroke rubs out if it starts on the brush's own colour, so that a slip needs no change of brush.
func (e *easel) beginStroke(cell tetris.Cell) {
	e.work.endStep()
	e.ink = e.brush
	if e.shows(cell) && e.work.at(cell) == e.brush {
		e.ink = tetris.None
	}
	e.dab(cell)
}

func (e *easel) dab(cell tetris.Cell) {
	if !e.shows(cell) {
		return
	}
	e.cursor = cell
	changed := e.work.paint(cell, e.ink)
	if changed {
		e.stage.Play(sound.Move)
	}
}

// drag paints every cell on the pointer's way, however fast it has moved.
func (e *easel) drag(p input.Pointer, _ paint.Rect) {
	const dabsPerCell = 3
	e.dragging = p.Down
	e.byKeys = false
	from := p.Before
	if p.Pressed {
		from = p.Start
		e.beginStroke(e.cellAt(from))
	}
	dabs := math.Ceil(from.Distance(p.At) / e.cellSide() * dabsPerCell)
	for i := 1.0; i <= dabs; i++ {
		e.dab(e.cellAt(from.Towards(p.At, i/dabs)))
	}
}

// steer moves the cursor, which paints as it goes while Space or A is held. At an edge it lets the focus leave.
func (e *easel) steer(nav input.Nav) (used bool) {
	e.byKeys = true
	right, down := nav.Step()
	next := tetris.Cell{X: e.cursor.X + right, Y: e.cursor.Y - down}
	switch {
	case nav.Has(input.Accept):
		e.drawing = true
		e.beginStroke(e.cursor)
	case nav.Has(input.Erase | input.Delete):
		e.work.endStep()
		e.ink = tetris.None
		e.dab(e.cursor)
	case next == e.cursor:
		return false
	case e.drawing:
		e.dab(next)
	case e.shows(next):
		e.cursor = next
	default:
		return false
	}
	return true
}

// fitRows shows the rows above the well only for a page that has something there. It waits for a stroke to end.
func (e *easel) fitRows() {
	if e.dragging || e.drawing {
		return
	}
	page := e.work.page()
	height := len(page.Board)
	for _, cell := range page.Piece.Cells {
		height = max(height, cell.Y+1)
	}
	e.rows = tetris.VisibleRows
	if height > tetris.VisibleRows {
		e.rows = mostRows
	}
	e.cursor.Y = min(e.cursor.Y, e.rows-1)
}
