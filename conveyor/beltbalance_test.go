package conveyor_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/rng"
)

var beltSeeds = flag.Int("belt-seeds", 20, "how many games each modelled player has in each timed mode")

func middleValue(values []int) int { return slices.Sorted(slices.Values(values))[len(values)/2] }

// A beltRecord sums up a modelled player's games.
type beltRecord struct {
	// score and seconds are medians.
	score, seconds   int
	latestFirstPoint conveyor.Ticks
	// firstEight is the games in which the first eight blocks were complete.
	firstEight int
}

// measure plays a game for each seed. A Mix of sixty blocks is a plain pack.
func (p beltPlayer) measure(t *testing.T, config conveyor.Config, mix conveyor.Mix) (record beltRecord) {
	var scores, seconds []int
	for seed := range *beltSeeds {
		config.Seed = fmt.Sprint(seed)
		run := beltRun{Game: start(t, config, mix.Draw(config.Seed)...), chance: rng.Source(seed)}
		p.play(&run)
		scores = append(scores, run.Score())
		seconds = append(seconds, int(run.Ticks()/conveyor.Second))
		record.latestFirstPoint = max(record.latestFirstPoint, run.firstPoint)
		if run.clean >= 8 {
			record.firstEight++
		}
	}
	record.score = middleValue(scores)
	record.seconds = middleValue(seconds)
	t.Logf("revision %d, %s: median %d points in %d:%02d; first point by %.1f s; first eight in %d of %d",
		config.Revision, p.name, record.score, record.seconds/60, record.seconds%60,
		float64(record.latestFirstPoint)/60, record.firstEight, *beltSeeds)
	return record
}

func TestBeltBalance(t *testing.T) {
	starter := conveyor.Mix{Blocks: builtIn(t, "starter").Blocks()}
	cases := []struct {
		name string
		mode conveyor.Mode
		mix  conveyor.Mix
	}{
		{"arcade on Starter", conveyor.Arcade, starter},
		{"arcade on Mixed", conveyor.Arcade, mixed(t)},
		{"daily", conveyor.Daily, conveyor.Mix{}},
		{"shift on Starter", conveyor.Shift, starter},
		{"shift on Mixed", conveyor.Shift, mixed(t)},
	}
	for _, c := range cases[:fewerIfShort(len(cases), 1)] {
		t.Run(c.name, func(t *testing.T) { holdToTheAims(t, second(c.mode), c.mix) })
	}
}

func holdToTheAims(t *testing.T, config conveyor.Config, mix conveyor.Mix) {
	onPar := parPlayer.measure(t, config, mix)
	thinking := thinkingPlayer.measure(t, config, mix)
	hasty := hastyPlayer.measure(t, config, mix)
	singles := singlesPlayer.measure(t, config, mix)
	beginner := beginnerPlayer.measure(t, config, mix)

	if onPar.seconds < 180 || onPar.seconds > 360 {
		t.Errorf("the player on par lasts %d s, want 3 to 6 minutes", onPar.seconds)
	}
	if onPar.latestFirstPoint > 12*conveyor.Second {
		t.Errorf("the player on par has a first point at tick %d, want it within 12 s", onPar.latestFirstPoint)
	}
	wantAtLeast(t, "a second of thought, against biggest first", thinking.score, hasty.score+1)
	if config.Mode.Traits().Quickens && 10*thinking.score < 13*hasty.score {
		t.Errorf("a second of thought scores %d, want 1.3 times the %d of biggest first", thinking.score, hasty.score)
	}
	if 10*singles.score > 4*onPar.score {
		t.Errorf("singles score %d, want at most 0.4 times the %d on par", singles.score, onPar.score)
	}
	wantAtLeast(t, "games in which a beginner completes the first eight", beginner.firstEight, *beltSeeds*9/10)
}

// The aims would prove nothing if the models met them under any rules.
func TestBeltBalanceOfRevisionOneFavoursSingles(t *testing.T) {
	config := conveyor.Config{Revision: 1}
	starter := conveyor.Mix{Blocks: builtIn(t, "starter").Blocks()}
	onPar := parPlayer.measure(t, config, starter)
	wantAtLeast(t, "the score of singles", singlesPlayer.measure(t, config, starter).score, onPar.score)
}
