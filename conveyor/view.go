package conveyor

import (
	"slices"
)

// This file is what a program can ask of a game in any mode.

// Worth returns what a block would score if it were judged as it is.
func (g *Game) Worth(job *Job) int { return g.mode.flow.worth(g, job) }

// Bin returns the parts that the player can pick from now, in their places.
func (g *Game) Bin() []Slot { return g.mode.flow.bin(g) }

// Belt returns the blocks now on the belt, front first.
func (g *Game) Belt() []Job { return slices.Clone(g.jobs[:g.count]) }

// Revision returns the revision of the rules in play.
func (g *Game) Revision() int { return g.revision }

// Traits returns the traits of the game's mode.
func (g *Game) Traits() Traits { return g.mode.Traits }

// Overhang returns the game's overhang rule.
func (g *Game) Overhang() Overhang { return g.overhang }

// Ticks returns how many ticks have been played.
func (g *Game) Ticks() Ticks { return g.now }

// Score returns the points so far, which can be below zero.
func (g *Game) Score() int { return g.score }

// StoppingCost returns the points that the player would lose by ending the game now, so that stopping never pays.
func (g *Game) StoppingCost() int {
	if g.reason != "" {
		return 0
	}
	return g.mode.flow.stoppingCost(g)
}

// Stats returns the counts so far.
func (g *Game) Stats() Stats {
	stats := g.stats
	stats.Batches = g.contract.passed
	return stats
}

// Reason returns why the game ended, or "" while it goes on.
func (g *Game) Reason() Reason { return g.reason }
