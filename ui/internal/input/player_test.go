package input

import (
	"strings"
	"testing"
)

func TestHardDropNeedsUpAloneAndFromTheMiddle(t *testing.T) {
	for name, c := range map[string]struct {
		ticks [][]Control
		drops bool
	}{
		"up":                  {[][]Control{{PadUp}}, true},
		"left, nothing, up":   {[][]Control{{PadLeft}, {}, {PadUp}}, true},
		"up with a button":    {[][]Control{{PadA, PadUp}}, true},
		"Space with left":     {[][]Control{{PadLeft}, {PadLeft, keySpace}}, true},
		"up after a roll":     {[][]Control{{PadLeft}, {PadUp}, {}, {PadUp}}, true},
		"a diagonal":          {[][]Control{{PadLeft, PadUp}, {PadUp}}, false},
		"left straight to up": {[][]Control{{PadLeft}, {PadUp}, {PadUp}}, false},
		"over the top":        {[][]Control{{PadLeft}, {PadLeft, PadUp}, {PadUp}, {PadUp, PadRight}}, false},
	} {
		d := newDesk()
		dropped := false
		for _, held := range c.ticks {
			d.hold(held...)
			dropped = dropped || d.Presses(HardDrop) || d.Holds(HardDrop)
		}
		want(t, name, dropped, c.drops)
	}
}

func TestRollingStillMovesACursorAndAMenu(t *testing.T) {
	d := newDesk().hold(PadLeft).hold(PadLeft, PadUp)
	want(t, "the cursor moves", d.Presses(CursorUp), true)
	want(t, "the menu's commands", d.Nav, Up)
}

func TestOnlyLastingActionsTakeUpAKeyHeldOverAChangeOfScreen(t *testing.T) {
	d := newDesk().hold(keyLeft, keyS, keySpace, Enter, keyZ).wait(1).changeScreen().wait(1)
	var held []string
	for a := range Actions {
		want(t, a.ID()+" is pressed", d.Presses(a), false)
		if d.Holds(a) {
			held = append(held, a.ID())
		}
	}
	want(t, "held", strings.Join(held, " "), "tetris-left tetris-soft conveyor-left conveyor-rush")
	want(t, "the cursor repeats", d.wait(repeatDelay-2).Repeats(CursorLeft), true)
	want(t, "left is held once let go", d.hold().Holds(MoveLeft), false)
}

func TestKeyThatChangedTheScreenRushesOnlyIfItOutlastsATap(t *testing.T) {
	d := newDesk().hold(keySpace).changeScreen()
	want(t, "rush during the tap", d.wait(8).Holds(Rush), false)
	want(t, "rush later", d.wait(repeatDelay).Holds(Rush), true)
	want(t, "hard drop later", d.Holds(HardDrop), false)
}

func TestKeyOfAShortcutIsNeverHeldOver(t *testing.T) {
	d := newDesk().hold(keyControl, keyS).wait(1).changeScreen().wait(60)
	want(t, "soft drop", d.Holds(SoftDrop), false)
}

func TestKeepFromMenusLeavesWhatTheGameDoesNotUse(t *testing.T) {
	d := newDesk().hold(keyLeft, keySpace, keyTab, PadB)
	d.KeepFromMenus(InTetris)
	want(t, "commands", d.Nav, Next)
	want(t, "the game has its key", d.Presses(HardDrop), true)
}

func TestActionIsLabelledForTheDeviceInUse(t *testing.T) {
	d := newDesk()
	want(t, "on keys", d.Label(MoveLeft), "←")
	want(t, "on a gamepad", d.hold(PadA).Label(MoveLeft), "D-pad left")
	want(t, "unbound there", d.Label(Mute), "")
}
