package wellview

import (
	"testing"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/tetris"
)

func TestAHintToHoldLastsUntilThePieceLocks(t *testing.T) {
	const g = tetris.Garbage
	slot := [][tetris.Width]tetris.Kind{{g, g, g, g, 0, g, g, g, g, g}, {g, g, g, 0, 0, 0, g, g, g, g}, {g, g, g, g}}
	v := viewOf(t, tetris.Config{
		Mode: tetris.Zen, Board: slot, Held: tetris.T, Queue: []tetris.Kind{tetris.S}, Previews: new(0),
	}, window)
	v.match.Step([]match.Input{match.TetrisInput(tetris.Input{}, true)})
	v.Observe()
	if v.callOut.headline != "HOLD" {
		t.Errorf("got the call-out %+v, want HOLD", v.callOut)
	}
	v.press(tetris.Hold)
	if v.hint.Kind != tetris.T {
		t.Errorf("after the hold: got the hint %v, want the T's", v.hint)
	}
	v.press(tetris.HardDrop)
	if v.hint.Kind != tetris.None {
		t.Errorf("after the lock: got the hint %v, want none", v.hint)
	}
}
