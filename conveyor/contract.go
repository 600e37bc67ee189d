package conveyor

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/internal/rng"
)

// contractFlow deals parts from a bag, and moves the belt a notch for each move.
type contractFlow struct{}

// contractState is a plain value, so copying a Game copies it. What it points to never changes.
type contractState struct {
	grade int
	terms *terms
	bag   bag
	tools toolbox

	// passed is how many batches have met their quota, and surplus how far over it the last one was.
	passed  int
	surplus int
	// points is the batch's so far, with those that were carried into it.
	points  int
	carried int
	// judged[:judgedCount] are what its blocks have scored.
	judged      [blocksPerBatch]int
	judgedCount int

	// offers are the latest three. They wait to be taken while offering is set.
	offers      [familyCount]*tool
	offering    bool
	offerChance rng.Source

	// lastPlaced is the part of the last move, if hasPlaced says that it placed one.
	lastPlaced Shape
	hasPlaced  bool
	// closeCall is the number of the latest block to be completed on its last move.
	closeCall int
}

func (contractFlow) check(c Config) error {
	if c.Grade < 0 || c.Grade > highestGrade {
		return &ConfigError{"grade", fmt.Sprintf("grade %d is not valid; choose from 1 to %d", c.Grade, highestGrade)}
	}
	for _, shape := range c.Deal {
		if shape >= shapeCount {
			return &ConfigError{"deal", fmt.Sprintf("%v is not a part, so it cannot be dealt", shape)}
		}
	}
	return nil
}

func (contractFlow) start(g *Game, c Config) {
	grade := cmp.Or(c.Grade, 1)
	terms := termsOf(grade)
	blocks := terms.blocks(c.Seed)
	copy(blocks, c.First)
	g.supply = &supply{opening: blocks}
	g.overhang = OverhangPenalty
	g.contract = contractState{
		grade:       grade,
		terms:       terms,
		bag:         newBag(terms.bag, c.Deal, c.Seed),
		offerChance: rng.New("contract offers " + c.Seed),
	}
	g.loadBelt()
}

func (contractFlow) bin(g *Game) []Slot {
	var slots []Slot
	for _, shape := range g.contract.bag.inBin() {
		slots = append(slots, Slot{shape, 1})
	}
	return slots
}

func (contractFlow) stocks(g *Game, shape Shape) bool {
	return !g.contract.offering && slices.Contains(g.contract.bag.inBin(), shape)
}

func (f contractFlow) move(g *Game, m Move) bool {
	switch m.Action {
	case Take:
		return g.takeOffer(m.Offer)
	case Scrap:
		if !f.stocks(g, m.Part.Shape) {
			return false
		}
		g.events = append(g.events, Event{Kind: Scrapped, Placement: Placement{Part: m.Part}})
		g.finishMove(occasion{shape: m.Part.Shape, scrapped: true})
		return true
	case Place:
		return g.placeDealt(m)
	}
	return false
}

// placeDealt plays a Place, and reports whether it was legal.
func (g *Game) placeDealt(m Move) bool {
	legal := g.placeLiftOrUndo(m)
	if !legal {
		return false
	}
	s := &g.contract
	job := g.job(m.Block)
	if job.Moves == 1 && job.Complete() {
		s.closeCall = job.Number
	}
	g.finishMove(occasion{
		job:      job,
		shape:    m.Part.Shape,
		flush:    !Placement{m.Part, m.At}.hangs(),
		repeated: s.hasPlaced && s.lastPlaced == m.Part.Shape,
	})
	return true
}

// finishMove lets the tools answer a move, replaces its part, and runs the belt a notch.
func (g *Game) finishMove(move occasion) {
	s := &g.contract
	s.lastPlaced = move.shape
	s.hasPlaced = !move.scrapped

	leavesSingle := false
	for used := range s.tools.use(afterMove, move) {
		g.giveMoves(used, move.job)
		leavesSingle = leavesSingle || used.leavesSingle
	}
	if leavesSingle {
		s.bag.swap(move.shape, Single)
	} else {
		s.bag.replace(move.shape)
	}
	g.runNotches(1)
}

// advance runs the belt on for free while there is nothing to do on it.
func (contractFlow) advance(g *Game, _ Input) {
	for g.reason == "" && !g.contract.offering && g.count > 0 && g.nothingToFill() {
		g.runNotches(g.jobs[0].Moves)
	}
}

// stoppingCost counts the rest of the batch as misses, which is the worst that playing on could do.
func (contractFlow) stoppingCost(g *Game) int {
	left := blocksPerBatch - g.contract.judgedCount
	if g.length > 0 {
		judged := g.entered - g.count
		return min(left, g.length-judged)
	}
	return left
}
