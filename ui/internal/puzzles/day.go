package puzzles

import (
	"fmt"
	"time"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// DaySetup returns the game of a date's order.
func DaySetup(date string) match.Setup {
	return match.ConveyorSetup(conveyor.Config{Mode: conveyor.DailyOrder, Seed: date}, "")
}

// DayName returns a date as a player reads it, such as "Friday 25 Dec".
func DayName(date string) string { return formatDay(date, "Monday 2 Jan") }

// ShortDayName is DayName for a phone, such as "Fri 25 Dec".
func ShortDayName(date string) string { return formatDay(date, "Mon 2 Jan") }

func formatDay(date, layout string) string {
	day, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return date
	}
	return day.Format(layout)
}

// DayFigures returns what a solved day took, in the order in which that counts.
func DayFigures(day profile.Day) []paint.Figure {
	return []paint.Figure{
		widget.Counted("Hints", day.Hints),
		widget.Counted("Lifts", day.Lifts),
		widget.Captioned("Time", wording.Clock(day.Ticks)),
	}
}

// DayText is DayFigures in a few words.
func DayText(day profile.Day) string {
	hints := wording.Count(day.Hints, "hint")
	lifts := wording.Count(day.Lifts, "lift")
	return wording.List([]string{hints, lifts, wording.Clock(day.Ticks)})
}

// StreakFigures returns how the player stands with the daily orders as a whole.
func StreakFigures(progress *profile.Progress, today string) []paint.Figure {
	return []paint.Figure{
		widget.Counted("Streak", progress.Streak(today)),
		widget.Counted("Longest", progress.BestStreak()),
		widget.Counted("Solved", progress.DaysSolved()),
	}
}

// EarlierTries returns the lifts and the ticks that an unsolved day has taken, beyond those of a game as it stands.
func EarlierTries(day profile.Day, game *conveyor.Game) (lifts, ticks int) {
	if day.Solved() {
		return 0, 0
	}
	inBlocks := 0
	for _, job := range game.Belt() {
		inBlocks += len(job.Parts())
	}
	return max(0, day.LiftsWith(inBlocks)-game.Stats().Lifts), max(0, day.Ticks-int(game.Ticks()))
}

// A DayRun follows a daily order, and adds the work on it to that of earlier tries.
type DayRun struct {
	follower
	// Share sends the solve that stands for a date.
	Share func(date string)

	now  func() time.Time
	date string
	// parts is the size of the kit.
	parts int
	// uncounted, if it is set, says why this game is not a try at the day.
	uncounted string
	// unsaved is the work since the last Keep.
	unsaved profile.Effort
	// solvedAt is zero until this game has solved the order.
	solvedAt time.Time
}

// FollowDay starts from where a game stands.
func FollowDay(saved *profile.Profile, game *match.Conveyor, takenOver bool, now func() time.Time) *DayRun {
	config, _, _ := match.ConveyorConfig(game.Setup())
	order, _ := game.Engine.Order()
	r := &DayRun{follower: follow(saved, game), now: now, date: config.Seed, parts: order.Kit.Parts()}
	switch {
	case takenOver:
		r.uncounted = "A game that is taken over from a replay does not go on the calendar."
	case r.date > profile.DateOf(now()):
		r.uncounted = "That day has not come yet, so this does not go on the calendar."
	}
	return r
}

// Note must be called after each tick. It reports whether there is work that a crash must not refund.
func (r *DayRun) Note() (mustSave bool) {
	before := r.unsaved
	if r.newHint() {
		r.unsaved.Hints++
	}
	for i := range r.game.Events {
		if r.game.Events[i].Kind == conveyor.Placed {
			r.unsaved.Placed++
		}
	}
	mustSave = r.unsaved != before
	r.unsaved.Ticks++
	if _, solved := r.judged(); solved {
		r.solve()
	}
	return mustSave
}

func (r *DayRun) solve() {
	r.Keep()
	r.countSolved()
	r.solvedAt = r.now()
	if r.uncounted == "" {
		r.profile.SolveDay(r.date, r.parts, r.solvedAt)
	}
}

// Keep saves the work so far.
func (r *DayRun) Keep() {
	if r.uncounted == "" && r.unsaved != (profile.Effort{}) {
		r.profile.WorkOnDay(r.date, r.unsaved)
	}
	r.unsaved = profile.Effort{}
}

// ListLabel names the list that the day was chosen from.
func (*DayRun) ListLabel() string { return "Calendar" }

// Outcome sums up a game that has ended.
func (r *DayRun) Outcome() catalog.Outcome {
	progress := r.profile.Progress.Get()
	today := profile.DateOf(r.now())
	day := progress.Days[r.date]
	outcome := catalog.Outcome{
		Title:    "Order solved",
		Subtitle: DayName(r.date),
		Why:      "Every part is in.",
		Headline: dayHeadline(r.thisTry()),
		Figures:  StreakFigures(progress, today),
	}
	if day.Solved() && r.uncounted == "" {
		outcome.Share = func() { r.Share(r.date) }
	}
	switch {
	case r.uncounted != "":
		outcome.Remark = r.uncounted
	case !day.SolvedAt.Equal(r.solvedAt):
		outcome.Remark = fmt.Sprintf("Your first solve stands: %s.", DayText(day))
	default:
		outcome.Headline = dayHeadline(day)
		outcome.Remark = aboutStreak(day, progress.Streak(today))
	}
	return outcome
}

func dayHeadline(day profile.Day) catalog.Headline {
	return catalog.Headline{
		Value:  int64(day.Ticks),
		Format: wording.Clock[int64],
		Unit:   wording.Count(day.Hints, "hint"),
		Aside:  wording.Count(day.Lifts, "lift"),
	}
}

func (r *DayRun) thisTry() profile.Day {
	stats := r.game.Engine.Stats()
	effort := profile.Effort{Hints: stats.Hints, Ticks: int(r.game.Engine.Ticks())}
	return profile.Day{Effort: effort, Lifts: stats.Lifts}
}

func aboutStreak(day profile.Day, streak int) string {
	switch {
	case !day.OnTime:
		return "It goes on the calendar. Only an order that is solved on its own day counts for a streak."
	case streak > 1:
		return fmt.Sprintf("That makes %d days in a row. There is a new order tomorrow.", streak)
	}
	return "That starts a streak. There is a new order tomorrow."
}
