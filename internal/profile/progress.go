package profile

import (
	"slices"

	"github.com/conveyor/conveyor/conveyor"
)

var progressFile = jsonFile[Progress]("progress.json")

// Progress is progress.json.
type Progress struct {
	// LessonSeen is for the belt's lesson, and Lessons names the others that have been finished or skipped.
	LessonSeen bool     `json:"lesson_seen"`
	Lessons    []string `json:"lessons,omitempty"`
	// Stars is the best for each solved puzzle, by its key: a block's share code, or an order's ID.
	Stars map[string]int `json:"stars"`
	// Hints is how many each puzzle has had since it was last solved, so that starting again refunds none.
	Hints map[string]int `json:"hints,omitempty"`
	// GradeWon is the highest at which a contract has been won.
	GradeWon int `json:"grade_won,omitempty"`
	// Days has each daily order that has been begun, by its date.
	Days map[string]Day `json:"days,omitempty"`
}

// MaxStars is what a puzzle solved with no hint earns.
const MaxStars = 3

// Worth returns the stars that solving a puzzle now would earn: one fewer for each hint, and at least one.
// It is given the hints of the present try, and counts those of earlier tries too.
func (p *Profile) Worth(key string, hints int) int {
	hints = max(hints, p.Progress.Get().Hints[key])
	return max(1, MaxStars-hints)
}

// ChargeHint records that a puzzle has had one more hint.
func (p *Profile) ChargeHint(key string) {
	p.Progress.Update(func(progress *Progress) {
		progress.Hints = withEntry(progress.Hints, key, progress.Hints[key]+1)
	})
}

// Solve records a solved puzzle's stars.
func (p *Profile) Solve(key string, hints int) {
	stars := p.Worth(key, hints)
	p.Progress.Update(func(progress *Progress) {
		progress.Stars = withEntry(progress.Stars, key, max(progress.Stars[key], stars))
		delete(progress.Hints, key)
	})
}

// HighestGrade returns the hardest contract that is open. A win opens the next grade.
func (p *Progress) HighestGrade() int { return 1 + min(max(p.GradeWon, 0), conveyor.HighestGrade()-1) }

// BeltLesson names the lesson of the modes with an endless bin.
const BeltLesson = "belt"

// HasSeen reports whether a lesson has been finished or skipped.
func (p *Progress) HasSeen(lesson string) bool {
	if lesson == BeltLesson {
		return p.LessonSeen
	}
	return slices.Contains(p.Lessons, lesson)
}

// IsNew reports whether the player has had no lesson and no game of Conveyor yet.
func (p *Profile) IsNew() bool {
	progress := p.Progress.Get()
	return !progress.LessonSeen && len(progress.Lessons) == 0 && p.Totals.Get().Conveyor[GamesKey] == 0
}

// MarkSeen records that a lesson has been finished or skipped.
func (p *Progress) MarkSeen(lesson string) {
	if lesson == BeltLesson {
		p.LessonSeen = true
	} else if !p.HasSeen(lesson) {
		p.Lessons = append(p.Lessons, lesson)
	}
}

// takeBest merges a backup's progress with ours, and returns how many puzzles and days it has bettered.
func (p *Progress) takeBest(other Progress) (improved int) {
	p.LessonSeen = p.LessonSeen || other.LessonSeen
	for _, lesson := range other.Lessons {
		p.MarkSeen(lesson)
	}
	p.GradeWon = max(p.GradeWon, other.GradeWon)
	for key, hints := range other.Hints {
		if p.Stars[key] == 0 && hints > p.Hints[key] {
			p.Hints = withEntry(p.Hints, key, hints)
		}
	}
	for key, stars := range other.Stars {
		if stars > p.Stars[key] {
			p.Stars = withEntry(p.Stars, key, stars)
			improved++
		}
	}
	for date, theirs := range other.Days {
		ours := p.Days[date]
		if theirs.Solved() && !ours.Solved() {
			improved++
		}
		p.Days = withEntry(p.Days, date, ours.mergedWith(theirs))
	}
	return improved
}

// withEntry sets a value in a map that may still be nil.
func withEntry[V any](entries map[string]V, key string, value V) map[string]V {
	if entries == nil {
		entries = map[string]V{}
	}
	entries[key] = value
	return entries
}
