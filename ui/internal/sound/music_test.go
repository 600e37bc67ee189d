package sound

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func renderMusic(t *testing.T, music Music, length int) []float32 {
	t.Helper()
	name := fmt.Sprintf("tune%d-pace%v-%ds", music.Tune, music.Pace, length/SampleRate)
	return render(t, name, length, func(m *Mixer) { m.SetMusic(music) })
}

// melodySteps counts the steps of a melody as written.
func melodySteps(melody string) (steps int) {
	for word := range strings.FieldsSeq(melody) {
		_, count, _ := strings.Cut(word, ":")
		n, _ := strconv.Atoi(count)
		steps += max(n, 1)
	}
	return steps
}

func TestMusicLoopsWithoutAClick(t *testing.T) {
	const nearSeam = 50 // in samples
	for _, tune := range []Tune{Korobeiniki, NightShift} {
		s := scores[tune]
		if got, want := melodySteps(s.melody), len(s.steps()); got != want {
			t.Errorf("tune %d: got %d steps of melody, want the chords' %d", tune, got, want)
		}
		loop := len(s.steps()) * samples(s.step)
		sound := renderMusic(t, Music{Tune: tune, Pace: 1}, 2*loop+SampleRate)

		atSeam := steepest(sound[loop-nearSeam : loop+nearSeam])
		if most := steepest(sound[:loop-nearSeam]) / 2; atSeam > most {
			t.Errorf("tune %d: got a jump of %.3f at its seam, want at most %.3f", tune, atSeam, most)
		}
		for i, got := range sound[2*loop:] {
			if want := sound[loop+i]; got != want {
				t.Errorf("tune %d: got %v at sample %d of the third loop, want the second's %v", tune, got, i, want)
				break
			}
		}
		if got := peak(sound); got < 0.2 || got > 0.7 {
			t.Errorf("tune %d: got a peak of %.2f, want 0.2 to 0.7", tune, got)
		}
	}
}

func difference(a, b []float32) []float32 {
	rest := slices.Clone(a)
	for i := range rest {
		rest[i] -= b[i]
	}
	return rest
}

func TestEachQuarterOfPaceAddsAVoice(t *testing.T) {
	// In decibels: how far under the rest a new voice may be, and how much louder all of them may make the tune.
	const length, faintest, mostGrowth = 8 * SampleRate, -18, 3
	for _, tune := range []Tune{Korobeiniki, NightShift} {
		plain := asHeard(renderMusic(t, Music{Tune: tune}, length))
		before := plain
		for _, pace := range []float64{0.25, 0.5, 0.75, 1} {
			sound := asHeard(renderMusic(t, Music{Tune: tune, Pace: pace}, length))
			got := level(difference(sound, before)) - level(before)
			t.Logf("tune %d at %v: %.1f dB in all, and the new voice is at %.1f dB", tune, pace, level(sound), got)
			if got < faintest || got > 0 {
				t.Errorf("tune %d at %v: got a new voice at %.1f dB, want %d to 0", tune, pace, got, faintest)
			}
			before = sound
		}
		if got := level(before) - level(plain); got > mostGrowth {
			t.Errorf("tune %d: got %.1f dB more from all its voices, want at most %d", tune, got, mostGrowth)
		}
	}
}

func TestVoicesJoinAtTheNextBarAndTheTuneGoesOn(t *testing.T) {
	for _, tune := range []Tune{Korobeiniki, NightShift} {
		bar := stepsPerBar * samples(scores[tune].step)
		const asked = SampleRate / 3
		got := render(t, "joining", 3*bar-asked, func(m *Mixer) {
			m.SetMusic(Music{Tune: tune})
			m.Render(make([]float32, asked))
			// A pace beyond the last voice is the same as 1.
			m.SetMusic(Music{Tune: tune, Pace: 7})
		})
		plain := renderMusic(t, Music{Tune: tune}, 3*bar)[asked:]
		full := renderMusic(t, Music{Tune: tune, Pace: 1}, 3*bar)[asked:]
		joined := bar - asked
		if early := peak(difference(got[:joined], plain)); early > 0 {
			t.Errorf("tune %d before the bar: got %v more than the plain tune, want nothing", tune, early)
		}
		if jump := steepest(difference(got[:joined+3], plain)); jump > 0.01 {
			t.Errorf("tune %d at the bar: got a jump of %.3f, want at most 0.01", tune, jump)
		}
		if off := peak(difference(got[joined+bar/2:], full[joined+bar/2:])); off > 0 {
			t.Errorf("tune %d after the bar: got %v of difference from the full tune, want none", tune, off)
		}
	}
}

func TestCuesNeverCrowdOutTheMusic(t *testing.T) {
	music := Music{Tune: NightShift, Pace: 1}
	crowded := render(t, "crowded", SampleRate, func(m *Mixer) {
		for cue := range Cues {
			m.Play(cue)
		}
		m.SetVolumes(1, 0)
		m.SetMusic(music)
	})
	if got := peak(difference(crowded, renderMusic(t, music, SampleRate))); got > 0 {
		t.Errorf("got %v of difference from the music alone, want none", got)
	}
}
