package tetris_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/tetris"
)

// scriptOf writes presses as a script for play.
func scriptOf(presses []tetris.Press) string {
	steps := []string{"1"}
	for _, press := range presses {
		for name, button := range buttonNames {
			switch {
			case button == press.Button && press.Held:
				steps = append(steps, "90 "+name)
			case button == press.Button:
				steps = append(steps, name)
			}
		}
	}
	return strings.Join(steps, ", ")
}

func TestAFaultNamesTheFewestPresses(t *testing.T) {
	p := start(t, tetris.Config{Queue: kinds("TT")}).play("left, left, left, hard")
	fault, found := p.Fault()
	want(t, "a fault", found, true)
	want(t, "its presses", fault.Presses, 3)
	want(t, "its place", spell(fault.Piece), "T 0 0,0 1,0 1,1 2,0")
	want(t, "the fewest", scriptOf(fault.Fewest), "1, 90 left")

	_, found = p.play("hard").Fault()
	want(t, "a fault after a good piece", found, false)
}

func TestADrillTakesBackAWastefulPlacement(t *testing.T) {
	p := start(t, tetris.Config{Mode: tetris.Drill, Queue: kinds("TO")})
	atTheTop := p.at()
	p.play("left, left, left, hard")
	want(t, "the piece", p.at(), atTheTop)
	want(t, "pieces locked", p.Stats().Pieces, 0)
	want(t, "pieces taken back", p.Stats().TakenBack, 1)
	want(t, "the last event", p.events[len(p.events)-1].Kind, tetris.TakenBack)

	p.play("30 left, hard")
	want(t, "pieces locked at the second try", p.Stats().Pieces, 1)
	want(t, "the next piece", p.kind(), tetris.O)
}

func TestTheFewestPressesAreAlwaysAccepted(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	moves := []string{"left", "right", "cw", "ccw", "30 left", "30 right", "90 soft"}
	retries := 0
	for game := range 30 {
		p := start(t, tetris.Config{Mode: tetris.Drill, Seed: fmt.Sprint(game)})
		for p.Reason() == "" && p.Stats().Pieces < 12 {
			for range chance.IntN(6) {
				p.play(moves[chance.IntN(len(moves))] + ", 1")
			}
			fault, found := p.play("hard, 1").Fault()
			if !found {
				continue
			}
			retries++
			script := scriptOf(fault.Fewest)
			landing, _ := p.play(script).Ghost()
			if landing.Cells != fault.Piece.Cells {
				t.Fatalf("%q leads to %s, want %s", script, spell(landing), spell(fault.Piece))
			}
			_, found = p.play("hard, 1").Fault()
			want(t, "a fault after "+script, found, false)
		}
	}
	want(t, "enough faults were tried", retries > 50, true)
}

func TestARaceForLinesHasThreeLengths(t *testing.T) {
	for _, lines := range []int{20, 40, 100} {
		want(t, "a Sprint", start(t, tetris.Config{Mode: tetris.Sprint, Lines: &lines}).Goal().Lines, lines)
		want(t, "a Marathon", start(t, tetris.Config{Lines: &lines}).Goal().Lines, 150)
	}
	_, err := tetris.New(tetris.Config{Mode: tetris.Sprint, Lines: new(30)})
	want(t, "the error", fmt.Sprint(err), `lines "30" is not valid; choose from 20, 40, 100`)
}

func TestDroughtAndBurnedLines(t *testing.T) {
	p := start(t, tetris.Config{Queue: kinds("OOOIO")}).play("hard, 30, hard, 30")
	want(t, "the drought", p.Stats().Drought, 3)
	p.play("hard, 30, hard, 30")
	want(t, "the drought after an I", p.Stats().Drought, 1)
	want(t, "the longest drought", p.Stats().LongestDrought, 3)

	want(t, "burned by a triple", clearing(t, tetris.Config{}, 3).lockNow().Stats().Burned, 3)
	want(t, "burned by a tetris", clearing(t, tetris.Config{}, 4).lockNow().Stats().Burned, 0)
}
