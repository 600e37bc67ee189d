package tetris

import "github.com/conveyor/conveyor/tetris/internal/turning"

var hatetrisRules = ruleSet{
	about: "No clock, and always the worst piece. One line is a feat.",
	modes: []Mode{Endless},

	ceiling: VisibleRows,
	bar:     16,

	spawn:      spawnRule{anchor: topOfBox, y: VisibleRows - 1},
	randomizer: WorstRandomizer,

	order:    modernRules.order,
	turning:  BoxTurning,
	turns:    []int{turning.Right},
	softDrop: softSteps,
	gravity:  NoGravity,
	hold:     HoldOff,
	undo:     undoMove,
	ghost:    false,

	lockReset: ResetOnFall,
	delays:    underAnyGravity(fixedDelays(0, 0)),

	oneLevel:     true,
	gravityLevel: func(int) int { return 0 },
	levelOnClear: func(tally, int) int { return 0 },
	score:        func(_ *tally, lock lockFacts) int64 { return int64(lock.Lines) },
}
