package match_test

import (
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
)

func TestContractHashSeesWhatIsNotOnTheBelt(t *testing.T) {
	const bar, tee = conveyor.Bar, conveyor.Tee
	seen := map[uint32]string{}
	for name, c := range map[string]conveyor.Config{
		"bars":               {Deal: []conveyor.Shape{bar, bar, bar, bar, bar}},
		"a tee in the bin":   {Deal: []conveyor.Shape{bar, bar, tee, bar, bar}},
		"a tee to come":      {Deal: []conveyor.Shape{bar, bar, bar, bar, tee}},
		"bars at grade two":  {Deal: []conveyor.Shape{bar, bar, bar, bar, bar}, Grade: 2},
		"bars at grade five": {Deal: []conveyor.Shape{bar, bar, bar, bar, bar}, Grade: 5},
	} {
		c.Mode = conveyor.Contract
		hash := start(t, match.ConveyorSetup(c, "")).Hash()
		if other, ok := seen[hash]; ok {
			t.Errorf("%q and %q both got the hash %08x, want one each", name, other, hash)
		}
		seen[hash] = name
	}
}
