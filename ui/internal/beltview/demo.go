package beltview

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// DemoBlocks are a few that give no puzzle away, for a belt that is only for show.
var DemoBlocks = []conveyor.Block{0x9BD8, 0x1B9E, 0x8D73, 0x666F, 0x3E98}

// DrawDemo draws a stretch of belt that fills its own blocks, as it stands after some ticks.
func DrawDemo(c *paint.Canvas, area paint.Rect, blocks []conveyor.Block, ticks int) {
	const ticksPerBlock = 420
	// The head start means that the belt is full from the first tick.
	const headStart = gapsOnBelt * ticksPerBlock
	gateDepth := min(80, c.Snap(area.W/8))
	cell := c.Snap(min(46, area.H/(beltWidth+0.6)))
	belt := Belt{Area: area.AtMost(area.W, c.Snap(beltWidth*cell)), Cell: cell}
	belt.Area.W -= gateDepth
	travelled := conveyor.Distance(ticks+headStart) * conveyor.Spacing / ticksPerBlock
	belt.Draw(c, belt.onScreen(travelled))

	restore := c.Clip(belt.Area)
	spacing := belt.spacing()
	run := belt.onScreen(travelled)
	newest := int(run / spacing)
	for n := newest; n >= 0; n-- {
		front := run - float64(n)*spacing
		if front >= belt.length()+spacing {
			break
		}
		drawDemoBlock(c, belt, blocks[n%len(blocks)], front)
	}
	restore()
	belt.DrawGate(c, gateDepth)
}

// drawDemoBlock draws a block that has more of its parts the farther its front edge is along the belt.
func drawDemoBlock(c *paint.Canvas, belt Belt, block conveyor.Block, front float64) {
	// The slack keeps rounding from making the cells a pixel smaller than the belt's.
	const slack = 0.01
	side := blockSide * belt.Cell
	progress := (front - side*0.9) / (belt.length() - (blockSide+1)*belt.Cell)
	way := block.BestWay()
	placed := min(max(int(progress*float64(len(way))), 0), len(way))
	edge := c.Edge
	if placed == len(way) {
		edge = c.Good
	}
	grid := GridIn(c, belt.rect(front-side, 0, side+slack, belt.width()))
	DrawBlock(c, grid, block, way[:placed], edge)
}
