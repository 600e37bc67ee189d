// Package theme reads theme files: colours, and tiles drawn in characters.
package theme

import (
	"fmt"
	"slices"
	"strings"

	"github.com/conveyor/conveyor/tetris"
)

// kindCount is the length of a table with an entry for each tetris.Kind.
const kindCount = tetris.Garbage + 1

// A Theme is how everything looks. Nothing changes one once it is read.
type Theme struct {
	Name string
	// Bare leaves out the scenery, and gives everything an outline.
	Bare bool
	Colors
	// pieces and Tiles are indexed by Kind; Garbage stands for steel.
	pieces [kindCount]Color
	Tiles  [kindCount]Tile

	// palettes has a pair of colours for each level in turn. The firstKinds take the first, and the rest the second.
	palettes   [][2]Color
	firstKinds []tetris.Kind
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

// Light reports whether these are colours for dark text on a light ground.
func (c Colors) Light() bool { return c.Background.luminance() > c.Text.luminance() }

// NoLevel asks Piece for a colour that does not follow the level.
const NoLevel = -1

// Piece returns a kind's colour at a level.
func (t *Theme) Piece(kind tetris.Kind, level int) Color {
	if level < 0 || len(t.palettes) == 0 || kind == tetris.Garbage {
		return t.pieces[kind]
	}
	pair := t.palettes[level%len(t.palettes)]
	if slices.Contains(t.firstKinds, kind) {
		return pair[0]
	}
	return pair[1]
}

// A Tile is a square picture, a row to a string. A nil Tile is drawn smooth.
type Tile []string

const (
	// tileMarks is the characters of a Tile. Ink gives their colours.
	tileMarks    = "#+-.wk"
	mostTileRows = 32
)

// UnmarshalText reads the picture.
func (t *Tile) UnmarshalText(text []byte) error {
	*t = strings.Fields(string(text))
	if len(*t) == 0 || len(*t) > mostTileRows {
		return fmt.Errorf("a tile has 1 to %d rows", mostTileRows)
	}
	for y, row := range *t {
		if strings.Trim(row, tileMarks) != "" {
			return fmt.Errorf("row %d of the tile has a character that is not one of %s", y+1, tileMarks)
		}
		if len(row) != len(*t) {
			return fmt.Errorf("row %d of the tile has %d cells, but a tile is square and this one has %d rows",
				y+1, len(row), len(*t))
		}
	}
	return nil
}

// Ink returns the colour of one of a tile's characters.
func (t *Theme) Ink(mark byte, piece Color) Color {
	const shading = 0.4
	switch mark {
	case '+':
		return piece.Mix(White, shading)
	case '-':
		return piece.Mix(Black, shading)
	case '.':
		return t.Hole
	case 'w':
		return White
	case 'k':
		return Black
	default: // '#'
		return piece
	}
}
