package sound

import (
	"fmt"
	"slices"
	"testing"
)

func renderCue(t *testing.T, cue Cue) []float32 {
	t.Helper()
	return render(t, fmt.Sprint("cue", cue), 2*SampleRate, func(m *Mixer) { m.Play(cue) })
}

func TestCuesAreAudibleGentleAndUnclipped(t *testing.T) {
	// In decibels. They are just beyond the cues of Tetris: TurnRefused, ThreeLines and FourLines.
	const quietest, loudest, shrillest = -38, -17, -28
	for cue := range Cues {
		sound := renderCue(t, cue)
		loud := loudness(sound)
		treble := shrillness(sound)
		t.Logf("cue %d: peak %.2f, loudness %.1f dB, treble %.1f dB", cue, peak(sound), loud, treble)
		if got := peak(sound); got < 0.1 || got > 0.8 {
			t.Errorf("cue %d: got a peak of %.2f, want 0.1 to 0.8", cue, got)
		}
		if loud < quietest || loud > loudest {
			t.Errorf("cue %d: got a loudness of %.1f dB, want %d to %d", cue, loud, quietest, loudest)
		}
		if treble > shrillest {
			t.Errorf("cue %d: got %.1f dB of treble, want at most %d", cue, treble, shrillest)
		}
		if got := peak(sound[:3]); got > 0.02 {
			t.Errorf("cue %d: got %.3f at its start, want at most 0.02", cue, got)
		}
		if got := peak(sound[len(sound)-100:]); got > 0 {
			t.Errorf("cue %d: got %v at its end, want silence", cue, got)
		}
	}
}

func TestNamedCuesAreDistinct(t *testing.T) {
	var all [][]float32
	for cue := range firstStar {
		sound := renderCue(t, cue)
		for other, earlier := range all {
			if like := likeness(sound, earlier); like > 0.8 {
				t.Errorf("cues %d and %d are %.2f alike, want at most 0.8", other, cue, like)
			}
		}
		all = append(all, sound)
	}
}

func TestStreaksAndStarsClimb(t *testing.T) {
	pitches := func(cueFor func(int) Cue, from, to int) (heard []float64) {
		for n := from; n <= to; n++ {
			heard = append(heard, strongestPitch(renderCue(t, cueFor(n))))
		}
		return heard
	}
	climb := []float64{72, 74, 76, 79, 81, 84, 86, 88}
	for _, c := range []struct {
		what      string
		got, want []float64
	}{
		{"a streak", pitches(Streak, 1, 8), climb},
		{"a longer one", pitches(Streak, 9, 16), climb},
		{"a very long one", pitches(Streak, 1001, 1008), climb},
		{"stars, with one too few and too many", pitches(Star, 0, 4), []float64{79, 79, 84, 88, 88}},
	} {
		if !slices.Equal(c.got, c.want) {
			t.Errorf("%s: got the pitches %v, want %v", c.what, c.got, c.want)
		}
	}
}

func TestOnlyKnocksDifferFromOneTimeToTheNext(t *testing.T) {
	for cue, varies := range map[Cue]bool{Seat: true, Stamp: true, Streak(1): false, Whistle: false} {
		again := render(t, "again", 2*SampleRate, func(m *Mixer) {
			m.Play(cue)
			m.Render(make([]float32, SampleRate))
			m.Play(cue)
		})
		if got := !slices.Equal(renderCue(t, cue), again); got != varies {
			t.Errorf("cue %d differs the second time: got %v, want %v", cue, got, varies)
		}
	}
}

func TestTheSameCueTwiceAtOnceIsNoLouder(t *testing.T) {
	twice := render(t, "twice", SampleRate, func(m *Mixer) {
		m.Play(ToolActs)
		m.Play(ToolActs)
	})
	if got, want := peak(twice), peak(renderCue(t, ToolActs)); got != want {
		t.Errorf("got a peak of %v, want %v", got, want)
	}
}
