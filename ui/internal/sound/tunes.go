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
	// bass and sparkle give each step of a bar a note of the chord: 1, 3, 5 or 8, or a dot for none.
	bass, sparkle string
	// drums are k for a kick, h for a hat and s for a snare.
	drums string
}

const pedlarsVerse = `E5:2 B4 C5 D5:2 C5 B4  A4:2 A4 C5 E5:2 D5 C5  B4:3 C5 D5:2 E5:2  C5:2 A4:2 A4:3 r
	r D5:2 F5 A5:2 G5 F5  E5:3 C5 E5:2 D5 C5  B4:2 B4 C5 D5:2 E5:2  C5:2 A4:2 A4:3 r `

var scores = [...]score{
	Korobeiniki: {
		step: 0.21, lead: hollow,
		// Two verses, and then an interlude of our own on the song's chords.
		melody: pedlarsVerse + pedlarsVerse + `A4:3 C5 F5:4  E5:3 D5 C5:4  D5:2 F5:2 A5:2 F5:2  E5:6 r:2
			F5:3 E5 D5:2 A4:2  C5:3 B4 A4:2 E5:2  D5:2 C5:2 B4:2 A4:2  G#4:4 B4:3 r`,
		chords: "E Am E Am Dm C E Am  E Am E Am Dm C E Am  F C Dm E Dm Am Dm E",
		bass:   "1..5.18.", sparkle: ".5.3.5.8", drums: "k.h.s.hh",
	},
	NightShift: {
		step: 0.27, lead: bell,
		melody: `D5:2 r F5 A5:3 G5  F5:2 D5:2 r:4  C5:2 r F5 A5:2 C6:2  G5:5 r:3
			D5:2 r F5 A5:3 C6  A#5:2 A5:2 F5:3 r  G5:2 r D5 G5 A5 A#5:2  A5:3 E5:3 r:2
			r:2 D6:2 C6 A#5 F5:2  E5:3 G5:3 r:2  r:2 C6:2 A5 G5 E5:2  F5:3 D5:3 r:2
			G5 r G5 A5 A#5:2 D5:2  F5 r F5 G5 A5:2 D5:2  E5:2 G5:2 C5:3 r  C#5:3 E5:3 r:2`,
		chords: "Dm A# F C Dm A# Gm A  A# C Am Dm Gm Dm C A",
		bass:   "1..1..5.", sparkle: "..5.3..8", drums: "k.hks.h.",
	},
}

func pitchOf(name string, octave int) float64 {
	pitch := strings.IndexByte("C D EF G A B", name[0]) + 12*(octave+1)
	return float64(pitch + strings.Count(name, "#"))
}

// steps turns a score into the notes that begin on each step of its loop.
func (s score) steps() [][]note {
	const bar = 8
	chords := strings.Fields(s.chords)
	steps := make([][]note, bar*len(chords))
	for i := range steps {
		chord := chords[i/bar]
		tones := map[byte]float64{'1': 0, '3': float64(4 - strings.Count(chord, "m")), '5': 7, '8': 12}
		if tone, ok := tones[s.bass[i%bar]]; ok {
			steps[i] = append(steps[i], blip(pure, 1.9*s.step, 0.2, pitchOf(chord, 2)+tone, 0))
		}
		if tone, ok := tones[s.sparkle[i%bar]]; ok {
			steps[i] = append(steps[i], blip(reedy, 1.2*s.step, 0.07, pitchOf(chord, 3)+tone, 0))
		}
		if drum := strings.IndexByte("khs", s.drums[i%bar]); drum >= 0 {
			kit := [...]note{blip(pure, 0.11, 0.17, 48, -20), blip(noise, 0.03, 0.025, 124, 0), blip(noise, 0.09, 0.05, 108, -6)}
			steps[i] = append(steps[i], kit[drum])
		}
	}
	at := 0
	for word := range strings.FieldsSeq(s.melody) {
		name, count, _ := strings.Cut(word, ":")
		length, err := strconv.Atoi(count)
		if err != nil {
			length = 1
		}
		if name != "r" {
			steps[at] = append(steps[at], blip(s.lead, (float64(length)+0.4)*s.step, 0.2, pitchOf(name, int(name[len(name)-1]-'0')), 0))
		}
		at += length
	}
	return steps
}
