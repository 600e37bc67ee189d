package play

import (
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// This file is what the results feel about a game, and when each part of them comes in.

// The moments of a ceremony, in ticks.
const (
	countedAt = 44
	// The stamp is in the air for stampFall ticks before stampedAt.
	stampFall = 9
	stampedAt = 56
	settledAt = stampedAt + scenery.ConfettiTicks
)

// A ceremony is the motion with which the results open. Nothing waits for it.
type ceremony struct {
	// stamp is the outcome, in a word or two.
	stamp string
	mood  scenery.Mood
	// age stops at settledAt, and so does all that is drawn from it.
	age int
	// stamped means that the stamp's sound has been played.
	stamped bool
}

func (r *results) planCeremony() ceremony {
	// Below this place a lost game is a poor one.
	const lastOnPodium = 3
	verdict := r.verdict
	rank := r.rank()
	won := r.record.Result.Reason == match.GoalReached && !r.played.request.Purpose.byBot()
	plan := ceremony{stamp: verdict.title, mood: scenery.Watchful}
	if rank == 1 && r.played.outcome.Title == "" {
		plan.stamp = "New best"
	}
	switch {
	case rank == 1, won:
		plan.mood = scenery.Pleased
	case rank == 0 && r.record.Result.Score <= 0, !verdict.won && (rank == 0 || rank > lastOnPodium):
		plan.mood = scenery.Glum
	}
	if r.stage.Canvas.Calm {
		plan.age = settledAt
	}
	return plan
}

func (c *ceremony) celebrates() bool { return c.mood == scenery.Pleased }

// counted is how far the number, the crates and the chart have got, from 0 to 1.
func (c *ceremony) counted() float64 { return min(1, float64(c.age)/countedAt) }

func (r *results) advanceCeremony() {
	r.age = min(r.age+1, settledAt)
	if r.stamped || r.age < stampedAt {
		return
	}
	r.stamped = true
	r.stage.Play(sound.Land)
	if r.celebrates() {
		r.stage.Play(sound.NewBest)
	}
}
