package theme

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/tetris"
)

// contrast is WCAG's ratio.
func contrast(a, b Color) float64 {
	luminance := func(c Color) (sum float64) {
		for i, channel := range []uint8{c.R, c.G, c.B} {
			v := float64(channel) / 255
			if v <= 0.04045 {
				v /= 12.92
			} else {
				v = math.Pow((v+0.055)/1.055, 2.4)
			}
			sum += v * []float64{0.2126, 0.7152, 0.0722}[i]
		}
		return sum + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

func TestTextContrast(t *testing.T) {
	for _, id := range BuiltIn() {
		c := Load(id)
		pairs := [][2]Color{{c.OnAccent, c.Accent}, {c.OnAccent.Mix(c.Accent, 0.15), c.Accent}, {c.Text, c.Panel.Mix(c.Edge, 0.5)}}
		for _, ink := range []Color{c.Text, c.Quiet, c.Accent, c.Good, c.Bad} {
			for _, paper := range []Color{c.Background, c.BackgroundLow, c.Panel, c.Inset, c.Hole, c.Panel.Mix(c.Edge, 0.35)} {
				pairs = append(pairs, [2]Color{ink, paper})
			}
		}
		for _, pair := range pairs {
			if ratio := contrast(pair[0], pair[1]); ratio < 4.5 {
				t.Errorf("%s: %v on %v has a contrast of %.2f", id, pair[0], pair[1], ratio)
			}
		}
	}
}

func TestHighContrastHasAPatternForEachPiece(t *testing.T) {
	tiles := Load("high-contrast").Tiles[tetris.I:]
	for i, tile := range tiles {
		if tile == nil || slices.IndexFunc(tiles, func(other Tile) bool { return slices.Equal(tile, other) }) != i {
			t.Errorf("%v has no pattern of its own", tetris.I+tetris.Kind(i))
		}
	}
}

func TestRetroPalettesCycle(t *testing.T) {
	retro := Load("retro")
	for _, c := range []struct {
		kind  tetris.Kind
		level int
		color string
	}{{tetris.Z, 0, "3CBCFC"}, {tetris.T, 0, "2038EC"}, {tetris.L, 17, "A80010"}, {tetris.S, 29, "D82800"}} {
		if want, _ := parseColor(c.color); retro.Piece(c.kind, c.level) != want {
			t.Errorf("%v at level %d is %v, want %s", c.kind, c.level, retro.Piece(c.kind, c.level), c.color)
		}
	}
}

func TestBrokenThemeNamesTheLine(t *testing.T) {
	for text, line := range map[string]string{
		"name = \"A\"\n[colors\n":                   "line ",
		"\n[colors]\ntext = \"red\"":                "line 3",
		"[colors]\n\ntxet = \"#ffffff\"":            "line 3",
		"[pieces]\nq = \"#ffffff\"":                 "line 2",
		"[tiles]\ni = \"## #\"":                     "line 2",
		"[tiles]\ni = \"#? ##\"":                    "line 2",
		"name = 3":                                  "line 1",
		"\nformat = 2\ncolors = 1":                  "line 2: the theme needs a newer",
		"[levels]\npalettes = [[\"#ffffff\"]]":      "line 2",
		"[levels]\nfirst = \"Q\"\npalettes = []\n#": "line 2",
	} {
		if _, err := Load("factory").With("mine", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), line) {
			t.Errorf("%q gave %v, want %q", text, err, line)
		}
	}
}

func FuzzWith(f *testing.F) {
	f.Add("name = \"A\"\n[tiles]\nio = \"#+ -w\"\n[levels]\nfirst = \"z\"\npalettes = [[\"#ffffff\", \"#000000\"]]")
	base := Load("factory")
	f.Fuzz(func(t *testing.T, text string) {
		theme, err := base.With("mine", []byte(text))
		if err != nil {
			return
		}
		for kind, tile := range theme.Tiles {
			for _, mark := range []byte(strings.Join(tile, "")) {
				if ink := theme.Ink(mark, theme.Piece(tetris.Kind(kind), 13)); ink.A == 0 {
					t.Errorf("%q is invisible", mark)
				}
			}
		}
	})
}
