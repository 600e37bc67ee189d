package conveyor

import (
	"slices"
	"sync"

	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/rng"
)

// This file has the simple modelled players of Contract. They see only what a person sees, and act only by Step.

// A contractPlayer chooses the next move, while no offer waits.
type contractPlayer func(*Game, *rng.Source) Move

// A spot is a place for a part on a block with no solid square.
type spot struct {
	Placement
	cells   forms.Form
	hanging bool
}

// allSpots lists the spots of each shape.
var allSpots = sync.OnceValue(func() (spots *[shapeCount][]spot) {
	spots = new([shapeCount][]spot)
	for shape := range shapeCount {
		var seen []forms.Form
		for turns := range 4 {
			part := Part{Shape: shape}.Turn(turns)
			if !slices.Contains(seen, part.Form()) {
				seen = append(seen, part.Form())
				spots[shape] = append(spots[shape], spotsOf(part)...)
			}
		}
	}
	return spots
})

func spotsOf(part Part) (spots []spot) {
	for y := 1 - forms.Size; y < forms.Size; y++ {
		for x := 1 - forms.Size; x < forms.Size; x++ {
			p := Placement{part, forms.Point{X: x, Y: y}}
			if p.inside() != forms.Empty {
				spots = append(spots, spot{p, p.inside(), p.hangs()})
			}
		}
	}
	return spots
}

// eachSpot visits the legal places on a block for the parts in the bin.
func eachSpot(g *Game, job *Job, withOverhang bool, visit func(*spot)) {
	holes := job.Holes()
	if holes == forms.Empty {
		return
	}
	overhangs := job.Overhangs()
	bin := g.contract.bag.inBin()
	for place, shape := range bin {
		if slices.Index(bin, shape) < place {
			continue
		}
		spots := allSpots()[shape]
		for i := range spots {
			s := &spots[i]
			if s.cells&^holes != forms.Empty || s.hanging && !withOverhang {
				continue
			}
			// Only two hanging parts can meet anywhere but in the holes.
			if s.hanging && overhangs && !g.Check(job.Number, s.Placement).Legal {
				continue
			}
			visit(s)
		}
	}
}

func (s *spot) on(job *Job) Move {
	return Move{Action: Place, Block: job.Number, Part: s.Part, At: s.At}
}

func scrapping(shape Shape) Move { return Move{Action: Scrap, Part: Part{Shape: shape}} }

func scrapAny(g *Game, chance *rng.Source) Move {
	bin := g.contract.bag.inBin()
	return scrapping(bin[chance.Below(len(bin))])
}

func parOfHoles(holes forms.Form) int { return solved().parOf(holes) }

// firstUnfinished returns the front block that has a hole. The belt runs on until there is one.
func firstUnfinished(g *Game) *Job {
	return &g.jobs[slices.IndexFunc(g.jobs[:g.count], func(job Job) bool { return !job.Complete() })]
}

// bestSpot returns the spot that is rated highest, or nil if none is rated above 0.
func bestSpot(g *Game, job *Job, withOverhang bool, rate func(*spot) int) (best *spot) {
	highest := 0
	eachSpot(g, job, withOverhang, func(s *spot) {
		if rating := rate(s); rating > highest {
			best = s
			highest = rating
		}
	})
	return best
}

// mostCells rates a spot by the holes that it fills, and prefers a flush one.
func mostCells(s *spot) int {
	if s.hanging {
		return 2 * s.cells.Count()
	}
	return 2*s.cells.Count() + 1
}

// anyFlushPlace puts any part anywhere that it lies flush.
func anyFlushPlace(g *Game, chance *rng.Source) Move {
	var moves []Move
	for i := range g.jobs[:g.count] {
		job := &g.jobs[i]
		eachSpot(g, job, false, func(s *spot) { moves = append(moves, s.on(job)) })
	}
	if len(moves) == 0 {
		return scrapAny(g, chance)
	}
	return moves[chance.Below(len(moves))]
}

// biggestPart puts the biggest part into the front block that takes one, and lets it hang out at the last moment.
func biggestPart(g *Game, chance *rng.Source) Move {
	for i := range g.jobs[:g.count] {
		job := &g.jobs[i]
		lastMoment := job.Moves <= parOfHoles(job.Holes())
		if s := bestSpot(g, job, lastMoment, mostCells); s != nil {
			return s.on(job)
		}
	}
	return scrapAny(g, chance)
}

// lowersPar uses only the places that lower a block's remaining par, and overhang at the last moment.
func lowersPar(g *Game, chance *rng.Source) Move {
	for i := range g.jobs[:g.count] {
		job := &g.jobs[i]
		holes := job.Holes()
		lowering := func(s *spot) int {
			if parOfHoles(holes&^s.cells) >= parOfHoles(holes) {
				return 0
			}
			return mostCells(s)
		}
		s := bestSpot(g, job, false, lowering)
		if s == nil && job.Moves <= parOfHoles(holes) {
			s = bestSpot(g, job, true, lowering)
		}
		if s != nil {
			return s.on(job)
		}
	}
	return scrapAny(g, chance)
}
