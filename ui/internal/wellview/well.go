package wellview

import (
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
	"math"
)

func (v *View) drawWell() {
	c, look, inside := v.canvas, v.settings().Look, v.inside()
	edge, threatened := c.Edge, v.threat()
	if threatened != (tetris.Piece{}) || v.game.Height() > tetris.VisibleRows-3 && v.game.Reason() == "" {
		edge = c.Bad
	}
	c.Card(v.frame, 12, c.Panel.Mix(c.Edge, 0.35), edge)
	c.Fill(inside, c.Hole)
	if look.Grid {
		for x := 1; x < tetris.Width; x++ {
			c.Fill(paint.Rect{X: v.cell(x, 0).X, Y: inside.Y, W: 1, H: inside.H}, c.Hole.Mix(c.Edge, 0.36))
		}
		for y := range tetris.VisibleRows - 1 {
			c.Fill(paint.Rect{X: inside.X, Y: v.cell(0, y).Y, W: inside.W, H: 1}, c.Hole.Mix(c.Edge, 0.36))
		}
	}
	if y, ok := v.game.Bar(); ok {
		c.Fill(paint.Rect{X: inside.X, Y: v.cell(0, y).Bottom() - 1, W: inside.W, H: 3}, c.Bad)
	}

	restore := c.Clip(v.shownRows())
	v.drawTrails()
	v.drawPiece()
	v.drawStack()
	v.mark(threatened, c.Bad.Fade(0.8))
	if held, noRoom := v.heldHasNoRoom(); noRoom {
		v.mark(held, c.Bad.Fade(0.8))
	}
	if culprit, ok := v.game.Culprit(); ok {
		for _, at := range culprit.Cells {
			c.Wash(v.cell(at.X, at.Y), c.Bad)
		}
		v.mark(culprit, c.OnAccent)
	}
	v.drawFlashes()
	restore()
	v.drawSparks()
}

// shownRows is the well and its headroom, which is at least a row once a game is lost.
func (v *View) shownRows() paint.Rect {
	r, rows := v.inside(), v.has.Headroom
	if _, lost := v.game.Culprit(); lost {
		rows = max(rows, 1)
	}
	r.CutTop(-float64(rows) * v.well.Cell)
	return r
}

// threat returns where the next piece will spawn, if the stack is in its way or about to be.
func (v *View) threat() tetris.Piece {
	if next := v.game.Next(); len(next) > 0 && v.game.Reason() == "" {
		spawn, blocked := v.game.SpawnOf(next[0])
		for _, at := range spawn.Cells {
			blocked = blocked || v.game.Row(at.Y - 1)[at.X] != tetris.None
		}
		if blocked {
			return spawn
		}
	}
	return tetris.Piece{}
}

// heldHasNoRoom returns where the held piece would come back, if Hold would end the game there.
func (v *View) heldHasNoRoom() (tetris.Piece, bool) {
	held, _ := v.game.Held()
	spawn, blocked := v.game.SpawnOf(held)
	return spawn, blocked && v.game.Reason() == ""
}

func (v *View) mark(piece tetris.Piece, color theme.Color) {
	for _, at := range piece.Cells {
		if piece.Kind != tetris.None {
			v.canvas.Icon(paint.IconCross, v.cell(at.X, at.Y).Middle(), v.well.Cell*0.8, color)
		}
	}
}

func (v *View) drawPiece() {
	c, look := v.canvas, v.settings().Look
	piece, ok := v.game.Piece()
	if !ok {
		return
	}
	color := v.colorOf(piece.Kind)
	if ghost, ok := v.game.Ghost(); ok && look.Ghost {
		for i, at := range ghost.Cells {
			if from := piece.Cells[i]; lowestInColumn(piece, from) {
				beam := v.cell(from.X, from.Y-1)
				beam.H *= float64(from.Y - at.Y)
				c.Fill(beam, color.Fade(0.07))
			}
			c.Ghost(v.cell(at.X, at.Y), color)
		}
	}
	for _, at := range v.hint.Cells {
		if v.hint.Kind == piece.Kind {
			c.Outline(v.cell(at.X, at.Y).Inset(2), 4, 2, c.Accent)
			c.Disc(v.cell(at.X, at.Y).Middle(), v.well.Cell/8, c.Accent)
		}
	}
	rested, limit := v.game.LockTimer()
	for _, at := range piece.Cells {
		cell := v.cell(at.X, at.Y)
		if look.Gliding {
			cell = cell.Moved(c.Snap(v.glide.X*cell.W), c.Snap(v.glide.Y*cell.H))
		}
		c.Tile(cell, piece.Kind, color)
		if rested > 0 {
			c.Wash(cell, c.Hole.Fade(0.4*float64(rested)/float64(limit)))
		}
	}
}

func lowestInColumn(piece tetris.Piece, cell tetris.Cell) bool {
	for _, other := range piece.Cells {
		if other.X == cell.X && other.Y < cell.Y {
			return false
		}
	}
	return true
}

func (v *View) drawStack() {
	c := v.canvas
	wipe, wiping := v.game.Wipe()
	gone := float64(wipe.Elapsed+1) / float64(max(wipe.Length, 1))
	for y := range tetris.VisibleRows + max(v.has.Headroom, 1) {
		row := v.game.Row(y)
		if wiping && y < tetris.VisibleRows {
			row = wipe.Before[y]
		}
		for x, kind := range row {
			// A full row goes from the middle outwards.
			going := wipe.Rows>>y&1 == 1
			if kind == tetris.None || going && math.Abs(float64(x)-4.5) < 5*gone {
				continue
			}
			c.Tile(v.cell(x, y), kind, v.colorOf(kind))
		}
	}
}
