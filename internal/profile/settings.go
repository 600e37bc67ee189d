package profile

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/BurntSushi/toml"

	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/tetris"
)

// Settings is settings.toml.
type Settings struct {
	Format int `toml:"format"`
	Player struct {
		Name string `toml:"name"`
	} `toml:"player"`
	Window struct {
		Width      int  `toml:"width"`
		Height     int  `toml:"height"`
		FullScreen bool `toml:"full-screen"`
	} `toml:"window"`
	Look struct {
		// Theme and ClassicTheme are file names without ".toml".
		Theme        string `toml:"theme"`
		ClassicTheme string `toml:"classic-theme"`
		// OwnClassicTheme means that the player chose ClassicTheme, so that it no longer follows Theme.
		OwnClassicTheme bool `toml:"own-classic-theme"`
		Ghost           bool `toml:"ghost"`
		Grid            bool `toml:"grid"`
		Gliding         bool `toml:"gliding"`
		Particles       bool `toml:"particles"`
		Flashes         bool `toml:"flashes"`
	} `toml:"look"`
	Sound struct {
		// Music and Effects are percentages.
		Music   int  `toml:"music"`
		Effects int  `toml:"effects"`
		Mute    bool `toml:"mute"`
	} `toml:"sound"`
	Handling struct {
		DAS int `toml:"das"`
		ARR int `toml:"arr"`
		// SoftDrop is 0 for instant.
		SoftDrop  int  `toml:"soft-drop"`
		KeepDAS   bool `toml:"keep-das"`
		DropGuard int  `toml:"drop-guard"`
	} `toml:"handling"`
	Touch struct {
		// SwapSides puts Tetris's moving buttons under the right thumb.
		SwapSides bool `toml:"swap-sides"`
	} `toml:"touch"`
	// Tetris and Conveyor are the last set-ups, by a replay's keys. Conveyor's pack is an ID.
	Tetris   map[string]string `toml:"tetris"`
	Conveyor map[string]string `toml:"conveyor"`
	// RuleSets has the options last used with each other Tetris rule set, as "key value".
	RuleSets map[string][]string `toml:"rule-sets"`
	// Keys and Gamepad hold the bindings that differ from the defaults, by action.
	Keys    map[string][]string `toml:"keys"`
	Gamepad map[string][]string `toml:"gamepad"`
}

// The least and the greatest window, in device-independent pixels.
const (
	MinWindow = 320
	MaxWindow = 8192
)

// DefaultSettings returns the settings of a new player.
func DefaultSettings() Settings {
	s := Settings{
		Format: format,
		Tetris: map[string]string{}, Conveyor: map[string]string{}, RuleSets: map[string][]string{},
		Keys: map[string][]string{}, Gamepad: map[string][]string{},
	}
	s.Player.Name = "Player"
	s.Window.Width, s.Window.Height = 1280, 720
	s.Look.Theme, s.Look.ClassicTheme = "factory", "retro"
	s.Look.Ghost, s.Look.Grid, s.Look.Gliding, s.Look.Particles, s.Look.Flashes = true, true, true, true, true
	s.Sound.Music, s.Sound.Effects = 50, 80
	h := tetris.DefaultHandling()
	s.Handling.DAS, s.Handling.ARR, s.Handling.SoftDrop, s.Handling.DropGuard = int(h.DAS), int(h.ARR), h.SoftDrop, int(h.DropGuard)
	return s
}

// SetTheme chooses the theme. Classic's follows it, until the player chooses one for Classic.
func (s *Settings) SetTheme(id string) {
	// Older files have no mark, but there too a theme that is not the one that would follow was chosen.
	if s.Look.ClassicTheme != classicThemeUnder(s.Look.Theme) {
		s.Look.OwnClassicTheme = true
	}
	s.Look.Theme = id
	if !s.Look.OwnClassicTheme {
		s.Look.ClassicTheme = classicThemeUnder(id)
	}
}

// SetClassicTheme chooses the theme for Classic alone.
func (s *Settings) SetClassicTheme(id string) {
	s.Look.ClassicTheme = id
	s.Look.OwnClassicTheme = true
}

// classicThemeUnder gives Classic its own look by default. Whoever needs another theme needs it in Classic too.
func classicThemeUnder(theme string) string {
	if usual := DefaultSettings().Look; theme == usual.Theme {
		return usual.ClassicTheme
	}
	return theme
}

// TetrisHandling returns the handling as the game takes it.
func (s *Settings) TetrisHandling() *tetris.Handling {
	h := s.Handling
	return &tetris.Handling{DAS: tetris.Ticks(h.DAS), ARR: tetris.Ticks(h.ARR), SoftDrop: cmp.Or(h.SoftDrop, tetris.InstantSoftDrop), KeepDAS: h.KeepDAS, DropGuard: tetris.Ticks(h.DropGuard)}
}

// A setting reads one value, or leaves the default and says what it should have been.
type setting func(meta toml.MetaData, value toml.Primitive) error

func checked[T any](field *T, should string, valid func(T) bool) setting {
	return func(meta toml.MetaData, value toml.Primitive) error {
		var read T
		if err := meta.PrimitiveDecode(value, &read); err != nil || valid != nil && !valid(read) {
			return errors.New("should be " + should)
		}
		*field = read
		return nil
	}
}

func flag(field *bool) setting { return checked(field, "true or false", nil) }

func name(field *string) setting {
	return checked(field, "a short line of text", func(s string) bool { return s == plaintext.Name(s) })
}

func between(field *int, low, high int) setting {
	return checked(field, fmt.Sprintf("from %d to %d", low, high), func(n int) bool { return n >= low && n <= high })
}

func entry[T any](table map[string]T, key, should string) setting {
	return func(meta toml.MetaData, value toml.Primitive) error {
		var read T
		err := checked(&read, should, nil)(meta, value)
		if err == nil {
			table[key] = read
		}
		return err
	}
}

func (s *Settings) setting(section, key string) setting {
	switch section {
	case "tetris", "conveyor":
		return entry(s.options(replay.Game(section)), key, "text in quotes")
	case "rule-sets":
		return entry(s.RuleSets, key, `a list of options such as "ghost off"`)
	case "keys":
		return entry(s.Keys, key, "a list of key names")
	case "gamepad":
		return entry(s.Gamepad, key, "a list of button names")
	}
	return map[string]setting{
		"player.name":  name(&s.Player.Name),
		"window.width": between(&s.Window.Width, MinWindow, MaxWindow), "window.height": between(&s.Window.Height, MinWindow, MaxWindow),
		"window.full-screen": flag(&s.Window.FullScreen),
		"look.theme":         name(&s.Look.Theme), "look.classic-theme": name(&s.Look.ClassicTheme),
		"look.own-classic-theme": flag(&s.Look.OwnClassicTheme), "touch.swap-sides": flag(&s.Touch.SwapSides),
		"look.ghost": flag(&s.Look.Ghost), "look.grid": flag(&s.Look.Grid), "look.gliding": flag(&s.Look.Gliding),
		"look.particles": flag(&s.Look.Particles), "look.flashes": flag(&s.Look.Flashes),
		"sound.music": between(&s.Sound.Music, 0, 100), "sound.effects": between(&s.Sound.Effects, 0, 100), "sound.mute": flag(&s.Sound.Mute),
		"handling.das": between(&s.Handling.DAS, 1, 20), "handling.arr": between(&s.Handling.ARR, 0, 6),
		"handling.soft-drop": checked(&s.Handling.SoftDrop, "from 5 to 40, or 0 for instant", func(n int) bool { return n == 0 || n >= 5 && n <= 40 }),
		"handling.keep-das":  flag(&s.Handling.KeepDAS), "handling.drop-guard": between(&s.Handling.DropGuard, 0, 20),
	}[section+"."+key]
}
