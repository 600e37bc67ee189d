package conveyor

import (
	"cmp"
	"sync"

	"github.com/conveyor/conveyor/forms"
)

// Difficulty returns how often a player misses par who always takes one of the biggest parts that fit flush,
// with each of their places as likely as another. It is a percentage, and is 0 only for never and 100 only for always.
func (b Block) Difficulty() int { return int(difficulties()[b.Holes()]) }

// EasiestFirst orders blocks by par, and those of one par by Difficulty.
func EasiestFirst(a, b Block) int {
	return cmp.Or(cmp.Compare(a.Par(), b.Par()), cmp.Compare(a.Difficulty(), b.Difficulty()))
}

// certain is a chance of 1. The rules have no floats, and this is fine enough that every percentage comes out right.
const certain int64 = 1 << 48

// difficulties is indexed by holes, and is worked out on first use.
var difficulties = sync.OnceValue(func() *[formCount]uint8 {
	s := solved()
	groups := s.placesBiggestFirst()
	chances := make([]int64, formCount)
	var percentages [formCount]uint8
	for n := 1; n < formCount; n++ {
		chances[n] = s.chanceOfMissing(forms.Form(n), groups, chances)
		percentages[n] = percentage(chances[n])
	}
	return &percentages
})

// placesBiggestFirst lists the cells of every flush place, in a group for each size of part.
func (s *solution) placesBiggestFirst() [][]forms.Form {
	biggest := Tee.Size()
	groups := make([][]forms.Form, biggest)
	for _, seats := range s.seats {
		for _, seat := range seats {
			group := biggest - seat.cells.Count()
			groups[group] = append(groups[group], seat.cells)
		}
	}
	return groups
}

// chanceOfMissing needs the chances of all the sets of holes that a part can leave, which have smaller numbers.
func (s *solution) chanceOfMissing(holes forms.Form, groups [][]forms.Form, chances []int64) int64 {
	for _, places := range groups {
		var sum, fitting int64
		for _, cells := range places {
			if cells&^holes != forms.Empty {
				continue
			}
			fitting++
			rest := holes &^ cells
			if s.par[rest] < s.par[holes] {
				sum += chances[rest]
			} else {
				sum += certain
			}
		}
		if fitting > 0 {
			// Rounding up keeps a chance such as 12.5% from slipping to just under its half.
			return (sum + fitting - 1) / fitting
		}
	}
	return 0
}

func percentage(chance int64) uint8 {
	nearest := uint8((100*chance + certain/2) / certain)
	if chance == 0 || chance == certain {
		return nearest
	}
	return min(max(nearest, 1), 99)
}
