package conveyor

import (
	"cmp"
	"slices"

	"github.com/conveyor/conveyor/internal/rng"
)

// supply is the order of a game's blocks. It never changes once made.
type supply struct {
	opening []Block
	// harder is dealt again and again, newly shuffled, once the opening runs out.
	harder []Block
	// key decides those shuffles.
	key uint64
}

// dailyRamp is how many blocks of each par a generated belt has, from par 1.
var dailyRamp = [...]int{4, 8, 18, 30, 20}

func newSupply(c Config) *supply {
	mode := c.Mode.lookUp()
	pack := slices.Clone(c.Pack)
	if mode.OwnBlocks {
		pack = dailyBlocks(c.Seed)
	}
	if mode.inOrder {
		return &supply{opening: slices.Concat(c.First, pack)}
	}
	if len(pack) == 0 {
		pack = slices.Clone(c.First)
	}
	if mode.ForTwo {
		pack = blocksForTwo(pack)
	}
	// Sorting first makes the game depend on a pack's blocks and not on their order.
	slices.Sort(pack)
	chance := rng.New(c.Seed)
	rng.Shuffle(&chance, pack)
	slices.SortStableFunc(pack, func(a, b Block) int { return cmp.Compare(a.Par(), b.Par()) })

	medianPar := pack[len(pack)/2].Par()
	firstHard := slices.IndexFunc(pack, func(b Block) bool { return b.Par() >= medianPar })
	s := &supply{harder: pack[firstHard:], key: chance.Next()}

	var early []Block
	if !mode.OwnBlocks {
		early = distinct(c.Early)
		rng.Shuffle(&chance, early)
	}
	s.opening = slices.Concat(c.First, alternate(without(pack, early), early))
	return s
}

// alternate takes a block from each list in turn, and then the rest of the longer one.
func alternate(odd, even []Block) (all []Block) {
	pairs := min(len(odd), len(even))
	for i := range pairs {
		all = append(all, odd[i], even[i])
	}
	return slices.Concat(all, odd[pairs:], even[pairs:])
}

func dailyBlocks(seed string) []Block {
	var blocks []Block
	generator := NewGenerator("daily " + seed)
	for i, count := range dailyRamp {
		par := i + 1
		for range count {
			block, _ := generator.Next(par)
			blocks = append(blocks, block)
		}
	}
	return blocks
}

// block returns the block with that number, counted from 1.
func (s *supply) block(number int) (Block, bool) {
	i := number - 1
	if i < len(s.opening) {
		return s.opening[i], true
	}
	if len(s.harder) == 0 {
		return 0, false
	}
	i -= len(s.opening)
	round := uint64(i / len(s.harder))
	place := rng.Permute(rng.Mix(s.key+round), i%len(s.harder), len(s.harder))
	return s.harder[place], true
}
