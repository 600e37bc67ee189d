package sound

import (
	"encoding/binary"
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var recordings = flag.String("recordings", "", "save each sound in this `folder`, as raw 32-bit floats")

// render returns the samples that a mixer at full volume gives after start has been called on it.
func render(t *testing.T, name string, length int, start func(*Mixer)) []float32 {
	t.Helper()
	var m Mixer
	m.SetVolumes(1, 1)
	m.Render(nil) // a mixer drops cues until something listens
	start(&m)
	sound := make([]float32, length)
	for part := range slices.Chunk(sound, 1000) {
		m.SetTune(m.tune) // as the game does on each tick
		m.Render(part)
	}
	if *recordings != "" {
		data, _ := binary.Append(nil, binary.LittleEndian, sound)
		if err := os.WriteFile(filepath.Join(*recordings, name+".f32"), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return sound
}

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

func TestCuesAreAudibleDistinctAndUnclipped(t *testing.T) {
	var all [][]float32
	for cue := range Cues {
		sound := render(t, fmt.Sprint("cue", cue), 2*SampleRate, func(m *Mixer) { m.Play(cue) })
		if got := peak(sound); got < 0.1 || got > 0.9 {
			t.Errorf("cue %d: got a peak of %.2f, want 0.1 to 0.9", cue, got)
		}
		if got := peak(sound[:3]); got > 0.02 {
			t.Errorf("cue %d: got %.3f at its start, want at most 0.02", cue, got)
		}
		if got := peak(sound[len(sound)-100:]); got > 0 {
			t.Errorf("cue %d: got %v at its end, want silence", cue, got)
		}
		for other, earlier := range all {
			if like := likeness(sound, earlier); like > 0.8 {
				t.Errorf("cues %d and %d are %.2f alike, want at most 0.8", other, cue, like)
			}
		}
		all = append(all, sound)
	}
}

func TestEveryCueAtOnceDoesNotClip(t *testing.T) {
	pile := render(t, "pile", SampleRate, func(m *Mixer) {
		for cue := range 3 * Cues {
			m.Play(cue % Cues)
		}
	})
	if got := peak(pile); got >= 1 {
		t.Errorf("got a peak of %v, want less than 1", got)
	}
}

// steepest returns the greatest jump from one sample to the next.
func steepest(sound []float32) (most float32) {
	for i := 1; i < len(sound); i++ {
		most = max(most, sound[i]-sound[i-1], sound[i-1]-sound[i])
	}
	return most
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
		sound := render(t, fmt.Sprint("tune", tune), 2*loop+SampleRate, func(m *Mixer) { m.SetTune(tune) })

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

func TestVolumesAreSeparate(t *testing.T) {
	for _, c := range []struct {
		music, effects float64
		start          func(*Mixer)
	}{
		{music: 0, effects: 1, start: func(m *Mixer) { m.SetTune(NightShift) }},
		{music: 1, effects: 0, start: func(m *Mixer) { m.Play(Point) }},
	} {
		sound := render(t, "silence", SampleRate, func(m *Mixer) {
			m.SetVolumes(c.music, c.effects)
			c.start(m)
		})
		if got := peak(sound); got > 0 {
			t.Errorf("music at %v and effects at %v: got a peak of %v, want silence", c.music, c.effects, got)
		}
	}
}

func TestMusicStopsWhenTicksDo(t *testing.T) {
	var m Mixer
	m.SetVolumes(1, 1)
	m.SetTune(Korobeiniki)
	sound := make([]float32, 3*SampleRate)
	m.Render(sound)
	if peak(sound[:SampleRate]) == 0 {
		t.Error("the first second: got silence, want music")
	}
	if got := peak(sound[2*SampleRate:]); got > 0 {
		t.Errorf("the third second: got a peak of %v, want silence", got)
	}
}
