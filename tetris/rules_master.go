package tetris

const (
	masterFinalLevel     = 999
	masterLevelsPerStage = 100
)

var masterRules = ruleSet{
	about:       "After The Grand Master: ever faster to level 999, with grades.",
	modes:       []Mode{Endless},
	lowestLevel: 0, highestLevel: masterFinalLevel - 1,

	ceiling: 21,

	spawn:      spawnRule{anchor: highestCell, y: VisibleRows - 1, gravity: true},
	earlyInput: earlyHeld,
	randomizer: HistoryRandomizer,
	previews:   1,

	order:         modernRules.order,
	turning:       ARSTurning,
	kicks:         true,
	turns:         quarterTurns,
	handling:      Handling{DAS: 15, ARR: 1},
	fixedHandling: true,
	softDrop:      softLocks,
	gravity:       MasterGravity,
	gravities:     []Gravity{MasterGravity, TwentyG},
	hold:          HoldOff,
	ghost:         true,
	ghostUntil:    100,

	lockDelay: 30,
	lockReset: ResetOnFall,
	delays:    underAnyGravity(fixedDelays(30, 41)),

	combos:         true,
	levelsPerStage: masterLevelsPerStage,
	gravityLevel:   func(level int) int { return level / masterLevelsPerStep },
	levelOnSpawn:   masterLevelOnSpawn,
	levelOnClear:   func(t tally, lines int) int { return min(t.level+lines, masterFinalLevel) },
	score:          masterScore,
	grade:          masterGrade,
	finalLevel:     masterFinalLevel,
}

// masterLevelsPerStep is the 25 pieces and 10 lines that make one level elsewhere.
const masterLevelsPerStep = 35

// masterLevelOnSpawn adds a level for each piece, but stops short of a new stage and of the end, which take a clear.
func masterLevelOnSpawn(level int) int {
	next := level + 1
	if next%masterLevelsPerStage == 0 || next == masterFinalLevel {
		return level
	}
	return next
}

// grandMasterMarks must each be met, on reaching its level, for the last grade.
var grandMasterMarks = [...]struct {
	level int
	score int64
	by    Ticks
}{
	{300, 12_000, (4*60 + 15) * Second},
	{500, 40_000, (7*60 + 30) * Second},
	{masterFinalLevel, 126_000, (13*60 + 30) * Second},
}

func masterScore(t *tally, lock lockFacts) int64 {
	if lock.Lines == 0 {
		t.multiplier = 1
		return 0
	}
	t.multiplier += 2*lock.Lines - 2
	quarterOfLevel := (lock.levelBefore + lock.Lines + 3) / 4 // rounded up
	points := int64(quarterOfLevel+lock.softDropPoints) * int64(lock.Lines*t.multiplier)
	if lock.EmptyWell {
		points *= 4
	}
	// Only a clear passes a level stop, so each mark is crossed here.
	for _, mark := range grandMasterMarks {
		crossed := lock.levelBefore < mark.level && t.level >= mark.level
		met := t.score+points >= mark.score && lock.now <= mark.by
		if crossed && !met {
			t.missedMark = true
		}
	}
	return points
}

var masterGrades = [...]struct {
	name string
	from int64
}{
	{"9", 0}, {"8", 400}, {"7", 800}, {"6", 1400}, {"5", 2000}, {"4", 3500}, {"3", 5500}, {"2", 8000}, {"1", 12_000},
	{"S1", 16_000}, {"S2", 22_000}, {"S3", 30_000}, {"S4", 40_000}, {"S5", 52_000},
	{"S6", 66_000}, {"S7", 82_000}, {"S8", 100_000}, {"S9", 120_000},
}

func masterGrade(t tally) (name string) {
	if t.level == masterFinalLevel && t.startLevel == 0 && !t.missedMark {
		return "GM"
	}
	for _, grade := range masterGrades {
		if t.score >= grade.from {
			name = grade.name
		}
	}
	return name
}
