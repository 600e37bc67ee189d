package sound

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
	// ripple is like them, but has two marks to a step.
	ripple string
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
		ripple:  "1.358.5.1.358.53",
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
		ripple:  "..15..8...15.85.",
		drums:   "k.hks.h.",
	},
}

const stepsPerBar = 8
