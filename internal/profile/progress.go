package profile

import "github.com/conveyor/conveyor/conveyor"

var progressFile = jsonFile[Progress]("progress.json")

// Progress is progress.json.
type Progress struct {
	LessonSeen bool `json:"lesson_seen"`
	// Stars is the best for each solved puzzle, by share code.
	Stars map[string]int `json:"stars"`
	// Hints is how many each puzzle has had since it was last solved, so that starting again refunds none.
	Hints map[string]int `json:"hints,omitempty"`
}

// MaxStars is what a puzzle solved with no hint earns.
const MaxStars = 3

// StarsFor returns what a solved puzzle earns: one fewer for each hint, and at least one.
func StarsFor(job conveyor.Job) int { return max(1, MaxStars-job.Hints) }

// Worth returns what the player would earn by solving a puzzle now, counting the hints of earlier tries.
func (p *Profile) Worth(job conveyor.Job) int {
	job.Hints = max(job.Hints, p.Progress.Get().Hints[job.Block.Code()])
	return StarsFor(job)
}

// ChargeHint records that a puzzle has had one more hint.
func (p *Profile) ChargeHint(puzzle conveyor.Block) {
	p.Progress.Update(func(progress *Progress) {
		if progress.Hints == nil {
			progress.Hints = map[string]int{}
		}
		progress.Hints[puzzle.Code()]++
	})
}

// Solve records a solved puzzle's stars.
func (p *Profile) Solve(job conveyor.Job) {
	code := job.Block.Code()
	stars := p.Worth(job)
	p.Progress.Update(func(progress *Progress) {
		if progress.Stars == nil {
			progress.Stars = map[string]int{}
		}
		progress.Stars[code] = max(progress.Stars[code], stars)
		delete(progress.Hints, code)
	})
}
