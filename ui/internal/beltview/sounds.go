package beltview

import (
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// This file says how the game sounds: its music, and the cues of its events.

// Music returns the game's tune, which gains voices as the game gets harder.
func (v *View) Music() sound.Music { return sound.Music{Tune: sound.NightShift, Pace: v.pace()} }

// pace is 0 at the start, and reaches 1 late in a good game. It stays at 0 where nothing presses the player.
func (v *View) pace() float64 {
	switch traits := v.game.Traits(); {
	case traits.Dealt:
		return float64(v.contract.Passed) / float64(conveyor.ContractBatches()-1)
	case traits.Time > 0:
		// The last fifth of the time has every voice.
		const fullestAt = 0.8
		return float64(traits.Time-v.game.TimeLeft()) / float64(traits.Time) / fullestAt
	case traits.Quickens:
		const easy, hard = 8 * conveyor.Second, 5 * conveyor.Second
		return float64(easy-v.game.Interval()) / float64(easy-hard)
	}
	return 0
}

// A dueCue is to be played in some ticks.
type dueCue struct {
	cue       sound.Cue
	ticksLeft int
}

// soundLag is about how many ticks longer a sound takes to reach the player than a picture does.
const soundLag = 3

// playAt has a cue heard with what will be seen in some ticks. It counts the ticks itself, so that a pause holds it.
func (v *View) playAt(ticks int, cue sound.Cue) {
	v.dueCues = append(v.dueCues, dueCue{cue: cue, ticksLeft: ticks - soundLag})
}

func (v *View) playDueCues() {
	for i := range v.dueCues {
		due := &v.dueCues[i]
		due.ticksLeft--
		if due.ticksLeft <= 0 {
			v.play(due.cue)
		}
	}
	v.dueCues = slices.DeleteFunc(v.dueCues, func(due dueCue) bool { return due.ticksLeft <= 0 })
}

func (v *View) soundEvent(e *conveyor.Event) {
	switch e.Kind {
	case conveyor.Placed:
		v.play(sound.Seat)
	case conveyor.Lifted, conveyor.Hinted:
		v.play(sound.PickUp)
	case conveyor.Refused:
		v.play(sound.Refuse)
	case conveyor.Scrapped:
		v.play(sound.Discard)
	case conveyor.Judged:
		v.soundVerdict(e)
	case conveyor.BatchPassed:
		v.soundBatchEnd()
	case conveyor.Taken:
		v.play(sound.MenuChoose)
	case conveyor.ToolUsed:
		v.play(sound.ToolActs)
	}
}

// soundVerdict follows a judged block through the press, and on to its pile.
func (v *View) soundVerdict(e *conveyor.Event) {
	if v.game.Traits().Still {
		v.soundSolution()
		return
	}
	if e.Points < 0 {
		v.play(sound.Wince)
	} else {
		v.playAt(strikeAt, sound.Stamp)
		v.playAt(riseAt, v.chimeFor(e))
	}
	if e.Waste > 0 {
		v.playAt(riseAt, sound.Hiss)
	}
	// A small screen has no piles.
	if v.crates.Empty() {
		return
	}
	if e.Points > 0 {
		v.playAt(landingAt, sound.CrateLands)
	}
	if !e.Job.Complete() {
		v.playAt(landingAt, sound.ScrapLands)
	}
}

// chimeFor says how good a stamped block was.
func (v *View) chimeFor(e *conveyor.Event) sound.Cue {
	switch {
	case e.Points == 0:
		return sound.Refuse
	case e.Job.OnPar():
		return sound.Streak(v.game.Stats().Streak)
	}
	return sound.Point
}

// soundSolution is called for each block of an order, all on one tick, and sounds only once.
func (v *View) soundSolution() {
	v.dueCues = nil
	v.playAt(strikeAt, sound.Stamp)
	for star := 1; star <= v.solved.Stars; star++ {
		v.playAt(star*ticksPerStar, sound.Star(star))
	}
}

func (v *View) soundBatchEnd() {
	// The end of the whole contract has a sound of its own.
	if v.game.Reason() != "" {
		return
	}
	v.playAt(launchAt, sound.Whistle)
	for card := range v.game.Contract().Offers {
		v.playAt(offerDelay+card*ticksPerCard, sound.Deal)
	}
}
