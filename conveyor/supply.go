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
	key    uint64
}

// dailyRamp is how many blocks of each par a generated belt has, from par 1.
var dailyRamp = [...]int{4, 8, 18, 30, 20}

func newSupply(c Config) *supply {
	rules, chance := c.Mode.Traits(), rng.New(c.Seed)
	if rules.Still {
		return &supply{opening: slices.Concat(c.First, c.Pack)}
	}
	pack := slices.Clone(c.Pack)
	if rules.OwnBlocks {
		pack = nil
		generator := NewGenerator("daily " + c.Seed)
		for i, count := range dailyRamp {
			for range count {
				block, _ := generator.Next(i + 1)
				pack = append(pack, block)
			}
		}
	}
	if len(pack) == 0 {
		pack = slices.Clone(c.First)
	}
	// Sorting first makes the game depend on a pack's blocks and not on their order.
	slices.Sort(pack)
	rng.Shuffle(&chance, pack)
	slices.SortStableFunc(pack, func(a, b Block) int { return cmp.Compare(a.Par(), b.Par()) })
	median := pack[len(pack)/2].Par()
	harder := pack[slices.IndexFunc(pack, func(b Block) bool { return b.Par() >= median }):]
	return &supply{opening: slices.Concat(c.First, pack), harder: harder, key: chance.Next()}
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
	return s.harder[rng.Permute(rng.Mix(s.key+round), i%len(s.harder), len(s.harder))], true
}
