package tetris

import "slices"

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
	// about describes the mode to a player, in a line.
	about string
	// race ranks games by the time that they take to reach the Goal.
	race         bool
	noClearDelay bool
	// relaxed takes away gravity and the lock timer.
	relaxed bool
	// help gives undo and hints.
	help bool
	// takesBack returns a piece to the top when it is placed with more presses than it needs.
	takesBack bool
	// attacks is for two players: clears send rows, and rows can be received.
	attacks bool
	// levelEvery, if it is set, makes the level rise with the time and not with the lines.
	levelEvery Ticks
}

// goals is every mode. A new one is a line here.
// Menus, flags, displays and score tables all follow from it.
var goals = table[Mode, goal]{
	{Marathon, goal{Goal: Goal{Lines: 150}, about: "Score all you can in 150 lines."}},
	{Endless, goal{about: "Play for as long as you last."}},
	{Sprint, goal{
		Goal: Goal{Lines: 40}, race: true, noClearDelay: true,
		about: "Clear 20, 40 or 100 lines against the clock.",
	}},
	{Ultra, goal{Goal: Goal{Time: 120 * Second}, about: "Score all you can in two minutes."}},
	{Dig, goal{Goal: Goal{Garbage: 10}, race: true, about: "Dig through 10 rows of garbage against the clock."}},
	{Zen, goal{
		relaxed: true, help: true,
		about: "No gravity or timer. It has undo and hints, which cost its ranking.",
	}},
	{Drill, goal{
		Goal: Goal{Lines: 40}, race: true, noClearDelay: true, relaxed: true, takesBack: true,
		about: "Learn finesse: a piece that takes too many presses comes back.",
	}},
	{Versus, goal{
		attacks: true, levelEvery: 30 * Second,
		about: "Clear lines to send rows, and outlast the other well.",
	}},
}

// raceLengths are the lines that a race for lines may have.
var raceLengths = []int{20, 40, 100}

// isLineRace reports whether the player chooses the goal's lines.
func (g goal) isLineRace() bool { return g.race && g.Lines > 0 }

// everyMode lists all that go with any rules, with one moved to the front as the default.
func everyMode(first Mode) []Mode {
	others := slices.DeleteFunc(goals.names(), func(mode Mode) bool {
		return mode == first || mode == Drill || mode == Versus
	})
	return slices.Insert(others, 0, first)
}

// playableModes adds Versus to the modes for one player, under rules that have it.
func (r *ruleSet) playableModes() []Mode {
	if r.versus {
		return append(slices.Clip(r.modes), Versus)
	}
	return r.modes
}

func (s *state) reachedGoal() bool {
	goal := &s.rules.goal
	clearedLines := goal.Lines > 0 && s.lines >= goal.Lines
	dugOut := goal.Garbage > 0 && s.garbageLeft() == 0
	reachedLevel := goal.Level > 0 && s.level >= goal.Level
	return clearedLines || dugOut || reachedLevel
}

func (s *state) garbageLeft() (rows int) {
	for y := range s.stack.Height() {
		if slices.Contains(s.colours[y][:], Garbage) {
			rows++
		}
	}
	return rows
}
