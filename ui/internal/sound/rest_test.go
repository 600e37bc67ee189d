package sound

import (
	"testing"
	"testing/synctest"
)

type pretendDevice struct{ suspended bool }

func (d *pretendDevice) Suspend() error {
	d.suspended = true
	return nil
}

func (d *pretendDevice) Resume() error {
	d.suspended = false
	return nil
}

func TestTheDeviceRestsFromALongQuietUntilThereIsSomethingToHear(t *testing.T) {
	for name, makeSound := range map[string]func(*Speaker){
		"a cue":  func(s *Speaker) { s.Play(Point) },
		"a tune": func(s *Speaker) { s.SetMusic(Music{Tune: Korobeiniki}) },
	} {
		synctest.Test(t, func(t *testing.T) {
			s := &Speaker{}
			device := &pretendDevice{}
			offerRest := func() {
				err := s.restWhileQuiet(device)
				if err != nil {
					t.Error(err)
				}
			}
			wantSuspended := func(when string, want bool) {
				synctest.Wait()
				if device.suspended != want {
					t.Errorf("%s, %s: got suspended %v, want %v", name, when, device.suspended, want)
				}
			}

			s.Render(make([]float32, longQuietSamples-1))
			makeSound(s)
			go offerRest()
			wantSuspended("too soon", false)

			s.Render(make([]float32, 1))
			go offerRest()
			wantSuspended("after a long quiet", true)

			makeSound(s)
			wantSuspended("at no volume", true)

			s.SetVolumes(1, 1)
			makeSound(s)
			wantSuspended("with something to hear", false)

			s.Render(make([]float32, longQuietSamples))
			go offerRest()
			wantSuspended("just after the sound", false)
		})
	}
}
