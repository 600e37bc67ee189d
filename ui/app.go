package ui

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/editor"
	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/menus"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/painter"
	"github.com/conveyor/conveyor/ui/internal/play"
	"github.com/conveyor/conveyor/ui/internal/preferences"
	"github.com/conveyor/conveyor/ui/internal/puzzles"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/seating"
	"github.com/conveyor/conveyor/ui/internal/sound"
	"github.com/conveyor/conveyor/ui/internal/transfer"
	"github.com/conveyor/conveyor/ui/internal/twomenus"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// An app is the whole game without its window, so that tests can drive it.
// It runs each tick, and owns what the screens share; wiring.go says who gets what.
type app struct {
	profile     *profile.Profile
	canvas      paint.Canvas
	pacer       pacer
	rest        rest
	speaker     sound.Speaker
	host        host.Host
	tracker     input.Tracker
	stage       screen.Stage
	preferences *preferences.Preferences
	sofa        *seating.Sofa
	desk        transfer.Desk
	library     puzzles.Library
	outsideBot  outsideBot
	now         func() time.Time

	// These open the screens of their packages.
	menus      menus.Menus
	launcher   play.Launcher
	workshop   editor.Workshop
	studio     painter.Studio
	twoPlayers twomenus.Menus

	// spawn runs work on another goroutine, and finished brings its results back to the game's.
	spawn    func(func())
	finished chan func()
	quitting bool
}

func newApp(saved *profile.Profile, devices input.Devices) *app {
	a := &app{profile: saved, now: time.Now, finished: make(chan func(), 16)}
	a.spawn = func(work func()) { go work() }
	a.library.Profile = saved
	a.tracker.Devices = devices
	a.canvas.Resize(1280, 720, 1)
	a.setStage()
	a.wireMenus()
	a.wireLauncher()
	a.wireWorkshop()
	a.wireStudio()
	a.wireTwoPlayers()
	a.stage.Push(a.menus.Main())
	return a
}

func (a *app) setStage() {
	player := &input.Player{Frame: a.tracker.Restart(), Tracker: &a.tracker}
	a.preferences = preferences.New(a.profile, player)
	a.sofa = seating.NewSofa(player, a.preferences)
	a.desk = transfer.Desk{Stage: &a.stage, Profile: a.profile, Host: &a.host, Clipboard: &a.host}
	a.stage = screen.Stage{
		Canvas: &a.canvas,
		In:     player,
		Play:   a.speaker.Play,
		Menus: &widget.Env{
			Canvas: &a.canvas, Input: player.Frame, Play: a.speaker.Play, Paste: a.desk.Paste,
			TextBox: host.NewTextBox(), Replaced: func() { a.tracker.Restart() },
		},
		InBackground: func(work func() func()) { a.spawn(func() { a.finished <- work() }) },
	}
}

// update is one tick.
func (a *app) update() {
	a.pacer.ticks++
	a.canvas.BeginTick()
	top := a.stage.Top()
	untouched := a.tracker.Next(a.canvas.Scale()).Idle()
	a.stage.BeginTick()
	a.collect()
	a.canvas.Calm = a.preferences.Calm()
	a.stage.Update(func(needs screen.Needs) { a.canvas.SetTheme(a.preferences.ThemeInUse(needs.ConsoleTheme)) })
	a.commonKeys()
	a.stage.EndTick()

	needs := screen.NeedsOf(a.stage.Top())
	a.tracker.ControlIsButton = needs.ControlIsButton
	a.speaker.SetVolumes(a.preferences.Volumes())
	a.speaker.SetMusic(needs.Music)

	a.rest.stillTicks++
	// What is typed into a browser's text box comes by no device.
	if !untouched || a.stage.In.Typing || a.stage.Top() != top || needs.Undisturbed {
		a.rest.wake()
	}
}

// commonKeys are those that work on every screen.
func (a *app) commonKeys() {
	in := a.stage.In
	if in.Presses(input.Mute) && !in.Typing {
		a.toggleMute()
	}
	if in.Pressed[ebiten.KeyF11] {
		a.preferences.SetFullScreen(!a.preferences.FullScreen)
	}
}

func (a *app) toggleMute() {
	a.preferences.SetMute(!a.preferences.Silenced())
	if a.preferences.Silenced() {
		a.stage.Tell("Sound off")
	} else {
		a.stage.Tell("Sound on")
	}
}

// drawFrame records the frame for a moment, unless it would be the same as the last. It reports whether it did.
func (a *app) drawFrame(now time.Time) bool {
	due := a.pacer.ticks > 0 && !a.rest.skipsFrame() || a.pacer.behind > 0 && a.canvas.Striding()
	a.pacer.beginFrame(now)
	if due {
		a.draw()
	}
	if due && a.canvas.Changed() {
		a.rest.wake()
	}
	return due
}

func (a *app) draw() { a.canvas.RecordBehind(a.pacer.behind, a.stage.Draw) }
