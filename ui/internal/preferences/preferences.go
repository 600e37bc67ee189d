// Package preferences puts the saved settings into effect: themes, bindings, sound, Calm and the full screen.
package preferences

import (
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// Preferences is the settings as they stand in this run of the game.
type Preferences struct {
	// Muted silences this run alone, whatever the settings say.
	Muted bool
	// FullScreen is what the player wants, which the window follows.
	FullScreen bool
	// ReducedMotion means that the browser asks for it.
	ReducedMotion bool

	profile  *profile.Profile
	player   *input.Player
	themes   map[string]*theme.Theme
	bindings [bindingSets]*input.Bindings
}

// New gives a player the bindings in a profile.
func New(saved *profile.Profile, player *input.Player) *Preferences {
	p := &Preferences{profile: saved, player: player, themes: map[string]*theme.Theme{}}
	p.Rebind()
	return p
}

// Silenced reports whether the sound is off, for either reason.
func (p *Preferences) Silenced() bool { return p.Muted || p.profile.Settings.Get().Sound.Mute }

// SetMute switches the sound, and saves the choice.
func (p *Preferences) SetMute(on bool) {
	p.Muted = false
	p.profile.Settings.Update(func(s *profile.Settings) { s.Sound.Mute = on })
}

// Volumes returns how loud the music and the effects are, from 0 to 1.
func (p *Preferences) Volumes() (music, effects float64) {
	if p.Silenced() {
		return 0, 0
	}
	percent := p.profile.Settings.Get().Sound
	return float64(percent.Music) / 100, float64(percent.Effects) / 100
}

// SetFullScreen asks for the full screen or for a window, and saves the choice.
func (p *Preferences) SetFullScreen(on bool) {
	p.FullScreen = on
	p.profile.Settings.Update(func(s *profile.Settings) { s.Window.FullScreen = on })
}

// Calm reports whether the scenery is to stand still. Until the player chooses, the browser does.
func (p *Preferences) Calm() bool {
	chosen := p.profile.Settings.Get().Look.Calm
	if chosen == nil {
		return p.ReducedMotion
	}
	return *chosen
}

// SetCalm saves the player's choice.
func (p *Preferences) SetCalm(on bool) {
	p.profile.Settings.Update(func(s *profile.Settings) { s.Look.Calm = &on })
}
