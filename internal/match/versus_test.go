package match_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris"
)

func startVersus(t *testing.T, setup match.Setup) *match.Versus {
	t.Helper()
	return start(t, setup).(*match.Versus)
}

func hardDrop() match.Input {
	return match.TetrisInput(tetris.Input{Pressed: tetris.HardDrop}, false)
}

// brawl returns a Setup in which careless drops clear lines, so that random play has attacks in it.
func brawl(seed string) match.Setup {
	const g = tetris.Garbage
	gapForI := [tetris.Width]tetris.Kind{0: g, 1: g, 2: g, 7: g, 8: g, 9: g}
	return match.TetrisSetup(tetris.Config{
		Mode: tetris.Versus, Seed: seed,
		Board: slices.Repeat([][tetris.Width]tetris.Kind{gapForI}, 12),
		Queue: slices.Repeat([]tetris.Kind{tetris.I}, 10),
	}).Current()
}

// brawling is mostly drops. They come on a beat, so that both seats often act on one tick.
func brawling(chance *rng.Source, tick int) match.Input {
	const beat = 15
	switch {
	case tick%beat == 0 && chance.Below(5) > 0:
		return hardDrop()
	case chance.Below(150) == 0:
		return match.Input{Held: match.Buttons(chance.Next())}
	}
	return match.Input{}
}

// seatState is all that the match says of a seat.
type seatState struct {
	hash                 uint32
	ready, waiting, wins int
	wonRound, wonMatch   bool
	totals               match.WellTotals
}

func stateOfSeat(v *match.Versus, seat int) seatState {
	standing := v.Standing()
	ready, waiting := v.Well(seat).Engine.Incoming()
	return seatState{
		hash: v.Well(seat).Hash(), ready: ready, waiting: waiting, wins: standing.Wins[seat],
		wonRound: standing.LastWinner == seat, wonMatch: standing.Winner == seat, totals: v.Totals(seat),
	}
}

// noteWhatHappened records the things that the order of the seats might bear on.
func noteWhatHappened(v *match.Versus, seen map[string]bool) {
	attacks := 0
	for seat := range match.MostSeats {
		for _, e := range v.Well(seat).Events {
			if e.Kind == tetris.Rose {
				seen["a rise"] = true
			}
			if e.Kind == tetris.Attacked {
				attacks++
			}
			if e.Kind == tetris.Attacked && e.Steps < e.Clear.Attack() {
				seen["cancelling"] = true
			}
		}
	}
	if attacks == match.MostSeats {
		seen["two attacks at once"] = true
	}
	if standing := v.Standing(); standing.Break > 0 && standing.LastWinner == match.Nobody {
		seen["a draw"] = true
	}
}

func TestSwappingTheSeatsSwapsTheOutcome(t *testing.T) {
	quick, slow := tetris.Handling{DAS: 1, SoftDrop: tetris.InstantSoftDrop}, tetris.DefaultHandling()
	seen := map[string]bool{}
	for seed := range 30 {
		setup := brawl(fmt.Sprint(seed))
		game := startVersus(t, setup.WithSeatHandling(0, quick).WithSeatHandling(1, slow))
		swapped := startVersus(t, setup.WithSeatHandling(0, slow).WithSeatHandling(1, quick))
		chance := rng.Source(seed)
		for tick := 0; !game.Result().Over(); tick++ {
			first, second := brawling(&chance, tick), brawling(&chance, tick)
			game.Step([]match.Input{first, second})
			swapped.Step([]match.Input{second, first})
			for seat := range match.MostSeats {
				got, wanted := stateOfSeat(swapped, match.OtherSeat(seat)), stateOfSeat(game, seat)
				if got != wanted {
					t.Fatalf("seed %d, tick %d, seat %d: swapped, it is %+v, want %+v", seed, tick, seat, got, wanted)
				}
			}
			noteWhatHappened(game, seen)
		}
		seen[fmt.Sprint("a win for seat ", game.Standing().Winner)] = true
	}
	for _, what := range []string{
		"a rise", "cancelling", "two attacks at once", "a draw", "a win for seat 0", "a win for seat 1",
	} {
		want(t, "the games had "+what, seen[what], true)
	}
}

// loseRound tops the second seat out, and then sits the break out with the first seat's input.
func loseRound(v *match.Versus, inBreak match.Input) {
	for v.Standing().Break == 0 {
		v.Step([]match.Input{{}, hardDrop()})
	}
	for v.Standing().Break > 0 {
		v.Step([]match.Input{inBreak, {}})
	}
}

func TestEachRoundHasNewPiecesAndBothSeatsTheSame(t *testing.T) {
	v := startVersus(t, match.VersusSetup(match.Person).Seeded("rounds"))
	deals := map[string]bool{}
	for round := 1; round <= 3; round++ {
		next := fmt.Sprintf("%v", v.Well(0).Engine.Next())
		want(t, "round", v.Standing().Round, round)
		want(t, "the second seat's pieces", fmt.Sprintf("%v", v.Well(1).Engine.Next()), next)
		deals[next] = true
		if round < 3 {
			loseRound(v, match.Input{})
		}
	}
	want(t, "different deals", len(deals), 3)
}

func TestOnlyMovingIsHeldIntoANewRound(t *testing.T) {
	v := startVersus(t, match.TetrisSetup(tetris.Config{Mode: tetris.Versus, Queue: []tetris.Kind{tetris.O}}))
	held := match.TetrisInput(tetris.Input{Held: tetris.HardDrop | tetris.Hold | tetris.Left}, false)
	loseRound(v, held)
	v.Step([]match.Input{held, {}})
	well := v.Well(0).Engine
	piece, _ := well.Piece()
	_, holdSpent := well.Held()
	want(t, "pieces, hold and column", fmt.Sprint(well.Stats().Pieces, holdSpent, piece.Cells[0].X), "0 false 3")

	v.Step([]match.Input{hardDrop(), {}})
	want(t, "pieces after a new press", well.Stats().Pieces, 1)
}

func TestADirectionHeldThroughAWaitIsChargedInEveryContest(t *testing.T) {
	left := match.TetrisInput(tetris.Input{Held: tetris.Left}, false)
	charged := match.TetrisInput(tetris.Input{Held: tetris.Left, Pressed: tetris.Charged}, false)
	sliding := tetris.DefaultHandling()
	sliding.ARR = 0
	for _, setup := range []match.Setup{match.VersusSetup(match.Person), match.DuelSetup(match.Person)} {
		game := start(t, setup.Current().WithSeatHandling(1, sliding)).(match.Contest)
		isAtTheWall := func() bool {
			piece, _ := game.(match.WellGame).Well(1).Engine.Piece()
			return slices.ContainsFunc(piece.Cells[:], func(c tetris.Cell) bool { return c.X == 0 })
		}
		game.Step([]match.Input{{}, charged})
		want(t, setup.Name()+": at the wall after the countdown", isAtTheWall(), true)

		for game.Standing().Break == 0 {
			game.Step([]match.Input{{}, hardDrop()})
		}
		for game.Standing().Break > 0 {
			game.Step([]match.Input{{}, left})
		}
		game.Step([]match.Input{{}, left})
		want(t, setup.Name()+": at the wall after the break", isAtTheWall(), true)
	}
}

func TestCloneOfVersusPlaysOnWithoutChangingIt(t *testing.T) {
	v := startVersus(t, brawl("clone"))
	before := stateOf(v)
	loseRound(v.Clone().(*match.Versus), match.Input{})
	want(t, "the game", stateOf(v), before)
}

func TestVersusKeepsItsOpponentForAnotherGame(t *testing.T) {
	setup := match.VersusSetup(3).WithSeatHandling(1, tetris.Handling{DAS: 1, SoftDrop: 5})
	again := setup.Seeded("x").Resolved().Current().Pruned().Again()
	want(t, "opponent", again.Opponent(), 3)
	want(t, "detail", again.Table().Detail, "Against a level 3 bot")
	want(t, "the second seat's handling", *startVersus(t, again).Well(1).Config().Handling, tetris.DefaultHandling())
}

func TestBotIsBeatenOnlyByWinningUnderTheUsualRules(t *testing.T) {
	for name, c := range map[string]struct {
		setup  match.Setup
		loser  int
		beaten int64
	}{
		"a win":         {match.VersusSetup(5), 1, 5},
		"a loss":        {match.VersusSetup(5), 0, 0},
		"a program":     {match.VersusSetup(match.Program), 1, 0},
		"other gravity": {tetrisWith(t, "mode versus, gravity 20g").Against(5), 1, 0},
		"a given board": {brawl("").Against(5), 1, 0},
	} {
		game := start(t, c.setup)
		inputs := make([]match.Input, match.MostSeats)
		inputs[c.loser] = match.Forfeit()
		game.Step(inputs)
		counted := match.Count{Key: "bot_beaten", Value: c.beaten, Best: true, Feat: true}
		want(t, fmt.Sprint(name, " has ", counted), slices.Contains(game.Counts(), counted), true)
	}
}
