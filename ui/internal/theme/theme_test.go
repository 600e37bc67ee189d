package theme

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/tetris"
)

// luminance is WCAG's relative luminance.
func luminance(c Color) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

// contrast is WCAG's ratio.
func contrast(a, b Color) float64 {
	lighter := max(luminance(a), luminance(b))
	darker := min(luminance(a), luminance(b))
	return (lighter + 0.05) / (darker + 0.05)
}

func TestTextContrast(t *testing.T) {
	const least = 4.5
	for _, id := range BuiltIn() {
		check := func(ink, paper Color) {
			t.Helper()
			if got := contrast(ink, paper); got < least {
				t.Errorf("%s: %v on %v: got a contrast of %.2f, want at least %v", id, ink, paper, got, least)
			}
		}
		c := Load(id)
		focusedNote := c.OnAccent.Mix(c.Accent, 0.15)
		keyCap := c.Panel.Mix(c.Edge, 0.5)
		hovered := c.Panel.Mix(c.Edge, 0.35)
		check(c.OnAccent, c.Accent)
		check(focusedNote, c.Accent)
		check(c.Text, keyCap)
		for _, ink := range []Color{c.Text, c.Quiet, c.Accent, c.Good, c.Bad} {
			for _, paper := range []Color{c.Background, c.BackgroundLow, c.Panel, c.Inset, c.Hole, hovered} {
				check(ink, paper)
			}
		}
	}
}

func TestHighContrastHasAPatternForEachPiece(t *testing.T) {
	tiles := Load("high-contrast").Tiles
	for kind := tetris.I; kind < kindCount; kind++ {
		if tiles[kind] == nil {
			t.Errorf("%v: got a smooth tile, want a pattern", kind)
		}
		for earlier := tetris.I; earlier < kind; earlier++ {
			if slices.Equal(tiles[kind], tiles[earlier]) {
				t.Errorf("%v: got the pattern of %v, want one of its own", kind, earlier)
			}
		}
	}
}

func TestRetroPalettesCycle(t *testing.T) {
	retro := Load("retro")
	for _, c := range []struct {
		kind  tetris.Kind
		level int
		color string
	}{
		{tetris.Z, 0, "3CBCFC"},
		{tetris.T, 0, "2038EC"},
		{tetris.L, 17, "A80010"},
		{tetris.S, 29, "D82800"},
	} {
		want, _ := parseColor(c.color)
		if got := retro.Piece(c.kind, c.level); got != want {
			t.Errorf("%v at level %d: got %v, want %v", c.kind, c.level, got, want)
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
		_, err := Load("factory").With("mine", []byte(text))
		if err == nil || !strings.HasPrefix(err.Error(), line) {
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
					t.Errorf("%q: got the invisible %v, want a colour that shows", mark, ink)
				}
			}
		}
	})
}
