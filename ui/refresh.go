package ui

import (
	"slices"

	"github.com/conveyor/conveyor/ui/internal/input"
)

// This file shows what another tab or copy of the game has saved.

// canRefresh reports whether the screen can change without disturbing the player:
// no game is in play, and the tick has no press, typing or gesture.
func (a *app) canRefresh() bool {
	_, playing := a.top().(*play)
	in := a.in
	pointing := slices.ContainsFunc(in.Pointers, func(p input.Pointer) bool { return p.Down || p.Released })
	typing := in.Pressed != input.Controls{} || in.Nav != 0 || in.Shortcut != 0 || len(in.Text) > 0
	return !playing && !a.moved && !pointing && !typing && in.Wheel == 0 && !in.RightClick
}

// takeInOthersSaves reads saved data again, and lays the top screen out afresh if any of it has changed.
func (a *app) takeInOthersSaves() {
	if !a.profile.Refresh() {
		return
	}
	a.rebind()
	if m, onMenu := a.top().(*mainMenu); onMenu {
		// The menu moves its focus to Continue for each new save, and another tab saves every few seconds.
		defer m.menu.Focus(m.menu.Focused())
	}
	a.top().update(false)
}
