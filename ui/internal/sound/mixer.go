package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
)

// maxVoices bounds the work when cues pile up, or when nothing is listening.
const maxVoices = 48

// A Mixer is an endless stream of sound. The game's goroutine tells it what to
// play and the device's reads it; neither waits for more than one small buffer.
type Mixer struct {
	mu             sync.Mutex
	voices         []voice
	music, effects float32

	tune Tune
	// lease is the samples for which the tune may still play.
	lease int
	steps [][]note
	// step is the next one, and wait the samples until it.
	step, wait int

	tables *wavetables
	buffer []float32
}

// SetVolumes sets the music's and the effects' volumes, from 0 to 1.
func (m *Mixer) SetVolumes(music, effects float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	// Loudness is heard on a curve.
	m.music, m.effects = float32(math.Pow(music, 1.5)), float32(math.Pow(effects, 1.5))
}

// Play starts a cue.
func (m *Mixer) Play(cue Cue) {
	m.mu.Lock()
	defer m.mu.Unlock()
	// Before the first Read there is no listener, and old cues must not wait for one.
	if m.tables != nil && m.effects > 0 {
		m.start(cues[cue], false)
	}
}

// SetTune chooses the music for the next half second, so that it stops when
// ticks do, as in a hidden tab. NoTune holds the present one where it is.
func (m *Mixer) SetTune(tune Tune) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if tune == NoTune {
		m.lease = 0
		return
	}
	m.lease = SampleRate / 2
	if tune != m.tune {
		m.tune, m.steps, m.step, m.wait = tune, nil, 0, 0
	}
}

func (m *Mixer) start(notes []note, music bool) {
	for _, n := range notes[:min(len(notes), maxVoices-len(m.voices))] {
		v := n.voice()
		v.music = music
		m.voices = append(m.voices, v)
	}
}

// Read gives little-endian float32 samples, and never ends.
func (m *Mixer) Read(data []byte) (int, error) {
	count := len(data) / bytesPerSample
	m.buffer = slices.Grow(m.buffer[:0], count)[:count]
	m.Render(m.buffer)
	for i, sample := range m.buffer {
		binary.LittleEndian.PutUint32(data[bytesPerSample*i:], math.Float32bits(sample))
	}
	return bytesPerSample * count, nil
}

// Render fills a buffer with the next samples.
func (m *Mixer) Render(buffer []float32) {
	if m.tables == nil {
		tables := newWavetables()
		m.mu.Lock()
		m.tables = tables
		m.mu.Unlock()
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	clear(buffer)
	for rest := buffer; len(rest) > 0; {
		part := rest[:m.advanceTune(len(rest))]
		for i := range m.voices {
			volume := m.effects
			if m.voices[i].music {
				volume = m.music
			}
			m.voices[i].addTo(part, m.tables, volume)
		}
		m.voices = slices.DeleteFunc(m.voices, func(v voice) bool { return v.age >= v.length })
		rest = rest[len(part):]
	}
	for i, sample := range buffer {
		// Sounds that pile up are squeezed smoothly, and never reach full scale.
		const knee = 0.7
		if over := max(sample, -sample) - knee; over > 0 {
			buffer[i] = float32(math.Copysign(float64(knee+0.29*over/(over+0.29)), float64(sample)))
		}
	}
}

// advanceTune starts the notes that are due, and returns how many samples may
// pass before more are. Notes ring on across the loop's end, so it has no seam.
func (m *Mixer) advanceTune(most int) int {
	if m.lease <= 0 || m.music == 0 {
		return most
	}
	if m.steps == nil {
		m.steps = scores[m.tune].steps()
	}
	if m.wait == 0 {
		m.start(m.steps[m.step], true)
		m.step, m.wait = (m.step+1)%len(m.steps), samples(scores[m.tune].step)
	}
	most = min(most, m.wait)
	m.wait, m.lease = m.wait-most, m.lease-most
	return most
}
