package conveyor_test

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
)

// The digests are of what the first release gave. They must never change, since recorded daily belts depend on them.
func TestGeneratorGivesTheReleasedBlocks(t *testing.T) {
	if testing.Short() {
		t.Skip("blocks of the highest pars are slow to make")
	}
	// Pars 1, 2 and 8 are asked for until their shapes have run out.
	requests := []struct{ par, count int }{{1, 20}, {2, 300}, {3, 200}, {4, 200}, {5, 100}, {6, 20}, {7, 5}, {8, 25}}
	for seed, wanted := range map[string]string{
		"kept":             "8a38955b6c23a651",
		"daily 2026-12-25": "03888bd52b0b4b02",
	} {
		generator := conveyor.NewGenerator(seed)
		generator.Avoid(0x8D73)
		var blocks []byte
		for _, request := range requests {
			for range request.count {
				block, fresh := generator.Next(request.par)
				blocks = fmt.Appendln(blocks, block.Code(), fresh)
			}
		}
		if got := fmt.Sprintf("%.8x", sha256.Sum256(blocks)); got != wanted {
			t.Errorf("the blocks of seed %q: got the digest %s, want %s", seed, got, wanted)
		}
	}
}
