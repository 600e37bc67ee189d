package conveyor

import (
	"slices"

	"github.com/conveyor/conveyor/internal/rng"
)

// makeOffers picks a tool of each family, so that the choice is always between kinds of help.
func (s *contractState) makeOffers() {
	// Every tool is shuffled, so the numbers that are drawn do not depend on what the player has taken.
	order := make([]*tool, len(tools))
	for i := range tools {
		order[i] = &tools[i]
	}
	rng.Shuffle(&s.offerChance, order)

	var offers []*tool
	var offered [familyCount]bool
	for _, t := range order {
		justOffered := slices.Contains(s.offers[:], t)
		if !offered[t.family] && !justOffered && s.tools.hasRoomFor(t) {
			offered[t.family] = true
			offers = append(offers, t)
		}
	}
	copy(s.offers[:], offers)
	s.offering = true
}

// takeOffer takes an offer, counted from 1, and starts the next batch. It reports whether there was such an offer.
func (g *Game) takeOffer(offer int) bool {
	s := &g.contract
	if !s.offering || offer < 1 || offer > len(s.offers) {
		return false
	}
	taken := s.offers[offer-1]
	s.offering = false
	s.tools.add(taken)
	s.bag.change(taken.parts)
	for range taken.places {
		s.bag.widenBin()
	}
	g.events = append(g.events, Event{Kind: Taken, Tool: taken.name})
	g.openBatch()
	return true
}

// openBatch lets the tools that act at the start of a batch do so.
func (g *Game) openBatch() {
	s := &g.contract
	for used := range s.tools.use(batchOpens, occasion{surplus: s.surplus}) {
		g.addMoves(used.moves)
		s.carried += used.points
		s.points += used.points
		g.events = append(g.events, Event{Kind: ToolUsed, Tool: used.name, Moves: used.moves, Points: used.points})
	}
}
