package beltview

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// This file says how the factory around the belt shows the state of the game.

func (v *View) calm() bool { return v.canvas.Calm }

// sceneTicks is the clock for motion that is only for show.
func (v *View) sceneTicks() int {
	if v.calm() {
		return 0
	}
	return v.shownTicks
}

// timeOfDay goes from dawn to night in a game of the usual length.
func (v *View) timeOfDay() float64 {
	const usualRace, usualStroll = 5 * 60 * conveyor.Second, 20 * 60 * conveyor.Second
	switch traits := v.game.Traits(); {
	case traits.Still:
		return scenery.Dusk
	case traits.Dealt:
		return float64(len(v.match.History.Blocks)) / float64(conveyor.ContractBatches()*conveyor.BlocksPerBatch())
	case traits.Time > 0:
		return 1 - float64(v.game.TimeLeft())/float64(traits.Time)
	case traits.Waits:
		return float64(v.game.Ticks()) / float64(usualStroll)
	}
	return float64(v.game.Ticks()) / float64(usualRace)
}

// heat is how much the belt glows, from 0 to 1. It flares when waste is paid for, and some of that stays.
func (v *View) heat() float64 {
	const whiteHot, flare = 45, 0.55
	heat := float64(v.game.Heat()) / whiteHot
	if v.justWasted() {
		heat += flare * (1 - float64(v.lastVerdict().age)/verdictTicks)
	}
	return min(1, heat)
}

func (v *View) drawBehindBlocks() {
	c := v.canvas
	room := scenery.Room{Sill: v.belt.Area.Y - 22, Floor: v.floor, Time: v.timeOfDay()}
	room.Draw(c)
	glided := v.run - c.Remaining(v.runStride)
	run := v.belt.onScreen(v.drawnDistance(v.game.Travelled())) + glided*v.belt.Length()
	if v.calm() {
		run = 0
	}
	// The belt is seen to start inside the hopper.
	whole := v.belt.Belt
	whole.Area.X -= v.hopper.W
	whole.Area.W += v.hopper.W
	if v.hasRollers {
		whole.DrawRollers(c, v.floor, run, v.heat())
	}
	whole.Draw(c, run, v.heat())
	v.drawLamps()
	if v.settings().Look.Particles && !v.calm() {
		scenery.Sparks(c, v.belt.sparkingRail(), 1.3*v.heat()-0.3, v.shownTicks)
	}
}

// drawLamps hangs a lamp over each place at which a block may stand. They warm with a streak.
func (v *View) drawLamps() {
	const highestBulb, fullStreak = 84, 8
	bulb := v.belt.Area.Y - 2.3*v.belt.Cell
	if v.belt.Downward || bulb < highestBulb {
		return
	}
	lamps := gapsOnBelt
	if v.showingStars() || v.game.Traits().Still && len(v.jobs) == 0 {
		lamps = len(v.verdicts)
	} else if v.game.Traits().Still {
		lamps = len(v.jobs)
	}
	for i := range lamps {
		lamp := scenery.Lamp{
			At:     paint.Point{X: scenery.FrameOf(v.stillGrid(i, lamps)).Middle().X, Y: bulb},
			Reach:  v.belt.Area.Bottom() - scenery.RailWidth*v.belt.Cell,
			Warmth: min(1, float64(v.game.Stats().Streak)/fullStreak),
		}
		lamp.Draw(v.canvas)
	}
}

func (v *View) drawMachines() {
	c := v.canvas
	if !v.hopper.Empty() {
		scenery.Hopper(c, v.hopper)
	}
	if !v.belt.Downward {
		v.drawPress()
		return
	}
	colors := scenery.PaletteOf(c.Base())
	c.Hazard(v.press, colors.Yellow, colors.Hollow)
	v.face().DrawHead(c, v.head.Moved(0, v.jolt()))
}
