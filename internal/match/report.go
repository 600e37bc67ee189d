package match

import (
	"cmp"
	"fmt"
)

// A Reporter collects what a game announces and does not keep.
type Reporter interface {
	// Note must be called after each Step.
	Note()
	Report(Outcome) Report
}

// A Report is the outcome of playing a replay. Its JSON is what "replay check"
// prints, so fields may be added but never changed.
type Report interface {
	// Text gives the report as "replay check" prints it for people.
	Text() string
	// Shared returns the game as the code that its own players pass around, if they have one.
	Shared() string
}

// An Outcome is the part of a Report that every kind of game has.
type Outcome struct {
	Game   Kind   `json:"game"`
	Ticks  int    `json:"ticks"`
	Over   bool   `json:"over"`
	Reason string `json:"reason"`
	Score  int64  `json:"score"`
	// Hash is the state hash after the last tick.
	Hash string `json:"hash"`
}

// OutcomeOf describes a game that stands at a result, which differs from the game's own if its player quit.
func OutcomeOf(g Game, result Result) Outcome {
	return Outcome{
		Game: g.Setup().Kind(), Ticks: result.Ticks, Over: result.Over(), Reason: result.Reason, Score: result.Score,
		Hash: fmt.Sprintf("%08x", g.Hash()),
	}
}

func (o Outcome) headline() string {
	return fmt.Sprintf("%s: score %d after %d ticks, %s\n", o.Game, o.Score, o.Ticks, cmp.Or(o.Reason, "not over"))
}
