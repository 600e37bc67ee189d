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
	demoSpacing = 5.7
)

// on returns the demo as a canvas shows it. A calm one always shows the same moment, just after a stroke.
func (d Demo) on(c *paint.Canvas) Demo {
	if c.Calm {
		d.Ticks = moodTicks
	}
	return d
}

// DrawFactory draws the whole room over the window, with the belt and the press in an area of it.
func (d Demo) DrawFactory(c *paint.Canvas, area paint.Rect) {
	const highestBulb = 120
	d = d.on(c)
	cell := c.Snap(min(44, area.H/19, area.W/17))
	ground := area.CutBottom(2.6 * cell)
	belt := d.beltIn(c, area.CutBottom((beltWidth+1)*cell), cell)
	room := scenery.Room{Sill: belt.Area.Y - 3*cell, Floor: ground.Y, Time: scenery.Dusk}
	if c.Light() {
		room.Time = scenery.Noon
	}
	room.Draw(c)
	belt.DrawRollers(c, ground.Y, d.run(belt), 0)
	belt.Draw(c, d.run(belt), 0)
	if bulb := belt.Area.Y - 5*cell; bulb >= highestBulb {
		for x := belt.Area.Right() - 4.4*cell; x > belt.Area.X+2*cell; x -= 6.6 * cell {
			scenery.Lamp{At: paint.Point{X: x, Y: bulb}, Reach: belt.Area.Bottom() - cell/4}.Draw(c)
		}
	}
	d.drawWork(c, belt, 3.2*cell)
	pallet := ground.CutRight(8*cell).Pad(cell, 0.35*cell)
	golds := []bool{false, false, true, false, false, false, true, false, false}
	scenery.PileOf(len(golds), pallet, 0.9*cell).Steep(len(golds)).DrawCrates(c, golds)
}

// DrawStrip draws only the belt and the press, within a low area.
func (d Demo) DrawStrip(c *paint.Canvas, area paint.Rect) {
	const headroom = 1.6
	d = d.on(c)
	cell := c.Snap(min(40, area.H/(beltWidth+1+headroom)))
	belt := d.beltIn(c, area.CutBottom((beltWidth+1)*cell), cell)
	belt.DrawRollers(c, belt.Area.Bottom()+cell, d.run(belt), 0)
	belt.Draw(c, d.run(belt), 0)
	d.drawWork(c, belt, headroom*cell/2)
}

// demoPressWidth is in cells.
const demoPressWidth = 5

func (Demo) beltIn(c *paint.Canvas, r paint.Rect, cell float64) track {
	r.CutRight(min(demoPressWidth*cell, r.W/4.5))
	r.H = c.Snap(beltWidth * cell)
	return track{scenery.Belt{Area: r, Cell: cell}}
}

func (d Demo) run(belt track) float64 {
	return float64(d.Ticks) / demoTicksPerBlock * demoSpacing * belt.Cell
}

// drawWork draws the blocks, and the press with its head some way above the belt.
func (d Demo) drawWork(c *paint.Canvas, belt track, headroom float64) {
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
	width := (c.Area.Right() - belt.Area.Right()) * 1.06
	height := belt.Area.H + headroom + 0.8*belt.Cell
	press.Draw(c, paint.Rect{X: belt.Area.Right(), Y: belt.Area.Y - headroom, W: min(width, 6*belt.Cell), H: height})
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
