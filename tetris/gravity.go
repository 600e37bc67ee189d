package tetris

// A speed is rows over ticks. A fraction keeps every curve exact in integers.
type speed struct{ rows, ticks int64 }

// A curve gives the speed at a level. Rule sets count their levels differently, so one that borrows
// a curve turns its level into a step, counted from 0, and fromStep turns that into the curve's level.
type curve struct {
	at func(level int) speed
	// fromStep is the inverse of ruleSet.gravityLevel for the curve's own rules.
	fromStep func(step int) int
	// still means that pieces do not fall, so the speed only sets the pace of a soft drop.
	still bool
	// evenDelays asks rules whose delays vary during a game to keep them fixed.
	evenDelays bool
	// about describes the curve to a player, in a line.
	about string
}

var curves = table[Gravity, curve]{
	{ModernGravity, curve{
		at: modernSpeed, fromStep: countedFromOne,
		about: "From a row a second, to over two a tick at level 15.",
	}},
	{NESGravity, curve{
		at: consoleSpeed(43, 1), fromStep: sameStep,
		about: "The console's speeds and delays, with its wall at level 29.",
	}},
	{RetroGravity, curve{
		at: consoleSpeed(42, 2), fromStep: sameStep, evenDelays: true,
		about: "Even delays, and no wall at level 29.",
	}},
	{MasterGravity, curve{
		at: masterSpeed, fromStep: masterLevelOf,
		about: "Rises with the level, to 20G at 500.",
	}},
	{TwentyG, curve{
		at: instantSpeed, fromStep: sameStep,
		about: "Pieces land as they appear, from the start.",
	}},
	{NoGravity, curve{
		at: modernSpeed, fromStep: countedFromOne, still: true,
		about: "Pieces stay up until you bring them down.",
	}},
}

func countedFromOne(step int) int { return step + 1 }

func masterLevelOf(step int) int { return step * masterLevelsPerStep }

func instantSpeed(int) speed { return speed{rows: 20, ticks: 1} }

func sameStep(step int) int { return step }

// modernMicroticks is (0.8 - 0.007(level-1))^(level-1) seconds a row, in
// millionths of a tick, for levels 1 to 15.
var modernMicroticks = [...]int64{
	60_000_000, 47_580_000, 37_067_760, 28_363_748, 21_311_815, 15_720_212, 11_380_634, 8_084_083,
	5_632_934, 3_849_095, 2_578_575, 1_693_060, 1_089_199, 686_360, 423_516,
}

func modernSpeed(level int) speed {
	level = min(level, len(modernMicroticks))
	return speed{rows: 1_000_000, ticks: modernMicroticks[level-1]}
}

// consoleSpeed builds the two Classic curves from the ticks a row in which they differ: at level 1, and from level 29.
func consoleSpeed(atOne, fromTwentyNine int64) func(int) speed {
	ticks := [...]int64{48, atOne, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3}
	return func(level int) speed {
		switch {
		case level < len(ticks):
			return speed{rows: 1, ticks: ticks[level]}
		case level < 29:
			return speed{rows: 1, ticks: 2}
		}
		return speed{rows: 1, ticks: fromTwentyNine}
	}
}

// masterSpeeds is in 256ths of a row a tick, from each level on.
var masterSpeeds = [...]struct {
	from  int
	speed int64
}{
	{0, 4}, {30, 6}, {35, 8}, {40, 10}, {50, 12}, {60, 16}, {70, 32}, {80, 48}, {90, 64}, {100, 80},
	{120, 96}, {140, 112}, {160, 128}, {170, 144}, {200, 4}, {220, 32}, {230, 64}, {233, 96}, {236, 128},
	{239, 160}, {243, 192}, {247, 224}, {251, 256}, {300, 512}, {330, 768}, {360, 1024}, {400, 1280},
	{420, 1024}, {450, 768}, {500, 5120},
}

func masterSpeed(level int) speed {
	i := len(masterSpeeds) - 1
	for masterSpeeds[i].from > level {
		i--
	}
	return speed{rows: masterSpeeds[i].speed, ticks: 256}
}
