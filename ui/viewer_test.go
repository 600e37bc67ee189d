package ui

import (
	"os"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/input"
)

// watchClassic opens a long replay, paused at its start.
func (r *rig) watchClassic() *rig {
	r.t.Helper()
	text, err := os.ReadFile("../internal/replay/testdata/classic.replay")
	if err != nil {
		r.t.Fatal(err)
	}
	return r.drop("game.replay", string(text)).keys("Space Home").sees("Play", "0:00.00")
}

func TestSpaceAndArrowsMeanTheSameAfterAClickInTheViewer(t *testing.T) {
	for _, button := range []string{"step-back", "speed", "export"} {
		r := newRig(t, Options{}).watchClassic().press(button)
		r.keys("Right Right Left").sees("0:05.00")
		r.pad(input.PadRight).sees("0:10.00")
		want(t, "after Space, with the focus on "+button, r.keys("Space").wordsOn("play"), "Pause")
		want(t, "after Start, with the focus on "+button, r.pad(input.PadStart).wordsOn("play"), "Play")
		r.keys("Home").sees("0:00.00")
	}
}

func TestKeysAndGamepadReachEveryButtonOfTheViewer(t *testing.T) {
	skipIfShort(t)
	devices := map[string]struct{ next, press input.Control }{
		"arrows":  {control("Down"), control("Enter")},
		"Tab":     {control("Tab"), control("Enter")},
		"D-pad":   {input.PadDown, input.PadA},
		"bumpers": {input.PadRightBumper, input.PadA},
	}
	// What the screen shows after each button in turn, from the step back by a piece to Close.
	results := []string{
		"Piece ", "Piece ", "0:04.98", "Step back Pause", "0:05.01", "2×", "unranked", "Zen", "Challenge a friend",
		"Saved as", "Block editor",
	}
	for name, device := range devices {
		t.Run(name, func(t *testing.T) {
			for i, result := range results {
				r := newRig(t, Options{}).watchClassic().keys("Right")
				for range i + 1 {
					r.pad(device.next)
				}
				r.hold(device.press).settle().sees(result)
			}
		})
	}
}

func TestViewerHintsNameTheKeysOfEachDevice(t *testing.T) {
	r := newRig(t, Options{}).watchClassic().sees("Space Pause", "← → Seek", "↑ ↓ Choose", "Enter Select")
	r.inspect("keys")
	r.pad(input.PadRight).sees("Start Pause", "A Select").inspect("gamepad")
}

func TestViewerFitsSmallScreens(t *testing.T) {
	skipIfShort(t)
	atSmallSizes(t, func(r *rig) {
		r.watchClassic().keys(strings.Repeat("Right ", 6)).click("Step on").inspect("tetris")
		r.click("1×", "2×", "4×", "8×").sees("0.25×").inspect("slowest")
		r.home().onBelt(conveyor.Arcade).click("Pause", "End and score").settle().press("watch")
		r.wait(2).keys("Space End Left").click("Step on").inspect("conveyor")
	})
}
