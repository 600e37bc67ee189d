package beltmenus

import (
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/puzzles"
	"github.com/conveyor/conveyor/ui/internal/scoreboard"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is the last line of each mode's card.

func (s *modes) allProgress() map[conveyor.Mode]widget.Progress {
	return map[conveyor.Mode]widget.Progress{
		conveyor.Arcade:     s.bestOf(conveyor.Arcade),
		conveyor.Shift:      s.bestOf(conveyor.Shift),
		conveyor.Zen:        s.bestOf(conveyor.Zen),
		conveyor.Contract:   s.contractProgress(),
		conveyor.DailyOrder: s.dayProgress(),
		conveyor.Orders:     s.starsOf(puzzles.Campaign{Profile: s.Profile}.Tally(profile.Campaign()...)),
		conveyor.Puzzles:    s.starsOf(puzzles.BuiltIn(s.Profile).Tally()),
	}
}

func (s *modes) bestOf(mode conveyor.Mode) widget.Progress {
	best := scoreboard.Best(s.Profile, s.setupFor(mode))
	if best == "" {
		return widget.Progress{Text: "No score yet"}
	}
	return widget.Progress{Text: "Best " + best, Color: s.Stage.Canvas.Accent}
}

func (s *modes) starsOf(tally puzzles.Tally) widget.Progress {
	progress := widget.Progress{Text: tally.StarsText(), Star: true}
	if tally.Stars > 0 {
		progress.Color = s.Stage.Canvas.Accent
	}
	return progress
}

// contractProgress is for the hardest grade that is open.
func (s *modes) contractProgress() widget.Progress {
	c := s.Stage.Canvas
	saved := s.Profile.Progress.Get()
	grade := saved.HighestGrade()
	table := s.Profile.Scores.Get().Table(profile.TableFor(contractAt(grade).Current()))
	passed := 0
	if len(table.Entries) > 0 {
		passed = table.Entries[0].Batches
	}
	progress := widget.Progress{Color: c.Accent}
	switch {
	case saved.GradeWon >= conveyor.HighestGrade():
		passed = conveyor.ContractBatches()
		progress = widget.Progress{Text: "Every grade won", Color: c.Good}
	case grade > 1:
		progress.Text = fmt.Sprintf("Grade %d: %d of %d", grade, passed, conveyor.ContractBatches())
	case passed > 0:
		progress.Text = fmt.Sprintf("Best: batch %d", passed)
	default:
		progress = widget.Progress{Text: "No batch yet"}
	}
	for batch := range conveyor.ContractBatches() {
		progress.Lamps = append(progress.Lamps, batch < passed)
	}
	return progress
}

// dayProgress has a lamp for each day of the week that ends today.
func (s *modes) dayProgress() widget.Progress {
	c := s.Stage.Canvas
	saved := s.Profile.Progress.Get()
	today := s.today()
	streak := saved.Streak(today)
	progress := widget.Progress{Color: c.Good}
	switch solved := saved.Days[today].Solved(); {
	case solved && streak > 1:
		progress.Text = fmt.Sprintf("%d days in a row", streak)
	case solved:
		progress.Text = "Done today"
	case streak > 0:
		progress = widget.Progress{Text: fmt.Sprintf("Streak of %d to keep", streak), Color: c.Accent}
	default:
		progress = widget.Progress{Text: "Not done yet", Color: c.Accent}
	}
	for ago := daysInWeek - 1; ago >= 0; ago-- {
		progress.Lamps = append(progress.Lamps, saved.Days[profile.DaysAfter(today, -ago)].OnTime)
	}
	return progress
}
