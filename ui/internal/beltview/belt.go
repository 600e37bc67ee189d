package beltview

import (
	"math"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// A Belt is the place of one on screen. It runs to the right or, if Downward, down.
type Belt struct {
	// Area includes the rails, and ends at the gate.
	Area     paint.Rect
	Downward bool
	Cell     float64
}

// In cells: the belt's width with its rails, a rail's, and the least distance between blocks.
const (
	beltWidth    = 5.55
	railWidth    = 0.3
	leastSpacing = 5
)

// gapsOnBelt is how many spacings between blocks make up the belt's length.
const gapsOnBelt = 3

func (b Belt) length() float64 {
	if b.Downward {
		return b.Area.H
	}
	return b.Area.W
}

func (b Belt) width() float64 {
	if b.Downward {
		return b.Area.W
	}
	return b.Area.H
}

// rect turns distances along and across the belt into an area.
func (b Belt) rect(along, across, long, wide float64) paint.Rect {
	if b.Downward {
		return paint.Rect{X: b.Area.X + across, Y: b.Area.Y + along, W: wide, H: long}
	}
	return paint.Rect{X: b.Area.X + along, Y: b.Area.Y + across, W: long, H: wide}
}

// spacing lets a new block be wholly in sight, if the belt is long enough for that.
func (b Belt) spacing() float64 {
	roomForNewBlock := (blockSide + railWidth) * b.Cell
	return max(leastSpacing*b.Cell, (b.length()-roomForNewBlock)/gapsOnBelt)
}

// onScreen turns a distance of the rules into a length on screen.
func (b Belt) onScreen(d conveyor.Distance) float64 {
	return float64(d) / float64(conveyor.Spacing) * b.spacing()
}

// firstInSight is the position from which a block is wholly on the belt.
func (b Belt) firstInSight() conveyor.Distance {
	hidden := blockSide*b.Cell - b.length() + gapsOnBelt*b.spacing()
	return conveyor.Distance(hidden / b.spacing() * float64(conveyor.Spacing))
}

// GridAt returns the cells of a block at a position. Its front edge meets the gate as it is judged.
func (b Belt) GridAt(c *paint.Canvas, position conveyor.Distance) paint.Grid {
	front := b.length() - b.onScreen(conveyor.BeltLength-position)
	// It slides in quickly, so that none of its time on the belt is spent out of sight.
	const slide = conveyor.Spacing / 14
	leftToSlide := 1 - paint.EaseOut(float64(position)/float64(slide))
	front -= (b.length() - gapsOnBelt*b.spacing()) * leftToSlide
	return b.gridBehind(c, front)
}

// gridBehind returns the cells of a block whose front edge is some way along the belt.
func (b Belt) gridBehind(c *paint.Canvas, front float64) paint.Grid {
	side := blockSide * b.Cell
	frame := b.rect(front-side, (b.width()-side)/2, side, side)
	return c.GridAt(frame.Inset(border*b.Cell).Corner(), b.Cell)
}

// Draw draws the belt after it has run some way.
func (b Belt) Draw(c *paint.Canvas, run float64) {
	rail := c.Snap(railWidth * b.Cell)
	length, width := b.length(), b.width()
	c.Fill(b.Area, c.Inset)
	defer c.Clip(b.Area)()
	// The pitch is the distance between two chevrons, and between two rivets.
	pitch := c.Snap(1.25 * b.Cell)
	firstChevron := c.Snap(math.Mod(run, pitch)) - pitch
	for along := firstChevron; along < length; along += pitch {
		c.Chevron(b.rect(along, rail, 0.36*b.Cell, width-2*rail), c.Inset.Mix(c.Edge, 0.5))
	}
	for _, across := range [...]float64{0, width - rail} {
		c.Fill(b.rect(0, across, length, rail), c.Panel.Mix(c.Edge, 0.8))
		for along := pitch / 3; along < length; along += pitch {
			c.Disc(b.rect(along, across, 0, rail).Middle(), rail/5, c.Edge.Mix(c.Quiet, 0.3))
		}
	}
}

// DrawGate draws the gate that stands at the belt's end, and returns the area of its housing.
func (b Belt) DrawGate(c *paint.Canvas, depth float64) paint.Rect {
	stripe := c.Snap(min(16, max(10, b.Cell*0.3)))
	overlap := 0.3 * b.Cell
	housing := b.rect(b.length()+stripe, -overlap, depth-stripe, b.width()+2*overlap)
	c.Fill(housing, c.Panel.Mix(c.Edge, 0.3))
	c.Hazard(b.rect(b.length(), -overlap, stripe, b.width()+2*overlap))
	return housing
}
