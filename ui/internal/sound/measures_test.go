package sound

import (
	"math"
	"math/cmplx"
	"slices"
)

// This file has what stands in for an ear.

func peak(sound []float32) float32 { return max(slices.Max(sound), -slices.Min(sound)) }

// likeness is the greatest correlation of two sounds, over small shifts in time.
func likeness(a, b []float32) (most float64) {
	dot := func(x, y []float32) (sum float64) {
		for i := range min(len(x), len(y), SampleRate/2) {
			sum += float64(x[i] * y[i])
		}
		return sum
	}
	for shift := 0; shift < 200; shift += 10 {
		most = max(most, dot(a[shift:], b), dot(a, b[shift:]))
	}
	return most / math.Sqrt(dot(a, a)*dot(b, b))
}

// steepest returns the greatest jump from one sample to the next.
func steepest(sound []float32) (most float32) {
	for i := 1; i < len(sound); i++ {
		most = max(most, sound[i]-sound[i-1], sound[i-1]-sound[i])
	}
	return most
}

// without returns a sound less its low part, by a first-order filter at each of some frequencies.
func without(sound []float32, corners ...float64) []float32 {
	sound = slices.Clone(sound)
	for _, corner := range corners {
		warped := math.Tan(math.Pi * corner / SampleRate)
		var lastIn, lastOut float64
		for i, in := range sound {
			lastOut = (float64(in) - lastIn + (1-warped)*lastOut) / (1 + warped)
			lastIn = float64(in)
			sound[i] = float32(lastOut)
		}
	}
	return sound
}

// asHeard weakens the bass as the A weighting does.
func asHeard(sound []float32) []float32 { return without(sound, 20.6, 20.6, 107.7, 737.9) }

func energy(sound []float32) (sum float64) {
	for _, sample := range sound {
		sum += float64(sample * sample)
	}
	return sum
}

// level is the mean power in decibels, where 0 is full scale.
func level(sound []float32) float64 { return 10 * math.Log10(energy(sound)/float64(len(sound))) }

// loudness is the level, as heard, of the loudest tenth of a second.
func loudness(sound []float32) float64 {
	const window = SampleRate / 10
	// Every cue is at its loudest within a second.
	heard := asHeard(sound[:SampleRate])
	most := math.Inf(-1)
	for at := 0; at+window <= len(heard); at += window / 4 {
		most = max(most, level(heard[at:at+window]))
	}
	return most
}

// shrillness is the loudness of only the treble, where the ear tires first.
func shrillness(sound []float32) float64 { return loudness(without(sound, 3000, 3000)) }

// strongestPitch returns the semitone at which the start of a sound is strongest.
func strongestPitch(sound []float32) (strongest float64) {
	most := 0.0
	for pitch := 48.0; pitch <= 108; pitch++ {
		turn := cmplx.Rect(1, 2*math.Pi*frequency(pitch)/SampleRate)
		var sum complex128
		for _, sample := range sound[:SampleRate/5] {
			sum = sum*turn + complex(float64(sample), 0)
		}
		if strength := cmplx.Abs(sum); strength > most {
			most = strength
			strongest = pitch
		}
	}
	return strongest
}
