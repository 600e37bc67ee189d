package beltview

import (
	"math"
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// This file is how the press acts, and where what it has pressed goes.

// The moments in the life of a verdict, in ticks.
const (
	strikeAt  = 5
	riseAt    = 13
	launchAt  = 26
	landingAt = 58
	// moodTicks is how long the press's face shows it.
	moodTicks = 70
)

func (v *View) face() scenery.Face {
	const blinkEvery, blinkTicks = 230, 8
	face := scenery.Face{Mood: v.mood(), Blinking: v.sceneTicks()%blinkEvery >= blinkEvery-blinkTicks}
	watched := v.frontJob()
	if job := v.job(v.soleHand().ghost.block); job != nil && v.game.Traits().Still {
		watched = job
	}
	if watched == nil {
		return face
	}
	block := scenery.FrameOf(v.gridOf(watched)).Middle()
	if v.belt.Downward {
		face.Gaze = paint.Point{X: 0.7, Y: max(-1, (block.Y-v.head.Y)/(v.belt.Length()/3))}
	} else {
		// It looks along the belt at a far block, and down at a near one.
		far := min(1, (v.press.X-block.X)/(v.belt.Length()/2))
		face.Gaze = paint.Point{X: -0.3 - 0.7*far, Y: 1 - far}
	}
	return face
}

func (v *View) mood() scenery.Mood {
	last := v.lastVerdict()
	fresh := last != nil && last.age < moodTicks
	front := v.frontJob()
	reason := v.game.Reason()
	switch {
	case fresh && last.points < 0:
		return scenery.Wincing
	case reason == conveyor.TooManyMisses || reason == conveyor.QuotaMissed:
		return scenery.Glum
	case reason != "" || len(v.contract.Offers) > 0:
		return scenery.Pleased
	case front != nil && v.urgency(front) > 0, fresh && (last.points == 0 || v.justWasted()):
		return scenery.Worried
	case fresh:
		return scenery.Pleased
	}
	return scenery.Watchful
}

// jolt is how far the press is shaken from its place by a stroke.
func (v *View) jolt() float64 {
	const joltTicks, depth = 12, 5
	last := v.lastVerdict()
	if last == nil || v.calm() || last.age < strikeAt || last.age >= strikeAt+joltTicks {
		return 0
	}
	gone := float64(last.age-strikeAt) / joltTicks
	return depth * (1 - gone) * math.Cos(2*math.Pi*gone)
}

// ramAt returns how far down the ram is, some ticks into a stroke.
func ramAt(age int) float64 {
	down := min(1, float64(age)/strikeAt)
	return down*down - paint.EaseOut(float64(age-riseAt)/(launchAt-riseAt))
}

func (v *View) drawPress() {
	c := v.canvas
	press := scenery.Press{Face: v.face(), Smoke: v.sceneTicks()}
	last := v.lastVerdict()
	if last == nil {
		press.Draw(c, v.press)
		return
	}
	if last.age >= strikeAt && last.age < launchAt {
		press.Load = func(r paint.Rect) { v.drawProduct(r, last) }
	}
	if last.points < 0 {
		// It will not stamp a miss, and shudders instead.
		press.Draw(c, v.press.Moved(v.jolt(), 0))
		return
	}
	press.Stroke = ramAt(last.age)
	press.Draw(c, v.press.Moved(0, v.jolt()))
	if v.settings().Look.Particles && !v.calm() {
		anvil := scenery.Anvil(v.press)
		scenery.Puff(c, anvil.Middle(), 1.9*anvil.W, last.age-strikeAt)
	}
}

// drawProduct draws what a block has been made into: a crate, or scrap.
func (v *View) drawProduct(r paint.Rect, d *verdict) {
	if d.points > 0 {
		scenery.Crate(v.canvas, r, d.job.OnPar())
	} else if !d.job.Complete() {
		scenery.Scrap(v.canvas, r, d.job.Number)
	}
}

// drawPiles draws the crates and the scrap heap, with what is flying to them.
func (v *View) drawPiles() {
	const crateSide, scrapSide = 36, 30
	if v.crates.Empty() {
		return
	}
	c := v.canvas
	golds := v.match.History.Crates
	missed := v.game.Stats().Missed
	crates := scenery.PileOf(len(golds), v.crates, crateSide)
	inSkip := v.heap
	inSkip.CutBottom(scenery.SkipHeight)
	heap := scenery.PileOf(missed, inSkip, scrapSide).Steep(max(missed, 3))
	flying := slices.DeleteFunc(slices.Clone(v.verdicts), func(d verdict) bool { return d.age >= landingAt })
	landed, scrapped := len(golds), missed
	for _, d := range flying {
		landed -= max(0, d.points)
		if !d.job.Complete() {
			scrapped--
		}
	}
	crates.DrawCrates(c, golds[:max(0, landed)])
	heap.DrawScrap(c, scrapped)
	for i := range flying {
		d := &flying[i]
		if !d.job.Complete() {
			v.drawFlight(d, heap.Place(scrapped))
			scrapped++
		}
		for range d.points {
			v.drawFlight(d, crates.Place(landed))
			landed++
		}
	}
}

// drawFlight tosses what the press has made to its place on a pile.
func (v *View) drawFlight(d *verdict, to paint.Rect) {
	if d.age < launchAt {
		return
	}
	flown := float64(d.age-launchAt) / (landingAt - launchAt)
	toss := 4 * flown * (1 - flown) * v.belt.Cell
	middle := scenery.Anvil(v.press).Middle().Towards(to.Middle(), flown).Add(0, -toss)
	if !v.calm() {
		defer v.canvas.Turn(middle, -flown)()
	}
	v.drawProduct(paint.Around(middle, to.W, to.H), d)
}
