package input

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestDefaultsDoNotClash(t *testing.T) {
	b, _ := NewBindings(nil, nil)
	for a := range Actions {
		for _, c := range b[a] {
			if other, clashes := b.Clash(a, c); clashes {
				t.Errorf("%v is both %s and %s, want one action", c, a.ID(), other.ID())
			}
		}
	}
}

func TestChangeReplacesOneDeviceOnly(t *testing.T) {
	b, faults := NewBindings(
		map[string][]string{"tetris-hard": {"enter", "J", "K", "L"}, "mute": {}},
		map[string][]string{"tetris-cw": {"Button 3", "button 20", "Axis 5-"}},
	)
	want(t, "faults", fmt.Sprint(faults), "[]")
	want(t, "hard drop's keys", fmt.Sprint(b.On(HardDrop, false)), "[Enter J K L]")
	want(t, "hard drop's buttons", fmt.Sprint(b.On(HardDrop, true)), "[D-pad up]")
	want(t, "turn right", fmt.Sprint(b[TurnRight]), "[ArrowUp W X X Button 20 Axis 5-]")
	want(t, "mute", fmt.Sprint(b[Mute]), "[]")
}

func TestFaultyChangeIsNamedAndLeavesTheDefault(t *testing.T) {
	b, faults := NewBindings(
		map[string][]string{"jump": {"J"}, "pause": {"J", "Start"}},
		map[string][]string{"pause": {"Button 65"}},
	)
	want(t, "faults", strings.Join(faults, "\n"), `In settings.toml, "jump" is not an action, so it is ignored.
In settings.toml, "Start" for pause is not a key or a button, so it is ignored.
In settings.toml, "Button 65" for pause is not a key or a button, so it is ignored.`)
	want(t, "pause", fmt.Sprint(b[Pause]), "[P Start]")
}

func TestClashIsWithinAGame(t *testing.T) {
	b, _ := NewBindings(nil, nil)
	other, _ := b.Clash(Hold, keyZ)
	want(t, "Z for Hold", other.ID(), "tetris-ccw")
	other, _ = b.Clash(Pause, keyTab)
	want(t, "Tab for Pause", other.ID(), "conveyor-block")
	_, clashes := b.Clash(Rush, keyZ)
	want(t, "Z for Rush", clashes, false)
}

func TestUseControl(t *testing.T) {
	b, _ := NewBindings(map[string][]string{"tetris-ccw": {"ControlRight"}}, nil)
	want(t, "in Tetris", b.UseControl(InTetris), true)
	want(t, "in Conveyor", b.UseControl(InConveyor), false)
}

func TestEveryControlIsReadBackFromItsName(t *testing.T) {
	for c := range controls {
		got, _ := parseControl(c.String(), c.OnPad())
		want(t, c.String(), int(got), int(c))
	}
}

func TestKeysAreLabelledByTheLayout(t *testing.T) {
	d := newDesk()
	d.printed = map[ebiten.Key]string{ebiten.KeyQ: "a", ebiten.KeyDigit1: "&", ebiten.KeySpace: " "}
	for key, label := range map[ebiten.Key]string{
		ebiten.KeyQ: "A", ebiten.KeyDigit1: "1", ebiten.KeySpace: "Space", ebiten.KeyShiftLeft: "Left Shift",
	} {
		want(t, key.String(), d.Tracker.Label(Key(key)), label)
	}
	d.printed[ebiten.KeyQ] = "q"
	d.now.Focused = false
	want(t, "after a change of layout in another window", d.wait(1).Tracker.Label(Key(ebiten.KeyQ)), "Q")
}
