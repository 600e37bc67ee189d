package sound

import "slices"

// This file says how each cue sounds.

// scale has only notes that are in the keys of both tunes, so that a cue made from it goes with either.
var scale = [...]float64{72, 74, 76, 79, 81, 84, 86, 88}

var starPitches = [...]float64{79, 84, 88}

// arpeggio plays a note at some pitches, a gap of seconds apart. Each may ring on over the next.
func arpeggio(n note, gap float64, pitches ...float64) (notes []note) {
	for _, pitch := range pitches {
		n.pitch = pitch
		notes = append(notes, n)
		n.start += gap
	}
	return notes
}

// bouncing is an arpeggio that gets quicker and quieter, like something that has been dropped.
func bouncing(n note, gap float64, pitches ...float64) (notes []note) {
	const kept = 0.75
	for _, pitch := range pitches {
		n.pitch = pitch
		notes = append(notes, n)
		n.start += gap
		gap *= kept
		n.gain *= kept
	}
	return notes
}

func (c Cue) notes() []note {
	switch {
	case c >= firstInStreak:
		return streakNotes(int(c - firstInStreak))
	case c >= firstStar:
		pitch := starPitches[c-firstStar]
		return []note{
			{timbre: pure, length: 0.34, gain: 0.2, pitch: pitch},
			{timbre: pure, start: 0.03, length: 0.16, gain: 0.06, pitch: pitch + semitonesPerOctave},
		}
	}
	return namedCues[c]
}

// streakNotes takes a place in two climbs of the scale.
func streakNotes(place int) []note {
	// The ear hears high notes as louder.
	const lowestGain, lessForEach = 0.34, 0.012
	step := place % len(scale)
	chime := note{timbre: bell, length: 0.42, gain: lowestGain - lessForEach*float64(step), pitch: scale[step]}
	if place < len(scale) {
		return []note{chime}
	}
	return []note{chime, {timbre: hollow, length: 0.5, gain: 0.17, pitch: chime.pitch - semitonesPerOctave}}
}

var namedCues = [firstStar][]note{
	Move:        {{timbre: hollow, length: 0.035, gain: 0.22, pitch: 69}},
	Turn:        {{timbre: hollow, length: 0.07, gain: 0.26, pitch: 76, slide: 5}},
	TurnRefused: {{timbre: reedy, length: 0.08, gain: 0.34, pitch: 50, slide: -2}},
	Hold:        arpeggio(note{timbre: pure, length: 0.1, gain: 0.28}, 0.05, 79, 72),
	Land: {
		{timbre: pure, length: 0.12, gain: 0.55, pitch: 50, slide: -14},
		{timbre: noise, length: 0.05, gain: 0.16, pitch: 100, slide: -10},
	},
	OneLine:    arpeggio(note{timbre: bell, length: 0.22, gain: 0.34}, 0.05, 72, 79),
	TwoLines:   arpeggio(note{timbre: bell, length: 0.26, gain: 0.32}, 0.05, 72, 76, 81),
	ThreeLines: arpeggio(note{timbre: bell, length: 0.3, gain: 0.3}, 0.05, 72, 76, 79, 86),
	FourLines: append(
		arpeggio(note{timbre: reedy, length: 0.45, gain: 0.22}, 0.055, 72, 76, 79, 84, 88, 91, 96),
		note{timbre: pure, length: 0.5, gain: 0.3, pitch: 48},
	),
	Spin:     {{timbre: reedy, length: 0.22, gain: 0.32, pitch: 64, slide: 19}},
	LevelUp:  arpeggio(note{timbre: hollow, length: 0.2, gain: 0.28}, 0.09, 67, 74, 71, 79, 83),
	GameOver: arpeggio(note{timbre: reedy, length: 0.45, gain: 0.36}, 0.19, 64, 60, 57, 52, 45),
	Victory:  arpeggio(note{timbre: bell, length: 0.6, gain: 0.28}, 0.13, 67, 72, 76, 79, 76, 84),
	// Three quick notes and a step up lead to a held chord, with bells over it.
	NewBest: slices.Concat(
		arpeggio(note{timbre: reedy, length: 0.16, gain: 0.56}, 0.11, 67, 67, 67, 71),
		arpeggio(note{timbre: reedy, start: 0.5, length: 1.1, gain: 0.29}, 0.01, 60, 64, 67, 72),
		arpeggio(note{timbre: pure, start: 0.62, length: 0.45, gain: 0.15}, 0.09, 79, 84, 88, 91),
	),
	PickUp:   {{timbre: pure, length: 0.07, gain: 0.3, pitch: 64, slide: 9}},
	TurnPart: arpeggio(note{timbre: hollow, length: 0.03, gain: 0.24}, 0.025, 83, 88),
	// A light touch, and then the click as the part falls home.
	Seat: {
		{timbre: noise, length: 0.014, gain: 0.14, pitch: 108},
		{timbre: noise, start: 0.022, length: 0.018, gain: 0.22, pitch: 112},
		{timbre: pure, start: 0.022, length: 0.025, gain: 0.2, pitch: 86, slide: -5},
		{timbre: bell, start: 0.022, length: 0.08, gain: 0.36, pitch: 60, slide: -3},
	},
	Refuse:  arpeggio(note{timbre: reedy, length: 0.09, gain: 0.4}, 0.09, 46, 45),
	Discard: bouncing(note{timbre: bell, length: 0.06, gain: 0.34, slide: -2}, 0.07, 70, 65.5, 68),
	// A phone cannot play the thump itself, so a knock lies over it. Then comes the steam.
	Stamp: {
		{timbre: pure, length: 0.22, gain: 0.36, pitch: 47, slide: -14},
		{timbre: hollow, length: 0.13, gain: 0.44, pitch: 66, slide: -19},
		{timbre: noise, length: 0.09, gain: 0.24, pitch: 94, slide: -12},
		{timbre: noise, start: 0.07, rise: 0.06, length: 0.4, gain: 0.07, pitch: 114, slide: -10},
	},
	// "Uh-oh."
	Wince: {
		{timbre: hollow, rise: 0.012, length: 0.14, gain: 0.36, pitch: 68, slide: 1.5},
		{timbre: hollow, start: 0.16, rise: 0.02, length: 0.42, gain: 0.42, pitch: 64, slide: -5},
	},
	Point: {{timbre: bell, length: 0.3, gain: 0.32, pitch: 67}},
	CrateLands: slices.Concat(
		bouncing(note{timbre: hollow, length: 0.06, gain: 0.42, slide: -4}, 0.085, 61, 63),
		bouncing(note{timbre: noise, length: 0.035, gain: 0.16}, 0.085, 92, 94),
	),
	// Pitches that are in no key sound like metal.
	ScrapLands: slices.Concat(
		bouncing(note{timbre: bell, length: 0.1, gain: 0.2}, 0.1, 73.4, 79.6, 70.5, 82.3, 76.6),
		bouncing(note{timbre: noise, length: 0.05, gain: 0.2}, 0.1, 102, 106, 100),
		[]note{{timbre: pure, length: 0.1, gain: 0.24, pitch: 52, slide: -8}},
	),
	Hiss: {{timbre: noise, rise: 0.09, length: 0.7, gain: 0.14, pitch: 122, slide: -5}},
	// A ratchet, and a ping.
	ToolActs: slices.Concat(
		arpeggio(note{timbre: noise, length: 0.018, gain: 0.18}, 0.035, 102, 105, 108),
		[]note{{timbre: hollow, start: 0.11, length: 0.16, gain: 0.22, pitch: 81}},
	),
	// A short blast and a long one, on two pipes.
	Whistle: slices.Concat(
		arpeggio(note{timbre: pure, rise: 0.03, length: 0.17, gain: 0.15, slide: 0.3}, 0, 74, 81),
		arpeggio(note{timbre: pure, start: 0.19, rise: 0.05, length: 0.65, gain: 0.15}, 0, 74, 81),
		[]note{{timbre: noise, start: 0.19, rise: 0.05, length: 0.6, gain: 0.03, pitch: 116}},
	),
	Deal: {
		{timbre: noise, rise: 0.025, length: 0.06, gain: 0.26, pitch: 104, slide: 10},
		{timbre: pure, start: 0.04, length: 0.025, gain: 0.14, pitch: 67},
	},
	Warning:    arpeggio(note{timbre: pure, length: 0.1, gain: 0.22}, 0.14, 82, 82),
	MenuMove:   {{timbre: pure, length: 0.04, gain: 0.16, pitch: 86}},
	MenuChoose: arpeggio(note{timbre: pure, length: 0.09, gain: 0.22}, 0.045, 74, 81),
	// A rush of air, with a note that climbs away.
	Attack: {
		{timbre: noise, rise: 0.08, length: 0.36, gain: 0.12, pitch: 92, slide: 14},
		{timbre: hollow, rise: 0.03, length: 0.32, gain: 0.2, pitch: 60, slide: 24},
	},
	// Two notes that fall towards the listener.
	Incoming: arpeggio(note{timbre: reedy, rise: 0.01, length: 0.18, gain: 0.34, slide: -7}, 0.13, 77, 71),
	Cancel: {
		{timbre: noise, length: 0.03, gain: 0.16, pitch: 110},
		{timbre: bell, length: 0.2, gain: 0.2, pitch: 89, slide: -3},
	},
	// Steel grinds upwards, and stops with a knock.
	Rise: {
		{timbre: reedy, rise: 0.02, length: 0.2, gain: 0.4, pitch: 40, slide: 9},
		{timbre: noise, rise: 0.03, length: 0.18, gain: 0.18, pitch: 84, slide: 6},
		{timbre: hollow, start: 0.13, length: 0.09, gain: 0.36, pitch: 57, slide: -6},
	},
	RoundWon: arpeggio(note{timbre: reedy, length: 0.34, gain: 0.34}, 0.1, 67, 74, 79),
}
