package profile

import (
	"slices"
	"time"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/replay"
)

// This file is the earlier runs that a race for lines is measured against.

// recentRuns is how many of a table's latest runs make its mean.
const recentRuns = 10

// A Run is a finished race for lines, whether or not it won a place in its table.
type Run struct {
	// Game is the ID that the game first had.
	Game   string       `json:"game"`
	Date   time.Time    `json:"date"`
	Splits match.Splits `json:"splits"`
}

// withRun returns the table with one more run as its latest, unless it has that run already.
func (t Table) withRun(run Run) Table {
	if run.Splits.Passed() == match.Quarters && !t.hasRun(run) {
		t.Recent = latest(append(slices.Clone(t.Recent), run))
	}
	return t
}

func (t Table) hasRun(run Run) bool {
	return slices.ContainsFunc(t.Recent, func(kept Run) bool { return kept.Game == run.Game })
}

// withRunsOf returns the table with the latest of its own runs and another's, by their dates.
func (t Table) withRunsOf(other Table) Table {
	unseen := slices.DeleteFunc(slices.Clone(other.Recent), t.hasRun)
	if len(unseen) > 0 {
		all := slices.Concat(t.Recent, unseen)
		slices.SortStableFunc(all, func(a, b Run) int { return a.Date.Compare(b.Date) })
		t.Recent = latest(all)
	}
	return t
}

func latest(runs []Run) []Run { return runs[max(0, len(runs)-recentRuns):] }

// Targets are the splits to beat. Those that are not known are zero.
type Targets struct {
	Best, Mean match.Splits
	// Runs is how many the Mean is of.
	Runs int
}

// Targets returns those for the table's next run.
func (t Table) Targets() (targets Targets) {
	if t.Race && len(t.Entries) > 0 {
		targets.Best = t.Entries[0].Splits
		// Even a best whose replay is gone has its finishing time.
		targets.Best[match.Quarters-1] = t.Entries[0].Ticks
	}
	runs := latest(t.Recent)
	targets.Runs = len(runs)
	if len(runs) == 0 {
		return targets
	}
	for quarter := range targets.Mean {
		sum := 0
		for _, run := range runs {
			sum += run.Splits[quarter]
		}
		targets.Mean[quarter] = (sum + len(runs)/2) / len(runs)
	}
	return targets
}

// FindBestSplits is for a table whose best run was kept without splits. It plays that run's replay, keeps
// them with the score, and calls found from the Store's Poll. With no such replay it never calls found.
func (p *Profile) FindBestSplits(table Table, found func(match.Splits)) {
	if len(table.Entries) == 0 || table.Entries[0].Splits.Passed() > 0 {
		return
	}
	best := table.Entries[0]
	p.LoadReplay(best.Replay, func(r *replay.Replay, err error) {
		if err != nil {
			return
		}
		splits := splitsOf(r)
		if splits[match.Quarters-1] != best.Ticks {
			return
		}
		p.Scores.Update(func(s *Scores) {
			kept := s.Table(Table{ID: table.ID})
			if rank := kept.Rank(best.Replay); rank > 0 {
				kept.Entries[rank-1].Splits = splits
			}
		})
		found(splits)
	})
}

func splitsOf(r *replay.Replay) match.Splits {
	player, err := replay.NewPlayer(r)
	if err != nil {
		return match.Splits{}
	}
	player.Seek(player.Length())
	return player.Game.Summary().Splits
}
