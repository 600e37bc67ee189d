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
	gate := min(80, c.Snap(area.W/8))
	cell := c.Snap(min(46, area.H/(beltWidth+0.6)))
	belt := Belt{Area: area.AtMost(area.W, c.Snap(beltWidth*cell)), Cell: cell}
	belt.Area.W -= gate
	travelled := conveyor.Distance(ticks+3*ticksPerBlock) * conveyor.Spacing / ticksPerBlock
	belt.Draw(c, travelled)

	restore := c.Clip(belt.Area)
	spacing, run := belt.spacing(), belt.onScreen(travelled)
	for n := int(run / spacing); n >= 0 && run-float64(n)*spacing < belt.length()+spacing; n-- {
		front := run - float64(n)*spacing
		block, edge := blocks[n%len(blocks)], c.Edge
		way := block.BestWay()
		placed := min(max(int((front-blockSide*cell*0.9)/(belt.length()-(blockSide+1)*cell)*float64(len(way))), 0), len(way))
		if placed == len(way) {
			edge = c.Good
		}
		DrawBlock(c, GridIn(c, belt.rect(front-blockSide*cell, 0, blockSide*cell+0.01, belt.width())), block, way[:placed], edge)
	}
	restore()
	belt.DrawGate(c, gate)
}
