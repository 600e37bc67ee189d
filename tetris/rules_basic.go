package tetris

var basicRules = ruleSet{
	about:       "Cut down: no kicks, hold or hard drop, and pieces stick at once.",
	modes:       everyMode(Endless),
	lowestLevel: 1, highestLevel: 15,

	ceiling: 22,
	lockOut: true,

	spawn:      spawnRule{anchor: lowestCell, y: VisibleRows},
	earlyInput: earlyBuffered,
	randomizer: BagRandomizer,
	previews:   1,

	order:    modernRules.order,
	turning:  SRSTurning,
	turns:    everyTurn,
	softDrop: softMultiplies,
	gravity:  ModernGravity,
	// This is paid only if custom rules switch the hard drop on.
	hardDropPoints: 2,
	hold:           HoldOff,
	ghost:          false,

	lockReset: ResetOnMove,
	delays:    underAnyGravity(fixedDelays(0, 0)),

	gravityLevel: modernRules.gravityLevel,
	levelOnClear: modernRules.levelOnClear,
	score:        basicScore,
}

func basicScore(_ *tally, lock lockFacts) int64 {
	lines := min(lock.Lines, maxLines)
	return clearPoints[NoSpin][lines] * int64(lock.levelBefore)
}
