package ui

import (
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/tetris"
)

func TestFourthKeyDropsNoOther(t *testing.T) {
	r := newRig(t, Options{}).click("Controls", "Game", "Turn right").keys("K").sees("K ↑ W", "It also has X.")
	r.click("Turn right").keys("J").sees("J K ↑", "It also has W, X.")
	for _, key := range []string{"J", "K", "Up", "W", "X"} {
		game := r.restart(well(tetris.Config{Gravity: tetris.NoGravity}, "T"))
		want(t, "the piece after "+key, game.keys(key).piece(), "T 1 {4 20}")
	}
}

// atSmallSizes runs a test on the smallest screens, with keys and by touch.
func atSmallSizes(t *testing.T, test func(*rig)) {
	for _, size := range firstIfShort([][2]int{{568, 320}, {640, 360}, {320, 568}}) {
		for _, device := range []string{"keys", "touch"} {
			t.Run(fmt.Sprintf("%dx%d-%s", size[0], size[1], device), func(t *testing.T) {
				r := newRig(t, Options{Width: size[0], Height: size[1]})
				r.byTouch = device == "touch"
				test(r)
			})
		}
	}
}

func TestControlsFitSmallScreens(t *testing.T) {
	skipIfShort(t)
	atSmallSizes(t, func(r *rig) {
		r.click("Controls").inspect("top")
		r.click("Game", "Hold").keys("NumpadMultiply").inspect("four-keys")
		// Each game on each device, from top to bottom.
		for _, choice := range []string{"Device", "Game", "Device", "Game"} {
			r.click(choice)
			for row := range 26 {
				r.keys("Tab").checkLayout(fmt.Sprint("row ", row))
			}
		}
	})
}

// checkLayout is inspect without the picture, for a screen that is checked many times over.
func (r *rig) checkLayout(name string) {
	r.t.Helper()
	folder := *pictures
	*pictures = ""
	r.inspect(name)
	*pictures = folder
}
