package challenge_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/challenge"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/task"
	"github.com/conveyor/conveyor/tetris"
)

func rivalOf(text string) *challenge.Rival {
	return must(challenge.NewRival(parse(text), task.Unwatched))
}

func TestRacingTheSameMovesIsLevelThroughout(t *testing.T) {
	for _, setup := range everySetup() {
		r := play(t, setup, 10, minute/4).Snapshot()
		rival := must(challenge.NewRival(r, task.Unwatched))
		live := record(t, rival.Setup())
		for in, ticks := range r.Runs() {
			for range ticks {
				beside, ended := rival.Beside(live.Game)
				if own := live.Game.Progress(); !ended && beside != own {
					t.Fatalf("%s, %v: got %+v, want %+v", setup.Name(), live.Result(), beside, own)
				}
				live.Step([]match.Input{in})
				in = in.Holding()
			}
		}
		beside, ended := rival.Beside(live.Game)
		want(t, "has ended", ended, true)
		want(t, "final score", beside.Score, r.Result.Score)
		want(t, setup.Name(), rival.Compare(live.Game, live.Result()).Sentence(), "It is a tie.")
	}
}

func TestEachModeHasItsOwnMeasure(t *testing.T) {
	for stem, wanted := range map[string]match.Progress{
		"modern-sprint":    {Score: 16400, Measure: match.Lines, Count: 40, Goal: 40},
		"modern-dig":       {Score: 46770, Measure: match.Garbage, Count: 10, Goal: 10},
		"master-999":       {Score: 74893, Measure: match.Level, Count: 999, Goal: 999},
		"conveyor-puzzles": {Score: 20, Measure: match.Solved, Count: 20, Goal: 20},
	} {
		want(t, stem, rivalOf(readFile("../replay/testdata/"+stem+".replay")).Final, wanted)
	}
	orders := rivalOf(twoOrders + solveFirst).Final
	want(t, "orders", orders, match.Progress{Score: 1, Measure: match.Solved, Count: 1, Goal: 2})
}

func TestContractsAreComparedBlockByBlock(t *testing.T) {
	const contract = conveyorHead + "mode: contract\nlength: 3\nblocks: 8FFF 8FFF 8FFF\n" +
		"deal: bar bar bar single single single single single single single\ninput:\n"
	// No more blocks come on, so the third bar sends all three through the gate on one tick.
	rival := rivalOf(contract + "1 place 1 bar 0 1,0\n1 place 2 bar 0 1,0\n1 place 3 bar 0 1,0\n")
	want(t, "points by block", fmt.Sprint(rival.BlockPoints), "[1 1 1]")

	slow, _, err := parse(contract + "9000\n" + strings.Repeat("1 scrap bar\n1 scrap single\n", 3)).
		Play(func(match.Game) {})
	want(t, "error", err, nil)
	beside, ended := rival.Beside(slow)
	want(t, "after one block", beside, match.Progress{Score: 1, Measure: match.Batches, Goal: 8, Judged: 1})
	want(t, "has ended", ended, false)
}

func TestSetupKeepsTheDealAndDropsTheHandling(t *testing.T) {
	well := rivalOf(tetrisHead + "seed: a\ndas: 3\ninput:")
	config, _ := match.TetrisConfig(well.Setup())
	want(t, "handling", config.Handling, nil)
	want(t, "its own game", well.IsSameGame(tetrisSetup(tetris.Modern, tetris.Marathon, "a")), true)
	want(t, "another seed", well.IsSameGame(tetrisSetup(tetris.Modern, tetris.Marathon, "b")), false)

	old := conveyorSetup(conveyor.Arcade, 0, "a")
	belt := must(challenge.NewRival(record(t, old).Snapshot(), task.Unwatched))
	want(t, "revision when started today", belt.Setup().Current().Revision(), 1)
	want(t, "the blocks drawn", slices.Equal(belt.Setup().Header(), old.Header()), true)
	want(t, "newer rules", belt.IsSameGame(old.WithRevision(2)), false)
	want(t, "another belt", belt.IsSameGame(old.Seeded("b")), false)

	day := match.ConveyorSetup(conveyor.Config{Mode: conveyor.DailyOrder, Seed: "2026-12-25"}, "")
	order := must(challenge.NewRival(record(t, day).Snapshot(), task.Unwatched))
	want(t, "the same day", order.IsSameGame(day), true)
	want(t, "another day", order.IsSameGame(day.Seeded("2026-12-26")), false)
}

const (
	twoOrders = conveyorHead + "mode: orders\norder:\nkit: bar\ncodes: 8FFF\norder:\nkit: bar\ncodes: F8FF\ninput:\n"
	// These solve them.
	solveFirst  = "1 place 1 bar 0 1,0\n"
	solveSecond = "1 place 2 bar 0 1,1\n"
)

func TestComparisons(t *testing.T) {
	const solved = twoOrders + solveFirst + solveSecond
	const sprint = tetrisHead + "mode: sprint\nqueue: IIII\nboard:\n###....###\ninput:\n"
	fullSprint := readFile("../replay/testdata/modern-sprint.replay")
	var slowSprint string
	for line := range strings.Lines(strings.Replace(fullSprint, "input:\n", "input:\n3\n", 1)) {
		if !strings.HasPrefix(line, "hash") && !strings.HasPrefix(line, "result") {
			slowSprint += line
		}
	}
	for _, c := range []struct{ winner, loser, want string }{
		{twoOrders + "900\nhint\n" + solveFirst + solveSecond, twoOrders + solveFirst, "You won by 1 puzzle."},
		{twoOrders + "900\n" + solveFirst + solveSecond, twoOrders + "hint\n" + solveFirst + solveSecond,
			"You won by 1 hint."},
		{solved, twoOrders + "90\n" + solveFirst + solveSecond, "You won by 0:01.50."},
		{twoOrders + "9\n" + solveFirst, twoOrders + solveFirst, "It is a tie."},
		{sprint + "9\n1 hard", sprint + "1", "You won by 1 line."},
		{fullSprint, sprint + "1 hard", "You won, since only you reached the goal."},
		{fullSprint, slowSprint, "You won by 0:00.05."},
	} {
		winner, loser := rivalOf(c.winner), rivalOf(c.loser)
		want(t, "from the winner's side", loser.CompareWith(winner).Sentence(), c.want)
		want(t, "from the other side", winner.CompareWith(loser).Verdict, -loser.CompareWith(winner).Verdict)
	}

	const pairs = conveyorHead + "mode: orders\nkit: 2 pair\ncodes: 0FFF\ninput:\n"
	const fill = "1 place 1 pair 0 0,0\n1 place 1 pair 0 2,0\n"
	lifted := rivalOf(pairs + strings.Repeat("1 place 1 pair 0 1,0\nundo\n", 2) + fill)
	want(t, "lifts before time", rivalOf(pairs+"900\n"+fill).CompareWith(lifted).Sentence(), "You lost by 2 lifts.")
}

func TestVerdictsAgreeWithTheScoreTables(t *testing.T) {
	for _, setup := range everySetup() {
		if setup.Traits().Puzzles || setup.Traits().Race {
			continue
		}
		var rivals []*challenge.Rival
		for _, think := range []int{10, 30, 200} {
			played := play(t, setup, think, minute/4).Snapshot()
			rivals = append(rivals, must(challenge.NewRival(played, task.Unwatched)))
		}
		entry := func(r *challenge.Rival) profile.Score {
			return profile.Score{Score: r.Result.Score, Ticks: r.Result.Ticks, Summary: r.Summary}
		}
		for _, yours := range rivals {
			for _, theirs := range rivals {
				wanted := cmp.Compare(0, profile.TableFor(setup).BestFirst(entry(yours), entry(theirs)))
				want(t, setup.Name(), int(theirs.CompareWith(yours).Verdict), wanted)
			}
		}
	}
}
