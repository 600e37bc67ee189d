package conveyor

import "github.com/conveyor/conveyor/internal/rng"

// blocks makes all the blocks of a Contract.
func (t *terms) blocks(seed string) []Block {
	generator := NewGenerator("contract blocks " + seed)
	var blocks []Block
	for _, batch := range t.batches {
		blocks = append(blocks, batch.blocks(generator)...)
	}
	return blocks
}

// blocks makes a batch. Its pars and its need for singles are fixed, so that one seed is about as hard as another.
func (b Batch) blocks(generator *Generator) []Block {
	blocks := make([]Block, blocksPerBatch)
	for i := range blocks {
		par := b.LowestPar
		if i >= blocksPerBatch/2 {
			par = b.HighestPar
		}
		// This shares the singles out evenly, and gives those left over to the last blocks, whose par is higher.
		singles := (b.Singles + i) / blocksPerBatch
		blocks[i] = generator.needing(par, singles)
	}
	rng.Shuffle(&generator.chance, blocks)
	return blocks
}

// needing returns a fresh block whose best way has so many parts, and so many singles among them.
func (g *Generator) needing(par, singles int) Block {
	// The terms never need nearly so many. The limit keeps terms that no block meets from hanging the game.
	const attempts = 2000
	var b Block
	for range attempts {
		b = g.carve(par)
		if g.isFresh(b) && b.singlesOnPar() == singles {
			break
		}
	}
	g.Avoid(b)
	return b
}

func (b Block) singlesOnPar() (singles int) {
	for _, p := range b.BestWay() {
		if p.Part.Shape == Single {
			singles++
		}
	}
	return singles
}
