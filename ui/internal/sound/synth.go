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

// tableSize is the samples in one cycle of a wave.
const tableSize = 2048

// wavetables has one cycle of each timbre but noise.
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
				harmonic := h + 1
				angle := 2 * math.Pi * float64(harmonic*i) / tableSize
				tables[t][i] += float32(strength / total * math.Sin(angle))
			}
		}
	}
	return tables
}

// A note is one plucked sound. Times are in seconds and pitches are MIDI numbers.
type note struct {
	start, length float64
	// rise is for a note that swells instead.
	rise float64
	// slide is how far the pitch moves over the note's length.
	pitch, slide float64
	timbre       timbre
	gain         float64
}

func samples(seconds float64) int { return int(math.Round(seconds * SampleRate)) }

const semitonesPerOctave = 12

// frequency returns a pitch's cycles a second.
func frequency(pitch float64) float64 {
	const concertA, concertAFrequency = 69, 440
	return concertAFrequency * math.Exp2((pitch-concertA)/semitonesPerOctave)
}

// A voice is a note being played.
type voice struct {
	// These are in samples. The age is negative while the note waits to start.
	age, attack, length int
	// phase goes from 0 to 1 in each cycle of the wave. On each sample it gains speed, which is multiplied by bend.
	phase, speed, bend float64
	timbre             timbre
	gain               float32
	isMusic            bool
	// random is what noise is made from. It changes once a cycle, which gives noise a pitch.
	random uint32
	// level is the wave's last sample.
	level float32
}

func (n note) voice() voice {
	length := samples(n.length)
	return voice{
		age:    -samples(n.start),
		attack: max(shortestAttack, samples(n.rise)),
		length: length,
		speed:  frequency(n.pitch) / SampleRate,
		bend:   math.Exp2(n.slide / semitonesPerOctave / float64(length)),
		timbre: n.timbre,
		gain:   float32(n.gain),
		random: 1,
	}
}

// nextRandom is a linear congruential generator.
func nextRandom(last uint32) uint32 { return last*1664525 + 1013904223 }

// shortestAttack is the samples over which a note must rise, so that it starts without a click.
const shortestAttack = 130

// addTo mixes the voice into a buffer at a volume.
//
// Its loop is most of the sound's work. It avoids the min of floats, which is slow in a browser.
func (v *voice) addTo(buffer []float32, tables *wavetables, volume float32) {
	gain := v.gain * volume
	perAttack := 1 / float32(v.attack)
	perLength := 1 / float32(v.length)
	// The voice may start or end within the buffer, or outside it.
	first := max(0, -v.age)
	end := min(len(buffer), v.length-v.age)
	for i := first; i < end; i++ {
		v.speed *= v.bend
		v.phase += v.speed
		if v.phase >= 1 {
			v.phase -= math.Floor(v.phase)
			v.random = nextRandom(v.random)
		}
		if v.timbre == noise {
			// Going only half of the way to a target between -1 and 1 softens the hiss.
			target := float32(int32(v.random)) / -math.MinInt32
			v.level += (target - v.level) / 2
		} else {
			v.level = tables[v.timbre][int(v.phase*tableSize)]
		}
		age := float32(v.age + i + 1)
		rise := age * perAttack
		if rise > 1 {
			rise = 1
		}
		remaining := 1 - age*perLength
		// A plucked note dies away faster at first than later.
		pluck := 0.4 + 0.6*remaining
		buffer[i] += v.level * gain * rise * remaining * pluck
	}
	v.age += len(buffer)
}
