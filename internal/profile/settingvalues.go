package profile

import (
	"fmt"

	"github.com/BurntSushi/toml"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/plaintext"
)

// This file says which values each setting takes.

// A valueReader reads one setting.
type valueReader struct {
	// should says what the value has to be, such as "true or false".
	should string
	// read reports whether the value will do. If it will not, the default stays.
	read func(meta toml.MetaData, value toml.Primitive) bool
}

// readerFor returns nil if there is no such setting.
func (s *Settings) readerFor(section, key string) *valueReader {
	if options, isSetup := s.setupSections()[match.Kind(section)]; isSetup {
		return tableEntry(options, key, "text in quotes")
	}
	switch section {
	case "rule-sets":
		return tableEntry(s.RuleSets, key, `a list of options such as "ghost off"`)
	case "keys":
		return tableEntry(s.Keys, key, "a list of key names")
	case "gamepad":
		return tableEntry(s.Gamepad, key, "a list of button names")
	case "left-keys":
		return tableEntry(s.LeftKeys, key, "a list of key names")
	case "right-keys":
		return tableEntry(s.RightKeys, key, "a list of key names")
	case "second-gamepad":
		return tableEntry(s.SecondGamepad, key, "a list of button names")
	case "handling":
		return s.Handling.fieldReaders()[key]
	case "second-handling":
		return s.SecondHandling.fieldReaders()[key]
	}
	return s.fieldReaders()[section+"."+key]
}

func (s *Settings) fieldReaders() map[string]*valueReader {
	return map[string]*valueReader{
		"player.name":            shortText(&s.Player.Name),
		"window.width":           between(&s.Window.Width, MinWindow, MaxWindow),
		"window.height":          between(&s.Window.Height, MinWindow, MaxWindow),
		"window.full-screen":     trueOrFalse(&s.Window.FullScreen),
		"look.theme":             shortText(&s.Look.Theme),
		"look.classic-theme":     shortText(&s.Look.ClassicTheme),
		"look.own-classic-theme": trueOrFalse(&s.Look.OwnClassicTheme),
		"look.ghost":             trueOrFalse(&s.Look.Ghost),
		"look.grid":              trueOrFalse(&s.Look.Grid),
		"look.gliding":           trueOrFalse(&s.Look.Gliding),
		"look.particles":         trueOrFalse(&s.Look.Particles),
		"look.flashes":           trueOrFalse(&s.Look.Flashes),
		"look.calm":              chosenTrueOrFalse(&s.Look.Calm),
		"sound.music":            between(&s.Sound.Music, 0, 100),
		"sound.effects":          between(&s.Sound.Effects, 0, 100),
		"sound.mute":             trueOrFalse(&s.Sound.Mute),
		"touch.swap-sides":       trueOrFalse(&s.Touch.SwapSides),

		"two-players.game":      shortText(&s.TwoPlayers.Game),
		"two-players.bot":       chosenTrueOrFalse(&s.TwoPlayers.Bot),
		"two-players.bot-level": between(&s.TwoPlayers.BotLevel, int(match.LowestBot), int(match.TopBot)),
		"two-players.options":   checked(&s.TwoPlayers.Options, `a list of options such as "handicap 5"`, nil),
	}
}

// checked reads a value of the field's type. If valid is nil, any such value will do.
func checked[T any](field *T, should string, valid func(T) bool) *valueReader {
	return &valueReader{should: should, read: func(meta toml.MetaData, value toml.Primitive) bool {
		var read T
		err := meta.PrimitiveDecode(value, &read)
		if err != nil || (valid != nil && !valid(read)) {
			return false
		}
		*field = read
		return true
	}}
}

func trueOrFalse(field *bool) *valueReader { return checked(field, "true or false", nil) }

// chosenTrueOrFalse is for a setting that is nil until it is chosen.
func chosenTrueOrFalse(field **bool) *valueReader { return checked(field, "true or false", nil) }

func shortText(field *string) *valueReader {
	const should = "a short line of text in quotes"
	return checked(field, should, func(text string) bool { return text == plaintext.Name(text) })
}

func between(field *int, low, high int) *valueReader {
	should := fmt.Sprintf("from %d to %d", low, high)
	return checked(field, should, func(n int) bool { return n >= low && n <= high })
}

func tableEntry[T any](table map[string]T, key, should string) *valueReader {
	return &valueReader{should: should, read: func(meta toml.MetaData, value toml.Primitive) bool {
		var entry T
		if meta.PrimitiveDecode(value, &entry) != nil {
			return false
		}
		table[key] = entry
		return true
	}}
}
