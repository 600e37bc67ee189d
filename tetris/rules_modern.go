package tetris

var modernRules = ruleSet{
	about:       "Today's game: kicks, hold, ghost, hard drop, spins and combos.",
	modes:       append(everyMode(Marathon), Drill),
	lowestLevel: 1, highestLevel: 15,
	versus: true,

	ceiling: 40,
	lockOut: true,

	spawn:      spawnRule{anchor: lowestCell, y: VisibleRows, drop: true},
	earlyInput: earlyBuffered,
	randomizer: BagRandomizer,
	previews:   3,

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
	levelOnClear: func(t tally, _ int) int { return t.startLevel + t.lines/linesPerLevel },
	score:        modernScore,

	revise: func(r *ruleSet) {
		r.previews = MaxPreviews
		r.liftsHang = true
	},
}

const (
	linesPerLevel = 10
	comboPoints   = 50
	// backToBackEmptyWellPoints replaces emptyWellPoints for four lines that are back to back.
	backToBackEmptyWellPoints = 3200
)

var (
	// clearPoints is indexed by spin and lines.
	clearPoints = [...][maxLines + 1]int64{
		NoSpin:   {0, 100, 300, 500, 800},
		MiniSpin: {100, 200, 400, 1600, 1600},
		FullSpin: {400, 800, 1200, 1600, 1600},
	}
	emptyWellPoints = [maxLines + 1]int64{0, 800, 1200, 1800, 2000}
)

func modernScore(_ *tally, lock lockFacts) int64 {
	lines := min(lock.Lines, maxLines)
	points := clearPoints[lock.Spin][lines]
	if lock.BackToBack {
		points += points / 2
	}
	switch {
	case lock.EmptyWell && lock.BackToBack && lines == maxLines:
		points += backToBackEmptyWellPoints
	case lock.EmptyWell:
		points += emptyWellPoints[lines]
	}
	points += comboPoints * int64(lock.Combo)
	return points * int64(lock.levelBefore)
}
