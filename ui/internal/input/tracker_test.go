package input

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/conveyor/conveyor/ui/internal/paint"
)

func TestKeyIsPressedOnceAndHeldUntilLetGo(t *testing.T) {
	d := newDesk().hold(keyA)
	want(t, "pressed at first", names(d.Pressed), "A")
	d.wait(1)
	want(t, "pressed a tick later", names(d.Pressed), "")
	want(t, "held a tick later", names(d.Held), "A")
	want(t, "held once let go", names(d.hold().Held), "")
}

func TestTapWithinATickIsAPress(t *testing.T) {
	d := newDesk()
	d.now.Tapped[keySpace] = true
	want(t, "pressed", names(d.wait(1).Pressed), "Space")
	want(t, "held", names(d.Held), "")
	want(t, "commands", d.Nav, Accept)
}

func TestTwinKeysAreOne(t *testing.T) {
	d := newDesk().hold(Key(ebiten.KeyNumpadEnter), Key(ebiten.KeyShift), keyShift)
	want(t, "pressed", names(d.Pressed), "Enter, ShiftLeft")
}

func TestDirectionsRepeatAndAcceptDoesNot(t *testing.T) {
	for c, wanted := range map[Control]string{keyLeft: "[0 18 22 26]", PadDown: "[0 18 22 26]", Enter: "[0]"} {
		d := newDesk()
		var ticks []int
		for tick := range 30 {
			if d.hold(c).Nav != 0 {
				ticks = append(ticks, tick)
			}
		}
		want(t, "the ticks of "+c.String(), fmt.Sprint(ticks), wanted)
	}
}

func TestShiftTurnsTabAround(t *testing.T) {
	want(t, "Tab", newDesk().hold(keyTab).Nav, Next)
	want(t, "Shift and Tab", newDesk().hold(keyShift, keyTab).Nav, Previous)
}

func TestShortcuts(t *testing.T) {
	for name, c := range map[string]struct {
		with     []Control
		printed  string
		isButton bool
		shortcut string
	}{
		"Control":           {with: []Control{keyControl}, printed: "z", shortcut: "z"},
		"Command":           {with: []Control{Key(ebiten.KeyMetaRight)}, printed: "z", shortcut: "z"},
		"German":            {with: []Control{keyControl}, printed: "y", shortcut: "y"},
		"Russian":           {with: []Control{keyControl}, printed: "я", shortcut: "z"},
		"not a letter":      {with: []Control{keyControl}, printed: ";"},
		"AltGr":             {with: []Control{keyControl, Key(ebiten.KeyAltRight)}, printed: "z"},
		"Control is in use": {with: []Control{keyControl}, printed: "z", isButton: true},
	} {
		d := newDesk()
		d.printed = map[ebiten.Key]string{ebiten.KeyZ: c.printed}
		d.Tracker.ControlIsButton = c.isButton
		d.hold(c.with...).hold(append(c.with, keyZ)...)
		want(t, name, strings.Trim(string(d.Shortcut), "\x00"), c.shortcut)
		want(t, name+" presses the key itself", d.Pressed[keyZ], c.shortcut == "")
	}
}

func TestChangeOfScreenHidesAKeyUntilItIsPressedAgain(t *testing.T) {
	d := newDesk().hold(keyLeft).changeScreen()
	want(t, "commands at once", d.Nav, 0)
	for tick := range 30 {
		d.wait(1)
		want(t, fmt.Sprint("held on tick ", tick), names(d.Held), "")
		want(t, fmt.Sprint("commands on tick ", tick), d.Nav, 0)
	}
	want(t, "commands after a new press", d.hold().hold(keyLeft).Nav, Left)
}

func TestInterruptions(t *testing.T) {
	d := newDesk()
	d.now.Gamepads = 1
	want(t, "plugging in", d.wait(1).Interrupted, false)
	d.now.Gamepads = 0
	want(t, "unplugging", d.wait(1).Interrupted, true)
	d.mouse(5, 5, true)
	d.now.Focused = false
	want(t, "losing focus", d.mouse(5, 5, false).Interrupted, true)
	want(t, "the mouse is released by losing focus", d.Pointers[0].Released, false)
	want(t, "a tick later", d.wait(1).Interrupted, false)
	want(t, "a gamepad's presses without focus", names(d.hold(PadA).Pressed), "")
}

func TestDeviceIsTheOneLastUsed(t *testing.T) {
	d := newDesk()
	want(t, "after a button", d.hold(PadA).Either("keys", "pad"), "pad")
	want(t, "after a nudge of the mouse", d.mouse(2, 0, false).Either("keys", "pad"), "pad")
	want(t, "after a move of the mouse", d.mouse(40, 0, false).Either("keys", "pad"), "keys")
	want(t, "after a finger", d.touch(finger(1, 9, 9)).Either("keys", "pad"), "")
	want(t, "after a key", d.hold(keyA).Either("keys", "pad"), "keys")
}

func TestStickPressesOneDirectionAndKeepsItThroughAWobble(t *testing.T) {
	d := newDesk()
	for _, step := range []struct {
		x, y float64
		held string
	}{
		{0.4, 0.4, ""},
		{0.7, 0.6, "Stick right"},
		{0.6, 0.7, "Stick right"},
		{0.4, 0, "Stick right"},
		{0.5, 0.9, "Stick down"},
		{0, 0.3, ""},
	} {
		d.now.Stick = paint.Point{X: step.x, Y: step.y}
		want(t, fmt.Sprint("at ", d.now.Stick), names(d.wait(1).Held), step.held)
	}
}
