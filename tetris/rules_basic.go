package tetris

// otherModes is every mode, with Endless as the default.
var otherModes = []Mode{Endless, Marathon, Sprint, Ultra, Dig, Zen}

var basicRules = ruleSet{
	modes:       otherModes,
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
	hold:     HoldOff,
	ghost:    atEveryLevel(false),

	lockReset: ResetOnMove,
	delays:    underAnyGravity(fixedDelays(0, 0)),

	gravityLevel: modernRules.gravityLevel,
	levelOnClear: modernRules.levelOnClear,
	score: func(_ *tally, l lockFacts) int64 {
		return clearPoints[NoSpin][min(l.Lines, 4)] * int64(l.levelBefore)
	},
}
