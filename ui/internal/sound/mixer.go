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
	mu                         sync.Mutex
	voices                     []voice
	musicVolume, effectsVolume float32

	tune Tune
	// tuneLeft is the samples for which the tune may still play.
	tuneLeft int
	// steps has the notes that begin on each step of the tune. It is made when the tune is first heard.
	steps [][]note
	// untilStep is the samples until nextStep is due.
	nextStep, untilStep int

	tables *wavetables
	buffer []float32
}

// SetVolumes sets the music's and the effects' volumes, from 0 to 1.
func (m *Mixer) SetVolumes(music, effects float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	// Loudness is heard on a curve.
	const curve = 1.5
	m.musicVolume = float32(math.Pow(music, curve))
	m.effectsVolume = float32(math.Pow(effects, curve))
}

// Play starts a cue.
func (m *Mixer) Play(cue Cue) {
	m.mu.Lock()
	defer m.mu.Unlock()
	// Before the first Read there is no listener, and old cues must not wait for one.
	if m.tables != nil && m.effectsVolume > 0 {
		m.start(cues[cue], false)
	}
}

// SetTune chooses the music for the next half second, so that it stops when
// ticks do, as in a hidden tab. NoTune holds the present one where it is.
func (m *Mixer) SetTune(tune Tune) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if tune == NoTune {
		m.tuneLeft = 0
		return
	}
	m.tuneLeft = SampleRate / 2
	if tune != m.tune {
		m.tune = tune
		m.steps = nil
		m.nextStep = 0
		m.untilStep = 0
	}
}

// start gives a voice to each of some notes, for as long as there are voices to give.
func (m *Mixer) start(notes []note, isMusic bool) {
	for _, n := range notes {
		if len(m.voices) == maxVoices {
			return
		}
		v := n.voice()
		v.isMusic = isMusic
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
		// They take a while to make, so the game is not kept waiting for the lock meanwhile.
		tables := newWavetables()
		m.mu.Lock()
		m.tables = tables
		m.mu.Unlock()
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	clear(buffer)
	for rest := buffer; len(rest) > 0; {
		count := m.advanceTune(len(rest))
		m.addVoices(rest[:count])
		rest = rest[count:]
	}
	for i, sample := range buffer {
		buffer[i] = limit(sample)
	}
}

// addVoices mixes every voice into a buffer, and drops those that have ended.
func (m *Mixer) addVoices(buffer []float32) {
	for i := range m.voices {
		v := &m.voices[i]
		volume := m.effectsVolume
		if v.isMusic {
			volume = m.musicVolume
		}
		v.addTo(buffer, m.tables, volume)
	}
	m.voices = slices.DeleteFunc(m.voices, func(v voice) bool { return v.age >= v.length })
}

// limit squeezes a loud sample smoothly, so that sounds that pile up never reach full scale.
func limit(sample float32) float32 {
	// All that is over the knee is fitted into the headroom.
	const knee, headroom = 0.7, 0.29
	over := max(sample, -sample) - knee
	if over <= 0 {
		return sample
	}
	squeezed := knee + headroom*over/(over+headroom)
	if sample < 0 {
		return -squeezed
	}
	return squeezed
}

// advanceTune starts the notes that are due, and returns how many samples may
// pass before more are. Notes ring on across the loop's end, so it has no seam.
func (m *Mixer) advanceTune(most int) int {
	if m.tuneLeft <= 0 || m.musicVolume == 0 {
		return most
	}
	if m.steps == nil {
		m.steps = scores[m.tune].steps()
	}
	if m.untilStep == 0 {
		m.start(m.steps[m.nextStep], true)
		m.nextStep = (m.nextStep + 1) % len(m.steps)
		m.untilStep = samples(scores[m.tune].step)
	}
	count := min(most, m.untilStep)
	m.untilStep -= count
	m.tuneLeft -= count
	return count
}
