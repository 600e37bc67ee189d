package duelview

import "github.com/conveyor/conveyor/ui/internal/paint"

// layout shares an area between the seats. What there is no room for is empty.
type layout struct {
	area, beltArea paint.Rect
	// wellArea is empty on an upright phone, where the well hangs beside the belt.
	wellArea paint.Rect
	// plate has the name of the belt's player.
	plate, clock paint.Rect
	// onPhone makes the well small.
	onPhone bool
}

const (
	margin, phoneMargin = 12, 4
	// leastAcross is the narrowest area in which the belt runs across with all its blocks in sight.
	leastAcross = 530
	// widestDownward is the widest in which it runs down.
	widestDownward = 480
)

func layoutFor(area paint.Rect) layout {
	l := layout{area: area, beltArea: area, onPhone: area.Upright() || area.Short()}
	switch {
	case area.Upright():
	case area.Short():
		const leastWell, wellShape = 68, 0.5
		l.wellArea = l.beltArea.CutRight(max(leastWell, min(area.W-leastAcross, area.H*wellShape)))
	default:
		l.wellArea = l.beltArea.CutRight(wellWidth(area))
		l.placePlate()
	}
	return l
}

// wellWidth leaves the belt enough to run across if it can. If not, the two seats have about half each.
func wellWidth(area paint.Rect) float64 {
	const share, shape, leastWell = 0.41, 0.75, 280
	width := min(area.W*share, area.H*shape, area.W-leastAcross)
	if width >= leastWell && area.W > area.H {
		return width
	}
	return area.W - min(area.W/2, widestDownward)
}

// placePlate cuts a line for the belt's name plate and the clock off the top of the belt's area.
func (l *layout) placePlate() {
	const height, clockWidth = 42, 84
	l.beltArea.CutTop(margin)
	line := l.beltArea.CutTop(height).Pad(margin, 0)
	l.clock = line.CutRight(clockWidth)
	line.CutRight(margin)
	l.plate = line
}

// smallWellBeside returns the top of the room beside a belt that runs down, where the blocks come on.
func smallWellBeside(room paint.Rect) paint.Rect {
	const shape = 2.3
	return room.CutTop(min(room.H, room.W*shape))
}
