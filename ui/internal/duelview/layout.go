package duelview

import "github.com/conveyor/conveyor/ui/internal/paint"

// layout shares an area between the seats. What there is no room for is empty.
type layout struct {
	area, beltArea paint.Rect
	// wellArea is empty on an upright phone, where the well hangs beside the belt.
	wellArea paint.Rect
	// plated says that there is room for a plate with the name of the belt's player.
	plated       bool
	plate, clock paint.Rect
	// smallWell leaves out the pieces and the figures beside the well.
	smallWell bool
}

const (
	margin, phoneMargin = 12, 4
	// leastAcross is the narrowest area in which the belt runs across with all its blocks in sight.
	leastAcross = 530
	// widestDownward is the widest in which it runs down.
	widestDownward = 480
	// A well wants this much width for each unit of height.
	wellShape, smallWellShape = 0.75, 0.45
)

// layoutFor makes the well small in a low area, unless a person plays it and so needs the next pieces.
func layoutFor(area paint.Rect, personHasWell bool) layout {
	l := layout{area: area, beltArea: area}
	switch {
	case area.Upright():
		l.smallWell = true
	case area.Short() && personHasWell:
		const leastWell = 160
		l.wellArea = l.beltArea.CutRight(max(leastWell, min(area.W-leastAcross, area.H*wellShape)))
	case area.Short():
		const leastWell = 68
		l.smallWell = true
		l.wellArea = l.beltArea.CutRight(max(leastWell, min(area.W-leastAcross, area.H*smallWellShape)))
	default:
		l.wellArea = l.beltArea.CutRight(wellWidth(area))
		l.plated = true
	}
	return l
}

// wellWidth leaves the belt enough to run across if it can. If not, the two seats have about half each.
func wellWidth(area paint.Rect) float64 {
	// At fullShape a well with a column on each side is as tall as the area.
	const share, fullShape, leastWell = 0.45, 0.8, 280
	width := min(area.W*share, area.H*fullShape, area.W-leastAcross)
	if width >= leastWell && area.W > area.H {
		return width
	}
	return area.W - min(area.W/2, widestDownward)
}

// placePlate cuts a line for the belt's name plate and the clock off the top of the belt's area.
func (l *layout) placePlate(height float64) {
	const clockWidth = 84
	l.beltArea.CutTop(margin)
	line := l.beltArea.CutTop(height).Pad(margin, 0)
	l.clock = line.CutRight(clockWidth)
	line.CutRight(margin)
	l.plate = line
}

// smallWellBeside returns the top of the room beside a belt that runs down, where the blocks come on.
func smallWellBeside(room paint.Rect) paint.Rect {
	return room.CutTop(min(room.H, room.W/smallWellShape))
}
