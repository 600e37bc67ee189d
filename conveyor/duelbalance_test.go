package conveyor_test

import (
	"flag"
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/bot"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/rng"
)

// This file measures Duel. It is here because the modelled players of the belt are.

var duelRounds = flag.Int("duel-rounds", 0, "measure Duel's balance over this many rounds for each pair of players")

// idlePlayer places nothing.
var idlePlayer = beltPlayer{
	name: "idle", look: 1000,
	way: func(conveyor.Block, *rng.Source) []conveyor.Placement { return nil },
}

// A pairing is a modelled player at the belt, and a bot in the well. An empty handicap is the usual one.
type pairing struct {
	player   beltPlayer
	level    int
	handicap string
}

// playRound plays the first round of a Duel.
func (p pairing) playRound(t *testing.T, seed int) *match.Duel {
	setup, err := match.DuelSetup(match.Opponent(p.level)).Current().With(match.HandicapKey, p.handicap)
	if err != nil {
		t.Fatal(err)
	}
	game, err := setup.Seeded(fmt.Sprint(seed)).Start()
	if err != nil {
		t.Fatal(err)
	}
	duel := game.(*match.Duel)
	rival := bot.NewRival(duel, match.WellSeat, p.level)
	stepDuel := func(in conveyor.Input) bool {
		duel.Step([]match.Input{match.ConveyorInput(in), rival.Next()})
		return duel.Standing().Break == 0
	}
	p.player.play(&beltRun{Game: duel.Belt().Engine, chance: rng.Source(seed), host: stepDuel})
	return duel
}

func (p pairing) beltsShare(t *testing.T, rounds int) int { return p.shares(t, rounds)[match.BeltSeat] }

// shares returns the percentage of some rounds that each seat wins.
func (p pairing) shares(t *testing.T, rounds int) [match.MostSeats]int {
	var seconds []int
	var beltWins, wellWins, ticks, fromBelt, fromWell, jolts int
	for seed := range rounds {
		duel := p.playRound(t, seed)
		beltWins += duel.Standing().Wins[match.BeltSeat]
		wellWins += duel.Standing().Wins[match.WellSeat]
		ticks += duel.Result().Ticks
		seconds = append(seconds, duel.Result().Ticks/match.Second)
		fromBelt += duel.BeltTotals().Sent
		fromWell += duel.WellTotals().Sent
		jolts += duel.BeltTotals().Jolts
	}
	aMinute := func(count int) int { return count * 60 * match.Second / ticks }
	median := middleValue(seconds)
	t.Logf("%s against level %d: %d rounds to %d; median %d:%02d; a minute, %d rows against %d, and %d jolts",
		p.player.name, p.level, beltWins, wellWins, median/60, median%60,
		aMinute(fromBelt), aMinute(fromWell), aMinute(jolts))
	return [...]int{match.BeltSeat: 100 * beltWins / rounds, match.WellSeat: 100 * wellWins / rounds}
}

func needDuelRounds(t *testing.T) {
	if *duelRounds == 0 {
		t.Skip("needs -duel-rounds")
	}
}

func TestDuelIsEvenAtTheUsualHandicap(t *testing.T) {
	needDuelRounds(t)
	for seat, share := range (pairing{player: parPlayer, level: 3}).shares(t, *duelRounds) {
		if share < 35 || share > 65 {
			t.Errorf("on par against level 3, seat %d wins %d%% of rounds, want 35 to 65%%", seat, share)
		}
	}
}

func TestDuelIsNotWonByLaziness(t *testing.T) {
	for _, lazy := range []beltPlayer{idlePlayer, singlesPlayer} {
		if share := (pairing{player: lazy, level: 3}).beltsShare(t, max(*duelRounds, 2)); share > 10 {
			t.Errorf("%s wins %d%% of rounds against level 3, want at most 10%%", lazy.name, share)
		}
	}
}

func TestDuelFavoursTheWellAsTheHandicapRises(t *testing.T) {
	needDuelRounds(t)
	var shares []int
	for _, handicap := range []string{"1", "2", "3", "4", "5", "6", "7", "8", "9", "10"} {
		t.Run(handicap, func(t *testing.T) {
			shares = append(shares, pairing{parPlayer, 3, handicap}.beltsShare(t, *duelRounds))
		})
	}
	wantAtLeast(t, "the belt's share at the lowest handicap", shares[0], shares[len(shares)-1]+30)
}

func TestDuelRewardsSkillInEitherSeat(t *testing.T) {
	needDuelRounds(t)
	share := func(player beltPlayer, level int) int {
		return pairing{player: player, level: level}.beltsShare(t, *duelRounds)
	}
	even := share(parPlayer, 3)
	wantAtLeast(t, "the share against level 2", share(parPlayer, 2), even+1)
	wantAtLeast(t, "the share against level 3, over that against level 4", even, share(parPlayer, 4)+1)
	wantAtLeast(t, "the share on par, over that of haste", even, share(hastyPlayer, 3)+1)
	wantAtLeast(t, "a beginner's share against level 1", share(beginnerPlayer, 1), share(beginnerPlayer, 3)+1)
}
