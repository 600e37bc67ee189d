package scenery

import (
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// This file draws some cells as one solid thing. Each cell is a picture that knows which of its neighbours it joins.

// A solid is a part, or the steel of a block.
type solid struct {
	form forms.Form
	// pattern is the kind of tile, in a theme that draws its own.
	pattern tetris.Kind
	color   theme.Color
}

// draw draws the solid with its corner at that of a grid.
func (s solid) draw(c *paint.Canvas, grid paint.Grid) {
	if c.Tiles[s.pattern] != nil {
		s.drawTiled(c, grid)
		return
	}
	for cell := range s.form.Cells() {
		c.Picture(grid.At(cell.X, cell.Y), cellPicture(joinedAround(s.form, cell), s.color, s.pattern == paint.Steel))
	}
}

// drawTiled joins a part's tiles with bars, so that two like parts side by side can be told apart.
func (s solid) drawTiled(c *paint.Canvas, grid paint.Grid) {
	for cell := range s.form.Cells() {
		c.Tile(grid.At(cell.X, cell.Y), s.pattern, s.color)
	}
	if s.pattern == paint.Steel {
		return
	}
	joint := s.color.Darker(0.1)
	long, wide := c.Snap(grid.Cell*0.46), c.Snap(grid.Cell*0.3)
	for cell := range joinedRight(s.form).Cells() {
		c.Fill(paint.Around(grid.At(cell.X, cell.Y).Middle().Add(grid.Cell/2, 0), long, wide), joint)
	}
	for cell := range joinedBelow(s.form).Cells() {
		c.Fill(paint.Around(grid.At(cell.X, cell.Y).Middle().Add(0, grid.Cell/2), wide, long), joint)
	}
}

// joinedRight returns the cells that have another at their right, and joinedBelow those that have one below.
func joinedRight(form forms.Form) forms.Form { return form & form.Shift(forms.Point{X: -1}) }
func joinedBelow(form forms.Form) forms.Form { return form & form.Shift(forms.Point{Y: -1}) }

// joinedAround returns a cell and the neighbours that change how it looks, with the cell at 1,1.
func joinedAround(form forms.Form, cell forms.Point) forms.Form {
	const (
		cross  forms.Form = 0x4E40
		square forms.Form = 0xCC00
	)
	around := form.Shift(forms.Point{X: 1 - cell.X, Y: 1 - cell.Y})
	joined := around & cross
	// A neighbour across a corner matters only where it completes a square.
	for _, corner := range [...]forms.Point{{}, {X: 1}, {Y: 1}, {X: 1, Y: 1}} {
		if four := square.Shift(corner); around&four == four {
			joined |= four
		}
	}
	return joined
}

// cellPicture returns the cell at 1,1 of a form, with a stud or a rivet. Its units are cells.
func cellPicture(joined forms.Form, color theme.Color, rivet bool) paint.Picture {
	name := "studded cell"
	if rivet {
		name = "riveted cell"
	}
	return paint.Picture{Name: name, Variant: int(joined), Color: color, W: 1, H: 1, Draw: func(s *paint.Sketch) {
		lip, shine := s.Snap(0.075), s.Snap(0.035)
		s.Fill(outlineOf(s, joined, 0, 0), color.Darker(0.38))
		s.Fill(outlineOf(s, joined, 0, lip), color.Lighter(0.4))
		s.Fill(outlineOf(s, joined, shine, lip), color)
		middle := at(0.5, 0.48)
		if rivet {
			s.Fill(paint.Circle(middle, 0.07), color.Darker(0.38))
			return
		}
		s.Fill(paint.Circle(middle.Add(0, 0.035), 0.2), color.Darker(0.16))
		s.Fill(paint.Circle(middle, 0.2), color.Lighter(0.3))
	}}
}

// flatCell returns the same cell in plain white.
func flatCell(joined forms.Form) paint.Picture {
	return paint.Picture{Name: "flat cell", Variant: int(joined), W: 1, H: 1, Draw: func(s *paint.Sketch) {
		s.Fill(outlineOf(s, joined, 0, 0), theme.White)
	}}
}

// outlineOf returns the area of a form, less something at its top and its bottom. The cell at 1,1 is at the origin.
func outlineOf(s *paint.Sketch, form forms.Form, top, bottom float64) (outline paint.Path) {
	const radius = 0.16
	// The spans overlap, and a soft edge would be darker where they do.
	seam := s.Snap(0.03)
	addSpans := func(starts forms.Form, w, h float64) {
		for cell := range starts.Cells() {
			span := area(float64(cell.X-1), float64(cell.Y-1), w, h).Inset(seam)
			span.CutTop(top)
			span.CutBottom(bottom)
			outline = outline.And(paint.Rounded(span, radius))
		}
	}
	addSpans(form&^joinedRight(form)&^joinedBelow(form), 1, 1)
	addSpans(joinedRight(form), 2, 1)
	addSpans(joinedBelow(form), 1, 2)
	addSpans(joinedBelow(joinedRight(form)), 2, 2)
	return outline
}
