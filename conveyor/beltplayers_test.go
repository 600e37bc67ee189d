package conveyor_test

import (
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/rng"
)

// A beltPlayer is a model of a person at the endless bin.
type beltPlayer struct {
	name string
	way  func(conveyor.Block, *rng.Source) []conveyor.Placement
	// These are the milliseconds to look at a block, to place a part and to make a quarter turn.
	look, part, turn int
}

var (
	parPlayer      = beltPlayer{name: "on par", way: wayOnPar, look: 600, part: 900, turn: 250}
	thinkingPlayer = beltPlayer{name: "on par, a second slower", way: wayOnPar, look: 1600, part: 900, turn: 250}
	hastyPlayer    = beltPlayer{name: "biggest part first", way: wayBiggestFirst, look: 600, part: 900, turn: 250}
	// A single takes two presses, and there are twelve a second.
	singlesPlayer = beltPlayer{name: "singles", way: wayOfSingles, part: 2 * 1000 / 12}
	// The beginner has half the speed, and loses the time of one more part on each block.
	beginnerPlayer = beltPlayer{name: "beginner", way: wayOnPar, look: 1200 + 1800, part: 1800, turn: 500}
)

func wayOnPar(b conveyor.Block, _ *rng.Source) []conveyor.Placement { return b.BestWay() }

func wayOfSingles(b conveyor.Block, _ *rng.Source) (way []conveyor.Placement) {
	for hole := range b.Holes().Cells() {
		way = append(way, conveyor.Placement{At: hole})
	}
	return way
}

// wayBiggestFirst takes any one of the biggest parts that fit flush, again and again.
func wayBiggestFirst(b conveyor.Block, chance *rng.Source) (way []conveyor.Placement) {
	holes := b.Holes()
	for _, size := range placesBySize {
		places := slices.Clone(size)
		rng.Shuffle(chance, places)
		for _, p := range places {
			if cells := p.Part.Form().Shift(p.At); cells&^holes == forms.Empty {
				way = append(way, p)
				holes &^= cells
			}
		}
	}
	return way
}

var placesBySize = [][]conveyor.Placement{
	placesInside(conveyor.Tee), placesInside(conveyor.Bar, conveyor.Corner), placesInside(conveyor.Single),
}

// placesInside lists each flush place once, with the fewest turns that reach it.
func placesInside(shapes ...conveyor.Shape) (places []conveyor.Placement) {
	listed := map[forms.Form]bool{}
	for _, shape := range shapes {
		for turns := range 4 {
			part := conveyor.Part{Shape: shape}.Turn(turns)
			for at := range forms.Full.Cells() {
				if cells := part.Form().Shift(at); cells.Count() == shape.Size() && !listed[cells] {
					listed[cells] = true
					places = append(places, conveyor.Placement{Part: part, At: at})
				}
			}
		}
	}
	return places
}

// A beltRun is one modelled game.
type beltRun struct {
	*conveyor.Game
	chance rng.Source
	// firstPoint is when the score first rose, and clean is the blocks completed before the first miss.
	firstPoint conveyor.Ticks
	clean      int
	// host, if it is set, steps a larger game that has this belt in it, and reports whether that goes on.
	host      func(conveyor.Input) bool
	hostEnded bool
}

func (r *beltRun) step(move conveyor.Move) {
	in := conveyor.Input{Move: move}
	switch {
	case r.host == nil:
		r.Step(in)
	case !r.hostEnded:
		r.hostEnded = !r.host(in)
	}
	if r.Stats().Missed == 0 {
		r.clean = r.Stats().Complete
	}
	if r.firstPoint == 0 && r.Score() > 0 {
		r.firstPoint = r.Ticks()
	}
}

// variedTicks varies a time by up to a quarter, and rounds it to whole ticks.
func variedTicks(milliseconds int, chance *rng.Source) int {
	microseconds := milliseconds * (750 + chance.Below(501))
	return (microseconds*int(conveyor.Second) + 500_000) / 1_000_000
}

// timeToPlace returns the milliseconds that it takes to turn a part the shorter way, and to place it.
func (p beltPlayer) timeToPlace(placement conveyor.Placement) int {
	quarters := placement.Part.TopLeft.Quarters()
	return p.part + p.turn*min(quarters, 4-quarters)
}

// spend lets a varied time pass, and makes a move on its last tick.
func (r *beltRun) spend(milliseconds int, move conveyor.Move) {
	ticks := variedTicks(milliseconds, &r.chance)
	for range ticks - 1 {
		r.step(conveyor.Move{})
	}
	if ticks > 0 {
		r.step(move)
	}
}

// play fills the blocks in their order, and never presses Rush.
func (p beltPlayer) play(r *beltRun) {
	for number := 1; r.Reason() == "" && !r.hostEnded; {
		belt := r.Belt()
		number = max(number, belt[0].Number)
		if number > belt[len(belt)-1].Number {
			r.step(conveyor.Move{})
			continue
		}
		r.spend(p.look, conveyor.Move{})
		for _, placement := range p.way(belt[number-belt[0].Number].Block, &r.chance) {
			if r.Belt()[0].Number > number {
				break
			}
			r.spend(p.timeToPlace(placement), placing(number, placement))
		}
		number++
	}
}
