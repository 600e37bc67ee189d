package ui

import (
	"testing"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/puzzles"
)

// shareDayBy presses a button, and returns what that copies.
func (r *rig) shareDayBy(id string) string {
	r.t.Helper()
	r.copied("").press(id).wait(3).sees("Copied your result.")
	text, err := r.desk.Clipboard.Paste()
	want(r.t, "pasting", err, nil)
	return text
}

func TestShareGivesTheSolveThatStands(t *testing.T) {
	skipIfShort(t)
	r := veteran(t)
	r.profile.WorkOnDay(today, profile.Effort{Hints: 1, Placed: 2, Ticks: 3600})
	r.toCalendar().lacks("Share").press("start").solveOrder()
	clock := wording.Clock(r.profile.Progress.Get().Days[today].Ticks)
	lines := "Conveyor daily order 2026-12-25\n🟩🟩🟨\n1 hint, 2 lifts, " + clock
	want(t, "from the results", r.shareDayBy("share-day"), lines)

	r.playSeeded(puzzles.DaySetup(today))
	want(t, "after a second solve", r.wait(1).solveOrder().shareDayBy("share-day"), lines)
	want(t, "from the calendar", r.toCalendar().press("day/"+today).shareDayBy("share-day"), lines)

	r.playSeeded(puzzles.DaySetup(profile.DaysAfter(today, 1)))
	r.wait(1).solveOrder().sees("has not come yet").lacks("Share")
}
