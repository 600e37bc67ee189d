package play

import (
	"cmp"
	"math"

	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// This file draws the factory at the end of the day: the press, and what the game has made.

func (r *results) drawScene() {
	c := r.stage.Canvas
	scene := r.scene
	time := scenery.Night
	if r.celebrates() {
		time = scenery.Dusk
	}
	scenery.Room{Sill: min(260, scene.Bottom()*0.7), Floor: scene.Bottom(), Time: time}.Draw(c)
	if c.Bare {
		c.Fill(paint.Rect{X: scene.X, Y: scene.Bottom(), W: scene.W, H: 1.5}, c.Edge)
	}
	if r.celebrates() {
		r.drawDecorations()
	}
	r.drawPress(&scene)
	keepsake := r.cutKeepsake(&scene)
	if r.recap.Scrap > 0 {
		r.drawScrap(&scene)
	}
	r.drawLamp(scene)
	r.drawCrates(scene)
	if !keepsake.Empty() {
		r.recap.Keepsake(keepsake)
	}
}

// drawLamp hangs one over the pile, where the room is high enough.
func (r *results) drawLamp(pile paint.Rect) {
	const lowestRoom, throw = 400, 410
	if pile.H < lowestRoom {
		return
	}
	lamp := scenery.Lamp{At: paint.Point{X: pile.Middle().X, Y: max(170, pile.Bottom()-throw)}, Reach: pile.Bottom()}
	if r.celebrates() {
		lamp.Warmth = 1
	}
	lamp.Draw(r.stage.Canvas)
}

// headShape is the height of the press's head over its width.
const headShape = 0.8

// lowestPress is the height under which only its head is drawn.
const lowestPress = 130

// drawPress cuts the press, or its head alone, from the left of the scene.
func (r *results) drawPress(scene *paint.Rect) {
	const roofShare = 0.8
	c := r.stage.Canvas
	face := scenery.Face{Mood: r.mood, Gaze: paint.Point{X: 0.8, Y: 0.2}}
	if r.age < stampedAt && r.celebrates() {
		face.Mood = scenery.Watchful
	}
	height := min(scenery.PressHeight, scene.H*roofShare, scene.W*0.6)
	width := height * scenery.PressWidth / scenery.PressHeight
	onlyHead := height < lowestPress
	if onlyHead {
		width = min(scene.H/headShape, scene.W*0.36, 110)
		height = width * headShape
	}
	if scene.Bottom()-height*1.08 < r.back.Bottom() {
		scene.CutLeft(max(0, r.back.Right()+8-scene.X))
	}
	stand := scene.CutLeft(width)
	if onlyHead {
		face.DrawHead(c, stand.CutBottom(height))
	} else {
		scenery.Press{Face: face, Stroke: r.ram(), Smoke: r.age}.Draw(c, stand.CutBottom(height))
	}
	scene.CutLeft(scene.W / 18)
}

// ram comes down with the stamp.
func (r *results) ram() float64 {
	const riseTicks = 30
	if r.age < stampedAt {
		return max(0, 1-float64(stampedAt-r.age)/stampFall)
	}
	return 1 - paint.EaseOut(float64(r.age-stampedAt)/riseTicks)
}

// cutKeepsake takes its area from the right of the scene, if there is a keepsake and room for it.
func (r *results) cutKeepsake(scene *paint.Rect) paint.Rect {
	const lowest, shape = 100, 0.53
	height := min(scene.H*0.86, scene.W*0.48/shape)
	if r.recap.Keepsake == nil || height < lowest {
		return paint.Rect{}
	}
	stand := scene.CutRight(height * shape)
	scene.CutRight(scene.W / 30)
	return stand.CutBottom(height)
}

// drawScrap cuts a skip from the right of the scene, if that has room for one beside the crates.
func (r *results) drawScrap(scene *paint.Rect) {
	const lowestScene, narrowestForBoth, wheels = 70, 160, 8
	if scene.H < lowestScene || scene.W < narrowestForBoth && len(r.recap.Crates) > 0 {
		return
	}
	count := r.recap.Scrap
	skip := scene.CutRight(min(84, max(52, scene.W*0.21))).Pad(7, 0)
	scene.CutRight(4)
	skip.CutBottom(scenery.SkipHeight + wheels)
	heap := scenery.PileOf(count, skip, skip.W/2).Steep(max(count, 3))
	heap.DrawScrap(r.stage.Canvas, int(float64(count)*r.counted()))
}

// drawCrates drops them onto the pile one after another.
func (r *results) drawCrates(area paint.Rect) {
	// Each crate is in the air for this part of the count, and falls by this many of its sides.
	const inAir, fall = 0.2, 4
	// A pile of more, or of smaller ones, would look like sand.
	const mostCrates, smallest = 253, 9
	// A pallet is this thick, and an empty one has room for this many.
	const pallet, emptyPallet = 8, 3
	c := r.stage.Canvas
	golds := r.recap.Crates[:min(len(r.recap.Crates), mostCrates)]
	area = area.Pad(6, 0)
	area.CutBottom(pallet)
	area.CutTop(area.H / 8)
	// A pyramid of n crates is about the root of 2n wide.
	largest := min(84, area.W/max(2, math.Round(math.Sqrt(2*float64(len(golds))))), area.H/1.6)
	pile := scenery.PileOf(len(golds), area, max(largest, smallest)).Steep(cmp.Or(len(golds), emptyPallet))
	golds = golds[:min(len(golds), pile.Room())]
	left := func(i int) float64 {
		landing := inAir + (1-inAir)*float64(i)/float64(len(golds))
		return (landing - r.counted()) / inAir
	}
	landed := 0
	for landed < len(golds) && left(landed) <= 0 {
		landed++
	}
	pile.DrawCrates(c, golds[:landed])
	for i := landed; i < len(golds) && left(i) < 1; i++ {
		place := pile.Place(i)
		gone := 1 - left(i)
		restore := c.Fade(3 * gone)
		scenery.Crate(c, place.Moved(0, -fall*place.H*(1-gone*gone)), golds[i])
		restore()
	}
}

// drawDecorations lets the flags down as the stamp lands, and strews the floor as the confetti falls.
func (r *results) drawDecorations() {
	const dropTicks, lowestForFlags = 20, 110
	c := r.stage.Canvas
	since := float64(r.age - stampedAt)
	flag := min(44, max(18, r.scene.H/11))
	flags := paint.Rect{Y: flag * 0.6, W: c.Area.W, H: flag * 2.4}
	if r.paper.X > r.scene.Right() {
		flags.W = r.paper.X
	}
	if r.scene.H >= lowestForFlags {
		stillUp := 1 - paint.EaseOut(since/dropTicks)
		scenery.Bunting(c, flags.Moved(0, -1.3*flags.Bottom()*stillUp), flag)
	}
	defer c.Fade(since / scenery.ConfettiTicks)()
	scenery.FallenConfetti(c, paint.Rect{X: r.scene.X, Y: r.scene.Bottom() + 4, W: r.scene.W, H: 5}, flag/5+4)
}

// drawConfetti keeps to the scene, so that it never hides what the clipboard says.
func (r *results) drawConfetti() {
	if r.celebrates() && r.profile.Settings.Get().Look.Particles && !r.scene.Empty() {
		scenery.Confetti(r.stage.Canvas, r.scene, r.age-stampedAt)
	}
}
