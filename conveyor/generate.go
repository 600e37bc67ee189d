package conveyor

import (
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/rng"
)

// MaxPar is the highest par that any block has.
const MaxPar = 8

// A Generator makes blocks by taking whole parts out of a full square. Random
// holes would mostly need singles.
type Generator struct {
	chance rng.Source
	// used marks the canonical Forms that have been given, and spent the pars that have no other left.
	used  [formCount]bool
	spent [MaxPar + 1]bool
	// openings is indexed by holes, and worked out for those that are surveyed.
	openings [formCount]openings
	surveyed [formCount]bool
}

// NewGenerator returns a Generator that always gives the same blocks for a seed.
func NewGenerator(seed string) *Generator { return &Generator{chance: rng.New(seed)} }

// Avoid makes the generator treat b's shape as already given.
func (g *Generator) Avoid(b Block) { g.used[b.Solid().Canonical()] = true }

// Next returns a block of that par, which is brought within 1 to MaxPar. It is
// fresh, unlike any before it up to turning and mirroring, while such a shape is left.
func (g *Generator) Next(par int) (b Block, fresh bool) {
	par = min(max(par, 1), MaxPar)
	if g.spent[par] {
		return g.carve(par), false
	}
	const attempts = 50
	for range attempts {
		b = g.carve(par)
		if g.isFresh(b) {
			g.Avoid(b)
			return b, true
		}
	}
	// The last few shapes of a par are rare, so look for one directly.
	first := Block(g.chance.Below(formCount))
	for n := range formCount {
		rare := first + Block(n)
		if rare.Par() == par && rare.Check() == nil && g.isFresh(rare) {
			g.Avoid(rare)
			return rare, true
		}
	}
	g.spent[par] = true
	return b, false
}

func (g *Generator) isFresh(b Block) bool { return !g.used[b.Solid().Canonical()] }

// maxMisses is how many seats in a row carve may draw in vain before it starts again.
const maxMisses = 100

// carve takes out parts that each raise par by one, and starts again when stuck.
// Each number that it draws decides all the blocks that follow, so none may be added or left out.
func (g *Generator) carve(par int) Block {
	s := solved()
	holes := forms.Empty
	// Singles are a last resort: until so many misses, only one in singleOdds is taken.
	// The highest pars need many of them, so the wait halves with each par above 4.
	const singleOdds = 12
	patience := 40 >> max(0, par-4)
	for misses := 0; s.parOf(holes) < par; misses++ {
		if misses >= patience {
			misses = g.skipMisses(g.openingsOf(holes), misses)
		}
		seats := s.seats[g.chance.Below(len(s.seats))]
		seat := &seats[g.chance.Below(len(seats))]
		switch {
		case misses > maxMisses:
			holes = forms.Empty
			misses = 0
		case seat.Part.Shape == Single && misses < patience && g.chance.Below(singleOdds) > 0:
			// This counts as a miss.
		case raisesPar(s, holes, seat.cells):
			holes |= seat.cells
			misses = 0
		}
	}
	return Block(holes.Invert())
}

// raisesPar reports whether taking out those cells too leaves a block whose par is one higher.
func raisesPar(s *solution, holes, cells forms.Form) bool {
	wider := holes | cells
	return holes&cells == forms.Empty && wider != forms.Full && s.parOf(wider) == s.parOf(holes)+1
}

// openings has a bit for each list of seats, which is set if any seat in it raises par.
type openings uint16

func (g *Generator) openingsOf(holes forms.Form) openings {
	if !g.surveyed[holes] {
		g.surveyed[holes] = true
		s := solved()
		for list, seats := range &s.seats {
			for _, seat := range seats {
				if raisesPar(s, holes, seat.cells) {
					g.openings[holes] |= 1 << list
				}
			}
		}
	}
	return g.openings[holes]
}

// skipMisses passes quickly over the draws that cannot succeed, which at the highest pars is
// nearly all of them. It uses up the same two numbers for each as carve, and returns the new count.
func (g *Generator) skipMisses(open openings, misses int) int {
	for ; misses <= maxMisses; misses++ {
		ahead := g.chance
		if open != 0 && open&(1<<ahead.Below(cellCount)) != 0 {
			break
		}
		g.chance.Next()
		g.chance.Next()
	}
	return misses
}
