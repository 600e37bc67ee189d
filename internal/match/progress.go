package match

import "cmp"

// This file says how far a game has come, and which of two is the better.

// A Measure is something that games are counted or compared by.
type Measure uint8

// The measures.
const (
	Points Measure = iota
	Lines
	// Garbage is the rows that have been dug out.
	Garbage
	Level
	// Blocks is those that were complete when they were judged.
	Blocks
	OnPar
	Batches
	// Solved is puzzles or orders.
	Solved
	Hints
	Lifts
	// Time is in ticks.
	Time
	// Finish is 1 for a game that has reached its goal, and otherwise 0.
	Finish
)

// Progress is how far a game has come.
type Progress struct {
	Score int64
	// Measure is the mode's own, such as Lines for a sprint. Count is how many there are so far,
	// and Goal is how many end the game, or 0.
	Measure     Measure
	Count, Goal int
	// Judged is how many blocks have been, in a game that is ranked by batches. Two such
	// games are compared block by block, since their players may think for as long as they like.
	Judged int
}

// A Mark is one figure that a game is ranked by.
type Mark struct {
	Measure Measure
	Value   int64
}

// Compare is above zero if m is the better of two Marks of one Measure, and below zero if it is the worse.
func (m Mark) Compare(other Mark) int {
	if m.Measure == Hints || m.Measure == Lifts || m.Measure == Time {
		return cmp.Compare(other.Value, m.Value)
	}
	return cmp.Compare(m.Value, other.Value)
}

// MarksOf returns what a game that ended in a result is ranked by, the weightiest first. Two games
// from one Setup have the same measures up to the first Mark that differs, and that one decides between them.
func MarksOf(g Game, result Result) []Mark {
	traits := g.Traits()
	progress := g.Progress()
	count := Mark{progress.Measure, int64(progress.Count)}
	points := Mark{Points, result.Score}
	onPar := Mark{OnPar, int64(g.Summary().OnPar)}
	elapsed := Mark{Time, int64(result.Ticks)}
	finished := result.Reason == GoalReached
	switch {
	case traits.Race && finished:
		return []Mark{{Finish, 1}, elapsed}
	case traits.Race:
		return []Mark{{Finish, 0}, count}
	case traits.Puzzles && finished:
		return append(append([]Mark{count}, g.Slips()...), elapsed)
	case traits.Puzzles:
		// Giving up sooner must not count as being quicker.
		return []Mark{count}
	case traits.ByPar:
		return []Mark{onPar, points}
	case traits.Batches:
		return []Mark{count, points, onPar}
	}
	return []Mark{points, onPar}
}
