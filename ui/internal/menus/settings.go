package menus

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/preferences"
	"github.com/conveyor/conveyor/ui/internal/scenery"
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
	page := m.Stage.NewPage("Settings", s.describe)
	page.Width = 1200
	page.Subtitle = func() string { return "Saved as you change them" }
	return page
}

// describe gives each group a console of its own, or puts them in two or in one as the window narrows.
func (s *settings) describe(body paint.Rect) []widget.Panel {
	const threeColumns, gap, leastForPress = 1080, 20, 170
	c := s.stage.Canvas
	console := func(column *paint.Rect, groups ...func() []widget.Row) widget.Panel {
		panel := widget.Hung(c, scenery.Console, column, func(paint.Rect) (rows []widget.Row) {
			for _, group := range groups {
				rows = append(rows, group()...)
			}
			return rows
		})
		column.CutTop(gap)
		return panel
	}
	if body.W < widget.TwoColumns {
		return []widget.Panel{console(&body, s.look, s.sound, s.playing, s.backups.rows)}
	}
	if body.W < threeColumns || body.H < 480 {
		left, right := body.Column(0, 2, gap/2), body.Column(1, 2, gap/2)
		return []widget.Panel{console(&left, s.look), console(&right, s.sound, s.playing, s.backups.rows)}
	}
	left, middle, right := body.Column(0, 3, gap), body.Column(1, 3, gap), body.Column(2, 3, gap)
	panels := []widget.Panel{
		console(&left, s.look),
		console(&middle, s.sound, s.backups.rows),
		console(&right, s.playing),
	}
	if right.H >= leastForPress {
		right.H = min(right.H, 400)
		panels = append(panels, widget.Scene(right, func(r paint.Rect) {
			scenery.IdlePress(c, r, scenery.Face{Gaze: paint.Point{X: -1, Y: -0.6}})
		}))
	}
	return panels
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
	return widget.Column(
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
		widget.Picture{Height: min(96, s.stage.Canvas.Area.H/7), Draw: s.drawDials},
		s.volume("music", "Music", func(all *profile.Settings) *int { return &all.Sound.Music }),
		s.volume("effects", "Effects", func(all *profile.Settings) *int { return &all.Sound.Effects }),
		mute,
	)
}

// drawDials shows how loud the music and the effects are.
func (s *settings) drawDials(r paint.Rect) {
	volumes := s.profile.Settings.Get().Sound
	for i, percent := range [...]int{volumes.Music, volumes.Effects} {
		if s.preferences.Silenced() {
			percent = 0
		}
		scenery.Dial(s.stage.Canvas, r.Column(i, 2, widget.Gap), float64(percent)/100)
	}
}

func (s *settings) playing() []widget.Row {
	swap := s.toggle("swap-sides", "Swap touch buttons", func(all *profile.Settings) *bool {
		return &all.Touch.SwapSides
	})
	swap.Note = "In Tetris, move with the right thumb and turn with the left."
	rows := widget.Column(
		widget.Section("Playing"),
		widget.Button{ID: "controls", Label: "Controls", Do: s.controls},
		widget.Button{ID: "handling", Label: "Tetris handling", Do: s.handling},
		swap,
	)
	if host.CanFullScreen() {
		rows = append(rows, widget.Row{widget.Toggle{
			Option: widget.Option{ID: "full-screen", Label: "Full screen"},
			On:     s.preferences.FullScreen, Set: s.preferences.SetFullScreen,
		}})
	}
	if host.InBrowser {
		licences := widget.Button{ID: "licences", Label: "Licences", Do: host.ShowLicences}
		rows = append(rows, widget.Row{widget.Section("About")}, widget.Row{s.stage.Once(licences)})
	}
	return rows
}
