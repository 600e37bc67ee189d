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

// newestFormat is the highest format of theme file that this version can read.
const newestFormat = 1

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

// A file is a theme as it is written.
type file struct {
	Format int              `toml:"format"`
	Name   string           `toml:"name"`
	Bare   bool             `toml:"bare"`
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
	t, _ := base.With(id, data) // the tests read every built-in theme
	return t
}

// With reads a theme file, taking whatever it leaves out from t. An error names the line.
func (t Theme) With(id string, data []byte) (*Theme, error) {
	text := plaintext.Decode(data)
	f := file{Name: id, Colors: t.Colors}
	if err := f.decode(text); err != nil {
		return nil, err
	}
	firstKinds, err := tetris.ParseKinds(f.Levels.First)
	if err != nil {
		return nil, faultAt(text, "first", err.Error())
	}
	t.Name = plaintext.Name(f.Name)
	t.Bare = f.Bare
	t.Colors = f.Colors
	t.palettes = f.Levels.Palettes
	t.firstKinds = firstKinds
	t.pieces[tetris.Garbage] = t.Steel
	piecesErr := fillByKind(text, &t.pieces, f.Pieces)
	tilesErr := fillByKind(text, &t.Tiles, f.Tiles)
	if err := errors.Join(piecesErr, tilesErr); err != nil {
		return nil, err
	}
	return &t, nil
}

// decode reads TOML over what f has already.
func (f *file) decode(text string) error {
	// The format is read first, since anything else in a newer file may look like a mistake.
	var version struct{ Format int }
	if _, err := toml.Decode(text, &version); err == nil && version.Format > newestFormat {
		return faultAt(text, "format", "the theme needs a newer version of the game")
	}
	meta, err := toml.Decode(text, f)
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		return fmt.Errorf("line %d: %s", syntax.Position.Line, syntax.Message)
	}
	if err != nil {
		return errors.New(strings.TrimPrefix(err.Error(), "toml: "))
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		path := unknown[0]
		key := path[len(path)-1]
		return faultAt(text, key, fmt.Sprintf("%.40q is not part of a theme", path.String()))
	}
	return nil
}

// fillByKind copies a section's values into a table, each to all the kinds that its key names.
func fillByKind[V Color | Tile](text string, table *[kindCount]V, section map[string]V) error {
	for _, key := range slices.Sorted(maps.Keys(section)) {
		kinds, err := kindsOf(key)
		if err != nil {
			return faultAt(text, key, err.Error())
		}
		for _, kind := range kinds {
			table[kind] = section[key]
		}
	}
	return nil
}

// kindsOf reads a key that is "steel" or some pieces' letters.
func kindsOf(key string) ([]tetris.Kind, error) {
	if key == "steel" {
		return []tetris.Kind{tetris.Garbage}, nil
	}
	return tetris.ParseKinds(key)
}

// faultAt finds a key's line, which the TOML library gives only for its own errors.
func faultAt(text, key, cause string) error {
	index := slices.IndexFunc(strings.Split(text, "\n"), func(line string) bool {
		name, _, _ := strings.Cut(line, "=")
		return strings.Trim(name, " \t\"'[]") == key
	})
	// A key that cannot be found is blamed on the first line.
	return fmt.Errorf("line %d: %s", max(index, 0)+1, cause)
}
