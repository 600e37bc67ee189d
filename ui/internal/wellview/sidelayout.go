package wellview

import (
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// sideLayout is where the parts of a Side go that a well alone does not have. What there is no room for is empty.
type sideLayout struct {
	plate, meter paint.Rect
	// smallHold is for a held piece that is not in a column, and figureRow for figures that are not.
	smallHold, figureRow paint.Rect
	// plain leaves the figures out.
	plain bool
}

// A sideForm is a way to arrange a Side.
type sideForm struct {
	// columns counts those beside the well. One is on its right, and has the held piece above the next ones.
	columns     int
	leastColumn float64
	// plated has the name plate above the well.
	plated bool
}

var (
	twoColumns = sideForm{columns: 2, leastColumn: 72, plated: true}
	oneColumn  = sideForm{columns: 1, leastColumn: 46, plated: true}
	noColumns  = sideForm{plated: true}
)

// sideSizes is the sizes of a Side's parts, for one size of cell.
type sideSizes struct {
	cell, wall, foot, meter, gap, column, plate float64
	// width and height are those of the whole.
	width, height float64
}

func (s *Side) sizesFor(form sideForm, cell float64) sideSizes {
	const leastPlate = 32
	snap := s.view.canvas.Snap
	z := sideSizes{
		cell:   cell,
		wall:   snap(max(2, cell*0.3)),
		foot:   snap(max(3, cell*0.55)),
		meter:  snap(max(5, cell*0.55)),
		gap:    snap(max(2, cell*0.28)),
		column: max(form.leastColumn, snap(cell*3.6)),
	}
	rows := float64(tetris.VisibleRows + s.view.traits.Headroom)
	z.width = z.meter + z.wall/2 + 2*z.wall + tetris.Width*cell + float64(form.columns)*(z.gap+z.column)
	z.height = z.wall + rows*cell + z.foot
	if form.plated {
		z.plate = max(leastPlate, snap(cell*1.45))
		z.height += z.plate + z.gap
	}
	return z
}

// fit returns the largest sizes at which a form goes into an area.
func (s *Side) fit(form sideForm, area paint.Rect) sideSizes {
	const leastCell = 2
	c := s.view.canvas
	pixel := 1 / c.Scale()
	z := s.sizesFor(form, c.Snap(max(leastCell, min(area.W/tetris.Width, area.H/tetris.VisibleRows))))
	for (z.width > area.W || z.height > area.H) && z.cell > leastCell {
		z = s.sizesFor(form, z.cell-pixel)
	}
	return z
}

// arrange gives the well two columns, unless that would make it much smaller than one does.
func (s *Side) arrange(area paint.Rect) {
	const leastShare, leastRowWidth, figureRowHeight = 0.88, 200, 54
	s.figureRow = paint.Rect{}
	roomy, tight := s.fit(twoColumns, area), s.fit(oneColumn, area)
	if roomy.cell >= tight.cell*leastShare {
		s.place(twoColumns, roomy, area)
		return
	}
	hasRow := tight.width >= leastRowWidth && area.H-tight.height >= figureRowHeight+2*tight.gap
	if hasRow {
		area = s.within(area, tight.width, tight.height+2*tight.gap+figureRowHeight)
		s.figureRow = area.CutBottom(figureRowHeight)
		area.CutBottom(2 * tight.gap)
	}
	s.place(oneColumn, tight, area)
}

func (s *Side) arrangeSmall(area paint.Rect) { s.place(noColumns, s.fit(noColumns, area), area) }

// within returns where in an area a side of some size goes.
func (s *Side) within(area paint.Rect, width, height float64) paint.Rect {
	r := paint.Around(area.Middle(), width, height)
	if s.Hangs {
		r.Y = area.Y
	}
	return r
}

// place puts the parts in an area.
func (s *Side) place(form sideForm, z sideSizes, area paint.Rect) {
	const leastForLargeFigures = 26
	v := s.view
	r := s.within(area, z.width, z.height)
	top := r.Y
	v.left, v.right = paint.Rect{}, paint.Rect{}
	if form.plated {
		r.CutTop(z.plate + z.gap)
	}
	if form.columns > 1 {
		v.left = r.CutLeft(z.column)
		r.CutLeft(z.gap)
	}
	if form.columns > 0 {
		v.right = r.CutRight(z.column)
		r.CutRight(z.gap)
	}
	s.plate = paint.Rect{X: r.X, Y: top, W: r.W, H: z.plate}

	// The meter faces the other seat, so that no attack flies across the well that it is meant for.
	cutFacing := r.CutLeft
	if s.seat == 0 {
		cutFacing = r.CutRight
	}
	s.meter = cutFacing(z.meter)
	cutFacing(z.wall / 2)
	mouth := float64(v.traits.Headroom) * z.cell
	v.well = v.canvas.GridAt(r.Corner().Add(z.wall, z.wall+mouth), z.cell)
	inside := v.inside()
	v.frame = inside.Inset(-z.wall)
	v.casing = paint.Rect{X: v.frame.X, Y: v.frame.Y - mouth, W: v.frame.W, H: r.H}
	s.meter.Y = inside.Y
	s.meter.H = inside.H
	v.small = z.cell < leastForLargeFigures
}
