package conveyor_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
)

func block(picture string) conveyor.Block { return conveyor.Block(forms.MustParse(picture)) }

var (
	ledge  = block("#.../####/####/####")
	faucet = block("#.../##.#/.###/..##")
)

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func wantAtLeast(t *testing.T, what string, got, least int) {
	t.Helper()
	if got < least {
		t.Errorf("%s: got %d, want at least %d", what, got, least)
	}
}

func wantRisingPar(t *testing.T, what string, blocks []conveyor.Block) {
	t.Helper()
	var pars []int
	for _, b := range blocks {
		pars = append(pars, b.Par())
	}
	if !slices.IsSorted(pars) {
		t.Errorf("%s: got the pars %v, want them to rise", what, pars)
	}
}

// fewerIfShort picks how many cases a slow test tries.
func fewerIfShort(full, short int) int {
	if testing.Short() {
		return short
	}
	return full
}

func start(t testing.TB, c conveyor.Config, pack ...conveyor.Block) *conveyor.Game {
	t.Helper()
	c.Pack = pack
	g, err := conveyor.New(c)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// move plays a tick, and reports whether the move was legal.
func move(g *conveyor.Game, m conveyor.Move) bool {
	refused := g.Stats().Refused
	g.Step(conveyor.Input{Move: m})
	return g.Stats().Refused == refused
}

func placing(number int, p conveyor.Placement) conveyor.Move {
	return conveyor.Move{Action: conveyor.Place, Block: number, Part: p.Part, At: p.At}
}

func place(g *conveyor.Game, number int, shape conveyor.Shape, turns, x, y int) bool {
	part := conveyor.Part{Shape: shape}.Turn(turns)
	return move(g, placing(number, conveyor.Placement{Part: part, At: forms.Point{X: x, Y: y}}))
}

func lift(g *conveyor.Game, number, x, y int) bool {
	return move(g, conveyor.Move{Action: conveyor.Lift, Block: number, At: forms.Point{X: x, Y: y}})
}

func fillOnPar(g *conveyor.Game, job conveyor.Job) {
	for _, p := range job.Block.BestWay() {
		move(g, placing(job.Number, p))
	}
}

// await plays until an event comes.
func await(t *testing.T, g *conveyor.Game, kind conveyor.EventKind, in conveyor.Input) conveyor.Event {
	t.Helper()
	for range 20_000 {
		for _, e := range g.Step(in) {
			if e.Kind == kind {
				return e
			}
		}
	}
	t.Fatalf("event %d never came", kind)
	return conveyor.Event{}
}

func judged(t *testing.T, g *conveyor.Game) int {
	t.Helper()
	return await(t, g, conveyor.Judged, conveyor.Input{}).Points
}

func TestBeltFillsEvenlyAndQuickens(t *testing.T) {
	g := start(t, conveyor.Config{}, ledge)
	want(t, "blocks at the start", len(g.Belt()), 1)
	var ticks []conveyor.Ticks
	for range 4 {
		await(t, g, conveyor.Entered, conveyor.Input{})
		ticks = append(ticks, g.Ticks())
	}
	want(t, "entries", fmt.Sprint(ticks), "[480 960 1440 1913]")
	want(t, "blocks", len(g.Belt()), 3)
	want(t, "spacing", g.Belt()[0].Position-g.Belt()[1].Position, conveyor.Spacing)
	await(t, g, conveyor.Ended, conveyor.Input{})
	want(t, "the end", fmt.Sprint(g.Reason(), " ", g.Score()), "misses -3")
}

func TestJudgedAtTheGateAndNotBefore(t *testing.T) {
	g := start(t, conveyor.Config{}, ledge)
	place(g, 1, conveyor.Bar, 0, 1, 0)
	want(t, "before the gate", g.Score(), 0)
	want(t, "complete", judged(t, g), 1)
	want(t, "incomplete", judged(t, g), -1)

	g = start(t, conveyor.Config{}, ledge)
	for range 1439 {
		g.Step(conveyor.Input{})
	}
	place(g, 1, conveyor.Bar, 0, 1, 0)
	want(t, "a drop on the tick of judging", g.Score(), 1)
	want(t, "a drop after it", place(g, 1, conveyor.Single, 0, 1, 0), false)
}

func TestPlacingAndLifting(t *testing.T) {
	g := start(t, conveyor.Config{}, block("#..#/####/####/###."))
	want(t, "on a solid square", place(g, 1, conveyor.Bar, 0, 0, 0), false)
	want(t, "on no hole", place(g, 1, conveyor.Single, 0, -1, 0), false)
	want(t, "far away", place(g, 1, conveyor.Single, 0, 1<<30, -1<<30), false)
	want(t, "on a block that is not there", place(g, 2, conveyor.Single, 0, 1, 0), false)
	want(t, "hanging", place(g, 1, conveyor.Tee, 0, 0, -1), true)
	want(t, "on another's hanging cell", place(g, 1, conveyor.Bar, 1, 2, -2), false)
	want(t, "lifted by a hanging cell", lift(g, 1, 0, -1), true)
	want(t, "lifting nothing", lift(g, 1, 1, 0), false)
	want(t, "parts", len(g.Belt()[0].Parts()), 0)
	want(t, "refused", g.Stats().Refused, 6)

	verdict := g.Check(1, conveyor.Placement{Part: conveyor.Part{Shape: conveyor.Bar}, At: forms.Point{X: 2}})
	want(t, "verdict", verdict, conveyor.Verdict{Blocked: forms.MustParse(".#"), Hanging: forms.MustParse("..#")})
}

func TestOverhang(t *testing.T) {
	type outcome struct{ points, missed, onPar int }
	for overhang, wanted := range map[conveyor.Overhang]outcome{
		"":                         {points: 0},
		conveyor.OverhangFree:      {points: 1},
		conveyor.OverhangForbidden: {points: -1, missed: 1},
	} {
		g := start(t, conveyor.Config{Overhang: overhang}, ledge)
		place(g, 1, conveyor.Tee, 2, 1, -1)
		points := judged(t, g)
		got := outcome{points, g.Stats().Missed, g.Stats().OnPar}
		want(t, "points, misses and badges under "+string(overhang), got, wanted)
	}
}

func TestRush(t *testing.T) {
	g := start(t, conveyor.Config{}, ledge)
	rush := conveyor.Input{Rush: true}
	await(t, g, conveyor.Entered, rush)
	want(t, "eight times as fast", g.Ticks(), 60)
	fillOnPar(g, g.Belt()[1])
	await(t, g, conveyor.Judged, rush)
	want(t, "on with a complete block in front", g.Rushing(), true)
	await(t, g, conveyor.Judged, rush)
	g.Step(rush)
	want(t, "on with an incomplete one", g.Rushing(), false)
	g.Step(conveyor.Input{Rush: true, RushAnew: true})
	want(t, "pressed anew", g.Rushing(), true)
}

func TestStreakNeverChangesTheScore(t *testing.T) {
	g := start(t, conveyor.Config{}, ledge)
	for n := 1; n <= 4; n++ {
		if n == 3 {
			// Singles fill this block over par, and its bar is then refused.
			for x := 1; x < 4; x++ {
				place(g, n, conveyor.Single, 0, x, 0)
			}
		}
		place(g, n, conveyor.Bar, 0, 1, 0)
		want(t, "points", judged(t, g), 1)
	}
	wanted := conveyor.Stats{Complete: 4, OnPar: 3, Streak: 1, LongestStreak: 2, Parts: 6, Par: 4, Refused: 1}
	want(t, "stats", g.Stats(), wanted)
}

// dealt plays perfectly and returns the first n blocks.
func dealt(t *testing.T, g *conveyor.Game, n int) (blocks []conveyor.Block) {
	for range n {
		fillOnPar(g, g.Belt()[0])
		blocks = append(blocks, await(t, g, conveyor.Judged, conveyor.Input{Rush: true}).Job.Block)
	}
	return blocks
}

func byPar(a, b conveyor.Block) int { return a.Par() - b.Par() }

func TestEasyBlocksComeFirstAndHardOnesComeAgain(t *testing.T) {
	pack := builtIn(t, "starter").Blocks()
	g := start(t, conveyor.Config{Mode: conveyor.Zen, First: []conveyor.Block{faucet}}, pack...)
	want(t, "the given block", dealt(t, g, 1)[0], faucet)

	round := dealt(t, g, len(pack))
	wantRisingPar(t, "the first round", round)
	sorted := func(blocks []conveyor.Block) string { return fmt.Sprint(slices.Sorted(slices.Values(blocks))) }
	want(t, "each once", sorted(round), sorted(pack))

	later := dealt(t, g, 60)
	want(t, "least par later", slices.MinFunc(later, byPar).Par(), 4)
	want(t, "two later rounds are alike", slices.Equal(later[:30], later[30:]), false)

	g = start(t, conveyor.Config{Mode: conveyor.Zen, Seed: "2"}, pack...)
	want(t, "another seed deals alike", slices.Equal(round, dealt(t, g, len(pack))), false)
}

func TestShiftIsSteadyAndLastsThreeMinutes(t *testing.T) {
	g := start(t, conveyor.Config{Mode: conveyor.Shift}, ledge)
	interval := g.Interval()
	await(t, g, conveyor.Ended, conveyor.Input{})
	want(t, "the end", fmt.Sprint(g.Reason(), " ", g.Ticks(), g.Interval()), fmt.Sprint("time 10800 ", interval))
}

func TestDailyDependsOnTheDateAlone(t *testing.T) {
	day := func(date string, pack ...conveyor.Block) []conveyor.Block {
		return dealt(t, start(t, conveyor.Config{Mode: conveyor.Daily, Seed: date}, pack...), 40)
	}
	today := day("2026-12-25")
	want(t, "with a pack", fmt.Sprint(day("2026-12-25", ledge)), fmt.Sprint(today))
	want(t, "the next day", slices.Equal(today, day("2026-12-26")), false)
	want(t, "pars", fmt.Sprint(today[3].Par(), today[4].Par(), today[12].Par(), today[30].Par()), "1 2 3 4")
}

func TestZenWaitsAtTheGate(t *testing.T) {
	g := start(t, conveyor.Config{Mode: conveyor.Zen}, ledge)
	for range 5000 {
		g.Step(conveyor.Input{Rush: true})
	}
	want(t, "front block", g.Belt()[0].Number, 1)
	place(g, 1, conveyor.Bar, 0, 1, 0)
	want(t, "score", g.Score(), 1)
}

func TestPuzzlesNeedPar(t *testing.T) {
	g := start(t, conveyor.Config{Mode: conveyor.Puzzles}, ledge, faucet)
	for x := 1; x < 4; x++ {
		place(g, 1, conveyor.Single, 0, x, 0)
	}
	want(t, "solved over par", g.Score(), 0)
	lift(g, 1, 2, 0)
	undos := 0
	for move(g, conveyor.Move{Action: conveyor.Undo}) {
		undos++
	}
	want(t, "undos", undos, 4)
	place(g, 1, conveyor.Tee, 2, 1, -1)
	want(t, "solved with overhang", g.Score(), 0)
	move(g, conveyor.Move{Action: conveyor.Undo})
	fillOnPar(g, g.Belt()[0])
	want(t, "undo into the last puzzle", move(g, conveyor.Move{Action: conveyor.Undo}), false)
	fillOnPar(g, g.Belt()[0])
	want(t, "the end", fmt.Sprint(g.Reason(), " ", g.Score()), "goal 2")
}

func TestArcadeHasNoHintsOrUndo(t *testing.T) {
	g := start(t, conveyor.Config{}, faucet)
	place(g, 1, conveyor.Single, 0, 1, 0)
	want(t, "a hint is legal", move(g, conveyor.Move{Action: conveyor.AskHint}), false)
	want(t, "an undo is legal", move(g, conveyor.Move{Action: conveyor.Undo}), false)
}

func TestBadConfig(t *testing.T) {
	var modes []string
	for _, mode := range conveyor.AllModes() {
		modes = append(modes, string(mode))
	}
	for message, c := range map[string]conveyor.Config{
		strings.Join(modes, ", "):     {Mode: "no such mode"},
		"penalty, free, forbidden":    {Overhang: "no"},
		"no blocks":                   {},
		"FFFF: the block has no hole": {First: []conveyor.Block{0xFFFF}},
	} {
		if _, err := conveyor.New(c); err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("got %v, want an error with %q", err, message)
		}
	}
}

func TestStepDoesNotAllocate(t *testing.T) {
	g := start(t, conveyor.Config{Mode: conveyor.Shift}, faucet)
	way := faucet.BestWay()
	allocations := testing.AllocsPerRun(1, func() {
		for tick := range 5000 {
			front := g.Stats().Complete + 1
			g.Step(conveyor.Input{Move: placing(front, way[tick%len(way)])})
		}
	})
	want(t, "allocations", allocations, 0)
	wantAtLeast(t, "score", g.Score(), 21)
}
