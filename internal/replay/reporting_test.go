package replay

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/task"
)

const zenHead = "conveyor-replay 1\ngame: tetris\nmode: zen\ninput:\n"

func TestLongPassesReportAllTheWay(t *testing.T) {
	text := zenHead + strings.Repeat("1 left\n1\n", 1500)
	r, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	var now time.Time
	for name, pass := range map[string]func(task.Report){
		"parsing":     func(report task.Report) { _, err = ParseReporting(text, report) },
		"checking":    func(report task.Report) { _, err = r.CheckReporting(report) },
		"indexing":    func(report task.Report) { _, err = NewPlayerReporting(r, report) },
		"continuing":  func(report task.Report) { _, err = Continue(r, now, report) },
		"taking over": func(report task.Report) { _, err = TakeOver(r, 1200, now, report) },
		"playing":     func(report task.Report) { _, _, err = r.PlayReporting(report, func(match.Game) {}) },
	} {
		var parts []float64
		pass(func(part float64) { parts = append(parts, part) })
		if err != nil || len(parts) < 10 || !slices.IsSorted(parts) || parts[len(parts)-1] < 0.9 {
			t.Errorf("%s: got %v and the reports %v, want ten or more that rise to the end", name, err, parts)
		}
	}
}

func TestWhatWasInheritedIsNotPlayedAgain(t *testing.T) {
	r, err := Parse(zenHead + strings.Repeat("1 hard\n20\n", 6))
	if err != nil {
		t.Fatal(err)
	}
	takenOver, err := TakeOver(r, 50, time.Time{}, task.Unwatched)
	if err != nil {
		t.Fatal(err)
	}
	for range 30 {
		takenOver.Step(make([]match.Input, 1))
	}
	saved, err := Parse(string(takenOver.Snapshot().Format()))
	if err != nil {
		t.Fatal(err)
	}
	played, _ := saved.Inherited()
	continued, err := Continue(saved, time.Time{}, task.Unwatched)
	if err != nil {
		t.Fatal(err)
	}
	for _, recorder := range []*Recorder{takenOver, continued} {
		if noted := recorder.Snapshot().inherited; len(noted) == 0 || !slices.Equal(noted, played) {
			t.Errorf("got the counts %v noted, want %v", noted, played)
		}
	}
}
