package tetris

var modernRules = ruleSet{
	about:       "Today's game: kicks, hold, ghost, hard drop, spins and combos.",
	modes:       everyMode(Marathon),
	lowestLevel: 1, highestLevel: 15,

	ceiling: 40,
	lockOut: true,

	spawn:        spawnRule{anchor: lowestCell, y: VisibleRows, drop: true},
	earlyInput:   earlyBuffered,
	randomizer:   BagRandomizer,
	previews:     3,
	freePreviews: true,

	order:          []action{doHold, doHardDrop, doTurn, doShift},
	turning:        SRSTurning,
	kicks:          true,
	turns:          everyTurn,
	repeat:         repeatNewest,
	softDrop:       softMultiplies,
	gravity:        ModernGravity,
	hardDrop:       true,
	hardDropPoints: 2,
	hold:           HoldSlot,
	ghost:          true,

	lockDelay: 30,
	lockReset: ResetOnMove,
	delays:    underAnyGravity(fixedDelays(0, 12)),

	spins:        true,
	backToBack:   true,
	combos:       true,
	gravityLevel: func(level int) int { return level - 1 },
	levelOnClear: func(t tally, _ int) int { return t.startLevel + t.lines/10 },
	score:        modernScore,
}

var (
	// clearPoints is indexed by spin and lines.
	clearPoints = [...][5]int64{
		NoSpin:   {0, 100, 300, 500, 800},
		MiniSpin: {100, 200, 400, 1600, 1600},
		FullSpin: {400, 800, 1200, 1600, 1600},
	}
	emptyWellPoints = [5]int64{0, 800, 1200, 1800, 2000}
)

func modernScore(_ *tally, l lockFacts) int64 {
	lines := min(l.Lines, 4)
	points := clearPoints[l.Spin][lines]
	if l.BackToBack {
		points += points / 2
	}
	switch {
	case l.EmptyWell && l.BackToBack && lines == 4:
		points += 3200
	case l.EmptyWell:
		points += emptyWellPoints[lines]
	}
	return (points + 50*int64(l.Combo)) * int64(l.levelBefore)
}
