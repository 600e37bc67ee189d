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
	score:        classicScore,
}

// classicPoints is indexed by lines.
var classicPoints = [maxLines + 1]int64{0, 40, 100, 300, 1200}

func classicScore(t *tally, lock lockFacts) int64 {
	lines := min(lock.Lines, maxLines)
	return classicPoints[lines]*int64(t.level+1) + int64(lock.softDropPoints)
}

func classicDelays(gravity curve) delays {
	if gravity.evenDelays {
		return fixedDelays(10, 18)
	}
	return delays{entry: consoleEntryDelay, clear: consoleClearDelay}
}

// consoleEntryDelay is 10 ticks after a lock in the bottom two rows, and 2 more for each four rows above them.
func consoleEntryDelay(at turning.Position) Ticks {
	const shortest, longest = 10, 18
	pivotY := at.Top - 2
	steps := (pivotY + 2) / 4
	return Ticks(min(shortest+2*steps, longest))
}

// consoleClearDelay lasts until the wipe has taken five steps, which come on ticks divisible by four.
func consoleClearDelay(now Ticks) Ticks {
	const steps, ticksPerStep = 5, 4
	return steps*ticksPerStep - now%ticksPerStep
}

// classicLevel rises every ten lines, after a first rise that comes later for a higher start level.
func classicLevel(t tally, _ int) int {
	// The console shortens the wait above level 9: it is 100 lines up to level 15, and ten more for each after that.
	fullWait := linesPerLevel * (t.startLevel + 1)
	shortWait := max(100, linesPerLevel*(t.startLevel-5))
	firstRise := min(fullWait, shortWait)
	if t.lines < firstRise {
		return t.startLevel
	}
	return t.startLevel + 1 + (t.lines-firstRise)/linesPerLevel
}
