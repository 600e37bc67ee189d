package conveyor_test

import (
	"slices"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
)

func TestLengthEndsTheGameAfterItsLastBlock(t *testing.T) {
	g, err := conveyor.New(conveyor.Config{Mode: conveyor.Shift, Pack: []conveyor.Block{0x8FFF}, Length: 4})
	if err != nil {
		t.Fatal(err)
	}
	var judged []int
	for g.Reason() == "" {
		for _, event := range g.Step(conveyor.Input{}) {
			if event.Kind == conveyor.Judged {
				judged = append(judged, event.Job.Number)
			}
		}
	}
	if !slices.Equal(judged, []int{1, 2, 3, 4}) || g.Reason() != conveyor.GoalReached {
		t.Errorf("got blocks %v and the reason %q, want 1 to 4 and goal", judged, g.Reason())
	}
}

func TestNegativeLengthIsRefused(t *testing.T) {
	_, err := conveyor.New(conveyor.Config{Pack: []conveyor.Block{0x8FFF}, Length: -1})
	if err == nil || err.Error() != "length -1 is not valid; it is a number of blocks" {
		t.Errorf("got %v, want an error that names the length", err)
	}
}
