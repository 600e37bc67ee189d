package ui

import (
	"strings"
	"testing"

	"github.com/conveyor/conveyor/ui/internal/input"
)

// heldWork is a rig's background work, which runs only when a test says so.
type heldWork struct {
	rig  *rig
	jobs []func()
}

func (r *rig) holdWork() *heldWork {
	held := &heldWork{rig: r}
	r.spawn = func(work func()) { held.jobs = append(held.jobs, work) }
	return held
}

// run does the work that is waiting, on another goroutine and with ticks going by meanwhile.
func (h *heldWork) run() *rig {
	jobs := h.jobs
	h.jobs = nil
	done := make(chan struct{})
	go func() {
		defer close(done)
		for _, job := range jobs {
			job()
		}
	}()
	h.rig.wait(1)
	<-done
	return h.rig.wait(2)
}

func withLongSave(t *testing.T) *rig {
	r := newRig(t, Options{})
	r.put("unfinished.replay", longGame(t, 2))
	return r.restart(Options{})
}

func TestALongGameIsContinuedOnceInTheBackground(t *testing.T) {
	for name, pressTwice := range map[string]func(*rig){
		"mouse": func(r *rig) { r.doubleClick("Continue") },
		"keys":  func(r *rig) { r.keys("Enter Enter") },
	} {
		r := withLongSave(t)
		held := r.holdWork()
		pressTwice(r)
		r.sees("Catching up with your game…", "0%", "Cancel")
		want(t, "jobs by "+name, len(held.jobs), 1)
		held.run().sees("Paused").lacks("Catching up")
		want(t, "ticks", r.recorder().Result().Ticks, 7200)
	}
}

func TestCancellingContinueKeepsTheSave(t *testing.T) {
	for _, cancel := range []func(*rig){
		func(r *rig) { r.keys("Escape") },
		func(r *rig) { r.wait(input.DoubleClickTicks).press("cancel") },
		func(r *rig) { r.wait(input.DoubleClickTicks).keys("Enter") },
	} {
		r := withLongSave(t)
		before := r.savedFiles()
		held := r.holdWork()
		cancel(r.press("continue"))
		held.run().lacks("Catching up", "Paused")
		want(t, "quitting", r.quitting, false)
		wantSameFiles(t, r.savedFiles(), before)
		r.press("continue")
		held.run().sees("Paused")
	}
}

func TestALongReplayIsReadOpenedAndTakenOverInTheBackground(t *testing.T) {
	r := newRig(t, Options{})
	held := r.holdWork()
	r.dropOnly("a.replay", longGame(t, 3))
	held.run().sees("Reading…")
	held.run().sees("Opening the replay…")
	held.run().keys("End").press("take-over").sees("Catching up with the game…")
	held.run().sees("It is yours from here")
	want(t, "ticks", r.recorder().Result().Ticks, 10800)
}

func TestASecondDropWaitsItsTurnAndLosesNothing(t *testing.T) {
	r := newRig(t, Options{})
	held := r.holdWork()
	r.dropOnly("first.blocks", bigPack(300, 10))
	held.run().sees("Reading…").dropOnly("second.blocks", bigPack(400, 10))
	// Which of the two is offered first depends on which is quicker.
	var offered []string
	for range 6 {
		if held.run().shows("Keep it")() {
			offered = append(offered, r.text())
			r.keys("Escape")
		}
	}
	want(t, "offers", len(offered), 2)
	all := strings.Join(offered, " ")
	want(t, "both packs in "+all, strings.Contains(all, "300 blocks") && strings.Contains(all, "400 blocks"), true)
	want(t, "open screens", len(r.stage.Screens()), 1)
}

func TestALongPasteInTheEditorIsReadInTheBackground(t *testing.T) {
	r := newRig(t, Options{Edit: true}).copied(bigPack(300, 10))
	held := r.holdWork()
	r.keys("ControlLeft+V")
	held.run().sees("Reading…")
	held.run().sees("Pasted 300 blocks")
}

func TestTheMenuIsFilledInBehindAReplayThatOpensAtTheStart(t *testing.T) {
	r := withLongSave(t).restart(Options{Replay: strings.NewReader(longGame(t, 2))})
	r.sees("Opening the replay…")
	// The words under a dialog's veil are not listed, so the menu is drawn by itself.
	r.canvas.RecordBehind(0, r.stage.Screens()[0].Draw)
	r.sees("Today's order", "Continue")
}
