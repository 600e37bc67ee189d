package profile

import "time"

// This file keeps the daily orders. A date is the player's own, written as in 2026-12-25.

// An Effort is work on a daily order.
type Effort struct {
	Hints int `json:"hints"`
	// Placed counts every part that was put into a block.
	Placed int `json:"placed"`
	Ticks  int `json:"ticks"`
}

// LiftsWith returns how many parts have come out again, given how many are in the blocks now.
// Counting this way makes a restart cost as much as lifting each part would.
func (e Effort) LiftsWith(inBlocks int) int { return max(0, e.Placed-inBlocks) }

// A Day is all the tries at one daily order, up to its first solve. After that it never changes.
type Day struct {
	Effort
	// Lifts is known once the order is solved.
	Lifts    int       `json:"lifts"`
	SolvedAt time.Time `json:"solved_at,omitzero"`
	// OnTime means that it was solved on its own date, and so counts for a streak.
	OnTime bool `json:"on_time,omitempty"`
}

// Solved reports whether the order has been.
func (d Day) Solved() bool { return !d.SolvedAt.IsZero() }

// DateOf returns the date at a moment, by the clock of that moment's own time zone.
func DateOf(moment time.Time) string { return moment.Format(time.DateOnly) }

// WorkOnDay adds to the effort that a daily order has taken, unless it is solved.
// The effort is added and not set, so that two copies of the game both count.
func (p *Profile) WorkOnDay(date string, more Effort) {
	p.changeUnsolvedDay(date, func(day *Day) {
		day.Hints += more.Hints
		day.Placed += more.Placed
		day.Ticks += more.Ticks
	})
}

// SolveDay records the first solve of a daily order whose kit has some number of parts.
func (p *Profile) SolveDay(date string, parts int, now time.Time) {
	p.changeUnsolvedDay(date, func(day *Day) {
		day.Lifts = day.LiftsWith(parts)
		day.SolvedAt = now.UTC()
		day.OnTime = DateOf(now) == date
	})
}

func (p *Profile) changeUnsolvedDay(date string, change func(*Day)) {
	if p.Progress.Get().Days[date].Solved() {
		return
	}
	p.Progress.Update(func(progress *Progress) {
		day := progress.Days[date]
		// Another copy of the game may have solved it in the meantime.
		if !day.Solved() {
			change(&day)
			progress.Days = withEntry(progress.Days, date, day)
		}
	})
}

// mergedWith keeps the earlier solve or, with none, the greater effort. Merging twice changes nothing more.
func (d Day) mergedWith(other Day) Day {
	first := d
	switch {
	case other.Solved() && (!d.Solved() || other.SolvedAt.Before(d.SolvedAt)):
		first = other
	case !d.Solved():
		first.Hints = max(d.Hints, other.Hints)
		first.Placed = max(d.Placed, other.Placed)
		first.Ticks = max(d.Ticks, other.Ticks)
	}
	// In another time zone, the later solve may have been the one on time.
	first.OnTime = d.OnTime || other.OnTime
	return first
}

// DaysSolved returns how many daily orders are, on time or not.
func (p *Progress) DaysSolved() (solved int) {
	for _, day := range p.Days {
		if day.Solved() {
			solved++
		}
	}
	return solved
}

// Streak returns the days in a row that were solved on time. It is not broken until today has passed unsolved.
func (p *Progress) Streak(today string) int {
	if p.Days[today].OnTime {
		return p.streakUpTo(today)
	}
	return p.streakUpTo(DaysAfter(today, -1))
}

// BestStreak returns the longest that there has been.
func (p *Progress) BestStreak() (best int) {
	for date := range p.Days {
		endsStreak := !p.Days[DaysAfter(date, 1)].OnTime
		if endsStreak {
			best = max(best, p.streakUpTo(date))
		}
	}
	return best
}

func (p *Progress) streakUpTo(date string) (days int) {
	for date != "" && p.Days[date].OnTime {
		days++
		date = DaysAfter(date, -1)
	}
	return days
}

// DaysAfter returns the date some days after another, or "" if that is not a date.
func DaysAfter(date string, days int) string {
	// This is a time in UTC, where no change of the clocks can skip a midnight.
	midnight, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return ""
	}
	return DateOf(midnight.AddDate(0, 0, days))
}
