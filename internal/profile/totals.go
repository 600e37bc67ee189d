package profile

import (
	"slices"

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
	// Counted names the last games in the sums, so that one that is continued in two places counts once.
	Counted []string `json:"counted,omitempty"`
}

// keptCounted is twice the replays that are kept, which are the games that could be continued again.
const keptCounted = 2 * keptReplays

// Spins counts a game's T-spins, mini and full.
func Spins(s tetris.Stats) (n int) {
	for lines := range s.Clears[tetris.FullSpin] {
		n += s.Clears[tetris.MiniSpin][lines] + s.Clears[tetris.FullSpin][lines]
	}
	return n
}

// Counted reports whether a game has already ended and been counted, here or in another copy.
func (p *Profile) Counted(r *replay.Replay) bool {
	return slices.Contains(p.Totals.Get().Counted, r.Origin())
}

// count adds what the player did in an ended game, leaving out any part that came from a replay.
func (p *Profile) count(r *replay.Replay, ended *replay.Match) {
	inherited, err := r.Inherited()
	if err != nil {
		return // a game that has been played can always start
	}
	origin := r.Origin()
	before, after := totalsOf(inherited), totalsOf(ended)
	p.Totals.Update(func(all *Totals) {
		if slices.Contains(all.Counted, origin) {
			return
		}
		all.Counted = append(all.Counted[max(0, len(all.Counted)+1-keptCounted):], origin)
		if r.Game == replay.Tetris {
			all.addTetris(before, after)
		} else {
			all.addConveyor(before, after)
		}
	})
}

// CountPuzzle adds a solved puzzle as a game of its own, since a run of puzzles seldom has an end.
func (p *Profile) CountPuzzle(job conveyor.Job, ticks int) {
	var solved Totals
	solved.Conveyor.Ticks = int64(ticks)
	solved.Conveyor.Complete = 1
	solved.Conveyor.OnPar = 1
	solved.Conveyor.Parts = int64(len(job.Parts()))
	p.Totals.Update(func(all *Totals) { all.addConveyor(Totals{}, solved) })
}

// totalsOf returns the sums of one game as it stands.
func totalsOf(m *replay.Match) (all Totals) {
	ticks := int64(m.Result().Ticks)
	if m.Conveyor != nil {
		s, t := m.Conveyor.Stats(), &all.Conveyor
		t.Ticks = ticks
		t.Complete = int64(s.Complete)
		t.Missed = int64(s.Missed)
		t.OnPar = int64(s.OnPar)
		t.Parts = int64(s.Parts)
		t.LongestStreak = int64(s.LongestStreak)
		return all
	}
	s, t := m.Tetris.Stats(), &all.Tetris
	t.Ticks = ticks
	t.Pieces = int64(s.Pieces)
	t.Efficient = int64(s.Efficient)
	t.Lines = int64(m.Tetris.Lines())
	t.Tetrises = int64(s.Clears[tetris.NoSpin][4])
	t.Spins = int64(Spins(s))
	t.LongestCombo = int64(s.LongestCombo)
	return all
}

func (all *Totals) addTetris(from, to Totals) {
	t, before, after := &all.Tetris, from.Tetris, to.Tetris
	t.Games++
	t.Ticks += gain(before.Ticks, after.Ticks)
	t.Pieces += gain(before.Pieces, after.Pieces)
	t.Efficient += gain(before.Efficient, after.Efficient)
	t.Lines += gain(before.Lines, after.Lines)
	t.Tetrises += gain(before.Tetrises, after.Tetrises)
	t.Spins += gain(before.Spins, after.Spins)
	if after.LongestCombo > before.LongestCombo {
		t.LongestCombo = max(t.LongestCombo, after.LongestCombo)
	}
}

func (all *Totals) addConveyor(from, to Totals) {
	t, before, after := &all.Conveyor, from.Conveyor, to.Conveyor
	t.Games++
	t.Ticks += gain(before.Ticks, after.Ticks)
	t.Complete += gain(before.Complete, after.Complete)
	t.Missed += gain(before.Missed, after.Missed)
	t.OnPar += gain(before.OnPar, after.OnPar)
	t.Parts += gain(before.Parts, after.Parts)
	if after.LongestStreak > before.LongestStreak {
		t.LongestStreak = max(t.LongestStreak, after.LongestStreak)
	}
}

// gain is never below zero, though undo can take a game back past where it was taken over.
func gain(before, after int64) int64 { return max(0, after-before) }
