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
		Ghost        bool   `toml:"ghost"`
		Grid         bool   `toml:"grid"`
		Gliding      bool   `toml:"gliding"`
		Particles    bool   `toml:"particles"`
		Flashes      bool   `toml:"flashes"`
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
	// Tetris and Conveyor are the last set-ups, by a replay's keys. Conveyor's pack is an ID.
	Tetris   map[string]string `toml:"tetris"`
	Conveyor map[string]string `toml:"conveyor"`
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
		Tetris: map[string]string{}, Conveyor: map[string]string{},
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

// TetrisHandling returns the handling as the game takes it.
func (s *Settings) TetrisHandling() *tetris.Handling {
	h := s.Handling
	return &tetris.Handling{DAS: tetris.Ticks(h.DAS), ARR: tetris.Ticks(h.ARR), SoftDrop: cmp.Or(h.SoftDrop, tetris.InstantSoftDrop), KeepDAS: h.KeepDAS, DropGuard: tetris.Ticks(h.DropGuard)}
}

// LastSetup returns the set-up that was last chosen for a game, without a seed or blocks.
func (s *Settings) LastSetup(game replay.Game) replay.Setup {
	setup, _ := setupFrom(game, s.options(game))
	return setup
}

// RememberSetup keeps a set-up's options for next time.
func (s *Settings) RememberSetup(setup replay.Setup) {
	options := s.options(setup.Game)
	for _, key := range setup.Keys() {
		if value := setup.Get(key); key == "pack" {
			continue
		} else if value == "" || key == "seed" {
			delete(options, key)
		} else {
			options[key] = value
		}
	}
}

func (s *Settings) options(game replay.Game) map[string]string {
	if game == replay.Conveyor {
		return s.Conveyor
	}
	return s.Tetris
}

// setupFrom takes the options one by one, and names those that it had to leave out.
func setupFrom(game replay.Game, options map[string]string) (setup replay.Setup, refused []string) {
	setup.Game = game
	setup.Conveyor.Pack = append(setup.Conveyor.Pack, 0x8FFF)
	for _, key := range setup.Keys() {
		value, given := options[key]
		if !given || key == "pack" {
			continue
		}
		trial := setup
		err := trial.Set(key, value)
		if err == nil {
			_, err = trial.Start()
		}
		if err == nil {
			setup = trial
		} else {
			refused = append(refused, key)
		}
	}
	setup.Conveyor.Pack = nil
	return setup, refused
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
		"look.ghost": flag(&s.Look.Ghost), "look.grid": flag(&s.Look.Grid), "look.gliding": flag(&s.Look.Gliding),
		"look.particles": flag(&s.Look.Particles), "look.flashes": flag(&s.Look.Flashes),
		"sound.music": between(&s.Sound.Music, 0, 100), "sound.effects": between(&s.Sound.Effects, 0, 100), "sound.mute": flag(&s.Sound.Mute),
		"handling.das": between(&s.Handling.DAS, 1, 20), "handling.arr": between(&s.Handling.ARR, 0, 6),
		"handling.soft-drop": checked(&s.Handling.SoftDrop, "from 5 to 40, or 0 for instant", func(n int) bool { return n == 0 || n >= 5 && n <= 40 }),
		"handling.keep-das":  flag(&s.Handling.KeepDAS), "handling.drop-guard": between(&s.Handling.DropGuard, 0, 20),
	}[section+"."+key]
}
