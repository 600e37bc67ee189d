package menus

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/preferences"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// settings is the page of everything that a player can set, other than the controls.
type settings struct {
	stage       *screen.Stage
	profile     *profile.Profile
	preferences *preferences.Preferences
	backups     *backups
	silent      func() bool
	// controls and handling open those pages.
	controls, handling func()

	themes []string
}

// Settings returns the page of settings.
func (m *Menus) Settings() screen.Screen {
	s := &settings{
		stage: m.Stage, profile: m.Profile, preferences: m.Preferences, backups: m.backups(), silent: m.Silent,
		controls: func() { m.Stage.Push(m.controls()) }, handling: m.Routes.Handling,
		themes: m.Preferences.ThemeIDs(),
	}
	page := m.Stage.NewPage("Settings", func(body paint.Rect) []widget.Panel {
		return widget.Columns(body, append(s.look(), s.backups.rows()...), append(s.sound(), s.playing()...))
	})
	page.Subtitle = func() string { return "Saved as you change them" }
	return page
}

// toggle binds a switch to a setting.
func (s *settings) toggle(id, label string, field func(*profile.Settings) *bool) widget.Toggle {
	return widget.Toggle{
		Option: widget.Option{ID: id, Label: label},
		On:     *field(s.profile.Settings.Get()),
		Set:    func(on bool) { s.profile.Settings.Update(func(all *profile.Settings) { *field(all) = on }) },
	}
}

// volume binds a slider to a percentage.
func (s *settings) volume(id, label string, field func(*profile.Settings) *int) widget.Slider {
	percent := *field(s.profile.Settings.Get())
	return widget.Slider{
		Option: widget.Option{ID: id, Label: label},
		Value:  percent, Max: 100, Step: 5, Shown: fmt.Sprint(percent, "%"),
		Set: func(n int) { s.profile.Settings.Update(func(all *profile.Settings) { *field(all) = n }) },
	}
}

func (s *settings) themeChoice(id, label, present string, set func(*profile.Settings, string)) widget.Choice {
	choice := widget.Choice{Option: widget.Option{ID: id, Label: label}, Value: present, Step: func(by int) {
		next := widget.Cycle(s.themes, present, by)
		s.profile.Settings.Update(func(all *profile.Settings) { set(all, next) })
	}}
	if t := s.preferences.Theme(present); t != nil {
		choice.Value = t.Name
	}
	return choice
}

func (s *settings) look() []widget.Row {
	look := s.profile.Settings.Get().Look
	rows := widget.Column(
		widget.Section("Look"),
		s.themeChoice("theme", "Theme", look.Theme, (*profile.Settings).SetTheme),
		s.themeChoice("classic-theme", "In Classic", look.ClassicTheme, (*profile.Settings).SetClassicTheme),
		s.toggle("ghost", "Ghost", func(all *profile.Settings) *bool { return &all.Look.Ghost }),
		s.toggle("grid", "Grid", func(all *profile.Settings) *bool { return &all.Look.Grid }),
		s.toggle("gliding", "Gliding", func(all *profile.Settings) *bool { return &all.Look.Gliding }),
		s.toggle("particles", "Particles", func(all *profile.Settings) *bool { return &all.Look.Particles }),
		s.toggle("flashes", "Flashes", func(all *profile.Settings) *bool { return &all.Look.Flashes }),
		widget.Toggle{
			Option: widget.Option{ID: "calm", Label: "Calm", Note: "The scenery stands still, and nothing shakes."},
			On:     s.preferences.Calm(), Set: s.preferences.SetCalm,
		},
	)
	if host.CanFullScreen() {
		rows = append(rows, widget.Row{widget.Toggle{
			Option: widget.Option{ID: "full-screen", Label: "Full screen"},
			On:     s.preferences.FullScreen, Set: s.preferences.SetFullScreen,
		}})
	}
	return rows
}

func (s *settings) sound() []widget.Row {
	mute := widget.Toggle{
		Option: widget.Option{ID: "mute", Label: "Mute"},
		On:     s.preferences.Silenced(), Set: s.preferences.SetMute,
	}
	if s.silent() {
		mute.Note = "There is no sound device, so the game is silent."
	}
	return widget.Column(
		widget.Section("Sound"),
		s.volume("music", "Music", func(all *profile.Settings) *int { return &all.Sound.Music }),
		s.volume("effects", "Effects", func(all *profile.Settings) *int { return &all.Sound.Effects }),
		mute,
	)
}

func (s *settings) playing() []widget.Row {
	swap := s.toggle("swap-sides", "Swap touch buttons", func(all *profile.Settings) *bool {
		return &all.Touch.SwapSides
	})
	swap.Note = "In Tetris, move with the right thumb and turn with the left."
	return widget.Column(
		widget.Section("Playing"),
		widget.Button{ID: "controls", Label: "Controls", Do: s.controls},
		widget.Button{ID: "handling", Label: "Tetris handling", Do: s.handling},
		swap,
		s.stage.Note(fmt.Sprintf("Your data is in %s.", s.profile.Store.Files.Where(""))),
	)
}
