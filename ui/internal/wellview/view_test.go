package wellview

import (
	"slices"
	"testing"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

var window = paint.Rect{W: 1280, H: 720}

// watching returns a view of a game in which each hard drop of an I clears a line, for some lines.
func watching(t *testing.T, lines int, area paint.Rect) *View {
	t.Helper()
	const g = tetris.Garbage
	config := tetris.Config{
		Mode: tetris.Zen, ClearDelay: new(tetris.Ticks(0)),
		Queue: slices.Repeat([]tetris.Kind{tetris.I}, lines),
		Board: slices.Repeat([][tetris.Width]tetris.Kind{{0: g, 1: g, 2: g, 7: g, 8: g, 9: g}}, lines),
	}
	return viewOf(t, config, area)
}

func viewOf(t *testing.T, config tetris.Config, area paint.Rect) *View {
	t.Helper()
	game, err := match.TetrisSetup(config).Start()
	if err != nil {
		t.Fatal(err)
	}
	c := &paint.Canvas{}
	c.Resize(int(window.W), int(window.H), 1)
	c.SetTheme(theme.Load(theme.BuiltIn()[0]))
	settings := profile.DefaultSettings()
	v := New(c, func() *profile.Settings { return &settings }, func(sound.Cue) {})
	v.Show(game, area, nil)
	return v
}

func (v *View) press(buttons tetris.Buttons) {
	v.match.Step([]match.Input{match.TetrisInput(tetris.Input{Pressed: buttons}, false)})
	v.Observe()
}

func TestLocksFlashAtMostThreeTimesASecond(t *testing.T) {
	const locks = 12
	v := watching(t, locks, window)
	flashes := 0
	for tick := range int(tetris.Second) {
		if tick%(int(tetris.Second)/locks) == 0 {
			v.press(tetris.HardDrop)
		} else {
			v.press(0)
		}
		if slices.ContainsFunc(v.recent, func(e fadingEvent) bool { return e.Kind == tetris.Locked && e.age == 0 }) {
			flashes++
		}
	}
	if lines := v.game.Lines(); flashes != 3 || lines != locks {
		t.Errorf("got %d flashes for %d lines, want 3 for %d", flashes, lines, locks)
	}
}

func TestCalmStillsThePress(t *testing.T) {
	v := watching(t, 1, window)
	v.press(tetris.HardDrop)
	v.press(0)
	if got := v.ram(); got <= 0 {
		t.Errorf("after a clear: got the ram at %v, want it on its way down", got)
	}
	v.canvas.Calm = true
	if got := v.ram(); got != 0 {
		t.Errorf("with Calm: got the ram at %v, want 0", got)
	}
}

func TestPileHasACrateForEachLineEvenAfterAnUndo(t *testing.T) {
	v := watching(t, 2, window)
	for i, step := range []struct {
		buttons tetris.Buttons
		crates  int
	}{{tetris.HardDrop, 1}, {0, 1}, {tetris.HardDrop, 2}, {tetris.Undo, 1}} {
		v.press(step.buttons)
		v.canvas.Record(v.Draw)
		if len(v.crates) != step.crates {
			t.Errorf("step %d: got %d crates, want %d", i, len(v.crates), step.crates)
		}
	}
}

func TestViewKeepsToAnyArea(t *testing.T) {
	for _, area := range []paint.Rect{
		window.Column(0, 2, 0), window.Column(1, 2, 0), window.Column(2, 3, 0), window.Part(0.2, 0.5, 0.7, 0.5),
	} {
		v := watching(t, 1, area)
		v.canvas.Record(v.Draw)
		parts := []paint.Rect{v.casing, v.left, v.right, v.head, v.yard}
		for _, label := range v.canvas.Labels {
			parts = append(parts, label.Area)
		}
		for _, part := range parts {
			if inside := part.Within(area); inside.W < part.W-1 || inside.H < part.H-1 {
				t.Errorf("got something at %v, want it within %v", part, area)
			}
		}
	}
}
