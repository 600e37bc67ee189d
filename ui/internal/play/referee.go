package play

import (
	"math"

	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// A referee is the scene in which the press stands between two sides' piles of crates.
type referee struct {
	piles [2]pile
	face  scenery.Face
	// festive lights the room, and age is the ticks since the scene opened.
	festive bool
	age     int
}

// A pile is one side's crates, of which it can have up to tallestPile, under a plate with its name.
type pile struct {
	crates    int
	won       bool
	drawPlate func(paint.Rect)
}

// tallestPile is a whole pyramid of crates.
const tallestPile = 15

func (r referee) draw(c *paint.Canvas, scene paint.Rect) {
	const lowestScene, lowestForPress = 70, 300
	room := scenery.Room{Sill: min(260, scene.Bottom()*0.7), Floor: scene.Bottom(), Time: scenery.Night}
	if r.festive {
		room.Time = scenery.Dusk
	}
	room.Draw(c)
	if scene.H < lowestScene {
		return
	}
	middle := min(scene.W*0.26, scene.H*0.8)
	left := scene.CutLeft((scene.W - middle) / 2)
	right := scene.CutRight(left.W)
	stacked := min(1, float64(r.age)/countedAt)
	r.piles[0].draw(c, left, stacked)
	r.piles[1].draw(c, right, stacked)
	stand := scene.Pad(4, 0)
	if scene.H < lowestForPress {
		r.face.DrawHead(c, stand.CutBottom(stand.W*headShape))
		return
	}
	press := scenery.Press{Face: r.face, Smoke: r.age}
	press.Draw(c, stand.CutBottom(stand.W*scenery.PressHeight/scenery.PressWidth))
}

// draw draws a part of the crates, from 0 to 1. With none there is a bare pallet.
func (p pile) draw(c *paint.Canvas, area paint.Rect, stacked float64) {
	const pallet, lowestForLamp = 8, 400
	area = area.Pad(6, 0)
	if area.H >= lowestForLamp {
		lamp := scenery.Lamp{At: area.Part(0.5, 0.3, 0, 0).Corner(), Reach: area.Bottom()}
		if p.won {
			lamp.Warmth = 1
		}
		lamp.Draw(c)
	}
	plateHeight := min(40, max(26, area.H/7))
	area.CutBottom(pallet)
	area.CutTop(plateHeight + 6)
	golds := make([]bool, int(float64(p.crates)*stacked))
	for i := range golds {
		golds[i] = p.won
	}
	crates := scenery.PileOf(tallestPile, area, area.W).Steep(tallestPile)
	crates.DrawCrates(c, golds)
	plate := paint.Rect{X: area.X, Y: crates.Place(tallestPile-1).Y - plateHeight - 6, W: area.W, H: plateHeight}
	p.drawPlate(plate.AtMost(170, plateHeight))
}

// plainPlate returns what draws a name on one.
func plainPlate(c *paint.Canvas, name string) func(paint.Rect) {
	return func(plate paint.Rect) {
		scenery.Plate(c, plate)
		c.Write(plate.Pad(8, 0), name, c.Heading(math.Round(plate.H*0.48)).To(paint.Centre))
	}
}
