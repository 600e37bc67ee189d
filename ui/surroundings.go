package ui

import (
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/input"
)

// collect takes in whatever has happened away from the keyboard.
func (a *app) collect() {
	a.hearFromStore()
	for len(a.finished) > 0 {
		(<-a.finished)()
	}
	events := a.host.Poll(host.Game{CanGoBack: len(a.screens) > 1, WorthKeeping: a.worthKeeping(), Save: a.saveNow})
	if events.Hidden {
		a.tracker.Restart().Interrupted = true
	}
	if events.Touchscreen {
		a.in.Device = input.Touch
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
	if a.in.Dropped != nil {
		a.readDropped(a.in.Dropped)
	}
	if a.canRefresh() && a.host.TakeStale() {
		a.takeInOthersSaves()
	}
}

func (a *app) hearFromStore() {
	for _, text := range a.profile.Store.Poll() {
		a.alert(text)
	}
}

// worthKeeping picks the moment to ask a browser for lasting storage. Firefox
// puts the question to the player, who should have something to lose and not be in play.
func (a *app) worthKeeping() bool {
	switch a.top().(type) {
	case *paused, *gameOver, *editor:
		return true
	}
	return false
}

// correctShortcut goes by the character that the browser says was pressed. Where
// the layout is unknown, the tracker can only guess it from the key's position.
func (a *app) correctShortcut(key rune) {
	if p, playing := a.top().(*play); playing && a.in.Bindings.UseControl(p.scope()) {
		return
	}
	switch letter := unicode.ToLower(key); {
	case letter >= 'a' && letter <= 'z':
		a.in.Swallow()
		a.in.Shortcut = letter
	case !unicode.IsLetter(key):
		// The letters of other scripts keep the shortcut of their position, but a sign has none.
		a.in.Shortcut = 0
	}
}

// browserBack does what Esc does, except that it never resumes a game: Back must lead to the main menu in the end.
func (a *app) browserBack() {
	switch a.top().(type) {
	case *play:
		a.pauseAnyGame()
	case *paused:
		a.toMenu()
	default:
		a.in.Pressed[ebiten.KeyEscape] = true
		a.in.Nav |= input.Back
	}
}

// saveNow saves what the screens hold, and waits for the disk. The game can go on afterwards.
func (a *app) saveNow() {
	for _, s := range a.screens {
		if k, ok := s.(keeper); ok {
			k.keep()
		}
	}
	// A finished job may queue another, as a saved pack drops its draft.
	for range 2 {
		a.profile.Store.Flush()
		a.hearFromStore()
	}
}

// close is the last thing that the app does.
func (a *app) close() { a.saveNow() }
