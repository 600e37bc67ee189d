package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
)

// maxVoices bounds the work when cues pile up, or when nothing is listening. The music is never refused one.
const maxVoices = 64

// detunings are added in turn to the pitch of a knock, so that no two in a row are quite the same.
var detunings = [...]float64{0, 0.7, -0.5, 1.1, -0.9}

// A Mixer is an endless stream of sound. The game's goroutine tells it what to
// play and the device's reads it; neither waits for more than one small buffer.
type Mixer struct {
	mu                         sync.Mutex
	voices                     []voice
	musicVolume, effectsVolume float32

	// waiting marks the cues that have been started and not yet heard.
	waiting [Cues]bool
	// nextDetuning is each knock's place in detunings.
	nextDetuning [Cues]int

	band band
	// tuneLeft is the samples for which the tune may still play, and untilStep those until its next step.
	tuneLeft, untilStep int

	// quietSamples counts those since there was last anything to play, up to longQuietSamples.
	quietSamples int
	// soundBegun wakes a device that is resting.
	soundBegun sync.Cond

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

// Play starts a cue. Two of the same at once would only be twice as loud, so they count as one.
func (m *Mixer) Play(cue Cue) {
	m.mu.Lock()
	defer m.mu.Unlock()
	// Before the first Read there is no listener, and old cues must not wait for one.
	if m.tables == nil || m.effectsVolume == 0 {
		return
	}
	notes := cue.notes()
	if m.waiting[cue] || len(m.voices)+len(notes) > maxVoices {
		return
	}
	m.waiting[cue] = true
	detuning := detunings[m.nextDetuning[cue]]
	if cue.isKnock() {
		m.nextDetuning[cue] = (m.nextDetuning[cue] + 1) % len(detunings)
	}
	for _, n := range notes {
		n.pitch += detuning
		m.voices = append(m.voices, n.voice())
	}
	m.soundBegun.Signal()
}

// SetMusic chooses the music for the next half second, so that it stops when
// ticks do, as in a hidden tab. NoTune holds the present one where it is.
func (m *Mixer) SetMusic(music Music) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if music.Tune == NoTune {
		m.tuneLeft = 0
		return
	}
	m.tuneLeft = SampleRate / 2
	if music.Tune != m.band.music.Tune {
		m.band = band{}
		m.untilStep = 0
	}
	m.band.music = music
	if m.tuneIsOn() {
		m.soundBegun.Signal()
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
	clear(m.waiting[:])
	m.quietSamples = min(m.quietSamples+len(buffer), longQuietSamples)
	if m.busy() {
		m.quietSamples = 0
	}
	for rest := buffer; len(rest) > 0; {
		count := m.advanceTune(len(rest))
		m.addVoices(rest[:count])
		rest = rest[count:]
	}
	for i, sample := range buffer {
		buffer[i] = limit(sample)
	}
}

// busy reports whether there is anything to play. The caller holds the lock.
func (m *Mixer) busy() bool { return len(m.voices) > 0 || m.tuneIsOn() }

func (m *Mixer) tuneIsOn() bool { return m.tuneLeft > 0 && m.musicVolume > 0 }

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
	if !m.tuneIsOn() {
		return most
	}
	if m.untilStep == 0 {
		m.startStep()
	}
	count := min(most, m.untilStep)
	m.untilStep -= count
	m.tuneLeft -= count
	return count
}

func (m *Mixer) startStep() {
	playing, length := m.band.nextStep()
	m.untilStep = length
	for _, notes := range playing {
		for _, n := range notes {
			v := n.voice()
			v.isMusic = true
			m.voices = append(m.voices, v)
		}
	}
}
