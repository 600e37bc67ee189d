package sound

// longQuietSamples is far more than any buffer holds, so all that came before them has been heard.
const longQuietSamples = 2 * SampleRate

// A suspendable is a sound device that can stop asking for samples.
type suspendable interface {
	Suspend() error
	Resume() error
}

// restWhileQuiet suspends the device after a long quiet, and returns once there is something to play.
// Playing silence would take half as much CPU again as the rest of a still window.
func (m *Mixer) restWhileQuiet(device suspendable) error {
	m.mu.Lock()
	quiet := m.longQuiet()
	m.mu.Unlock()
	if !quiet {
		return nil
	}
	err := device.Suspend()
	if err != nil {
		return err
	}
	m.awaitSound()
	return device.Resume()
}

// longQuiet reports whether there is nothing to play, and has been nothing for longQuietSamples.
// The caller holds the lock.
func (m *Mixer) longQuiet() bool { return !m.busy() && m.quietSamples == longQuietSamples }

// awaitSound returns when the long quiet ends.
func (m *Mixer) awaitSound() {
	m.mu.Lock()
	defer m.mu.Unlock()
	// Only waiting needs the lock to be named, so the zero Mixer is still ready to use.
	m.soundBegun.L = &m.mu
	for m.longQuiet() {
		m.soundBegun.Wait()
	}
}
