package match

// Progress is part of Game.
func (t *Tetris) Progress() Progress {
	g := t.Engine
	goal := g.Goal()
	switch {
	case goal.Garbage > 0:
		dug := max(0, goal.Garbage-g.GarbageLeft())
		return Progress{Score: g.Score(), Measure: Garbage, Count: dug, Goal: goal.Garbage}
	case goal.Level > 0:
		return Progress{Score: g.Score(), Measure: Level, Count: g.Level(), Goal: goal.Level}
	}
	return Progress{Score: g.Score(), Measure: Lines, Count: g.Lines(), Goal: goal.Lines}
}

// JudgedPoints is part of Game.
func (*Tetris) JudgedPoints() []int { return nil }

// Slips is part of Game.
func (*Tetris) Slips() []Mark { return nil }
