package play

import (
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// drawNap draws the press asleep at the end of an empty belt, on the bottom of an area. Nothing in it moves.
func drawNap(c *paint.Canvas, scene paint.Rect) {
	const roofShare, snoreShare = 0.74, 0.3
	scenery.Room{Sill: min(260, scene.Bottom()*0.6), Floor: scene.Bottom(), Time: scenery.Night}.Draw(c)
	face := scenery.Face{Mood: scenery.Dozing}
	height := min(scenery.PressHeight, scene.H*roofShare, scene.W*0.85)
	if height < lowestPress {
		side := min(scene.H*0.72, scene.W/3)
		head := scene.CutBottom(side*headShape).AtMost(side, side)
		face.DrawHead(c, head)
		scenery.Snores(c, paint.Rect{X: head.Right() + 4, Y: head.Y - side*0.3, W: side * 0.7, H: side * 0.7})
		return
	}
	snores := height * snoreShare
	press := scene
	press.CutRight(max(snores, (scene.W-height)/3))
	press = press.CutRight(height * scenery.PressWidth / scenery.PressHeight)
	press = press.CutBottom(height)
	if !c.Bare {
		drawStoppedBelt(c, scene, press)
	}
	scenery.Press{Face: face}.Draw(c, press)
	scenery.Snores(c, paint.Rect{X: press.Right() - snores*0.1, Y: press.Y - snores*0.8, W: snores, H: snores})
}

// drawStoppedBelt runs it from the window's edge to the press, with a mug left on it.
func drawStoppedBelt(c *paint.Canvas, scene, press paint.Rect) {
	const leastHeightForLamp = 300
	cell := c.Snap(press.H / 8.5)
	belt := scenery.Belt{Area: paint.Rect{Y: press.Bottom() - 1.9*cell, W: press.X + cell, H: cell / 2}, Cell: cell}
	belt.DrawRollers(c, press.Bottom(), 0, 0)
	belt.Draw(c, 0, 0)
	mug := paint.Rect{W: 1.3 * cell, H: 1.95 * cell}
	mug = mug.Moved(max(scene.X+8, press.X-3.4*cell), belt.Area.Y-mug.H)
	if press.H >= leastHeightForLamp {
		scenery.Lamp{At: paint.Point{X: mug.Middle().X - cell/8, Y: press.Y}, Reach: belt.Area.Y}.Draw(c)
	}
	scenery.Mug(c, mug)
}
