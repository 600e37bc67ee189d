package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
)

// today is the date on the rig's clock, which starts at noon UTC.
const today = "2026-12-25"

func (r *rig) toCalendar() *rig { return r.home().click("Conveyor").press("mode/daily-order") }

// setClock moves the clock to a time such as 2026-12-25T23:59:00-08:00, whose zone becomes the player's.
func (r *rig) setClock(text string) *rig {
	moment, err := time.Parse(time.RFC3339, text)
	if err != nil {
		r.t.Fatal(err)
	}
	from := r.ticks
	r.now = func() time.Time { return moment.Add(time.Duration(r.ticks-from) * time.Second / 60) }
	return r.wait(1)
}

func (r *rig) day(date string) profile.Day { return r.profile.Progress.Get().Days[date] }

func TestTheDailyOrderGoesByThePlayersOwnDate(t *testing.T) {
	for clock, date := range map[string]string{
		"2026-12-25T23:00:00-08:00": "2026-12-25", "2026-12-26T01:00:00+13:00": "2026-12-26",
	} {
		r := veteran(t).setClock(clock).toCalendar().press("start")
		want(t, "the date from the calendar", r.conveyorConfig().Seed, date)
		r.start(Options{Conveyor: &conveyor.Config{Mode: conveyor.DailyOrder}})
		want(t, "the date from the command line", r.conveyorConfig().Seed, date)
	}
}

func TestNoWayOfStartingAgainRefundsTheDaysWork(t *testing.T) {
	skipIfShort(t)
	fresh := Options{Conveyor: &conveyor.Config{Mode: conveyor.DailyOrder}}
	ways := []struct {
		name  string
		lifts int
		again func(*rig) *rig
	}{
		{"restarting", 2, func(r *rig) *rig { return r.keys("P").press("restart") }},
		{"quitting", 1, func(r *rig) *rig { return r.keys("P").press("quit").toCalendar().press("start", "resume") }},
		{"reloading", 1, func(r *rig) *rig { return r.restart(Options{}).prompted().press("continue", "resume") }},
		{"a second copy", 2, func(r *rig) *rig { return r.restart(Options{}).prompted().start(fresh) }},
	}
	for _, way := range ways {
		r := veteran(t).toCalendar().press("start").wait(20 * match.Second).keys("H")
		first := r.solution()[0]
		r = way.again(r.move(first, conveyor.Move{Action: conveyor.Undo}, first))
		r.sees(fmt.Sprint("Lifts ", way.lifts), "Time 0:20").wait(10 * match.Second).solveOrder()
		r.sees("Order solved", fmt.Sprintf("0:30 1 hint %d lift", way.lifts), "starts a streak")
		want(t, "on time after "+way.name, r.day(today).OnTime, true)
	}
}

func TestTheFirstSolveStands(t *testing.T) {
	skipIfShort(t)
	first := veteran(t).toCalendar().press("start").wait(5 * match.Second).keys("H")
	second := first.restart(Options{}).prompted().toCalendar().press("start", "resume")
	solved := first.solveOrder().day(today)
	second.wait(match.Second).solveOrder().sees("Your first solve stands: 1 hint, 0 lifts and 0:05")

	r := second.restart(Options{}).prompted().toCalendar().wantOn("start", "solved", "1 hint")
	r.press("start", "play-again").sees("Time 0:00").solveOrder().sees("Your first solve stands")
	want(t, "the day", r.day(today), solved)
}

func TestPastDaysCanBePlayedAndLaterOnesCannot(t *testing.T) {
	r := veteran(t).toCalendar().press("later").sees("December 2026")
	want(t, "tomorrow can be chosen", slices.Contains(r.ids(), "day/2026-12-26"), false)
	r.press("earlier", "day/2026-11-30").sees("Monday 30 Nov").keys("P").press("restart").sees("Monday 30 Nov")
	r.solveOrder().sees("on its own day counts", "Streak 0", "Solved 1").keys("Enter").sees("November 2026")

	r.start(Options{Conveyor: &conveyor.Config{Mode: conveyor.DailyOrder, Seed: "2027-03-01"}})
	r.solveOrder().sees("has not come yet").keys("Enter").sees("December 2026", "Solved 1")
}

func TestMidnightPassesWithAPageOpen(t *testing.T) {
	skipIfShort(t)
	r := veteran(t).toCalendar().press("start").solveOrder().press("menu").sees("Today's order Solved")
	r.setClock("2026-12-25T23:59:59Z").wait(match.Second).sees("Not done yet", "Saturday 26 Dec")
	r.toCalendar().press("start").solveOrder().sees("2 days in a row")

	r.setClock("2026-12-26T23:59:50Z").home().click("Conveyor").wantOn("mode/daily-order", "26", "2 days in a row")
	r.wait(10*match.Second).wantOn("mode/daily-order", "27", "Streak of 2 to keep")

	r.setClock("2026-12-31T23:59:50Z").toCalendar().sees("Streak 0", "Longest 2").wait(10 * match.Second)
	r.sees("January 2027").wantOn("start", "Friday 1 Jan").press("day/2027-01-01")
	r.setClock("2027-01-02T00:00:01Z").keys("P").press("restart").sees("Friday 1 Jan").solveOrder()
	want(t, "on time after midnight", r.day("2027-01-01").OnTime, false)
}

func TestSomeoneElsesSolveCannotBeTakenOver(t *testing.T) {
	other := veteran(t).toCalendar().press("start").wait(10 * match.Second)
	recorder := other.recorder()
	other.solveOrder()

	r := veteran(t).start(Options{Replay: strings.NewReader(string(recorder.Snapshot().Format()))})
	r.wait(2).keys("Space End").write(",").click("Take over").wait(countdownTicks).solveOrder()
	r.sees("does not go on the calendar")
	want(t, "the day", r.day(today), profile.Day{})
}
