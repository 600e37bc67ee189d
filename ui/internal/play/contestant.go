package play

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/challenge"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/task"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// This file puts the games of a contest into words and numbers.

// A contestant is one side of a contest: a game that has been checked by playing it.
type contestant struct {
	name   string
	record *replay.Replay
	traits match.Traits
	*challenge.Rival
}

// you is the name of the player's side.
const you = "You"

func newContestant(name string, record *replay.Replay, checked *challenge.Rival) *contestant {
	return &contestant{name: name, record: record, traits: record.Setup.Traits(), Rival: checked}
}

// checkContestant plays the whole game, so it belongs in the background.
func checkContestant(name string, record *replay.Replay, report task.Report) (*contestant, error) {
	checked, err := challenge.NewRival(record, report)
	if err != nil {
		return nil, fmt.Errorf("the game does not play as it was recorded: %w", err)
	}
	return newContestant(name, record, checked), nil
}

// byCount reports whether a game is ranked by its own measure before its points.
func byCount(traits match.Traits) bool {
	return traits.Race || traits.Puzzles || traits.ByPar || traits.Batches
}

// lead is the number that shows who is ahead. Batches are too few for that, so their points stand in.
func lead(traits match.Traits, p match.Progress) int64 {
	if byCount(traits) && !traits.Batches {
		return int64(p.Count)
	}
	return p.Score
}

var measureNames = map[match.Measure]string{
	match.Lines:   "Lines",
	match.Garbage: "Rows dug",
	match.Level:   "Level",
	match.Blocks:  "Shipped",
	match.OnPar:   "On par",
	match.Batches: "Batches",
	match.Solved:  "Solved",
}

// countFigure gives the mode's own measure, as in "12 of 40".
func countFigure(p match.Progress) paint.Figure {
	figure := paint.Figure{Caption: measureNames[p.Measure], Value: wording.Number(p.Count)}
	if p.Goal > 0 {
		figure.Value = fmt.Sprintf("%s of %s", figure.Value, wording.Number(p.Goal))
	}
	return figure
}

// racedToGoal reports whether the time is what the game has to show.
func (c *contestant) racedToGoal() bool {
	return (c.traits.Race || c.traits.Puzzles) && c.Result.Reason == match.GoalReached
}

// figures sums the game up. Two games of one contest have the same captions.
func (c *contestant) figures() []paint.Figure {
	count := countFigure(c.Final)
	points := paint.Figure{Caption: "Points", Value: wording.Number(c.Result.Score)}
	time := paint.Figure{Caption: "Time", Value: wording.Stopwatch(c.Result.Ticks)}
	switch {
	case c.traits.Puzzles:
		return []paint.Figure{count, time}
	case c.traits.Race:
		return []paint.Figure{count, time, points}
	case byCount(c.traits):
		return []paint.Figure{count, points, time}
	}
	return []paint.Figure{points, count, time}
}

// headline returns the figure to beat, and the others.
func (c *contestant) headline() (first paint.Figure, others []paint.Figure) {
	all := c.figures()
	if c.racedToGoal() {
		all[0], all[1] = all[1], all[0]
	}
	return all[0], all[1:]
}
