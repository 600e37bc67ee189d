package beltview

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// DemoBlocks are a few that give no puzzle away, for a belt that is only for show.
var DemoBlocks = []conveyor.Block{0x9BD8, 0x1B9E, 0x8D73, 0x666F, 0x3E98}

// A Demo is a factory that fills its own blocks, as it stands after some ticks.
type Demo struct {
	Blocks []conveyor.Block
	Ticks  int
}

const (
	demoTicksPerBlock = 330
	// demoSpacing is the cells from one block to the next.
	demoSpacing = 6.4
)

// on returns the demo as a canvas shows it. It starts just after a stroke, and a calm one stays there.
func (d Demo) on(c *paint.Canvas) Demo {
	if c.Calm {
		d.Ticks = 0
	}
	d.Ticks += moodTicks
	return d
}

// DrawFactory draws the whole room over the window, with the belt and the press in an area of it.
// It returns the part of the floor that it has left clear, which is empty in a low area.
func (d Demo) DrawFactory(c *paint.Canvas, area paint.Rect) (floor paint.Rect) {
	// These are in cells. A low area loses the floor first, and then the top of the press.
	const leastHeight, beltAndLegs, tallPress, fullFloor = 8.2, beltWidth + 1, 3.5, 2.6
	d = d.on(c)
	cell := c.Snap(min(44, area.W/14, max(area.H/20, min(26, area.H/leastHeight))))
	spare := area.H/cell - beltAndLegs
	headroom := min(tallPress, max(1.2, spare-2)) * cell
	floor = area.CutBottom(0)
	if spare > 2*tallPress+fullFloor {
		floor = area.CutBottom(fullFloor * cell)
	}
	belt := d.beltIn(c, area.CutBottom(beltAndLegs*cell), cell)
	room := scenery.Room{Sill: belt.Area.Y - min(3.8, spare/3.5)*cell, Floor: floor.Y, Time: scenery.Dusk}
	if c.Light() {
		room.Time = scenery.Noon
	}
	room.Draw(c)
	belt.DrawRollers(c, floor.Y, d.run(belt), 0)
	belt.Draw(c, d.run(belt), 0)
	drawDemoLamps(c, belt)
	// The press stands partly out of sight.
	d.drawWork(c, belt, (area.Right()-belt.Area.Right())*1.08, headroom)
	if !floor.Empty() {
		pallet := floor.CutRight(8*cell).Pad(cell, 0.35*cell)
		golds := []bool{false, false, true, false, false, false, true, false, false}
		scenery.PileOf(len(golds), pallet, 0.94*cell).Steep(len(golds)).DrawCrates(c, golds)
	}
	return floor
}

func drawDemoLamps(c *paint.Canvas, belt track) {
	const highestBulb, leastDrop, spacing = 132, 50, 250
	bulb := max(highestBulb, belt.Area.Y-5.8*belt.Cell)
	if belt.Area.Y-bulb < leastDrop {
		return
	}
	count := max(1, int(belt.Area.W/spacing))
	for i := range count {
		x := belt.Area.Pad(belt.Cell, 0).Column(i, count, 0).Middle().X
		scenery.Lamp{At: paint.Point{X: x, Y: bulb}, Reach: belt.Area.Bottom() - belt.Cell/4}.Draw(c)
	}
}

// DrawStrip draws only the belt and the press, within a low area.
func (d Demo) DrawStrip(c *paint.Canvas, area paint.Rect) {
	const headroom = 1.6
	// The press's chimney reaches above it.
	area.CutTop(area.H / 8)
	d = d.on(c)
	cell := c.Snap(min(40, area.H/(beltWidth+1+headroom)))
	belt := d.beltIn(c, area.CutBottom((beltWidth+1)*cell), cell)
	belt.DrawRollers(c, belt.Area.Bottom()+cell, d.run(belt), 0)
	belt.Draw(c, d.run(belt), 0)
	d.drawWork(c, belt, area.Right()-belt.Area.Right(), headroom*cell/2)
	hopper := belt.Area.Pad(0, -cell/2)
	hopper.W = 1.6 * cell
	defer c.Clip(belt.Area.Pad(0, -cell))()
	scenery.Hopper(c, hopper)
}

// demoPressWidth is in cells.
const demoPressWidth = 5.4

func (Demo) beltIn(c *paint.Canvas, r paint.Rect, cell float64) track {
	r.CutRight(min(demoPressWidth*cell, r.W/3.8))
	r.H = c.Snap(beltWidth * cell)
	return track{scenery.Belt{Area: r, Cell: cell}}
}

func (d Demo) run(belt track) float64 {
	return float64(d.Ticks) / demoTicksPerBlock * demoSpacing * belt.Cell
}

// drawWork draws the blocks, and the press with its head some way above the belt.
func (d Demo) drawWork(c *paint.Canvas, belt track, width, headroom float64) {
	spacing := demoSpacing * belt.Cell
	pressed := d.Ticks / demoTicksPerBlock
	// The press strikes as a block goes wholly out of sight.
	age := d.Ticks % demoTicksPerBlock
	front := belt.Length() + scenery.BlockSide*belt.Cell - spacing + spacing*float64(age)/demoTicksPerBlock
	restore := c.Clip(belt.Area)
	for n := pressed; front > 0; n++ {
		drawDemoBlock(c, belt, d.Blocks[n%len(d.Blocks)], front)
		front -= spacing
	}
	restore()

	press := scenery.Press{Face: scenery.Face{Gaze: paint.Point{X: -0.7, Y: 0.5}}, Smoke: d.Ticks, Stroke: ramAt(age)}
	if age < 2*moodTicks {
		press.Mood = scenery.Pleased
	}
	if age >= strikeAt && age < 2*moodTicks {
		press.Load = func(r paint.Rect) { scenery.Crate(c, r, true) }
	}
	height := belt.Area.H + headroom + 0.8*belt.Cell
	press.Draw(c, paint.Rect{X: belt.Area.Right(), Y: belt.Area.Y - headroom, W: width, H: height})
}

// drawDemoBlock draws a block that has more of its parts the farther its front edge is along the belt.
func drawDemoBlock(c *paint.Canvas, belt track, block conveyor.Block, front float64) {
	side := scenery.BlockSide * belt.Cell
	progress := (front - side*0.9) / (belt.Length() - 1.5*side)
	way := block.BestWay()
	placed := min(max(int(progress*float64(len(way))), 0), len(way))
	edge := scenery.NoEdge
	if placed == len(way) {
		edge = c.Good
	}
	scenery.Block(c, belt.gridBehind(c, front), block, way[:placed], edge)
}
