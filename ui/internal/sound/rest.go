package sound

// A suspendable is a sound device that can stop asking for samples.
type suspendable interface {
	Suspend() error
	Resume() error
}

// Play is Mixer.Play, and wakes the device if need be.
func (s *Speaker) Play(cue Cue) {
	s.Mixer.Play(cue)
	s.wakeIfNeeded()
}

// SetMusic is Mixer.SetMusic, and wakes the device if need be.
func (s *Speaker) SetMusic(music Music) {
	s.Mixer.SetMusic(music)
	s.wakeIfNeeded()
}

func (s *Speaker) wakeIfNeeded() {
	if s.longQuiet() {
		return
	}
	select {
	case s.needed <- struct{}{}:
	default:
	}
}

// restWhileQuiet suspends the device after a long quiet, and returns once there is something to play.
// Playing silence would take half as much CPU again as the rest of a still window.
func (s *Speaker) restWhileQuiet(device suspendable) error {
	if !s.longQuiet() {
		return nil
	}
	err := device.Suspend()
	if err != nil {
		return err
	}
	// A signal may be left over from before the quiet.
	for s.longQuiet() {
		<-s.needed
	}
	return device.Resume()
}
