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

func render(t *testing.T, name string, length int, start func(*Mixer)) []float32 {
	t.Helper()
	var m Mixer
	m.SetVolumes(1, 1)
	m.Render(nil)
	start(&m)
	sound := make([]float32, length)
	for part := range slices.Chunk(sound, 1000) {
		m.SetTune(m.tune)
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
		if p := peak(sound); p < 0.1 || p > 0.9 || peak(sound[len(sound)-100:]) > 0 || peak(sound[:3]) > 0.02 {
			t.Errorf("cue %d peaks at %.2f, or starts or ends abruptly", cue, p)
		}
		for other, earlier := range all {
			if like := likeness(sound, earlier); like > 0.8 {
				t.Errorf("cues %d and %d are %.2f alike", other, cue, like)
			}
		}
		all = append(all, sound)
	}
	pile := render(t, "pile", SampleRate, func(m *Mixer) {
		for cue := range 3 * Cues {
			m.Play(cue % Cues)
		}
	})
	if peak(pile) >= 1 {
		t.Error("every cue at once clips")
	}
}

func steepest(sound []float32) (most float32) {
	for i := 1; i < len(sound); i++ {
		most = max(most, sound[i]-sound[i-1], sound[i-1]-sound[i])
	}
	return most
}

func TestMusicLoopsWithoutAClick(t *testing.T) {
	for _, tune := range []Tune{Korobeiniki, NightShift} {
		s, melody := scores[tune], 0
		for word := range strings.FieldsSeq(s.melody) {
			_, count, _ := strings.Cut(word, ":")
			n, _ := strconv.Atoi(count)
			melody += max(n, 1)
		}
		loop := len(s.steps()) * samples(s.step)
		sound := render(t, fmt.Sprint("tune", tune), 2*loop+SampleRate, func(m *Mixer) { m.SetTune(tune) })
		switch seam := steepest(sound[loop-50 : loop+50]); {
		case melody != len(s.steps()):
			t.Errorf("tune %d has %d steps of melody over %d of chords", tune, melody, len(s.steps()))
		case seam > steepest(sound[:loop-50])/2:
			t.Errorf("tune %d jumps by %.3f at its seam", tune, seam)
		case !slices.Equal(sound[loop:loop+SampleRate], sound[2*loop:]):
			t.Errorf("tune %d does not repeat", tune)
		case peak(sound) < 0.2 || peak(sound) > 0.7:
			t.Errorf("tune %d peaks at %.2f", tune, peak(sound))
		}
	}
}

func TestVolumesAreSeparate(t *testing.T) {
	for _, c := range []struct {
		music, effects float64
		start          func(*Mixer)
	}{{0, 1, func(m *Mixer) { m.SetTune(NightShift) }}, {1, 0, func(m *Mixer) { m.Play(Point) }}} {
		sound := render(t, "silence", SampleRate, func(m *Mixer) {
			m.SetVolumes(c.music, c.effects)
			c.start(m)
		})
		if peak(sound) > 0 {
			t.Errorf("sound with music at %v and effects at %v", c.music, c.effects)
		}
	}
}

func TestMusicStopsWhenTicksDo(t *testing.T) {
	var m Mixer
	m.SetVolumes(1, 1)
	m.SetTune(Korobeiniki)
	sound := make([]float32, 3*SampleRate)
	if m.Render(sound); peak(sound[:SampleRate]) == 0 || peak(sound[2*SampleRate:]) > 0 {
		t.Error("the music did not start, or did not stop")
	}
}
