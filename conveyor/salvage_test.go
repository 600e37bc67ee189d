package conveyor_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
)

// summary lists a pack's blocks and orders with their names, and then the line and kind of each fault.
func summary(pack conveyor.Pack, faults []*conveyor.PackError) string {
	var words []string
	for _, entry := range pack.Entries {
		words = append(words, strings.TrimPrefix(entry.Name+"="+entry.Block.Code(), "="))
	}
	for _, order := range pack.Orders {
		words = append(words, "["+strings.TrimPrefix(order.Name+"="+order.ID(), "=")+"]")
	}
	for _, fault := range faults {
		kind := "warning"
		if fault.Skipped() {
			kind = "skipped"
		}
		words = append(words, fmt.Sprintf("%s@%d", kind, fault.Line))
	}
	return strings.Join(words, " ")
}

func TestSalvageSkipsOnlyWhatIsFaulty(t *testing.T) {
	for text, wanted := range map[string]string{
		"name: A\n#...\n##.\n.###\n..##\n\n" + faucetRows:         "8D73 skipped@3",
		"name: A\n#...\n##?#\n.###\n..##\nname: B\n" + faucetRows: "B=8D73 skipped@3",
		faucetRows + "\n#...\n##.#\n\ncodes: 8FFF":                "8D73 8FFF skipped@6",
		faucetRows + "####\n\ncodes: 8FFF":                        "8FFF skipped@5",
		"codes: 8D73 8D7 FFFF F9BF":                               "8D73 F9BF skipped@1 skipped@1",
		"name: A\nname: B\n" + faucetRows:                         "B=8D73 skipped@1",
		"level: 3\n" + faucetRows:                                 "8D73 warning@1",
		"format: one\n" + faucetRows:                              "8D73 skipped@1",
		"name: " + strings.Repeat("é", 81) + "\n" + faucetRows:    strings.Repeat("é", 80) + "=8D73 skipped@1",
	} {
		pack, faults, err := conveyor.SalvagePack(strings.NewReader(text))
		if got := summary(pack, faults); got != wanted || err != nil {
			t.Errorf("%q gave %q and %v, want %q", text, got, err, wanted)
		}
	}
}

func TestSalvageFailsWhenNothingCanBeUsed(t *testing.T) {
	for text, message := range map[string]string{
		"#...\n##.\n.###\n..##":                     "line 2: the row has 3 cells",
		"title: Empty":                              "line 1: the pack has no block",
		"codes: 8D73\nformat: 3":                    "line 2: the pack needs a newer version",
		"codes:" + strings.Repeat(" 8D73", 100_001): "line 1: the pack is over the limit",
	} {
		_, _, err := conveyor.SalvagePack(strings.NewReader(text))
		if cause, ok := errors.AsType[*conveyor.PackError](err); !ok || !strings.HasPrefix(cause.Error(), message) {
			t.Errorf("%.40q gave %v, want %q", text, err, message)
		}
	}
}
