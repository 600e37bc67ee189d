package match

import "github.com/conveyor/conveyor/conveyor"

// Progress is part of Game.
func (c *Conveyor) Progress() Progress {
	stats := c.Engine.Stats()
	has := c.Engine.Traits()
	p := Progress{Score: int64(c.Engine.Score()), Measure: Blocks, Count: stats.Complete, Goal: c.choices.Length}
	switch {
	case has.Dealt:
		p.Measure = Batches
		p.Count = c.Engine.Stats().Batches
		p.Goal = conveyor.ContractBatches()
		p.Judged = stats.Complete + stats.Missed
	case has.Kit:
		p.Measure = Solved
		p.Count = stats.Orders
		p.Goal = len(c.choices.Orders)
		if has.OwnBlocks {
			p.Goal = 1
		}
	case has.Still:
		p.Measure = Solved
		p.Goal = len(c.choices.First) + len(c.choices.Pack)
		if c.choices.Length > 0 {
			p.Goal = min(p.Goal, c.choices.Length)
		}
	case has.Waits && c.Traits().ByPar:
		p.Measure = OnPar
		p.Count = stats.OnPar
	}
	return p
}

// JudgedPoints is part of Game.
func (c *Conveyor) JudgedPoints() (points []int) {
	for i := range c.Events {
		if c.Events[i].Kind == conveyor.Judged {
			points = append(points, c.Events[i].Points)
		}
	}
	return points
}

// Slips is part of Game.
func (c *Conveyor) Slips() []Mark {
	stats := c.Engine.Stats()
	slips := []Mark{{Hints, int64(stats.Hints)}}
	if c.Engine.Traits().Kit {
		slips = append(slips, Mark{Lifts, int64(stats.Lifts)})
	}
	return slips
}
