package ui

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

const longNews = "A hint keeps this game off the score tables. Your unfinished game now waits under Replays."

// wantNoticeClear fails if a notice covers the field or anything that is marked, or if its words spill out of it.
func (r *rig) wantNoticeClear(name string, field paint.Rect) {
	r.t.Helper()
	r.stage.Tell(longNews)
	card := r.wait(2).spot("notice").Area
	if *pictures != "" {
		r.savePicture(fmt.Sprintf("notice-%s-%s", path.Base(r.t.Name()), name))
	}
	for _, spot := range append(r.canvas.Spots, paint.Spot{ID: "the field", Visible: field}) {
		if spot.ID != "notice" && !spot.Visible.Within(card).Empty() {
			r.t.Errorf("%s: the notice at %v covers %s at %v", name, card, spot.ID, spot.Visible)
		}
	}
	for _, label := range r.canvas.Labels {
		kept := slices.Contains([]string{"Left", "Down", "Drop", "Undo", "Hint", "Hold", "Next"}, label.Text)
		if kept && !label.Area.Within(card).Empty() {
			r.t.Errorf("%s: the notice at %v covers %q at %v", name, card, label.Text, label.Area)
		}
	}
	last := r.canvas.Labels[len(r.canvas.Labels)-1]
	if inside := last.Area.Within(card); inside.W < last.Area.W-1 || inside.H < last.Area.H-1 {
		r.t.Errorf("%s: got %q at %v, want it inside the notice at %v", name, last.Text, last.Area, card)
	}
}

func TestNoticeCoversNoPlayAndNoControlOfAGame(t *testing.T) {
	atEverySize(t, func(r *rig) {
		for name, options := range map[string]Options{
			"belt":     belt(conveyor.Zen, ledge),
			"contract": newest(conveyor.Contract, "1"),
			"order":    newest(conveyor.DailyOrder, "2020-01-05"),
			"well":     well(tetris.Config{Mode: tetris.Zen}, ""),
			"replay":   keptSprint(t),
		} {
			board := r.home().tapNextBoard()
			r.start(options).settle().touchNothing().wantNoticeClear(name, board.Field())
		}
		r.home().prompted().start(newest(conveyor.Contract, winningSeed())).playBatches(1).wait(100)
		r.wantNoticeClear("offers", paint.Rect{})
		r.press("pause").wantNoticeClear("pause", paint.Rect{})
		r.press("end").wantNoticeClear("results", paint.Rect{})
	})
}

func TestANoticeThatOutgrowsItsStripShowsAllItsWordsInTurn(t *testing.T) {
	r := onPhone(t, well(tetris.Config{Mode: tetris.Zen}, ""), 320, 568)
	r.stage.Tell(longNews)
	r.wait(1).sees("A hint").lacks("Replays.")
	r.until("the end shows", func() bool { return strings.Contains(r.text(), "Replays.") }).lacks("A hint")
}

func TestEarlierNoticeWaitsUntilAfterTestPlay(t *testing.T) {
	const trouble = "Could not save the settings."
	r := newRig(t, Options{Edit: true})
	r.stage.Alert(trouble)
	r.wait(1).sees(trouble).write("t").keys("Down").sees("goes back to the editor").lacks(trouble)
	r.wait(600).keys("Escape").sees(trouble)
}
