package conveyor_test

import (
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/rng"
)

var racingModes = []conveyor.Mode{conveyor.Arcade, conveyor.Daily, conveyor.Shift}

func second(mode conveyor.Mode) conveyor.Config { return conveyor.Config{Revision: 2, Mode: mode} }

func fillWithSingles(g *conveyor.Game, job conveyor.Job) {
	for hole := range job.Holes().Cells() {
		place(g, job.Number, conveyor.Single, 0, hole.X, hole.Y)
	}
}

func TestWasteHeatsTheBelt(t *testing.T) {
	g := start(t, second(conveyor.Arcade), ledge)
	judge := func() string {
		event := await(t, g, conveyor.Judged, conveyor.Input{})
		return fmt.Sprintf("%+d, waste %d, %d ticks, heat %d", event.Points, event.Waste, g.Interval(), g.Heat())
	}
	fillOnPar(g, g.Belt()[0])
	want(t, "on par", judge(), "+1, waste 0, 475 ticks, heat 0")

	fillWithSingles(g, g.Belt()[0])
	want(t, "two over par", judge(), "+1, waste 2, 442 ticks, heat 6")

	place(g, 3, conveyor.Single, 0, 1, 0)
	place(g, 3, conveyor.Single, 0, 2, 0)
	want(t, "over par but missed", judge(), "-1, waste 0, 438 ticks, heat 6")

	place(g, 4, conveyor.Single, 0, 1, 0)
	lift(g, 4, 1, 0)
	fillOnPar(g, g.Belt()[0])
	want(t, "mended in time", judge(), "+1, waste 0, 433 ticks, heat 6")

	place(g, 5, conveyor.Single, 0, 1, 0)
	place(g, 5, conveyor.Bar, 0, 2, 0)
	want(t, "over par and hanging out", judge(), "+0, waste 1, 416 ticks, heat 9")
}

func TestTheBeltHasATopSpeed(t *testing.T) {
	for revision, wanted := range map[int]conveyor.Ticks{1: 60, 2: 15} {
		g := start(t, conveyor.Config{Revision: revision}, ledge)
		dealt(t, g, 400)
		want(t, fmt.Sprint("the interval in revision ", revision), g.Interval(), wanted)
	}
}

func TestWasteTakesTimeInShift(t *testing.T) {
	g := start(t, second(conveyor.Shift), ledge)
	fillWithSingles(g, g.Belt()[0])
	want(t, "the clock before the gate", g.TimeLeft(), 180*conveyor.Second-g.Ticks())
	judged(t, g)
	want(t, "the clock after it", g.TimeLeft(), 174*conveyor.Second-g.Ticks())
	await(t, g, conveyor.Ended, conveyor.Input{})
	want(t, "the end", fmt.Sprint(g.Reason(), " ", g.Ticks(), g.Interval(), g.Heat()), "time 10440 360 0")
}

func TestTheBeltRushesWhileEveryBlockIsComplete(t *testing.T) {
	for _, mode := range racingModes {
		g := start(t, second(mode), ledge)
		interval := g.Interval()
		want(t, "rushing with work to do", g.Rushing(), false)
		fillOnPar(g, g.Belt()[0])
		want(t, "rushing with none", g.Rushing(), true)
		await(t, g, conveyor.Entered, conveyor.Input{})
		want(t, "the ticks until the second block", g.Ticks(), interval/8)
		want(t, "rushing once it is on", g.Rushing(), false)

		fillOnPar(g, g.Belt()[1])
		hole := g.Belt()[0].Parts()[0]
		for cell := range hole.Part.Form().Shift(hole.At).Cells() {
			lift(g, 1, cell.X, cell.Y)
		}
		want(t, "rushing after a lift", g.Rushing(), false)
	}
}

func TestZenAndRevisionOneHaveNoneOfTheSecondRules(t *testing.T) {
	configs := []conveyor.Config{second(conveyor.Zen), {Mode: conveyor.Arcade}, {Mode: conveyor.Shift}}
	for _, config := range configs {
		g := start(t, config, ledge)
		fillWithSingles(g, g.Belt()[0])
		want(t, "rushing", g.Rushing(), false)
		want(t, "the cost of stopping", g.StoppingCost(), 0)
		want(t, "waste", await(t, g, conveyor.Judged, conveyor.Input{}).Waste, 0)
		want(t, "heat", g.Heat(), 0)
		want(t, "the clock", g.TimeLeft(), max(0, g.Traits().Time-g.Ticks()))
	}
}

func TestStoppingTakesTheMissesThatAreLeft(t *testing.T) {
	g := start(t, second(conveyor.Arcade), ledge)
	for left := 3; left > 0; left-- {
		want(t, "the cost in arcade", g.StoppingCost(), left)
		judged(t, g)
	}
	want(t, "the cost once it is over", g.StoppingCost(), 0)

	g = start(t, second(conveyor.Shift), ledge)
	want(t, "the cost at the start of a shift", g.StoppingCost(), 28)
	for g.TimeLeft() > conveyor.Second {
		g.Step(conveyor.Input{})
	}
	want(t, "the cost with one block to come", g.StoppingCost(), 1)
	fillOnPar(g, g.Belt()[0])
	want(t, "the cost once that is complete", g.StoppingCost(), 0)
}

func TestStoppingNeverBeatsWalkingAway(t *testing.T) {
	pack := builtIn(t, "starter").Blocks()
	for _, mode := range racingModes {
		chance := rng.New(string(mode))
		g := start(t, second(mode), pack...)
		for g.Reason() == "" {
			abandoned := g.Clone()
			await(t, abandoned, conveyor.Ended, conveyor.Input{})
			wantAtLeast(t, "walking away from "+string(mode), abandoned.Score(), g.Score()-g.StoppingCost())
			switch chance.Below(8) {
			case 0: // This block is left to be missed.
			case 1:
				fillWithSingles(g, g.Belt()[0])
			default:
				fillOnPar(g, g.Belt()[0])
			}
			for front := g.Belt()[0].Number; g.Reason() == "" && g.Belt()[0].Number == front; {
				g.Step(conveyor.Input{})
			}
		}
	}
}
