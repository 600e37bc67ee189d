package ui

import (
	"fmt"
	"slices"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

func TestNoticeCoversNoScoreAndNoControlOfAGame(t *testing.T) {
	const news = "A hint keeps this game off the score table. Your unfinished game now waits under Replays."
	kept := map[string]bool{"Score": true, "Pause": true, "Close": true, "Turn": true, "Left": true, "Drop": true}
	for _, size := range [][2]int{{568, 320}, {640, 360}, {844, 390}, {320, 568}, {390, 844}, {1024, 768}} {
		for name, options := range map[string]Options{
			"belt":   belt(conveyor.Zen, ledge),
			"well":   well(tetris.Config{}, ""),
			"replay": keptSprint(t),
		} {
			name = fmt.Sprintf("notice-%s-%dx%d", name, size[0], size[1])
			r := onPhone(t, options, size[0], size[1]).settle()
			r.clickAt(r.canvas.Area.Corner())
			r.stage.Tell(news)
			r.wait(1)
			if *pictures != "" {
				r.savePicture(name)
			}
			i := slices.IndexFunc(r.canvas.Spots, func(spot paint.Spot) bool { return spot.ID == "notice" })
			if i < 0 {
				t.Fatalf("%s: no notice shows: %s", name, r.text())
			}
			card := r.canvas.Spots[i]
			for _, label := range r.canvas.Labels {
				if kept[label.Text] && !label.Area.Within(card.Area).Empty() {
					t.Errorf("%s: the notice at %v covers %q at %v", name, card.Area, label.Text, label.Area)
				}
			}
		}
	}
}

func TestEarlierNoticeWaitsUntilAfterTestPlay(t *testing.T) {
	const trouble = "Could not save the settings."
	r := newRig(t, Options{Edit: true})
	r.stage.Alert(trouble)
	r.wait(1).sees(trouble).write("t").keys("Down").sees("goes back to the editor").lacks(trouble)
	r.wait(600).keys("Escape").sees(trouble)
}
