//go:build !js

package ui

import (
	"testing"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/tetris"
)

// comeBack takes the focus away from the window and gives it back.
func (r *rig) comeBack() *rig {
	for _, focused := range []bool{false, true} {
		r.host.Focused = func() bool { return focused }
		r.wait(2)
	}
	return r
}

// otherCopy starts a game in a second copy of the program, on the same data folder.
func (r *rig) otherCopy() *rig { return r.restart(well(tetris.Config{}, "")).wait(2).settle() }

func TestMenuShowsWhatAnotherCopySaved(t *testing.T) {
	r := newRig(t, Options{})
	r.otherCopy()
	r.comeBack().sees("Continue")
}

func TestAnotherCopysSavesLeaveTheFocusAlone(t *testing.T) {
	r := newRig(t, Options{})
	other := r.otherCopy()
	r.comeBack().keys("Down")
	other.keys("Space Escape").settle()
	r.comeBack().keys("Enter").sees("Modern", "Marathon")
}

func TestAnotherCopysSavesWaitForAClickToEnd(t *testing.T) {
	r := newRig(t, Options{})
	editor := r.reach("Block editor")
	r.point(editor, true).otherCopy()
	r.comeBack()
	r.lacks("Continue")
	r.point(editor, false).sees("Solid or hole").keys("Escape").sees("Continue")
}

func TestAnotherCopysKeysApplyAfterThePause(t *testing.T) {
	r := newRig(t, well(tetris.Config{}, "IIII")).wait(2)
	other := r.restart(Options{})
	other.profile.Settings.Update(func(s *profile.Settings) { s.Keys = map[string][]string{"tetris-hard": {"J"}} })
	other.settle()
	r.comeBack().keys("J")
	want(t, "pieces dropped by the new key in play", r.tetris().Stats().Pieces, 0)
	r.keys("Escape").wait(2).keys("Escape").wait(countdownTicks).keys("J")
	want(t, "pieces dropped by it after a pause", r.tetris().Stats().Pieces, 1)
}
