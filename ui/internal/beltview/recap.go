package beltview

import (
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is what the screens around a game say about it.

// Tips returns what a player could not guess about the game that is starting.
func (v *View) Tips(bool) []string {
	if v.hintUnranks() {
		return []string{"A hint keeps this game off the score tables."}
	}
	return nil
}

// Defeat names the way in which the game was lost, and explains it.
func (v *View) Defeat() (title, why string) {
	if v.game.Reason() != conveyor.QuotaMissed {
		return "Three misses", "A third incomplete block reached the gate."
	}
	status := v.game.Contract()
	const short = "Batch %d scored %d, and its quota was %d."
	return "Quota missed", fmt.Sprintf(short, status.Passed+1, status.Points, status.Batch.Quota)
}

// HasCode reports false, as a game of Conveyor is passed around only as a replay.
func (*View) HasCode() bool { return false }

// Practice reports false, as Conveyor has no mode that starts from a position.
func (*View) Practice() (match.Setup, bool) { return match.Setup{}, false }

// Recap tells an ended game, for its results.
func (v *View) Recap() catalog.Recap {
	stats := v.game.Stats()
	history := &v.match.History
	recap := catalog.Recap{Crates: history.Crates, Scrap: stats.Missed}
	if v.game.Traits().Still {
		recap.Figures = []paint.Figure{
			widget.Captioned("Time", wording.Clock(v.game.Ticks())),
			widget.Counted("Lifts", stats.Lifts),
			widget.Counted("Hints", stats.Hints),
		}
		recap.Run = v.solutionChart()
		recap.Lesson = v.stillLesson()
		return recap
	}
	recap.Headline = v.headline()
	recap.Figures = v.finalFigures()
	recap.Pace = "Pace: blocks a minute"
	recap.Run = blocksChart(v.canvas, history.Blocks)
	recap.Lesson = v.beltLesson()
	if v.game.Traits().Dealt {
		recap.Run = v.batchesChart()
		recap.Lesson = v.contractLesson()
	}
	return recap
}

// headline is what the game is ranked by, and how that came about.
func (v *View) headline() catalog.Headline {
	stats := v.game.Stats()
	// If the game has not ended by itself, its player has stopped it, and the tables get the score after the cost.
	result := v.match.ResultIfQuit()
	if v.match.Traits().ByPar {
		headline := catalog.CountOf(stats.OnPar, "on par")
		headline.Aside = wording.Count(int(result.Score), "point")
		return headline
	}
	headline := catalog.CountOf(result.Score, wording.Number(stats.Complete)+" shipped")
	if stats.Missed > 0 {
		headline.Fault = wording.Number(stats.Missed) + " missed"
	}
	return headline
}

func (v *View) finalFigures() []paint.Figure {
	s := v.game.Stats()
	figures := []paint.Figure{
		widget.Captioned("Time", wording.Clock(v.game.Ticks())),
		widget.Counted("On par", s.OnPar),
		widget.Counted("Best streak", s.LongestStreak),
		widget.Counted("Complete", s.Complete),
		widget.Counted("Missed", s.Missed),
		widget.Counted("Hung out", s.Overhung),
		widget.Counted("Parts", s.Parts),
		widget.Counted("Over par", max(0, s.Parts-s.Par)),
		widget.Counted("Hints", s.Hints),
	}
	if v.match.Traits().ByPar {
		// The headline has the blocks on par already.
		figures[1], figures[3] = figures[3], figures[1]
	}
	return figures
}
