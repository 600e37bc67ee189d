package wellview

import (
	"math"

	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

func (v *View) drawWell() {
	c := v.canvas
	scenery.Well{Inside: v.inside(), Casing: v.casing, Mouth: v.mouth(), Alarm: v.inDanger()}.Draw(c)
	defer v.onHollow()()
	if v.settings().Look.Grid {
		v.drawGridLines()
	}
	v.drawBar()
	restore := c.Clip(v.shownRows())
	v.drawTrails()
	v.drawPiece()
	v.drawStack()
	v.drawWarnings()
	v.drawFlashes()
	restore()
	v.drawSparks()
}

// onHollow has what follows drawn in colours for the inside of the well, which is dark even in a light theme.
func (v *View) onHollow() (restore func()) {
	base := v.canvas.Base()
	return v.canvas.Recolor(scenery.On(base, scenery.PaletteOf(base).Hollow))
}

// drawBar draws the line that no piece may lock above, if the rules have one.
func (v *View) drawBar() {
	if y, ok := v.game.Bar(); ok {
		c := v.canvas
		bar := paint.Rect{X: v.inside().X, Y: v.cell(0, y).Bottom() - 1, W: v.inside().W, H: max(3, v.well.Cell/5)}
		c.Hazard(bar, c.Bad, c.Background)
	}
}

func (v *View) drawGridLines() {
	c := v.canvas
	inside := v.inside()
	color := c.Background.Mix(c.Edge, 0.33)
	for x := 1; x < tetris.Width; x++ {
		c.Fill(paint.Rect{X: v.cell(x, 0).X, Y: inside.Y, W: 1, H: inside.H}, color)
	}
	for y := range tetris.VisibleRows - 1 {
		c.Fill(paint.Rect{X: inside.X, Y: v.cell(0, y).Y, W: inside.W, H: 1}, color)
	}
}

// shownRows is the well and its headroom, which is at least a row once a game is lost.
func (v *View) shownRows() paint.Rect {
	r := v.inside()
	rows := v.traits.Headroom
	if _, lost := v.game.Culprit(); lost {
		rows = max(rows, 1)
	}
	// Cutting off a negative height makes the area taller.
	r.CutTop(-float64(rows) * v.well.Cell)
	return r
}

// drawPiece draws the piece in play over its ghost and its hint. It darkens as it comes nearer to locking.
func (v *View) drawPiece() {
	piece, ok := v.game.Piece()
	if !ok {
		return
	}
	c := v.canvas
	look := v.settings().Look
	if look.Ghost && !v.hidesGhost {
		v.drawGhost(piece)
	}
	if v.hint.Kind == piece.Kind {
		v.drawHint()
	}
	form, topLeft := formOf(piece)
	grid := paint.Grid{Corner: v.cell(topLeft.X, topLeft.Y).Corner(), Cell: v.well.Cell}
	if look.Gliding {
		grid.Corner = grid.Corner.Add(c.Snap(v.glide.X*grid.Cell), c.Snap(v.glide.Y*grid.Cell))
	}
	scenery.Piece(c, grid, form, piece.Kind, v.colors[piece.Kind])
	if rested, limit := v.game.LockTimer(); rested > 0 {
		dusk := c.Background.Fade(0.4 * float64(rested) / float64(limit))
		for cell := range form.Cells() {
			c.Fill(grid.At(cell.X, cell.Y), dusk)
		}
	}
}

// drawGhost shows where a piece would land, with a faint beam from each of its columns down to there.
func (v *View) drawGhost(piece tetris.Piece) {
	ghost, ok := v.game.Ghost()
	if !ok {
		return
	}
	color := v.colors[piece.Kind]
	for i, at := range ghost.Cells {
		if from := piece.Cells[i]; lowestInColumn(piece, from) {
			beam := v.cell(from.X, from.Y-1)
			beam.H *= float64(from.Y - at.Y)
			v.canvas.Fill(beam, color.Fade(0.07))
		}
		v.canvas.Ghost(v.cell(at.X, at.Y), color)
	}
}

func (v *View) drawHint() {
	c := v.canvas
	for _, at := range v.hint.Cells {
		cell := v.cell(at.X, at.Y)
		c.Outline(cell.Inset(2), 4, 2, c.Accent)
		c.Disc(cell.Middle(), v.well.Cell/8, c.Accent)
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

// drawStack draws the locked cells. While full rows are being wiped, it shows the well from before they went.
func (v *View) drawStack() {
	wipe, wiping := v.game.Wipe()
	sunk := v.canvas.Snap(v.stillToRise() * v.well.Cell)
	for y := range tetris.VisibleRows + max(v.traits.Headroom, 1) {
		row := v.game.Row(y)
		if wiping && y < tetris.VisibleRows {
			row = wipe.Before[y]
		}
		for x, kind := range row {
			if kind != tetris.None && !wiped(wipe, x, y) {
				v.canvas.Tile(v.cell(x, y).Moved(0, sunk), kind, v.colors[kind])
			}
		}
	}
}

// wiped reports whether a cell has gone yet. A full row goes from the middle outwards.
func wiped(wipe tetris.Wipe, x, y int) bool {
	const halfWidth = tetris.Width / 2
	progress := float64(wipe.Elapsed+1) / float64(max(wipe.Length, 1))
	fromMiddle := math.Abs(float64(x) + 0.5 - halfWidth)
	return hasRow(wipe.Rows, y) && fromMiddle < halfWidth*progress
}
