package challenge

import "github.com/conveyor/conveyor/internal/match"

// How long a finger stays on a key is as good as random, and takes much of a code.
// It seldom matters, so this file makes one-tick taps of such presses. It knows no rules: it plays to find out.

// tapLimits are tried in turn for each button, and presses up to the first that changes nothing become taps.
// The short ones are for buttons that repeat once they have been held for a while.
var tapLimits = []int{maxTicks, 15, 9, 6, 4}

// longestTapped is the longest game that is worth the trials. A longer one is too long for a chat either way.
const longestTapped = 12 * 60 * match.Second

// withTaps returns input that gives the same game on every tick, with as many taps as it could find.
func (in input) withTaps(setup match.Setup) input {
	start, err := setup.Start()
	if err != nil || in.ticks > longestTapped {
		return in
	}
	var hashes []uint32
	for kind := range firstOnce {
		for _, limit := range tapLimits {
			tapped, changed := in.tapped(kind, limit)
			if !changed {
				break
			}
			if hashes == nil {
				hashes = in.hashes(start.Clone())
			}
			if tapped.gives(start.Clone(), hashes) {
				in = tapped
				break
			}
		}
	}
	return in
}

// tapped makes taps of one button's presses that last up to a limit.
func (in input) tapped(kind actKind, limit int) (tapped input, changed bool) {
	tapped = in.clone()
	for i, a := range tapped.acts {
		if a.kind == kind && a.held > 1 && a.held <= limit {
			tapped.acts[i].held = 1
			changed = true
		}
	}
	return tapped, changed
}

// hashes returns the game's after each tick.
func (in input) hashes(game match.Game) (hashes []uint32) {
	in.playWhile(game, func(int) bool {
		hashes = append(hashes, game.Hash())
		return true
	})
	return hashes
}

func (in input) gives(game match.Game, hashes []uint32) bool {
	return in.playWhile(game, func(tick int) bool { return game.Hash() == hashes[tick] })
}

// playWhile asks after each tick whether to go on, and reports whether it came to the end.
func (in input) playWhile(game match.Game, goOn func(tick int) bool) bool {
	seats := make([]match.Input, 1)
	tick := 0
	for run, length := range in.runs {
		seats[0] = run
		for range length {
			game.Step(seats)
			if !goOn(tick) {
				return false
			}
			seats[0] = run.Holding()
			tick++
		}
	}
	return true
}
