package beltview

import (
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

const second = int(conveyor.Second)

// watchingArcade returns a view of a game in which every block takes one bar, or three singles.
func watchingArcade(t *testing.T) *View {
	t.Helper()
	const ledge = 0x8FFF
	config := conveyor.Config{Mode: conveyor.Arcade, Pack: []conveyor.Block{ledge}, Revision: conveyor.NewestRevision()}
	game, err := match.ConveyorSetup(config, "").Start()
	if err != nil {
		t.Fatal(err)
	}
	c := &paint.Canvas{}
	c.Resize(1280, 720, 1)
	c.SetTheme(theme.Load(theme.BuiltIn()[0]))
	settings := profile.DefaultSettings()
	v := New(c, func() *profile.Settings { return &settings }, func(sound.Cue) {})
	v.Show(game, c.Area, nil)
	return v
}

// fillFront plays a tick that puts a part in the front block, if that has room. Every other block may get singles.
func (v *View) fillFront(wastes bool) {
	var move conveyor.Move
	if front := v.game.Belt()[0]; !front.Complete() {
		p := front.Block.BestWay()[0]
		if wastes && front.Number%2 == 0 {
			for hole := range front.Holes().Cells() {
				p = conveyor.Placement{At: hole}
			}
		}
		move = conveyor.Move{Action: conveyor.Place, Block: front.Number, Part: p.Part, At: p.At}
	}
	v.match.Step([]match.Input{match.ConveyorInput(conveyor.Input{Move: move})})
}

// wantFewFlashes plays some seconds, and fails unless the light peaks, but at most three times in any one of them.
func wantFewFlashes(t *testing.T, lightAfterTick func() float64) {
	t.Helper()
	const most, seconds = 3, 5
	var peaks []int
	rising := false
	last := lightAfterTick()
	for tick := range seconds * second {
		light := lightAfterTick()
		if rising && light < last {
			peaks = append(peaks, tick)
		}
		if light != last {
			rising = light > last
		}
		last = light
	}
	if len(peaks) <= most {
		t.Fatalf("got peaks at the ticks %v, want more than %d to measure", peaks, most)
	}
	for i, tick := range peaks[most:] {
		if tick-peaks[i] < second {
			t.Fatalf("got peaks at the ticks %v, want at most %d in a second", peaks[i:i+most+1], most)
		}
	}
}

func TestTheWarningPulsesAtMostThreeTimesASecond(t *testing.T) {
	v := watchingArcade(t)
	wantFewFlashes(t, func() float64 {
		v.fillFront(false)
		return v.warningColor().Contrast(v.canvas.Background)
	})
}

// Waste in every other block is the worst case, as the rails cool between the flares.
func TestTheFastestBeltFlaresAtMostThreeTimesASecond(t *testing.T) {
	v := watchingArcade(t)
	for v.game.Interval() > conveyor.Second/4 {
		if v.game.Reason() != "" {
			t.Fatalf("got the end %q, want the belt to reach its fastest", v.game.Reason())
		}
		v.fillFront(false)
	}
	wantFewFlashes(t, func() float64 {
		v.fillFront(true)
		v.Observe()
		return v.heat()
	})
}
