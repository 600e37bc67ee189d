package conveyor

import (
	"math/bits"
	"sync"

	"github.com/conveyor/conveyor/forms"
)

// Par returns the least number of parts that fills the block's holes flush.
func (b Block) Par() int { return solved().parOf(b.Holes()) }

// Ways returns how many different sets of placed parts reach par.
func (b Block) Ways() int { return int(solved().ways[b.Holes()]) }

// BestWay returns one way to fill the block in par parts.
func (b Block) BestWay() []Placement {
	way := make([]Placement, 0, b.Par())
	for holes := b.Holes(); holes != forms.Empty; {
		next := solved().bestPart(holes)
		way = append(way, next)
		holes &^= next.inside()
	}
	return way
}

// formCount is how many Forms there are, and cellCount how many cells one has.
const (
	cellCount = forms.Size * forms.Size
	formCount = 1 << cellCount
)

// A seat is a flush place for a part.
type seat struct {
	Placement
	cells forms.Form
}

// solution answers every question of par by looking it up. There are only
// 65,536 sets of holes, and a half-filled block is just another of them.
type solution struct {
	// seats lists the flush places by their first cell in reading order, big parts first.
	seats [cellCount][]seat
	// par and ways are indexed by holes.
	par  [formCount]uint8
	ways [formCount]uint8
}

// solved returns the solution, which it works out on first use.
var solved = sync.OnceValue(func() *solution {
	s := &solution{}
	s.listSeats()
	s.ways[forms.Empty] = 1
	for n := 1; n < formCount; n++ {
		s.solve(forms.Form(n))
	}
	return s
})

// solve needs every set of holes with a smaller number to be solved already. Some part must cover
// the first hole, and what it leaves is such a set. Branching on that one hole counts each way once.
func (s *solution) solve(holes forms.Form) {
	s.par[holes] = cellCount + 1 // more than any way takes
	seats := s.seats[firstCell(holes)]
	for i := range seats {
		cells := seats[i].cells
		if cells&^holes != forms.Empty {
			continue
		}
		rest := holes &^ cells
		parts := s.par[rest] + 1
		switch {
		case parts < s.par[holes]:
			s.par[holes] = parts
			s.ways[holes] = s.ways[rest]
		case parts == s.par[holes]:
			s.ways[holes] += s.ways[rest]
		}
	}
}

func firstCell(f forms.Form) int { return bits.LeadingZeros16(uint16(f)) }

func (s *solution) listSeats() {
	for _, shape := range [...]Shape{Tee, Corner, Bar, Single} {
		unturned := Part{Shape: shape}
		s.addSeats(unturned)
		// A bar looks the same after two turns, and a single after one.
		for part := unturned.Turn(1); part.Form() != unturned.Form(); part = part.Turn(1) {
			s.addSeats(part)
		}
	}
}

func (s *solution) addSeats(part Part) {
	for at := range forms.Full.Cells() {
		p := Placement{part, at}
		if p.hangs() {
			continue
		}
		first := firstCell(p.inside())
		s.seats[first] = append(s.seats[first], seat{p, p.inside()})
	}
}

func (s *solution) parOf(holes forms.Form) int { return int(s.par[holes]) }

// bestPart returns the biggest part that belongs to a best way, since that tells a player most.
func (s *solution) bestPart(holes forms.Form) Placement {
	var best seat
	for _, seats := range s.seats {
		for _, seat := range seats {
			if seat.cells&^holes != forms.Empty {
				continue
			}
			lowersPar := s.par[holes&^seat.cells] < s.par[holes]
			if lowersPar && seat.cells.Count() > best.cells.Count() {
				best = seat
			}
		}
	}
	return best.Placement
}
