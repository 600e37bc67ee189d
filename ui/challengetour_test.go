package ui

import (
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// This file is the tour of challenges.

// tourCodes is some of Annabel's games.
type tourCodes struct{ arcade, order, contract, dig string }

func makeTourCodes(t *testing.T) (made tourCodes) {
	ann := veteran(t).named("Annabel")
	made.arcade = ann.start(newest(conveyor.Arcade, "tour")).shipBlocks(8, 4).runOut().send()
	made.order = ann.home().start(newest(conveyor.DailyOrder, "2020-01-05")).wait(900).solveOrder().send()
	made.contract = ann.home().start(newest(conveyor.Contract, winningSeed())).playBatches(1).end().send()
	made.dig = ann.home().byBot(tetris.Config{Mode: tetris.Dig}, 0).finishByBot().send()
	return made
}

func TestTourOfChallenges(t *testing.T) {
	skipIfShort(t)
	made := makeTourCodes(t)
	atEverySize(t, func(r *rig) { tourChallenges(r, made) })
}

func tourChallenges(r *rig, made tourCodes) {
	r.prompted().follow(made.arcade).inspect("newcomer")
	r.home().taught().follow(made.arcade).inspect("invitation")
	r.press("race").shipBlocks(4, 99).inspectRace("race-arcade")
	r.press("pause").inspect("race-pause")
	r.press("resume").wait(countdownTicks).shipBlocks(10, 99).runOut().wait(ceremonyTicks).inspect("won")
	r.press("share").wait(2).inspect("share")
	r.home().follow(made.arcade).inspect("reply")
	r.home().follow(made.order).inspect("invitation-order")
	r.press("race").wait(500).inspectRace("race-order")
	r.home().follow(made.contract).press("race").inspectRace("race-contract")
	r.home().follow(made.dig).inspect("invitation-dig")
	r.press("race").wait(10 * match.Second).inspectRace("race-dig")
	r.end().inspect("lost")
}

// inspectRace also fails if a lane covers anything that the game has marked.
func (r *rig) inspectRace(name string) {
	r.t.Helper()
	r.inspect(name)
	for _, id := range []string{"lane/you", "lane/rival"} {
		lane := r.spot(id).Area
		for _, other := range r.canvas.Spots {
			if other.ID != id && !other.Visible.Within(lane).Empty() {
				r.t.Errorf("%s: %s covers %s", name, id, other.ID)
			}
		}
	}
}

func TestChallengesInEveryTheme(t *testing.T) {
	skipIfShort(t)
	made := makeTourCodes(t)
	for _, id := range theme.BuiltIn()[1:] {
		t.Run(id, func(t *testing.T) {
			r := newRig(t, Options{})
			r.profile.Settings.Update(func(s *profile.Settings) { s.SetTheme(id) })
			tourChallenges(r.wait(1), made)
		})
	}
}
