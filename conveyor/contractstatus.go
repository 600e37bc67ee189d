package conveyor

import "slices"

// A ContractStatus is where a Contract stands. Later releases may add fields.
type ContractStatus struct {
	// Grade is the Config's, from 1.
	Grade int
	// Passed is how many batches have met their quota. Batch is the one in play, or the next while Offers wait.
	Passed int
	Batch  Batch
	// Schedule is every batch, so that a player can choose tools with the later ones in mind.
	Schedule []Batch
	// Points is the batch's so far: what each of its blocks has scored, in Judged, and what was Carried into it.
	Points  int
	Judged  []int
	Carried int
	// Surplus is how far the last batch to end was over its quota, or under it.
	Surplus int

	// Next is the parts that will be dealt first.
	Next []Shape
	// Owned is every part that the player has. Undrawn is those not yet dealt or shown in Next since the last shuffle.
	Owned, Undrawn Kit
	// Drawn is how many parts have been dealt or shown in Next since the start, those of Config.Deal first.
	Drawn int
	// LastPlaced is the shape of the last move's part, if HasPlaced says that the move was not a scrap.
	// A tool may reward placing the same shape again.
	LastPlaced Shape
	HasPlaced  bool

	// Offers is empty unless the player must take a tool before going on.
	Offers []Tool
	// Tools is in the order of taking.
	Tools []HeldTool
}

// A HeldTool is a tool that the player has taken.
type HeldTool struct {
	Tool Tool
	// Copies is how often it was taken, and Uses how many are left in this batch, or Unlimited.
	Copies, Uses int
}

// Contract returns where a game of Contract stands. In other modes it is zero.
func (g *Game) Contract() ContractStatus {
	if !g.mode.Dealt {
		return ContractStatus{}
	}
	s := &g.contract
	status := ContractStatus{
		Grade:      s.grade,
		Passed:     s.passed,
		Batch:      s.batch(),
		Schedule:   slices.Clone(s.terms.batches[:]),
		Points:     s.points,
		Judged:     slices.Clone(s.judged[:s.judgedCount]),
		Carried:    s.carried,
		Surplus:    s.surplus,
		Next:       slices.Clone(s.bag.next[:]),
		Owned:      s.bag.owned,
		Undrawn:    s.bag.undrawn,
		Drawn:      s.bag.drawn,
		LastPlaced: s.lastPlaced,
		HasPlaced:  s.hasPlaced,
	}
	for _, held := range s.tools.all() {
		status.Tools = append(status.Tools, HeldTool{held.name, held.copies, held.usesLeft()})
	}
	if s.offering {
		for _, offer := range s.offers {
			status.Offers = append(status.Offers, offer.name)
		}
	}
	return status
}
