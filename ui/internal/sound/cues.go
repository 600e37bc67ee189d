package sound

import "slices"

// A Cue is a short sound for something that happened.
type Cue uint8

// The cues.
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
	Point
	Miss
	Warning
	MenuMove
	MenuChoose
	// Cues counts them.
	Cues
)

// arpeggio plays a note at some pitches, a gap of seconds apart. Each may ring on over the next.
func arpeggio(n note, gap float64, pitches ...float64) (notes []note) {
	for _, pitch := range pitches {
		n.pitch = pitch
		notes = append(notes, n)
		n.start += gap
	}
	return notes
}

var cues = [Cues][]note{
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
		arpeggio(note{timbre: reedy, length: 0.16, gain: 0.34}, 0.11, 72, 72, 72, 76),
		arpeggio(note{timbre: reedy, start: 0.5, length: 1.1, gain: 0.16}, 0.01, 65, 69, 72, 77),
		arpeggio(note{timbre: pure, start: 0.62, length: 0.45, gain: 0.1}, 0.09, 81, 84, 89, 93),
	),
	PickUp:   {{timbre: pure, length: 0.07, gain: 0.3, pitch: 64, slide: 9}},
	TurnPart: arpeggio(note{timbre: hollow, length: 0.03, gain: 0.24}, 0.025, 83, 88),
	Seat: {
		{timbre: noise, length: 0.03, gain: 0.25, pitch: 116},
		{timbre: bell, length: 0.11, gain: 0.45, pitch: 58, slide: -3},
	},
	Refuse: arpeggio(note{timbre: reedy, length: 0.09, gain: 0.4}, 0.09, 46, 45),
	Point:  arpeggio(note{timbre: bell, length: 0.38, gain: 0.34}, 0.08, 83, 88),
	Miss: {
		{timbre: reedy, length: 0.45, gain: 0.42, pitch: 53, slide: -10},
		{timbre: noise, length: 0.2, gain: 0.16, pitch: 88, slide: -12},
	},
	Warning:    arpeggio(note{timbre: pure, length: 0.1, gain: 0.22}, 0.14, 82, 82),
	MenuMove:   {{timbre: pure, length: 0.04, gain: 0.16, pitch: 86}},
	MenuChoose: arpeggio(note{timbre: pure, length: 0.09, gain: 0.22}, 0.045, 74, 81),
}
