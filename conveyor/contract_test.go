package conveyor

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/forms"
)

func startContract(t testing.TB, c Config) *Game {
	t.Helper()
	c.Mode = Contract
	g, err := New(c)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// A stagedContract is a game whose blocks and parts are written out, with the events of its last move.
type stagedContract struct {
	*Game
	t    *testing.T
	last []Event
}

// stageContract takes pictures of the blocks' holes. The last block and the last part are repeated to the end.
func stageContract(t *testing.T, holes, parts string) *stagedContract {
	t.Helper()
	var c Config
	pictures := strings.Fields(holes)
	for i := range contractBatches * blocksPerBatch {
		c.First = append(c.First, Block(forms.MustParse(pictures[min(i, len(pictures)-1)]).Invert()))
	}
	names := strings.Fields(parts)
	for i := range 400 {
		c.Deal = append(c.Deal, shapeNamed(t, names[min(i, len(names)-1)]))
	}
	return &stagedContract{Game: startContract(t, c), t: t}
}

func shapeNamed(t *testing.T, name string) Shape {
	t.Helper()
	shape, err := ParseShape(name)
	if err != nil {
		t.Fatal(err)
	}
	return shape
}

func (s *stagedContract) play(m Move) {
	s.t.Helper()
	s.last = s.Step(Input{Move: m})
	if s.stats.Refused > 0 {
		s.t.Fatalf("%+v was refused", m)
	}
}

func (s *stagedContract) put(block int, shape Shape, x, y int) {
	s.t.Helper()
	s.play(Move{Action: Place, Block: block, Part: Part{Shape: shape}, At: forms.Point{X: x, Y: y}})
}

func (s *stagedContract) scrapFirst(times int) {
	s.t.Helper()
	for range times {
		s.play(scrapping(s.Bin()[0].Shape))
	}
}

// fillBatch uses singles until the batch is over.
func (s *stagedContract) fillBatch() {
	s.t.Helper()
	for s.reason == "" && !s.contract.offering {
		s.play(onlySingles(s.Game, nil))
	}
}

func binAndNext(g *Game) string {
	return fmt.Sprintf("%v %v", g.contract.bag.inBin(), g.Contract().Next)
}

func (s *stagedContract) moves() (moves []int) {
	for _, job := range s.Belt() {
		moves = append(moves, job.Moves)
	}
	return moves
}

func (s *stagedContract) worths() (worths []int) {
	for _, job := range s.Belt() {
		worths = append(worths, s.Worth(&job))
	}
	return worths
}

func (s *stagedContract) kinds() (kinds []EventKind) {
	for _, e := range s.last {
		kinds = append(kinds, e.Kind)
	}
	return kinds
}

// want compares values as they are printed.
func (s *stagedContract) want(what string, got, wanted any) {
	s.t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(wanted) {
		s.t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func TestContractBeltMovesOnlyWithThePlayer(t *testing.T) {
	s := stageContract(t, "###", "tee bar single corner pair rod ell")
	for range 1000 {
		s.Step(Input{Rush: true})
	}
	s.want("moves at the start", s.moves(), "[6 12 18]")
	s.want("bin and next", binAndNext(s.Game), "[tee bar single] [corner pair]")
	s.put(3, Bar, 0, 0)
	s.want("after a place", fmt.Sprintf("%v %v", s.moves(), s.contract.bag.inBin()), "[5 11 17] [tee corner single]")
	s.scrapFirst(1)
	s.want("after a scrap", fmt.Sprintf("%v %v", s.moves(), s.contract.bag.inBin()), "[4 10 16] [pair corner single]")
	s.want("next", s.Contract().Next, "[rod ell]")
}

func TestContractScoresFlushOverhangAndMiss(t *testing.T) {
	s := stageContract(t, "### # ###", "bar")
	s.put(1, Bar, 0, 0)
	s.put(2, Bar, -2, 0)
	s.want("worths", s.worths(), "[1 0 -1]")
	s.scrapFirst(16)
	s.want("judged", s.Contract().Judged, "[1 0 -1]")
}

func TestContractRunsOnForFreeOnlyWhenAllAreComplete(t *testing.T) {
	s := stageContract(t, "###", "bar")
	s.put(1, Bar, 0, 0)
	s.put(2, Bar, 0, 0)
	s.want("moves with one block to fill", s.moves(), "[4 10 16]")
	s.put(3, Bar, 0, 0)
	s.want("events", s.kinds(), []EventKind{Placed, Judged, Entered})
	s.want("moves of the block that came on", s.last[2].Job.Moves, 18)
	s.want("moves", s.moves(), "[6 12 18]")
}

func TestContractRefusesWhatItDoesNotHave(t *testing.T) {
	s := stageContract(t, "####", "bar")
	s.put(1, Bar, 0, 0)
	before := s.Clone()
	for _, m := range []Move{
		{Action: Lift, Block: 1}, {Action: Undo}, {Action: AskHint}, {Action: Take, Offer: 1}, scrapping(Tee),
		scrapping(200), {Action: Place, Block: 2, Part: Part{Shape: Single}}, {Action: Place, Block: 4},
		{Action: Place, Block: 1, Part: Part{Shape: Bar}},
	} {
		s.last = s.Step(Input{Move: m})
		s.want(fmt.Sprintf("events of %+v", m), s.kinds(), []EventKind{Refused})
	}
	s.want("the game after them", fmt.Sprint(s.Belt(), s.Contract()), fmt.Sprint(before.Belt(), before.Contract()))
}

func TestContractEndsWithTheBatchThatFallsShort(t *testing.T) {
	for filled, reason := range map[int]Reason{3: QuotaMissed, 4: ""} {
		s := stageContract(t, "#", "single")
		for s.reason == "" && !s.contract.offering {
			if job := firstUnfinished(s.Game); job.Number <= filled {
				s.put(job.Number, Single, 0, 0)
			} else {
				s.scrapFirst(1)
			}
		}
		s.want(fmt.Sprint("reason with ", filled, " blocks filled"), s.Reason(), reason)
		s.want("blocks judged", s.stats.Complete+s.stats.Missed, blocksPerBatch)
	}
}

func TestContractWaitsForAnOfferToBeTaken(t *testing.T) {
	s := stageContract(t, "#", "single")
	s.fillBatch()
	s.want("events", s.kinds(), []EventKind{Placed, Judged, BatchPassed, Entered})
	s.want("moves in the second batch", s.moves(), "[5 10 15]")
	offers := s.Contract().Offers
	for _, m := range []Move{scrapping(Single), {Action: Place, Block: 9}, {Action: Take}, {Action: Take, Offer: 4}} {
		s.last = s.Clone().Step(Input{Move: m})
		s.want(fmt.Sprintf("events of %+v", m), s.kinds(), []EventKind{Refused})
	}
	s.play(Move{Action: Take, Offer: 2})
	status := s.Contract()
	s.want("offers, quota and tool", fmt.Sprint(status.Offers, status.Batch.Quota, " ", status.Tools[0].Tool),
		fmt.Sprint("[] 3 ", offers[1]))
}

func TestContractIsWonByFillingEveryBlock(t *testing.T) {
	s := stageContract(t, "#", "single")
	for range contractBatches - 1 {
		s.fillBatch()
		s.play(Move{Action: Take, Offer: 1})
	}
	s.fillBatch()
	status := s.Contract()
	s.want("the end", fmt.Sprint(s.Reason(), " ", status.Passed, status.Offers, s.stats.Complete), "goal 8 [] 48")
}

func TestContractOfALengthEndsWithNoOffer(t *testing.T) {
	for _, length := range []int{1, blocksPerBatch} {
		c := Config{Length: length, First: slices.Repeat([]Block{0x7FFF}, 60), Deal: make([]Shape, 20)}
		s := &stagedContract{Game: startContract(t, c), t: t}
		s.want("cost of stopping", s.StoppingCost(), length)
		s.fillBatch()
		s.want("the end", fmt.Sprint(s.Reason(), s.Contract().Offers, s.Score()), fmt.Sprint("goal[] ", length))
	}
}

func TestContractNamesABadGradeOrPart(t *testing.T) {
	for cause, c := range map[string]Config{
		"grade 6 is not valid; choose from 1 to 5":       {Mode: Contract, Grade: 6},
		"grade -1 is not valid; choose from 1 to 5":      {Mode: Contract, Grade: -1},
		"Shape(11) is not a part, so it cannot be dealt": {Mode: Contract, Deal: []Shape{Bar, shapeCount}},
	} {
		if _, err := New(c); err == nil || err.Error() != cause {
			t.Errorf("got %v, want %s", err, cause)
		}
	}
}

func BenchmarkNewContract(b *testing.B) {
	for seed := 0; b.Loop(); seed++ {
		startContract(b, Config{Seed: fmt.Sprint(seed)})
	}
}

func BenchmarkCloneContract(b *testing.B) {
	g := startContract(b, Config{})
	for b.Loop() {
		g.Clone()
	}
}
