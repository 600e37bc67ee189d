// Package theme reads theme files: colours, and tiles drawn in characters.
package theme

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/conveyor/conveyor/assets"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/tetris"
)

// MaxBytes is the limit of a theme file.
const MaxBytes = 1 << 20

const format = 1

// Default is the ID of the theme that all others start from.
const Default = "factory"

// BuiltIn lists the IDs of the themes that ship, the default first.
func BuiltIn() []string {
	ids := []string{Default}
	files, _ := assets.Files().ReadDir("themes") // it is built in
	for _, file := range files {
		if id := strings.TrimSuffix(file.Name(), ".toml"); id != Default {
			ids = append(ids, id)
		}
	}
	return ids
}

// A Theme is how everything looks. Nothing changes one once it is read.
type Theme struct {
	Name string
	Colors
	// pieces and Tiles are indexed by Kind; Garbage stands for steel.
	pieces [tetris.Garbage + 1]Color
	Tiles  [tetris.Garbage + 1]Tile

	palettes [][2]Color
	first    []tetris.Kind
}

// Colors is the [colors] section.
type Colors struct {
	Background    Color `toml:"background"`
	BackgroundLow Color `toml:"background-low"`
	Panel         Color `toml:"panel"`
	Edge          Color `toml:"edge"`
	Inset         Color `toml:"inset"`
	Hole          Color `toml:"hole"`
	Text          Color `toml:"text"`
	Quiet         Color `toml:"quiet"`
	Accent        Color `toml:"accent"`
	OnAccent      Color `toml:"on-accent"`
	Good          Color `toml:"good"`
	Bad           Color `toml:"bad"`
	Steel         Color `toml:"steel"`
}

// NoLevel asks Piece for a colour that does not follow the level.
const NoLevel = -1

// Piece returns a kind's colour at a level.
func (t *Theme) Piece(kind tetris.Kind, level int) Color {
	if level < 0 || len(t.palettes) == 0 || kind == tetris.Garbage {
		return t.pieces[kind]
	}
	pair := t.palettes[level%len(t.palettes)]
	if slices.Contains(t.first, kind) {
		return pair[0]
	}
	return pair[1]
}

// A Tile is a square picture, a row to a string. A nil Tile is drawn smooth.
type Tile []string

const tileMarks = "#+-.wk"

// UnmarshalText reads the picture.
func (t *Tile) UnmarshalText(text []byte) error {
	*t = strings.Fields(string(text))
	if len(*t) == 0 || len(*t) > 32 {
		return errors.New("a tile has 1 to 32 rows")
	}
	for y, row := range *t {
		if strings.Trim(row, tileMarks) != "" {
			return fmt.Errorf("row %d of the tile has a character that is not one of %s", y+1, tileMarks)
		}
		if len(row) != len(*t) {
			return fmt.Errorf("row %d of the tile has %d cells, but a tile is square and this one has %d rows", y+1, len(row), len(*t))
		}
	}
	return nil
}

// Ink returns the colour of one of a tile's characters.
func (t *Theme) Ink(mark byte, piece Color) Color {
	return [...]Color{piece, piece.Mix(White, 0.4), piece.Mix(Black, 0.4), t.Hole, White, Black}[strings.IndexByte(tileMarks, mark)]
}

type file struct {
	Format int              `toml:"format"`
	Name   string           `toml:"name"`
	Colors Colors           `toml:"colors"`
	Pieces map[string]Color `toml:"pieces"`
	Tiles  map[string]Tile  `toml:"tiles"`
	Levels struct {
		First    string     `toml:"first"`
		Palettes [][2]Color `toml:"palettes"`
	} `toml:"levels"`
}

// Load returns a built-in theme, or nil.
func Load(id string) *Theme {
	data, err := assets.Files().ReadFile("themes/" + id + ".toml")
	if err != nil {
		return nil
	}
	base := &Theme{}
	if id != Default {
		base = Load(Default)
	}
	t, _ := base.With(id, data)
	return t
}

// With reads a theme file, taking whatever it leaves out from t. An error names the line.
func (t Theme) With(id string, data []byte) (*Theme, error) {
	text, f := plaintext.Decode(data), file{Name: id, Colors: t.Colors}
	var version struct{ Format int }
	if _, err := toml.Decode(text, &version); err == nil && version.Format > format {
		return nil, faultAt(text, "format", "the theme needs a newer version of the game")
	}
	meta, err := toml.Decode(text, &f)
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		return nil, fmt.Errorf("line %d: %s", syntax.Position.Line, syntax.Message)
	} else if err != nil {
		return nil, errors.New(strings.TrimPrefix(err.Error(), "toml: "))
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return nil, faultAt(text, unknown[0][len(unknown[0])-1], fmt.Sprintf("%.40q is not part of a theme", unknown[0].String()))
	}
	t.Name, t.Colors, t.palettes = plaintext.Name(f.Name), f.Colors, f.Levels.Palettes
	t.pieces[tetris.Garbage] = t.Steel
	if t.first, err = tetris.ParseKinds(f.Levels.First); err != nil {
		return nil, faultAt(text, "first", err.Error())
	}
	if err := errors.Join(byKind(text, &t.pieces, f.Pieces), byKind(text, &t.Tiles, f.Tiles)); err != nil {
		return nil, err
	}
	return &t, nil
}

// byKind spreads values whose keys are "steel" or some pieces' letters.
func byKind[V any](text string, table *[tetris.Garbage + 1]V, values map[string]V) error {
	for _, key := range slices.Sorted(maps.Keys(values)) {
		kinds, err := tetris.ParseKinds(key)
		if key == "steel" {
			kinds, err = []tetris.Kind{tetris.Garbage}, nil
		}
		if err != nil {
			return faultAt(text, key, err.Error())
		}
		for _, kind := range kinds {
			table[kind] = values[key]
		}
	}
	return nil
}

// faultAt finds a key's line, which the TOML library gives only for its own errors.
func faultAt(text, key, cause string) error {
	line := slices.IndexFunc(strings.Split(text, "\n"), func(line string) bool {
		name, _, _ := strings.Cut(line, "=")
		return strings.Trim(name, " \t\"'[]") == key
	})
	return fmt.Errorf("line %d: %s", max(line, 0)+1, cause)
}
