package beltview

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// A track is a belt on screen, which ends at the gate. It says where the rules' distances are.
type track struct{ scenery.Belt }

// In cells: the belt's width with its rails, the room that a block leaves at its start, and the least spacing.
const (
	beltWidth    = 5.55
	clearance    = 0.3
	leastSpacing = 5
)

// gapsOnBelt is how many spacings between blocks make up the belt's length.
const gapsOnBelt = 3

// spacing lets a new block be wholly in sight, if the belt is long enough for that.
func (b track) spacing() float64 {
	roomForNewBlock := (scenery.BlockSide + clearance) * b.Cell
	return max(leastSpacing*b.Cell, (b.Length()-roomForNewBlock)/gapsOnBelt)
}

// onScreen turns a distance of the rules into a length on screen.
func (b track) onScreen(d conveyor.Distance) float64 {
	return float64(d) / float64(conveyor.Spacing) * b.spacing()
}

// firstInSight is the position from which a block is wholly on the belt.
func (b track) firstInSight() conveyor.Distance {
	hidden := scenery.BlockSide*b.Cell - b.Length() + gapsOnBelt*b.spacing()
	return conveyor.Distance(hidden / b.spacing() * float64(conveyor.Spacing))
}

// gridAt returns the cells of a block at a position. Its front edge meets the gate as it is judged.
func (b track) gridAt(c *paint.Canvas, position conveyor.Distance) paint.Grid {
	front := b.Length() - b.onScreen(conveyor.BeltLength-position)
	// It slides in quickly, so that none of its time on the belt is spent out of sight.
	const slide = conveyor.Spacing / 14
	leftToSlide := 1 - paint.EaseOut(float64(position)/float64(slide))
	front -= (b.Length() - gapsOnBelt*b.spacing()) * leftToSlide
	return b.gridBehind(c, front)
}

// gridBehind returns the cells of a block whose front edge is some way along the belt.
func (b track) gridBehind(c *paint.Canvas, front float64) paint.Grid {
	side := scenery.BlockSide * b.Cell
	frame := b.Rect(front-side, (b.Width()-side)/2, side, side)
	return c.GridAt(frame.Inset(scenery.Border*b.Cell).Corner(), b.Cell)
}

// along moves a point towards the gate.
func (b track) along(p paint.Point, by float64) paint.Point {
	if b.Downward {
		return p.Add(0, by)
	}
	return p.Add(by, 0)
}

// sparkingRail returns the line of the rail that sparks fly from. The other one has words beside it.
func (b track) sparkingRail() paint.Rect {
	if b.Downward {
		return b.Rect(0, 0, b.Length(), 0)
	}
	return b.Rect(0, b.Width(), b.Length(), 0)
}
