package sound

import (
	"strconv"
	"strings"
)

// A Tune is a loop of music.
type Tune uint8

// The tunes.
const (
	NoTune Tune = iota
	// Korobeiniki is our arrangement of the folk song.
	Korobeiniki
	// NightShift is the belt's own tune.
	NightShift
)

// A score is a tune as written: a melody, and a chord for each bar of eight steps.
type score struct {
	// step is the length of an eighth note, in seconds.
	step float64
	lead timbre
	// melody is notes such as "G#4", or "r" for a rest, each with ":steps" if it is longer than one.
	melody string
	// chords are roots, with "m" for minor.
	chords string
	// bass and harmony give each step of a bar a note of the chord: 1, 3, 5 or 8, or a dot for none.
	bass, harmony string
	// drums are k for a kick, h for a hat and s for a snare.
	drums string
}

const korobeinikiVerse = `E5:2 B4 C5 D5:2 C5 B4  A4:2 A4 C5 E5:2 D5 C5  B4:3 C5 D5:2 E5:2  C5:2 A4:2 A4:3 r
	r D5:2 F5 A5:2 G5 F5  E5:3 C5 E5:2 D5 C5  B4:2 B4 C5 D5:2 E5:2  C5:2 A4:2 A4:3 r `

var scores = [...]score{
	Korobeiniki: {
		step: 0.21,
		lead: hollow,
		// Two verses, and then an interlude of our own on the song's chords.
		melody: korobeinikiVerse + korobeinikiVerse + `
			A4:3 C5 F5:4  E5:3 D5 C5:4  D5:2 F5:2 A5:2 F5:2  E5:6 r:2
			F5:3 E5 D5:2 A4:2  C5:3 B4 A4:2 E5:2  D5:2 C5:2 B4:2 A4:2  G#4:4 B4:3 r`,
		chords:  "E Am E Am Dm C E Am  E Am E Am Dm C E Am  F C Dm E Dm Am Dm E",
		bass:    "1..5.18.",
		harmony: ".5.3.5.8",
		drums:   "k.h.s.hh",
	},
	NightShift: {
		step: 0.27,
		lead: bell,
		melody: `D5:2 r F5 A5:3 G5  F5:2 D5:2 r:4  C5:2 r F5 A5:2 C6:2  G5:5 r:3
			D5:2 r F5 A5:3 C6  A#5:2 A5:2 F5:3 r  G5:2 r D5 G5 A5 A#5:2  A5:3 E5:3 r:2
			r:2 D6:2 C6 A#5 F5:2  E5:3 G5:3 r:2  r:2 C6:2 A5 G5 E5:2  F5:3 D5:3 r:2
			G5 r G5 A5 A#5:2 D5:2  F5 r F5 G5 A5:2 D5:2  E5:2 G5:2 C5:3 r  C#5:3 E5:3 r:2`,
		chords:  "Dm A# F C Dm A# Gm A  A# C Am Dm Gm Dm C A",
		bass:    "1..1..5.",
		harmony: "..5.3..8",
		drums:   "k.hks.h.",
	},
}

const stepsPerBar = 8

var drumKit = map[byte]note{
	'k': {timbre: pure, length: 0.11, gain: 0.17, pitch: 48, slide: -20},
	'h': {timbre: noise, length: 0.03, gain: 0.025, pitch: 124},
	's': {timbre: noise, length: 0.09, gain: 0.05, pitch: 108, slide: -6},
}

// pitchOf returns the pitch in an octave of a note or a chord's root, such as "G#" or "Am".
func pitchOf(name string, octave int) float64 {
	// Each letter stands at its number of semitones above C.
	const scale = "C D EF G A B"
	semitones := strings.IndexByte(scale, name[0])
	if strings.Contains(name, "#") {
		semitones++
	}
	// MIDI's numbers start an octave below octave 0.
	return float64(semitonesPerOctave*(octave+1) + semitones)
}

// chordPitch returns the pitch of a chord's note 1, 3, 5 or 8. It reports false for any other mark.
func chordPitch(chord string, mark byte, octave int) (float64, bool) {
	const minorThird, majorThird, fifth = 3, 4, 7
	root := pitchOf(chord, octave)
	switch mark {
	case '1':
		return root, true
	case '3':
		if strings.HasSuffix(chord, "m") {
			return root + minorThird, true
		}
		return root + majorThird, true
	case '5':
		return root + fifth, true
	case '8':
		return root + semitonesPerOctave, true
	default:
		return 0, false
	}
}

// steps turns a score into the notes that begin on each step of its loop.
func (s score) steps() [][]note {
	var steps [][]note
	for chord := range strings.FieldsSeq(s.chords) {
		for step := range stepsPerBar {
			steps = append(steps, s.backing(chord, step))
		}
	}
	s.addMelody(steps)
	return steps
}

// backing returns the bass, harmony and drum that begin on one step of a bar.
func (s score) backing(chord string, step int) []note {
	const bassOctave, harmonyOctave = 2, 3
	var notes []note
	if pitch, ok := chordPitch(chord, s.bass[step], bassOctave); ok {
		notes = append(notes, note{timbre: pure, length: 1.9 * s.step, gain: 0.2, pitch: pitch})
	}
	if pitch, ok := chordPitch(chord, s.harmony[step], harmonyOctave); ok {
		notes = append(notes, note{timbre: reedy, length: 1.2 * s.step, gain: 0.07, pitch: pitch})
	}
	if drum, ok := drumKit[s.drums[step]]; ok {
		notes = append(notes, drum)
	}
	return notes
}

func (s score) addMelody(steps [][]note) {
	// Each note rings on into the next for this part of a step.
	const overlap = 0.4
	at := 0
	for word := range strings.FieldsSeq(s.melody) {
		name, count, _ := strings.Cut(word, ":")
		length, err := strconv.Atoi(count)
		if err != nil {
			length = 1
		}
		if name != "r" {
			octave := int(name[len(name)-1] - '0')
			seconds := (float64(length) + overlap) * s.step
			lead := note{timbre: s.lead, length: seconds, gain: 0.2, pitch: pitchOf(name, octave)}
			steps[at] = append(steps[at], lead)
		}
		at += length
	}
}
