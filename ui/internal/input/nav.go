package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Nav is a set of the menus' commands. Their keys are fixed, so no binding can lock a player out.
type Nav uint16

// The commands. All but Accept and Back repeat while held.
const (
	Up Nav = 1 << iota
	Down
	Left
	Right
	Next
	Previous
	PageUp
	PageDown
	Erase
	Delete
	Home
	End
	Accept
	Back
)

// neverRepeated is the commands that act once for each press.
const neverRepeated = Accept | Back

// Has reports whether any of the given commands is in the set.
func (n Nav) Has(some Nav) bool { return n&some != 0 }

// Step returns the direction that the commands point in, y down.
func (n Nav) Step() (x, y int) {
	count := func(nav Nav) int {
		if n.Has(nav) {
			return 1
		}
		return 0
	}
	return count(Right) - count(Left), count(Down) - count(Up)
}

var navControls = [...]struct {
	nav      Nav
	controls []Control
}{
	{Up, []Control{Key(ebiten.KeyArrowUp), PadUp, StickUp}},
	{Down, []Control{Key(ebiten.KeyArrowDown), PadDown, StickDown}},
	{Left, []Control{Key(ebiten.KeyArrowLeft), PadLeft, StickLeft}},
	{Right, []Control{Key(ebiten.KeyArrowRight), PadRight, StickRight}},
	{Next, []Control{Key(ebiten.KeyTab), PadRightBumper}},
	{Previous, []Control{PadLeftBumper}},
	{PageUp, []Control{Key(ebiten.KeyPageUp), PadLeftTrigger}},
	{PageDown, []Control{Key(ebiten.KeyPageDown), PadRightTrigger}},
	{Erase, []Control{Key(ebiten.KeyBackspace), PadX}},
	{Delete, []Control{Key(ebiten.KeyDelete)}},
	{Home, []Control{Key(ebiten.KeyHome)}},
	{End, []Control{Key(ebiten.KeyEnd)}},
	{Accept, []Control{Key(ebiten.KeyEnter), Key(ebiten.KeySpace), PadA}},
	{Back, []Control{Key(ebiten.KeyEscape), PadB}},
}

// Nav returns the commands that a press of the control gives.
func (c Control) Nav() (nav Nav) {
	for _, command := range navControls {
		if slices.Contains(command.controls, c) {
			nav |= command.nav
		}
	}
	return nav
}

// navOf returns the commands that a control gives on this tick.
func (f *Frame) navOf(c Control) Nav {
	if repeats := f.Held[c] && f.repeating[c]; !f.Pressed[c] && !repeats {
		return 0
	}
	nav := c.Nav()
	if !f.Pressed[c] {
		nav &^= neverRepeated
	}
	if f.Shift && nav == Next {
		return Previous
	}
	return nav
}
