package replay

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/tetris"
)

// A Game is one of the two games.
type Game string

// The games.
const (
	Tetris   Game = "tetris"
	Conveyor Game = "conveyor"
)

// A Setup is all that decides a game before its first tick. Its options have
// one spelling, shared by replays, flags, settings and score tables.
type Setup struct {
	Game     Game
	Tetris   tetris.Config
	Conveyor conveyor.Config
	// PackTitle is only for show; the blocks are in Conveyor.Pack.
	PackTitle string
}

// An option is one key of a Setup. Its text is empty when it is left to the rules.
type option struct {
	key string
	get func() string
	set func(string) error
}

func (s *Setup) options() []option {
	if s.Game == Conveyor {
		c := &s.Conveyor
		return []option{word("mode", &c.Mode), word("overhang", &c.Overhang), text("seed", &c.Seed), text("pack", &s.PackTitle)}
	}
	c := &s.Tetris
	return []option{
		word("rules", &c.Rules), word("mode", &c.Mode), number("level", &c.Level), text("seed", &c.Seed),
		word("gravity", &c.Gravity), word("randomizer", &c.Randomizer), number("previews", &c.Previews),
		word("turning", &c.Turning), toggle("kicks", &c.Kicks),
		number("entry-delay", &c.EntryDelay), number("clear-delay", &c.ClearDelay), number("lock-delay", &c.LockDelay),
		word("lock-reset", &c.LockReset), toggle("ghost", &c.Ghost), toggle("hard-drop", &c.HardDrop), word("hold", &c.Hold),
	}
}

// Keys lists the game's options.
func (s *Setup) Keys() (keys []string) {
	for _, o := range s.options() {
		keys = append(keys, o.key)
	}
	return keys
}

// Get returns an option's text, or "" if it is left to the rules.
func (s *Setup) Get(key string) string {
	for _, o := range s.options() {
		if o.key == key {
			return o.get()
		}
	}
	return ""
}

var errUnknownKey = errors.New("unknown key")

// Set reads an option's text; "" leaves it to the rules. Whether the value
// suits the other options is for Start to say.
func (s *Setup) Set(key, value string) error {
	for _, o := range s.options() {
		if o.key == key {
			return o.set(value)
		}
	}
	return fmt.Errorf("%w %.40q for %s; its options are %s", errUnknownKey, key, s.Game, strings.Join(s.Keys(), ", "))
}

func word[W ~string](key string, field *W) option {
	return option{key, func() string { return string(*field) }, func(v string) error {
		*field = W(strings.ToLower(v))
		return nil
	}}
}

// text quotes what a line could not otherwise hold, since any text is a seed.
func text(key string, field *string) option {
	get := func() string {
		if v := *field; v != strings.TrimSpace(plaintext.Line(v)) || strings.HasPrefix(v, `"`) || strings.Contains(v, "//") {
			return strconv.Quote(v)
		}
		return *field
	}
	return option{key, get, func(v string) error {
		if unquoted, err := strconv.Unquote(v); err == nil && v[0] == '"' {
			v = unquoted
		}
		*field = v
		return nil
	}}
}

func optional[T any](key string, field **T, show func(T) string, parse func(string) (T, error)) option {
	get := func() string {
		if *field == nil {
			return ""
		}
		return show(**field)
	}
	return option{key, get, func(v string) error {
		if v == "" {
			*field = nil
			return nil
		}
		value, err := parse(v)
		if err != nil {
			return fmt.Errorf("%s %w", key, err)
		}
		*field = &value
		return nil
	}}
}

func number[N ~int](key string, field **N) option {
	return optional(key, field, func(n N) string { return strconv.Itoa(int(n)) }, parseNumber[N])
}

func toggle(key string, field **bool) option { return optional(key, field, onOff, parseToggle) }

func parseNumber[N ~int](v string) (N, error) {
	// 32 bits, so that a replay reads the same on every platform.
	n, err := strconv.ParseInt(v, 10, 32)
	if err != nil {
		return 0, fmt.Errorf("%.40q is not a whole number of a sensible size", v)
	}
	return N(n), nil
}

func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

func parseToggle(v string) (bool, error) {
	i := slices.Index([]string{"off", "on", "no", "yes", "false", "true"}, strings.ToLower(v))
	if i < 0 {
		return false, fmt.Errorf("%.40q is not valid; choose from on, off", v)
	}
	return i%2 == 1, nil
}

// Resolved returns the Setup with its rules' choices filled in. One that cannot start comes back as it is.
func (s Setup) Resolved() Setup {
	if s.Game == Conveyor {
		c := &s.Conveyor
		c.Mode, c.Overhang = cmp.Or(c.Mode, conveyor.Arcade), cmp.Or(c.Overhang, conveyor.OverhangPenalty)
	} else if c, err := s.Tetris.Resolved(); err == nil {
		s.Tetris = c
	}
	return s
}

// Staged reports whether the game starts from a given position, which keeps it off the score tables.
func (s Setup) Staged() bool {
	t, c := s.Tetris, s.Conveyor
	return len(t.Queue)+len(t.Board)+len(c.First) > 0 || t.Piece != nil || t.Held != tetris.None || c.Length > 0
}

// Race reports whether the game is ranked by its time and not by its score.
func (s Setup) Race() bool {
	return s.Game == Tetris && (s.Tetris.Mode == tetris.Sprint || s.Tetris.Mode == tetris.Dig)
}

// Seeded returns the Setup with another seed.
func (s Setup) Seeded(seed string) Setup {
	s.Tetris.Seed, s.Conveyor.Seed = seed, seed
	return s
}

// ZenFrom returns a game of Zen that starts from where a game of this Setup stands.
func (s Setup) ZenFrom(g *tetris.Game) tetris.Config {
	c := s.Tetris
	if !slices.Contains(s.Resolved().Tetris.Rules.Modes(), tetris.Zen) {
		c = tetris.Config{Seed: c.Seed}
	}
	c.Mode, c.Piece, c.Board, c.Queue = tetris.Zen, nil, nil, g.Next()
	c.Held, _ = g.Held()
	if piece, ok := g.Piece(); ok {
		c.Queue = slices.Insert(c.Queue, 0, piece.Kind)
	}
	for y := range g.Height() {
		c.Board = append(c.Board, g.Row(y))
	}
	// A position that was written down keeps its whole queue and its piece's place.
	if g.Ticks() == 0 && c.Rules == s.Tetris.Rules && s.Staged() {
		c.Piece, c.Queue = s.Tetris.Piece, s.Tetris.Queue
	}
	return c
}
