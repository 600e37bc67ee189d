package conveyor

import (
	"slices"

	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/rng"
)

// This file is the modelled player who looks three moves ahead. The bin and the next two parts show just that far.

const (
	plannedMoves = 3
	// After each move it keeps so many plans, and tries so many places and every scrap on each.
	keptPlans   = 4
	triedPlaces = 5
)

// What the planner makes of things, in hundredths of a move.
const (
	valueOfPoint  = 400
	valueOfMove   = 100
	valueOfSingle = 70
)

// A plan is a copy of the game after some moves.
type plan struct {
	game  Game
	first Move
	// gained is the moves that tools have given on the way.
	gained int
	value  int
}

// A planner keeps its lists from move to move, to spare the memory.
type planner struct {
	// lastSeen is the number of the last block in sight. Those that come on during a plan are left out of it.
	lastSeen int
	work     *workTable
	plans    [2][]plan
	events   []Event
}

func newPlanner() contractPlayer { return new(planner).choose }

func (p *planner) choose(g *Game, _ *rng.Source) Move {
	p.lastSeen = g.entered
	p.work = workTableFor(g.contract.bag.owned)
	kept := []*plan{{game: *g}}
	for depth := range plannedMoves {
		plans := p.plans[depth%2][:0]
		for _, earlier := range kept {
			plans = p.extend(plans, earlier)
		}
		p.plans[depth%2] = plans
		kept = kept[:0]
		for i := range plans {
			kept = append(kept, &plans[i])
		}
		slices.SortStableFunc(kept, func(a, b *plan) int { return b.value - a.value })
		// The same moves in another order have the same value, and would crowd out the rest.
		kept = slices.CompactFunc(kept, func(a, b *plan) bool { return a.value == b.value })
		kept = kept[:min(len(kept), keptPlans)]
	}
	return kept[0].first
}

// extend adds the plans that are one move longer than an earlier one.
func (p *planner) extend(plans []plan, earlier *plan) []plan {
	g := &earlier.game
	if g.reason != "" || g.contract.offering || firstUnfinished(g).Number > p.lastSeen {
		return append(plans, *earlier)
	}
	for _, m := range p.likelyMoves(g) {
		plans = append(plans, *earlier)
		longer := &plans[len(plans)-1]
		if longer.first.Action == 0 {
			longer.first = m
		}
		longer.game.events = p.events
		p.events = longer.game.Step(Input{Move: m})
		for i := range p.events {
			longer.gained += p.events[i].Moves
		}
		longer.value = p.value(&longer.game) + longer.gained*valueOfMove
	}
	return plans
}

// likelyMoves returns the places that look best at a glance, and the scraps.
func (p *planner) likelyMoves(g *Game) []Move {
	type glance struct {
		spot   *spot
		job    *Job
		rating int
	}
	best := make([]glance, 0, triedPlaces+1)
	for i := range g.jobs[:g.count] {
		job := &g.jobs[i]
		if job.Number > p.lastSeen {
			break
		}
		holes := job.Holes()
		before := p.work.workIn(holes)
		mayHang := job.Overhangs() || hasSaw(g) || job.Moves <= parOfHoles(holes)+1
		eachSpot(g, job, mayHang, func(s *spot) {
			rating := before - p.work.workIn(holes&^s.cells) - 3*job.Moves
			if s.hanging {
				rating -= valueOfMove / 2
			}
			if s.Part.Shape == Single {
				rating -= valueOfSingle / 2
			}
			place := len(best)
			for place > 0 && best[place-1].rating < rating {
				place--
			}
			if place < triedPlaces {
				best = slices.Insert(best, place, glance{s, job, rating})
				best = best[:min(len(best), triedPlaces)]
			}
		})
	}
	moves := make([]Move, 0, triedPlaces+mostBinPlaces)
	for _, b := range best {
		moves = append(moves, b.spot.on(b.job))
	}
	for _, shape := range g.contract.bag.inBin() {
		if !slices.Contains(moves, scrapping(shape)) {
			moves = append(moves, scrapping(shape))
		}
	}
	return moves
}

func hasSaw(g *Game) bool {
	saw := g.contract.tools.find(Tool("saw").lookUp())
	return saw != nil && saw.usesLeft() > 0
}

// value rates a position by its points, the work that is left, and whether there are the moves to do it.
func (p *planner) value(g *Game) int {
	value := g.score * valueOfPoint
	if g.reason == QuotaMissed {
		value -= 10 * valueOfPoint
	}
	for _, shape := range g.contract.bag.inBin() {
		if shape == Single {
			value += valueOfSingle
		}
	}
	needed := 0
	sawIsFree := hasSaw(g)
	for i := range g.jobs[:g.count] {
		job := &g.jobs[i]
		if job.Number > p.lastSeen {
			break
		}
		holes := job.Holes()
		points := 1
		if job.Overhangs() {
			if !sawIsFree {
				points = 0
			}
			sawIsFree = false
			value -= valueOfPoint / 4
		}
		if holes.Count() <= 1 {
			if worth := g.Worth(job); holes == forms.Empty || worth > 0 {
				value += worth * valueOfPoint
				continue
			}
		}
		needed += p.work.workIn(holes)
		value += points*valueOfPoint - p.work.workIn(holes) - riskOf(job.Moves*valueOfMove-needed)
	}
	return value
}

// riskOf is what a block may be expected to lose, with so many hundredths of a move to spare.
func riskOf(spare int) int {
	const safe = 3 * valueOfMove
	short := max(0, safe-spare)
	return min(short*short/500, 3*valueOfPoint/2)
}
