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

// A seat is a flush place for a part.
type seat struct {
	Placement
	cells forms.Form
}

// solution answers every question of par by looking it up. There are only
// 65,536 sets of holes, and a half-filled block is just another of them.
type solution struct {
	// seats lists the flush places by their first cell in reading order, big parts first.
	seats [forms.Size * forms.Size][]seat
	par   [1 << 16]uint8
	ways  [1 << 16]uint8
}

var solved = sync.OnceValue(func() *solution {
	s := &solution{}
	s.listSeats()
	s.ways[forms.Empty] = 1
	// Some part must cover the first hole, and what it leaves is a smaller number,
	// so it is already solved. Branching on that one hole counts each set once.
	for n := 1; n < len(s.par); n++ {
		holes := forms.Form(n)
		s.par[holes] = forms.Size*forms.Size + 1
		for i := range s.seats[firstCell(holes)] {
			cells := s.seats[firstCell(holes)][i].cells
			if cells&^holes != forms.Empty {
				continue
			}
			switch rest := holes &^ cells; {
			case s.par[rest]+1 < s.par[holes]:
				s.par[holes], s.ways[holes] = s.par[rest]+1, s.ways[rest]
			case s.par[rest]+1 == s.par[holes]:
				s.ways[holes] += s.ways[rest]
			}
		}
	}
	return s
})

func firstCell(f forms.Form) int { return bits.LeadingZeros16(uint16(f)) }

func (s *solution) listSeats() {
	for _, shape := range [...]Shape{Tee, Corner, Bar, Single} {
		unturned := Part{Shape: shape}
		for quarters := 0; quarters == 0 || unturned.Turn(quarters).Form() != unturned.Form(); quarters++ {
			for at := range forms.Full.Cells() {
				if p := (Placement{unturned.Turn(quarters), at}); !p.hangs() {
					first := firstCell(p.inside())
					s.seats[first] = append(s.seats[first], seat{p, p.inside()})
				}
			}
		}
	}
}

func (s *solution) parOf(holes forms.Form) int { return int(s.par[holes]) }

// bestPart returns the biggest part that belongs to a best way, since that tells a player most.
func (s *solution) bestPart(holes forms.Form) Placement {
	var best seat
	for _, seats := range s.seats {
		for _, seat := range seats {
			if seat.cells&^holes == forms.Empty && s.par[holes&^seat.cells] < s.par[holes] && seat.cells.Count() > best.cells.Count() {
				best = seat
			}
		}
	}
	return best.Placement
}
