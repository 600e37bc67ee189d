package tetris

// A Goal is what ends a game, other than topping out. Parts that do not apply are zero.
type Goal struct {
	Lines int
	Time  Ticks
	// Garbage is the rows to dig out.
	Garbage int
	Level   int
}

// A goal is one mode.
type goal struct {
	Goal
	noClearDelay bool
	// relaxed takes away gravity and the lock timer, and gives undo.
	relaxed bool
}

var goals = table[Mode, goal]{
	{Marathon, goal{Goal: Goal{Lines: 150}}},
	{Endless, goal{}},
	{Sprint, goal{Goal: Goal{Lines: 40}, noClearDelay: true}},
	{Ultra, goal{Goal: Goal{Time: 120 * Second}}},
	{Dig, goal{Goal: Goal{Garbage: 10}}},
	{Zen, goal{relaxed: true}},
}

func (s *state) reachedGoal() bool {
	g := s.rules.goal
	return g.Lines > 0 && s.lines >= g.Lines ||
		g.Garbage > 0 && s.garbageLeft() == 0 ||
		g.Level > 0 && s.level >= g.Level
}

func (s *state) garbageLeft() (rows int) {
	for y := range s.stack.Height() {
		for _, kind := range s.colours[y] {
			if kind == Garbage {
				rows++
				break
			}
		}
	}
	return rows
}
