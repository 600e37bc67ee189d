package profile_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/conveyor/conveyor/internal/profile"
)

const christmas = "2026-12-25"

func noonOn(date string) time.Time {
	noon, err := time.Parse(time.DateTime, date+" 12:00:00")
	if err != nil {
		panic(err)
	}
	return noon
}

func recordOf(p *profile.Profile, date string) string {
	day := p.Progress.Get().Days[date]
	return fmt.Sprintf("%d hints, %d lifts, %d ticks, on time %v", day.Hints, day.Lifts, day.Ticks, day.OnTime)
}

func TestTwoCopiesBothAddToADayUntilOneSolvesIt(t *testing.T) {
	folder := t.TempDir()
	first := open(folder)
	second := open(folder)
	first.WorkOnDay(christmas, profile.Effort{Hints: 1, Placed: 3, Ticks: 100})
	second.WorkOnDay(christmas, profile.Effort{Hints: 2, Placed: 5, Ticks: 20})
	notices(first)
	notices(second)
	second.SolveDay(christmas, 5, noonOn(christmas))
	notices(second)

	// The first copy has not heard of the solve.
	first.WorkOnDay(christmas, profile.Effort{Hints: 4, Placed: 2, Ticks: 7})
	first.SolveDay(christmas, 5, noonOn("2026-12-26"))
	notices(first)
	want(t, "the day", recordOf(open(folder), christmas), "3 hints, 3 lifts, 120 ticks, on time true")
}

func TestADayIsOnTimeByThePlayersOwnClock(t *testing.T) {
	for hoursEast, onTime := range map[int]bool{-13: false, -12: true, 0: true, 11: true, 12: false} {
		p := open(t.TempDir())
		p.SolveDay(christmas, 0, noonOn(christmas).In(time.FixedZone("", hoursEast*60*60)))
		want(t, fmt.Sprint("on time at UTC ", hoursEast), p.Progress.Get().Days[christmas].OnTime, onTime)
		notices(p)
	}
}

func TestStreaksCountOnlyDaysSolvedOnTime(t *testing.T) {
	p := open(t.TempDir())
	for _, date := range []string{"2028-02-28", "2028-02-29", "2028-03-01", "2028-03-03", "2028-03-04"} {
		p.SolveDay(date, 0, noonOn(date))
	}
	p.SolveDay("2028-03-02", 0, noonOn("2028-03-03"))
	progress := p.Progress.Get()
	for today, streak := range map[string]int{"2028-03-01": 3, "2028-03-04": 2, "2028-03-05": 2, "2028-03-06": 0} {
		want(t, "the streak on "+today, progress.Streak(today), streak)
	}
	want(t, "the best streak", progress.BestStreak(), 3)
	want(t, "days solved", progress.DaysSolved(), 6)
	notices(p)
}

func TestProgressWithStrangeValuesStillOpens(t *testing.T) {
	folder := t.TempDir()
	put(t, folder, "progress.json", `{"format": 1, "data": {"grade_won": -4, "days": {"": {"on_time": true}}}}`)
	progress := open(folder).Progress.Get()
	want(t, "the best streak", progress.BestStreak(), 0)
	want(t, "the highest grade", progress.HighestGrade(), 1)
}

func TestBackupKeepsTheFirstSolveAndTheBestOfTheRest(t *testing.T) {
	const order = "8FFF with bar"
	here := open(t.TempDir())
	here.WorkOnDay(christmas, profile.Effort{Ticks: 10})
	here.SolveDay(christmas, 0, noonOn("2026-12-27"))
	here.WorkOnDay("2026-12-24", profile.Effort{Hints: 2, Ticks: 5})
	here.Solve(order, 2)
	here.Progress.Update(func(p *profile.Progress) { p.MarkSeen("orders") })

	there := open(t.TempDir())
	there.WorkOnDay(christmas, profile.Effort{Hints: 1, Placed: 9, Ticks: 900})
	there.SolveDay(christmas, 5, noonOn(christmas))
	there.WorkOnDay("2026-12-24", profile.Effort{Hints: 1, Ticks: 50})
	there.Solve(order, 1)
	there.Progress.Update(func(p *profile.Progress) {
		p.GradeWon = 2
		p.MarkSeen("contract")
	})

	fromHere := backUp(t, here)
	fromThere := backUp(t, there)
	for range 2 {
		restore(t, here, fromThere)
		restore(t, there, fromHere)
		for _, p := range []*profile.Profile{here, there} {
			progress := p.Progress.Get()
			want(t, "the solved day", recordOf(p, christmas), "1 hints, 4 lifts, 900 ticks, on time true")
			want(t, "the open day", recordOf(p, "2026-12-24"), "2 hints, 0 lifts, 50 ticks, on time false")
			want(t, "the order's stars", progress.Stars[order], 2)
			want(t, "the highest grade", progress.HighestGrade(), 3)
			want(t, "lessons", len(progress.Lessons), 2)
		}
	}
}
