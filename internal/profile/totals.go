package profile

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/tetris"
)

// Totals is statistics.json: the sums over every finished game.
type Totals struct {
	Tetris struct {
		Games        int64 `json:"games"`
		Ticks        int64 `json:"ticks"`
		Pieces       int64 `json:"pieces"`
		Efficient    int64 `json:"efficient"`
		Lines        int64 `json:"lines"`
		Tetrises     int64 `json:"tetrises"`
		Spins        int64 `json:"spins"`
		LongestCombo int64 `json:"longest_combo"`
	} `json:"tetris"`
	Conveyor struct {
		Games         int64 `json:"games"`
		Ticks         int64 `json:"ticks"`
		Complete      int64 `json:"complete"`
		Missed        int64 `json:"missed"`
		OnPar         int64 `json:"on_par"`
		Parts         int64 `json:"parts"`
		LongestStreak int64 `json:"longest_streak"`
	} `json:"conveyor"`
}

// Spins counts a game's T-spins, mini and full.
func Spins(s tetris.Stats) (n int) {
	for lines := range s.Clears[tetris.FullSpin] {
		n += s.Clears[tetris.MiniSpin][lines] + s.Clears[tetris.FullSpin][lines]
	}
	return n
}

func (p *Profile) count(m *replay.Match) {
	ticks := int64(m.Result().Ticks)
	if m.Conveyor != nil {
		s := m.Conveyor.Stats()
		p.Totals.Update(func(all *Totals) {
			t := &all.Conveyor
			t.Games++
			t.Ticks += ticks
			t.Complete += int64(s.Complete)
			t.Missed += int64(s.Missed)
			t.OnPar += int64(s.OnPar)
			t.Parts += int64(s.Parts)
			t.LongestStreak = max(t.LongestStreak, int64(s.LongestStreak))
		})
		return
	}
	s, lines := m.Tetris.Stats(), m.Tetris.Lines()
	p.Totals.Update(func(all *Totals) {
		t := &all.Tetris
		t.Games++
		t.Ticks += ticks
		t.Pieces += int64(s.Pieces)
		t.Efficient += int64(s.Efficient)
		t.Lines += int64(lines)
		t.Tetrises += int64(s.Clears[tetris.NoSpin][4])
		t.Spins += int64(Spins(s))
		t.LongestCombo = max(t.LongestCombo, int64(s.LongestCombo))
	})
}

// Progress is progress.json.
type Progress struct {
	LessonSeen bool `json:"lesson_seen"`
	// Stars is the best for each solved puzzle, by share code.
	Stars map[string]int `json:"stars"`
}

// MaxStars is what a puzzle solved with no hint earns.
const MaxStars = 3

// StarsFor returns what a solved puzzle earns: one fewer for each hint, and at least one.
func StarsFor(job conveyor.Job) int { return max(1, MaxStars-job.Hints) }

// Solve records a solved puzzle.
func (p *Profile) Solve(job conveyor.Job) {
	p.Progress.Update(func(progress *Progress) {
		if progress.Stars == nil {
			progress.Stars = map[string]int{}
		}
		progress.Stars[job.Block.Code()] = max(progress.Stars[job.Block.Code()], StarsFor(job))
	})
}
