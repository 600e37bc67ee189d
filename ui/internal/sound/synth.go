// Package sound synthesises every cue and both tunes as they play, and sends
// them to the sound device if there is one.
package sound

import "math"

// SampleRate is in samples a second. The sound is mono.
const SampleRate = 44100

// A timbre is a wave, as the strengths of its first harmonics. Building waves
// from a few sines keeps high notes free of aliasing.
type timbre uint8

const (
	pure timbre = iota
	hollow
	reedy
	bell
	noise
)

var harmonics = [noise][]float64{
	pure:   {1, 0, 0.08},
	hollow: {1, 0, 0.33, 0, 0.18, 0, 0.1},
	reedy:  {1, 0.5, 0.3, 0.2, 0.12, 0.07},
	bell:   {1, 0.35, 0, 0.22, 0, 0, 0, 0.06},
}

const tableSize = 2048

type wavetables [noise][tableSize]float32

func newWavetables() *wavetables {
	tables := &wavetables{}
	for t, strengths := range harmonics {
		total := 0.0
		for _, strength := range strengths {
			total += strength
		}
		for i := range tableSize {
			for h, strength := range strengths {
				tables[t][i] += float32(strength / total * math.Sin(2*math.Pi*float64((h+1)*i)/tableSize))
			}
		}
	}
	return tables
}

// A note is one plucked sound. Times are in seconds and pitches are MIDI numbers.
type note struct {
	start, length float64
	pitch, slide  float64
	timbre        timbre
	gain          float64
}

func samples(seconds float64) int { return int(math.Round(seconds * SampleRate)) }

// A voice is a note being played. Its age is negative while it waits.
type voice struct {
	age, length  int
	phase, speed float64
	bend         float64
	timbre       timbre
	gain         float32
	music        bool
	hiss         uint32
	held         float32
}

func (n note) voice() voice {
	length := samples(n.length)
	return voice{
		age: -samples(n.start), length: length, timbre: n.timbre, gain: float32(n.gain), hiss: 1,
		speed: 440 * math.Exp2((n.pitch-69)/12) / SampleRate,
		bend:  math.Exp2(n.slide / 12 / float64(length)),
	}
}

// attack is the samples over which a note rises, so that it starts without a click.
const attack = 130

// addTo mixes the voice into a buffer at a volume.
func (v *voice) addTo(buffer []float32, tables *wavetables, volume float32) {
	for i := range buffer {
		v.age++
		if v.age <= 0 || v.age >= v.length {
			continue
		}
		v.speed *= v.bend
		v.phase += v.speed
		if v.phase >= 1 {
			v.phase -= math.Floor(v.phase)
			v.hiss = v.hiss*1664525 + 1013904223
		}
		if v.timbre == noise {
			v.held += (float32(int32(v.hiss))/(1<<31) - v.held) * 0.5
		} else {
			v.held = tables[v.timbre][int(v.phase*tableSize)]
		}
		left := 1 - float32(v.age)/float32(v.length)
		buffer[i] += v.held * v.gain * volume * min(float32(v.age)/attack, 1) * left * (0.4 + 0.6*left)
	}
}
