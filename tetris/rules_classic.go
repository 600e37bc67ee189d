package tetris

import "github.com/conveyor/conveyor/tetris/internal/turning"

var classicRules = ruleSet{
	about:       "After the NES game: its turning, timing, pieces and scoring.",
	console:     true,
	modes:       everyMode(Endless),
	lowestLevel: 0, highestLevel: 19,

	ceiling:      22,
	keptRows:     VisibleRows,
	spawnInStack: true,

	spawn:      spawnRule{anchor: highestCell, y: VisibleRows - 1},
	firstHang:  96,
	randomizer: NESRandomizer,
	previews:   1,

	order:         []action{doHold, doHardDrop, doShift, doTurn},
	turning:       NESTurning,
	turns:         quarterTurns,
	repeat:        repeatConsole,
	handling:      Handling{DAS: 16, ARR: 6},
	fixedHandling: true,
	softDrop:      softPushes,
	gravity:       NESGravity,
	gravities:     []Gravity{NESGravity, RetroGravity},
	hold:          HoldOff,
	ghost:         false,

	lockReset: ResetOnFall,
	delays:    classicDelays,
	// The console's wipe is part of how its players pace a race.
	keepsClearDelay: true,

	gravityLevel: func(level int) int { return level },
	levelOnClear: classicLevel,
	score: func(t *tally, l lockFacts) int64 {
		return [...]int64{0, 40, 100, 300, 1200}[min(l.Lines, 4)]*int64(t.level+1) + int64(l.pushed)
	},
}

func classicDelays(gravity curve) delays {
	if gravity.evenDelays {
		return fixedDelays(10, 18)
	}
	return delays{
		entry: func(at turning.Position) Ticks {
			pivotY := at.Top - 2
			return Ticks(min(18, 10+(pivotY+2)/4*2))
		},
		// The wipe takes five steps, on ticks divisible by four.
		clear: func(now Ticks) Ticks { return 20 - now%4 },
	}
}

func classicLevel(t tally, _ int) int {
	firstRise := min(10*t.startLevel+10, max(100, 10*t.startLevel-50))
	if t.lines < firstRise {
		return t.startLevel
	}
	return t.startLevel + 1 + (t.lines-firstRise)/10
}
