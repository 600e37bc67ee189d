package sound

import (
	"strconv"
	"strings"
)

// This file turns a score into notes.

var drumKit = map[byte]note{
	'k': {timbre: pure, length: 0.11, gain: 0.2, pitch: 55, slide: -26},
	'h': {timbre: noise, length: 0.035, gain: 0.05, pitch: 122},
	's': {timbre: noise, length: 0.11, gain: 0.12, pitch: 108, slide: -6},
}

// pitchOf returns the pitch in an octave of a note or a chord's root, such as "G#" or "Am".
func pitchOf(name string, octave int) float64 {
	// Each letter stands at its number of semitones above C.
	const letters = "C D EF G A B"
	semitones := strings.IndexByte(letters, name[0])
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

// steps returns the whole loop.
func (s score) steps() (steps []step) {
	for chord := range strings.FieldsSeq(s.chords) {
		for place := range stepsPerBar {
			steps = append(steps, s.backing(chord, place))
		}
	}
	s.addMelody(steps)
	return steps
}

// backing returns all but the melody for one place in a bar.
func (s score) backing(chord string, place int) (notes step) {
	const bassOctave, harmonyOctave, rippleOctave = 2, 3, 4
	add := func(to layer, mark byte, octave int, n note) {
		if pitch, ok := chordPitch(chord, mark, octave); ok {
			n.pitch = pitch
			notes[to] = append(notes[to], n)
		}
	}
	add(core, s.bass[place], bassOctave, note{timbre: pure, length: 1.9 * s.step, gain: 0.2})
	add(core, s.harmony[place], harmonyOctave, note{timbre: reedy, length: 1.2 * s.step, gain: 0.07})
	if drum, ok := drumKit[s.drums[place]]; ok {
		notes[drums] = append(notes[drums], drum)
	}
	for half := range 2 {
		quick := note{timbre: pure, start: float64(half) * s.step / 2, length: 0.6 * s.step, gain: 0.06}
		add(ripple, s.ripple[2*place+half], rippleOctave, quick)
	}
	if s.bass[place] == '.' {
		add(drive, '8', bassOctave, note{timbre: reedy, length: 0.7 * s.step, gain: 0.15})
	}
	offBeat := drumKit['h']
	offBeat.start = s.step / 2
	notes[drive] = append(notes[drive], offBeat)
	return notes
}

// addMelody adds the duet too.
func (s score) addMelody(steps []step) {
	// Each note rings on into the next for this part of a step.
	const overlap = 0.4
	chords := strings.Fields(s.chords)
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
			second := note{timbre: reedy, rise: 0.02, length: seconds, gain: 0.12}
			second.pitch = pitchUnder(lead.pitch, chords[at/stepsPerBar])
			steps[at][core] = append(steps[at][core], lead)
			steps[at][duet] = append(steps[at][duet], second)
		}
		at += length
	}
}

// pitchUnder returns the highest note of a chord that sounds sweet under a melody's note.
func pitchUnder(melody float64, chord string) float64 {
	// In semitones: the thirds, the fourth, the fifth and the sixths.
	for _, interval := range []float64{3, 4, 5, 7, 8, 9} {
		if isInChord(melody-interval, chord) {
			return melody - interval
		}
	}
	return melody - semitonesPerOctave
}

func isInChord(pitch float64, chord string) bool {
	for _, mark := range []byte("135") {
		member, _ := chordPitch(chord, mark, 0)
		if int(pitch-member)%semitonesPerOctave == 0 {
			return true
		}
	}
	return false
}
