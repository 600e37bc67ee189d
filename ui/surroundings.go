package ui

import (
	"slices"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/screen"
)

// collect takes in whatever has happened away from the keyboard.
func (a *app) collect() {
	a.hearFromStore()
	for len(a.finished) > 0 {
		(<-a.finished)()
	}
	events := a.host.Poll(host.Game{
		CanGoBack:    len(a.stage.Screens()) > 1,
		WorthKeeping: screen.NeedsOf(a.stage.Top()).LastingStorage,
		Save:         a.saveNow,
	})
	if events.Hidden {
		a.tracker.Restart().Interrupted = true
	}
	if events.Touchscreen {
		a.stage.In.Device = input.Touch
	}
	if events.ReducedMotion != nil {
		a.preferences.ReducedMotion = *events.ReducedMotion
	}
	if events.CommandKey != 0 {
		a.correctShortcut(events.CommandKey)
	}
	if events.Back {
		a.browserBack()
	}
	if events.Link != "" {
		a.followLink(events.Link)
	}
	for _, file := range events.Files {
		a.receive(file)
	}
	if a.stage.In.Dropped != nil {
		a.readDropped(a.stage.In.Dropped)
	}
	if a.mayRefresh() && a.host.TakeStale() {
		a.takeInOthersSaves()
	}
}

func (a *app) hearFromStore() {
	for _, text := range a.profile.Store.Poll() {
		a.stage.Alert(text)
	}
}

// correctShortcut goes by the character that the browser says was pressed. Where
// the layout is unknown, the tracker can only guess it from the key's position.
func (a *app) correctShortcut(key rune) {
	if a.tracker.ControlIsButton {
		return
	}
	switch letter := unicode.ToLower(key); {
	case letter >= 'a' && letter <= 'z':
		a.stage.In.Swallow()
		a.stage.In.Shortcut = letter
	case !unicode.IsLetter(key):
		// The letters of other scripts keep the shortcut of their position, but a sign has none.
		a.stage.In.Shortcut = 0
	}
}

// browserBack does what Esc does, unless the screen has an answer of its own.
func (a *app) browserBack() {
	if top, ok := a.stage.Top().(screen.Retreater); ok {
		top.Retreat()
		return
	}
	a.stage.In.Pressed[ebiten.KeyEscape] = true
	a.stage.In.Nav |= input.Back
}

// mayRefresh reports whether the screen can change without disturbing the player:
// no game is in play, and the tick has no press, typing or gesture.
func (a *app) mayRefresh() bool {
	in := a.stage.In
	pointing := slices.ContainsFunc(in.Pointers, func(p input.Pointer) bool { return p.Down || p.Released })
	typing := in.Pressed != input.Controls{} || in.Nav != 0 || in.Shortcut != 0 || len(in.Text) > 0
	busy := pointing || typing || in.Wheel != 0 || in.RightClick
	return !busy && !a.stage.Moved() && !screen.NeedsOf(a.stage.Top()).Undisturbed
}

// takeInOthersSaves shows what another tab or copy of the game has saved.
func (a *app) takeInOthersSaves() {
	if a.profile.Refresh() {
		a.preferences.Rebind()
		a.stage.Refresh()
	}
}

// saveNow saves what the screens hold, and waits for the disk. The game can go on afterwards.
func (a *app) saveNow() {
	a.stage.Keep()
	// A finished job may queue another, as a saved pack drops its draft.
	for range 2 {
		a.profile.Store.Flush()
		a.hearFromStore()
	}
}
