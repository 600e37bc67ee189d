package conveyor

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/internal/rng"
)

// contractFlow deals parts from a bag, and moves the belt a notch for each move.
type contractFlow struct{}

var batches = [Batches]Batch{
	{2, 6, 2, 3}, {3, 5, 3, 3}, {3, 5, 3, 4}, {4, 5, 3, 4}, {4, 5, 4, 4}, {5, 5, 4, 4}, {5, 5, 4, 5}, {5, 5, 4, 5},
}

type contractState struct {
	grade, passed, points int
	judged                [BatchBlocks]int
	judgedCount           int
	bin                   [3]Shape
	next                  [2]Shape
	given                 []Shape
	owned, undrawn        Kit
	chance                rng.Source
	offering              bool
	tools                 [Batches]HeldTool
	toolCount             int
}

func (contractFlow) check(c Config) error {
	if c.Grade < 0 || c.Grade > Grades {
		return &ConfigError{"grade", fmt.Sprintf("grade %d is not valid; choose from 1 to %d", c.Grade, Grades)}
	}
	return nil
}

func (contractFlow) start(g *Game, c Config) {
	g.overhang = OverhangPenalty
	generator := NewGenerator("contract " + c.Seed)
	g.supply = &supply{opening: slices.Clone(c.First)}
	for i := len(c.First); i < Batches*BatchBlocks; i++ {
		block, _ := generator.Next(batches[i/BatchBlocks].LowestPar)
		g.supply.opening = append(g.supply.opening, block)
	}
	s := &g.contract
	*s = contractState{grade: max(c.Grade, 1), given: c.Deal, chance: rng.New("parts " + c.Seed)}
	s.owned = Kit{Single: 3, Bar: 2, Corner: 3, Tee: 2}
	s.next = [2]Shape{s.draw(), s.draw()}
	for i := range s.bin {
		s.refill(i)
	}
	g.fillContractBelt()
}

func (s *contractState) draw() Shape {
	if len(s.given) > 0 {
		shape := s.given[0]
		s.given = s.given[1:]
		return shape
	}
	if s.undrawn.Parts() == 0 {
		s.undrawn = s.owned
	}
	n, shape := s.chance.Below(s.undrawn.Parts()), Shape(0)
	for ; n >= s.undrawn[shape]; shape++ {
		n -= s.undrawn[shape]
	}
	s.undrawn[shape]--
	return shape
}

func (s *contractState) refill(place int) {
	s.bin[place] = s.next[0]
	s.next = [2]Shape{s.next[1], s.draw()}
}

func (g *Game) fillContractBelt() {
	for before := -1; g.count < beltCapacity && g.count > before; {
		before = g.count
		g.bringOn(0)
		if g.count > before {
			g.jobs[before].Moves = batches[(g.entered-1)/BatchBlocks].Moves
			if before > 0 {
				g.jobs[before].Moves += g.jobs[before-1].Moves
			}
		}
	}
	for i := range g.jobs[:g.count] {
		between := batches[(g.jobs[0].Number-1)/BatchBlocks].Moves
		g.jobs[i].Position = BeltLength - Spacing*Distance(g.jobs[0].Moves+i*between)/Distance(between)
	}
}

func (contractFlow) bin(g *Game) (slots []Slot) {
	for _, shape := range g.contract.bin {
		slots = append(slots, Slot{shape, 1})
	}
	return slots
}

func (contractFlow) stocks(g *Game, shape Shape) bool {
	return !g.contract.offering && slices.Contains(g.contract.bin[:], shape)
}

func (f contractFlow) move(g *Game, m Move) bool {
	s := &g.contract
	switch {
	case m.Action == Take && s.offering && m.Offer >= 1 && m.Offer <= len(tools):
		taken := tools[m.Offer-1]
		s.offering = false
		s.owned[taken.adds]++
		s.tools[s.toolCount] = HeldTool{taken.name, 1, Endless}
		s.toolCount++
		g.events = append(g.events, Event{Kind: Taken, Tool: taken.name})
		return true
	case m.Action == Scrap && f.stocks(g, m.Part.Shape):
		g.events = append(g.events, Event{Kind: Scrapped, Placement: Placement{Part: m.Part}})
	case m.Action != Place || !g.placeLiftOrUndo(m):
		return false
	}
	s.refill(slices.Index(s.bin[:], m.Part.Shape))
	g.notch()
	return true
}

func (g *Game) notch() {
	s := &g.contract
	for i := range g.jobs[:g.count] {
		g.jobs[i].Moves--
	}
	if g.jobs[0].Moves == 0 {
		s.judged[s.judgedCount] = g.Worth(&g.jobs[0])
		s.points += s.judged[s.judgedCount]
		s.judgedCount++
		g.judge()
	}
	g.fillContractBelt()
	switch {
	case s.judgedCount < BatchBlocks:
	case s.points < batches[s.passed].Quota:
		g.end(QuotaMissed)
	default:
		s.passed++
		s.points, s.judgedCount, s.offering = 0, 0, s.passed < Batches
		g.events = append(g.events, Event{Kind: BatchPassed})
	}
}

func (contractFlow) advance(g *Game, _ Input) {
	incomplete := func(job Job) bool { return !job.Complete() }
	for g.reason == "" && !g.contract.offering && g.count > 0 && !slices.ContainsFunc(g.jobs[:g.count], incomplete) {
		g.notch()
	}
}

func (contractFlow) worth(g *Game, job *Job) int { return g.plainWorth(job) }

func (contractFlow) stoppingCost(g *Game) int { return BatchBlocks - g.contract.judgedCount }
