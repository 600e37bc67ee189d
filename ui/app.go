package ui

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
	"github.com/conveyor/conveyor/ui/internal/theme"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// A screen is one thing that fills the window. Only the top one is updated.
type screen interface {
	// update acts on the tick's input. When a screen has just come to the top
	// it is called with no input and live false, to lay itself out and no more.
	update(live bool)
	draw()
}

// A keeper is a screen that holds something of the player's, to be saved if the window closes.
type keeper interface{ keep() }

// app is what all screens share, and the stack of them. It needs no window, so tests can drive it.
type app struct {
	profile   *profile.Profile
	canvas    paint.Canvas
	speaker   sound.Speaker
	host      host.Host
	clipboard clipboard
	now       func() time.Time

	tracker input.Tracker
	in      input.Player
	env     widget.Env

	screens []screen
	moved   bool
	notices []notice
	// actions counts the ticks on which the player did something.
	actions int
	// looks outlasts the screen of a game, so that Quit and Continue do not renew it.
	looks  lookAllowance
	themes map[string]*theme.Theme
	// finished brings the results of background work to the game's goroutine.
	finished chan func()
	spawn    func(func())
	// tune is set on each tick by a screen that wants music.
	tune sound.Tune

	lastEdited                  string
	muted, fullScreen, quitting bool
}

func newApp(p *profile.Profile, devices input.Devices) *app {
	a := &app{profile: p, now: time.Now, themes: map[string]*theme.Theme{}, finished: make(chan func(), 16)}
	a.tracker.Devices, a.clipboard, a.spawn = devices, &a.host, func(work func()) { go work() }
	a.in = input.Player{Frame: a.tracker.Restart(), Tracker: &a.tracker}
	a.env = widget.Env{Canvas: &a.canvas, Input: a.in.Frame, Play: a.speaker.Play, Paste: a.paste}
	a.env.Replaced = func() { a.tracker.Restart() }
	a.env.TextBox = host.NewTextBox()
	a.canvas.Resize(1280, 720, 1)
	a.rebind()
	a.push(a.mainMenu())
	return a
}

func (a *app) settings() *profile.Settings { return a.profile.Settings.Get() }

func (a *app) change(setting func(*profile.Settings)) { a.profile.Settings.Update(setting) }

func (a *app) rebind() {
	var faults []string
	a.in.Bindings, faults = input.NewBindings(a.settings().Keys, a.settings().Gamepad)
	for _, fault := range faults {
		a.profile.Store.Notify(fault)
	}
}

func (a *app) top() screen { return a.screens[len(a.screens)-1] }

func (a *app) push(s screen) { a.screens, a.moved = append(a.screens, s), true }

// pop goes back a screen. The main menu always stays.
func (a *app) pop() { a.leave(a.top()) }

// leave takes a screen off the stack, with any above it.
func (a *app) leave(s screen) {
	if i := slices.Index(a.screens, s); i > 0 {
		a.screens, a.moved = slices.Delete(a.screens, i, len(a.screens)), true
	}
}

// toMenu leaves every screen, but stops at the editor, which may have changes.
func (a *app) toMenu() {
	for len(a.screens) > 1 {
		if _, editing := a.top().(*editor); editing {
			return
		}
		a.pop()
	}
}

// inBackground runs work off the game's goroutine, and then what it returns on it.
func (a *app) inBackground(work func() func()) { a.spawn(func() { a.finished <- work() }) }

func (a *app) update() {
	a.tracker.Next(a.canvas.Scale())
	a.tracker.ControlIsButton, a.tune = false, sound.NoTune
	a.dismissTappedNotices()
	a.countAction()
	a.collect()
	a.useTheme()
	if !a.moved {
		a.top().update(true)
	}
	for a.moved {
		a.moved = false
		a.dropOldNews()
		if a.env.TextBox != nil {
			a.env.TextBox.Close()
		}
		a.tracker.Restart()
		a.useTheme()
		a.top().update(false)
	}
	a.commonKeys()
	a.ageNotices()

	volume := a.settings().Sound
	if a.silenced() {
		volume.Music, volume.Effects = 0, 0
	}
	a.speaker.SetVolumes(float64(volume.Music)/100, float64(volume.Effects)/100)
	a.speaker.SetTune(a.tune)
}

func (a *app) commonKeys() {
	if a.in.Presses(input.Mute) && !a.in.Typing {
		a.setMute(!a.silenced())
		if a.silenced() {
			a.tell("Sound off")
		} else {
			a.tell("Sound on")
		}
	}
	if a.in.Pressed[ebiten.KeyF11] {
		a.setFullScreen(!a.fullScreen)
	}
}

func (a *app) silenced() bool { return a.muted || a.settings().Sound.Mute }

func (a *app) setMute(on bool) {
	a.muted = false
	a.change(func(s *profile.Settings) { s.Sound.Mute = on })
}

func (a *app) setFullScreen(on bool) {
	a.fullScreen = on
	a.change(func(s *profile.Settings) { s.Window.FullScreen = on })
}

func (a *app) draw() {
	a.canvas.Record(func() {
		a.top().draw()
		a.drawNotices()
	})
}
