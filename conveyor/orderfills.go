package conveyor

import (
	"slices"
	"sync"

	"github.com/conveyor/conveyor/forms"
)

// A recipe is a Kit packed into one number, so that adding two recipes adds their parts.
// A block can have a hundred thousand fills, but at most a thousand recipes, and other blocks feel only the recipe.
type recipe int64

// recipeBits is the room for each shape's count, which is enough for MaxKitParts.
const recipeBits = 5

func recipeOf(kit Kit) (r recipe) {
	for shape := range shapeCount {
		r += recipe(kit[shape]) * onePart(shape)
	}
	return r
}

func onePart(shape Shape) recipe { return 1 << (recipeBits * shape) }

func (r recipe) count(shape Shape) int { return int(r >> (recipeBits * shape) & (1<<recipeBits - 1)) }

// A tally is how many ways there are to fill some holes with exactly one recipe.
type tally struct {
	recipe recipe
	ways   int
}

// tooMany stands for every count above mostCounted. Three of it can be multiplied within 32 bits.
const tooMany = mostCounted + 1

// kitSeats lists every flush place of each shape. It is part of the daily order, so its order never changes.
var kitSeats = sync.OnceValue(func() (seats [shapeCount][]seat) {
	for shape := range shapeCount {
		unturned := Part{Shape: shape}
		seats[shape] = seatsOf(unturned)
		for part := unturned.Turn(1); part.Form() != unturned.Form(); part = part.Turn(1) {
			seats[shape] = append(seats[shape], seatsOf(part)...)
		}
	}
	return seats
})

func seatsOf(part Part) (seats []seat) {
	for at := range forms.Full.Cells() {
		if p := (Placement{part, at}); !p.hangs() {
			seats = append(seats, seat{p, p.inside()})
		}
	}
	return seats
}

// A filler counts the ways to fill holes from one kit, and remembers each answer.
type filler struct {
	kit Kit
	// seats lists the flush places of the kit's shapes by their first cell in reading order.
	seats [cellCount][]*seat
	// answerAt is indexed by holes. It gives their place in answers, or 0 until they are counted.
	answerAt [formCount]uint16
	answers  [][]tally
	// spare is room that merge uses again and again, since allocating would take longer than merging.
	spare [2][]tally
}

func newFiller(kit Kit) *filler {
	f := &filler{kit: kit, answers: make([][]tally, 1, 256)}
	f.remember(forms.Empty, []tally{{ways: 1}})
	for _, slot := range kit.Slots() {
		seats := kitSeats()[slot.Shape]
		for i := range seats {
			first := firstCell(seats[i].cells)
			f.seats[first] = append(f.seats[first], &seats[i])
		}
	}
	return f
}

// fills returns a tally for each recipe within the kit that fills the holes, in rising order of recipe.
// Some part must cover the first hole, and branching on that one hole counts each way once.
func (f *filler) fills(holes forms.Form) []tally {
	if at := f.answerAt[holes]; at != 0 {
		return f.answers[at]
	}
	// No hole is the first cell of more than 28 seats.
	fitting := make([]*seat, 0, 28)
	for _, seat := range f.seats[firstCell(holes)] {
		// This also counts what each seat leaves, before the spare room is in use.
		if seat.cells&^holes == forms.Empty && len(f.fills(holes&^seat.cells)) > 0 {
			fitting = append(fitting, seat)
		}
	}
	soFar, room := f.spare[0][:0], f.spare[1]
	for _, seat := range fitting {
		soFar, room = f.merge(room[:0], soFar, f.fills(holes&^seat.cells), seat.Part.Shape), soFar
	}
	f.spare = [2][]tally{soFar, room}
	f.remember(holes, slices.Clone(soFar))
	return f.fills(holes)
}

func (f *filler) remember(holes forms.Form, tallies []tally) {
	f.answerAt[holes] = uint16(len(f.answers))
	f.answers = append(f.answers, tallies)
}

// merge appends the tallies so far, together with those of the rest after one more part of a shape.
func (f *filler) merge(merged, soFar, rest []tally, shape Shape) []tally {
	for _, next := range rest {
		if next.recipe.count(shape) == f.kit[shape] {
			continue
		}
		next.recipe += onePart(shape)
		for len(soFar) > 0 && soFar[0].recipe < next.recipe {
			merged = append(merged, soFar[0])
			soFar = soFar[1:]
		}
		if len(soFar) > 0 && soFar[0].recipe == next.recipe {
			next.ways = min(next.ways+soFar[0].ways, tooMany)
			soFar = soFar[1:]
		}
		merged = append(merged, next)
	}
	return append(merged, soFar...)
}

// ways returns how many ways there are to fill the holes with exactly that recipe.
func (f *filler) ways(holes forms.Form, r recipe) int {
	for _, t := range f.fills(holes) {
		if t.recipe == r {
			return t.ways
		}
	}
	return 0
}

// layOut returns one way to fill the holes with a recipe that is among their fills.
func (f *filler) layOut(holes forms.Form, r recipe) []Placement {
	if holes == forms.Empty {
		return nil
	}
	for _, seat := range f.seats[firstCell(holes)] {
		shape := seat.Part.Shape
		if seat.cells&^holes != forms.Empty || r.count(shape) == 0 {
			continue
		}
		if f.ways(holes&^seat.cells, r-onePart(shape)) > 0 {
			return append(f.layOut(holes&^seat.cells, r-onePart(shape)), seat.Placement)
		}
	}
	return nil
}
