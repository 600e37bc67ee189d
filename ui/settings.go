package ui

import (
	"fmt"

	"github.com/conveyor/conveyor/ui/internal/host"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

type settings = profile.Settings

// toggle binds a switch to a setting.
func (a *app) toggle(label string, field func(*settings) *bool) widget.Toggle {
	return widget.Toggle{Option: widget.Option{Label: label}, On: *field(a.settings()), Set: func(on bool) {
		a.change(func(s *settings) { *field(s) = on })
	}}
}

// slider binds a slider's value to a setting.
func (a *app) slider(item widget.Slider, show func(int) string, field func(*settings) *int) widget.Slider {
	item.Value = *field(a.settings())
	item.Shown, item.Set = show(item.Value), func(n int) { a.change(func(s *settings) { *field(s) = n }) }
	return item
}

func (a *app) settingsPage() *page {
	themes := a.themeIDs()
	p := a.newPage("Settings", func(body paint.Rect) []widget.Panel {
		return columns(body, append(a.lookSettings(themes), a.backupRows()...), a.soundSettings())
	})
	p.subtitle = func() string { return "Saved as you change them" }
	return p
}

func (a *app) themeChoice(label, present string, ids []string, set func(s *settings, id string)) widget.Choice {
	item := widget.Choice{Option: widget.Option{Label: label}, Value: present, Step: func(by int) {
		id := widget.Cycle(ids, present, by)
		a.change(func(s *settings) { set(s, id) })
	}}
	if t := a.theme(present); t != nil {
		item.Value = t.Name
	}
	return item
}

func (a *app) lookSettings(themes []string) []widget.Row {
	look := a.settings().Look
	rows := widget.Column(
		widget.Section("Look"),
		a.themeChoice("Theme", look.Theme, themes, (*settings).SetTheme),
		a.themeChoice("In Classic", look.ClassicTheme, themes, (*settings).SetClassicTheme),
		a.toggle("Ghost", func(s *settings) *bool { return &s.Look.Ghost }),
		a.toggle("Grid", func(s *settings) *bool { return &s.Look.Grid }),
		a.toggle("Gliding", func(s *settings) *bool { return &s.Look.Gliding }),
		a.toggle("Particles", func(s *settings) *bool { return &s.Look.Particles }),
		a.toggle("Flashes", func(s *settings) *bool { return &s.Look.Flashes }),
	)
	if host.CanFullScreen() {
		fullScreen := widget.Toggle{Option: widget.Option{Label: "Full screen"}, On: a.fullScreen, Set: a.setFullScreen}
		rows = append(rows, widget.Row{fullScreen})
	}
	return rows
}

func (a *app) soundSettings() []widget.Row {
	volume := func(label string, field func(*settings) *int) widget.Slider {
		return a.slider(widget.Slider{Option: widget.Option{Label: label}, Max: 100, Step: 5}, func(n int) string { return fmt.Sprint(n, "%") }, field)
	}
	mute := widget.Toggle{Option: widget.Option{Label: "Mute"}, On: a.silenced(), Set: a.setMute}
	if a.speaker.Silent() {
		mute.Note = "There is no sound device, so the game is silent."
	}
	swapSides := a.toggle("Swap touch buttons", func(s *settings) *bool { return &s.Touch.SwapSides })
	swapSides.Note = "In Tetris, move with the right thumb and turn with the left."
	return widget.Column(
		widget.Section("Sound"),
		volume("Music", func(s *settings) *int { return &s.Sound.Music }),
		volume("Effects", func(s *settings) *int { return &s.Sound.Effects }),
		mute,
		widget.Section("Playing"),
		widget.Button{Label: "Controls", Do: func() { a.push(a.controlsPage()) }},
		widget.Button{Label: "Tetris handling", Do: func() { a.push(a.handlingPage()) }},
		swapSides,
		a.note("Your data is in "+a.profile.Store.Files.Where("")+"."),
	)
}
