package catalog

import (
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// An Outcome is what the results say of a game that has more to it than a score.
// Each part that is left empty is said in the usual way.
type Outcome struct {
	Title, Subtitle string
	// Why explains the Title, and Remark says what follows from it.
	Why, Remark string
	Headline    Headline
	// Figures take the place of the Recap's.
	Figures []paint.Figure
	// NextLabel, if it is set, offers Next as the game to go on to.
	NextLabel string
	Next      match.Setup
	// Share, if it is set, sends a few lines about the game to someone else.
	Share func()
}

// A Headline is the one number of the results, which counts up from zero.
type Headline struct {
	Value int64
	// Format writes the number. A Headline without one is empty.
	Format func(int64) string
	// Unit follows the number, as in "of 8 batches". Aside goes under that, and Fault stands there for something bad.
	Unit, Aside, Fault string
}

// CountOf returns the Headline for a number of things.
func CountOf[N ~int | ~int64](count N, unit string) Headline {
	return Headline{Value: int64(count), Format: wording.Number[int64], Unit: unit}
}
