package sound

// A Cue is a short sound for something that happened.
type Cue uint8

// The cues. Streak and Star give some more.
const (
	Move Cue = iota
	Turn
	TurnRefused
	Hold
	Land
	OneLine
	TwoLines
	ThreeLines
	FourLines
	Spin
	LevelUp
	GameOver
	Victory
	// NewBest is a fanfare.
	NewBest
	PickUp
	TurnPart
	Seat
	Refuse
	// Discard is a part being thrown away.
	Discard
	// Stamp is the press's thump and its puff, and Wince is its voice at a miss.
	Stamp
	Wince
	// Point is for a block that scores, but is no part of a streak.
	Point
	CrateLands
	ScrapLands
	// Hiss is waste being paid for.
	Hiss
	ToolActs
	// Whistle ends a batch.
	Whistle
	// Deal is one card.
	Deal
	Warning
	MenuMove
	MenuChoose
	// Attack is rows being sent, and Incoming is a bot sending them. Cancel is rows taken out of the meter.
	Attack
	Incoming
	Cancel
	// Rise is rows pushing a stack up.
	Rise
	RoundWon

	firstStar
	firstInStreak = firstStar + Cue(len(starPitches))
	// Cues counts them. A streak has two sets of the scale.
	Cues = firstInStreak + 2*Cue(len(scale))
)

// Star returns the cue for a star coming on, counted from 1. Each is higher than the last.
func Star(number int) Cue { return firstStar + Cue(min(max(number, 1), len(starPitches))-1) }

// Streak returns the cue for a success that is the last of so many in a row. They climb a scale.
// Its top note would soon be tiring, so a longer streak climbs it again and again, in two voices.
func Streak(length int) Cue {
	before := max(length, 1) - 1
	if before < len(scale) {
		return firstInStreak + Cue(before)
	}
	return firstInStreak + Cue(len(scale)+before%len(scale))
}

// isKnock reports whether a cue is a noise that is heard very often, and has no tune to keep.
func (c Cue) isKnock() bool {
	switch c {
	case Land, Seat, Discard, Stamp, CrateLands, ScrapLands, Deal:
		return true
	}
	return false
}
