package sound

import (
	"encoding/binary"
	"flag"
	"os"
	"path/filepath"
	"slices"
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
		m.SetMusic(m.band.music) // as the game does on each tick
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

func TestVolumesAreSeparate(t *testing.T) {
	for _, c := range []struct {
		music, effects float64
		start          func(*Mixer)
	}{
		{music: 0, effects: 1, start: func(m *Mixer) { m.SetMusic(Music{Tune: NightShift}) }},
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
	m.SetMusic(Music{Tune: Korobeiniki})
	sound := make([]float32, 3*SampleRate)
	m.Render(sound)
	if peak(sound[:SampleRate]) == 0 {
		t.Error("the first second: got silence, want music")
	}
	if got := peak(sound[2*SampleRate:]); got > 0 {
		t.Errorf("the third second: got a peak of %v, want silence", got)
	}
}

func TestEveryCueAtOnceDoesNotClip(t *testing.T) {
	pile := render(t, "pile", SampleRate, func(m *Mixer) {
		m.SetMusic(Music{Tune: NightShift, Pace: 1})
		for cue := range 3 * Cues {
			m.Play(cue % Cues)
		}
	})
	if got := peak(pile); got >= 1 {
		t.Errorf("got a peak of %v, want less than 1", got)
	}
}

// BenchmarkBusySecond mixes a second of the fullest music, under all that one block can set off.
func BenchmarkBusySecond(b *testing.B) {
	var m Mixer
	m.SetVolumes(1, 1)
	buffer := make([]float32, readSamples)
	b.ReportAllocs()
	for b.Loop() {
		for _, cue := range []Cue{Seat, Stamp, Streak(9), Hiss, ToolActs, Whistle, CrateLands} {
			m.Play(cue)
		}
		for range SampleRate / readSamples {
			m.SetMusic(Music{Tune: Korobeiniki, Pace: 1})
			m.Render(buffer)
		}
	}
}
