package beam

import (
	"math/bits"
	"slices"
	"testing"

	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris"
)

const testEffort = 3000

// positionOf reads rows from the top down, with # for a filled cell.
func positionOf(rows ...string) (p tetris.Position) {
	for i, row := range rows {
		var cells uint16
		for _, cell := range row {
			cells <<= 1
			if cell == '#' {
				cells++
			}
		}
		p.SetRow(len(rows)-1-i, cells)
	}
	return p
}

func mirrored(p tetris.Position) tetris.Position {
	for y := range p.Height() {
		p.SetRow(y, bits.Reverse16(p.Row(y))>>(16-tetris.Width))
	}
	return p
}

func queueOf(letters string) []tetris.Kind {
	queue, _ := tetris.ParseKinds(letters)
	return queue
}

func movesFor(now Situation) []tetris.Move {
	var s Search
	s.Start(now, &Fierce, testEffort)
	s.Finish()
	return s.AppendMoves(nil)
}

func bestClear(now Situation) tetris.Clear { return now.Position.Play(movesFor(now)[0]) }

var (
	doubleSlot = positionOf(
		"####......",
		"###...####",
		"####.#####",
	)
	tripleSlot = positionOf(
		"###.......",
		"##........",
		"##.#######",
		"##..######",
		"##.#######",
	)
)

func TestFindsAndPlaysSpinsOnBothSides(t *testing.T) {
	for i, position := range []tetris.Position{doubleSlot, mirrored(doubleSlot), tripleSlot, mirrored(tripleSlot)} {
		lines := 2 + i/2
		var s stack
		s.copyFrom(&position)
		if found, ok := s.findSlot(); !ok || s.linesOf(found) != lines {
			t.Errorf("position %d: got the slot %+v, want one of %d lines", i, found, lines)
		}
		got := bestClear(Situation{Position: position, Queue: queueOf("TOJL"), NoHold: true})
		if got.Spin != tetris.FullSpin || got.Lines != lines {
			t.Errorf("position %d: got %+v, want a spin of %d lines", i, got, lines)
		}
	}
}

// roughPosition has columns of uneven height, with a few cells knocked out.
func roughPosition(chance *rng.Source) (p tetris.Position) {
	for x := range tetris.Width {
		for y := range 2 + chance.Below(6) {
			if chance.Below(4) > 0 {
				p.SetRow(y, p.Row(y)|1<<x)
			}
		}
	}
	for y := range p.Height() {
		if p.Row(y) == fullRow {
			p.SetRow(y, fullRow>>1)
		}
	}
	return p
}

func TestEverySlotIsASpinThatLeavesWhatItSays(t *testing.T) {
	chance := new(rng.New("slots"))
	found := map[bool]int{}
	for range 20_000 {
		position := roughPosition(chance)
		var want stack
		want.copyFrom(&position)
		slot, ok := want.findSlot()
		if !ok {
			continue
		}
		found[slot.upright]++
		want.spinInto(slot)
		leavesIt := func(move tetris.Move) bool {
			after := position
			after.Play(move)
			var got stack
			got.copyFrom(&after)
			return move.Spin() == tetris.FullSpin && got == want
		}
		if !slices.ContainsFunc(position.AppendMoves(nil, tetris.T), leavesIt) {
			t.Fatalf("no spin goes into %+v, which leaves %010b from the floor up", slot, want.rows[:want.height])
		}
	}
	if found[false] == 0 || found[true] == 0 {
		t.Errorf("got %d flat slots and %d upright ones, want some of each", found[false], found[true])
	}
}

func TestSurveyCountsWhatThePictureShows(t *testing.T) {
	position := positionOf(
		"##........",
		"#....##...",
		"######.##.",
		"#.#######.",
		"#########.",
	)
	var s stack
	s.copyFrom(&position)
	var got survey
	got.take(&s)
	want := survey{
		heights:    [...]int{0, 3, 3, 4, 4, 3, 3, 3, 5, 5},
		rowChanges: 6, nooks: 1, holes: 2, spoiledRows: 3, cover: 5,
	}
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	well, readyRows := got.well(&s)
	steps, squares := got.bumps(well)
	if well != 0 || readyRows != 1 || steps != 4 || squares != 6 {
		t.Errorf("got the well %d with %d rows, and bumps of %d and %d", well, readyRows, steps, squares)
	}
}

func TestSurveyAgreesWithCountingCellByCell(t *testing.T) {
	chance := new(rng.New("survey"))
	for range 500 {
		s := stack{height: chance.Below(tetris.MaxRows + 1)}
		for y := range s.height {
			s.rows[y] = uint16(chance.Below(fullRow))
		}
		var got survey
		got.take(&s)
		var heights [tetris.Width]int
		var gaps, cover int
		for x := range heights {
			for y := s.height - 1; y >= 0; y-- {
				if s.rows[y]>>x&1 != 0 {
					heights[x] = max(heights[x], y+1)
				} else if heights[x] > 0 {
					gaps++
					cover += min(heights[x]-y-1, deepestCover)
				}
			}
		}
		if got.heights != heights || got.nooks+got.holes != gaps || got.cover != cover {
			t.Fatalf("%010b: got %+v, want heights %v, %d gaps, cover %d", s.rows, got, heights, gaps, cover)
		}
	}
}

func TestOffersEachMoveThatThePlayerHasOnce(t *testing.T) {
	holding := func(held tetris.Kind) tetris.Position {
		position := doubleSlot
		position.Held = held
		return position
	}
	toTheTop := positionOf(slices.Repeat([]string{".########."}, 22)...)
	for name, c := range map[string]struct {
		now   Situation
		kinds string
	}{
		"held":        {Situation{Position: holding(tetris.I), Queue: queueOf("STO")}, "SI"},
		"same held":   {Situation{Position: holding(tetris.S), Queue: queueOf("STO")}, "S"},
		"empty slot":  {Situation{Position: doubleSlot, Queue: queueOf("STO")}, "ST"},
		"no previews": {Situation{Position: doubleSlot, Queue: queueOf("S")}, "S"},
		"spent":       {Situation{Position: holding(tetris.I), Queue: queueOf("STO"), HoldSpent: true}, "S"},
		"no hold":     {Situation{Position: doubleSlot, Queue: queueOf("STO"), NoHold: true}, "S"},
		"no piece":    {Situation{Position: holding(tetris.I)}, ""},
		"no room":     {Situation{Position: toTheTop, Queue: queueOf("ST")}, ""},
	} {
		var want []tetris.Move
		for _, kind := range queueOf(c.kinds) {
			want = c.now.Position.AppendMoves(want, kind)
		}
		got := movesFor(c.now)
		isMissing := func(move tetris.Move) bool { return !slices.Contains(got, move) }
		if len(got) != len(want) || slices.ContainsFunc(want, isMissing) {
			t.Errorf("%s: got %d moves, want the %d of %q", name, len(got), len(want), c.kinds)
		}
	}
}

func TestBuildsInPeaceAndDigsUnderFire(t *testing.T) {
	position := positionOf(slices.Repeat([]string{"########.."}, 8)...)
	position.BackToBack = true
	now := Situation{Position: position, Queue: queueOf("OLI"), NoHold: true}
	inPeace := bestClear(now)
	now.Incoming = 12
	if underFire := bestClear(now); inPeace.Lines != 0 || underFire.Lines != 2 {
		t.Errorf("cleared %d lines in peace and %d under fire, want 0 and 2", inPeace.Lines, underFire.Lines)
	}
}

func TestSlicesAndEarlierSearchesChangeNothing(t *testing.T) {
	// A search stops only between parents, and no parent has more children than this.
	const overshoot = 150
	chance := new(rng.New("slices"))
	var reused Search
	for range 20 {
		now := Situation{Position: roughPosition(chance), Queue: queueOf("IJLOSTZ"), Incoming: chance.Below(5)}
		rng.Shuffle(chance, now.Queue)
		reused.Start(now, &Fierce, testEffort)
		slice := 1 + chance.Below(500)
		for done := false; !done; {
			before := reused.Positions()
			done = reused.Work(slice)
			if tried := reused.Positions() - before; tried > slice+overshoot {
				t.Fatalf("a slice of %d tried %d positions", slice, tried)
			}
		}
		if !slices.Equal(reused.AppendMoves(nil), movesFor(now)) || reused.Positions() > testEffort+overshoot {
			t.Fatalf("in slices of %d, got other moves or too many positions (%d)", slice, reused.Positions())
		}
	}
}

func TestASearchThatHasGrownAllocatesNothing(t *testing.T) {
	now := Situation{Position: doubleSlot, Queue: queueOf("SLTOJI")}
	var s Search
	var moves []tetris.Move
	search := func() {
		s.Start(now, &Fierce, testEffort)
		s.Finish()
		moves = s.AppendMoves(moves[:0])
	}
	search()
	if got := testing.AllocsPerRun(2, search); got != 0 {
		t.Errorf("got %v allocations", got)
	}
}

func BenchmarkSearch(b *testing.B) {
	chance := new(rng.New("benchmark"))
	var s Search
	positions := 0
	for b.Loop() {
		now := Situation{Position: roughPosition(chance), Queue: queueOf("IJLOSTZ")}
		rng.Shuffle(chance, now.Queue)
		s.Start(now, &Fierce, testEffort)
		s.Finish()
		positions += s.Positions()
	}
	b.ReportMetric(float64(positions)/b.Elapsed().Seconds(), "positions/s")
}
