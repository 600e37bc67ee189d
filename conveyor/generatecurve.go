package conveyor

import "slices"

// Curve returns blocks that go from easy to hard, in the order of EasiestFirst. Their pars are spread evenly
// from the lowest to the highest, which are brought within 1 to MaxPar, and their Difficulty rises along the way.
// The low pars have few shapes, so a long curve rises early. It repeats a shape only when the highest par has no other.
func (g *Generator) Curve(count, lowestPar, highestPar int) (blocks []Block, repeats int) {
	lowestPar = min(max(lowestPar, 1), MaxPar)
	highestPar = min(max(highestPar, lowestPar), MaxPar)
	pars := highestPar - lowestPar + 1
	for i := range count {
		par := lowestPar + i*pars/count
		difficulty := 100 * i / max(count-1, 1)
		block, fresh := g.nextNear(par, difficulty)
		for !fresh && par < highestPar {
			par++
			block, fresh = g.nextNear(par, difficulty)
		}
		if !fresh {
			repeats++
		}
		blocks = append(blocks, block)
	}
	slices.SortStableFunc(blocks, EasiestFirst)
	return blocks, repeats
}

// nextNear is Next, but it makes several blocks and takes the one that is nearest to a Difficulty.
func (g *Generator) nextNear(par, difficulty int) (b Block, fresh bool) {
	// Above this par, blocks are slow to make and mostly take singles, so there is little to choose between them.
	const highestParWithChoice = 5
	const choices = 16
	if g.spent[par] || par > highestParWithChoice {
		return g.Next(par)
	}
	distance := func(b Block) int { return max(b.Difficulty()-difficulty, difficulty-b.Difficulty()) }
	for range choices {
		choice := g.carve(par)
		if g.isFresh(choice) && (!fresh || distance(choice) < distance(b)) {
			b = choice
			fresh = true
		}
	}
	if !fresh {
		return g.Next(par)
	}
	g.Avoid(b)
	return b, true
}
