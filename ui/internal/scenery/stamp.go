package scenery

import (
	"strings"

	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// StampShape is the width of a Stamp over its height.
const StampShape = float64(stampWidth) / stampHeight

const (
	stampWidth, stampHeight = 200, 116
	// stampTilt is a part of a whole turn.
	stampTilt = -0.022
)

// Stamp draws the tilted print of a rubber stamp on paper, over an area of the StampShape.
func Stamp(c *paint.Canvas, r paint.Rect, words string, ink theme.Color) {
	picture := paint.Picture{Name: "stamp " + words, Color: ink, W: stampWidth, H: stampHeight}
	picture.Draw = func(s *paint.Sketch) {
		middle := at(stampWidth/2, stampHeight/2)
		letters, height := stampLetters(c, words)
		frame := paint.Around(paint.Point{}, 186, height+42)
		border := func(inset, width float64) paint.Path {
			hole := paint.Rounded(frame.Inset(inset+width), 13-inset-width)
			return paint.Rounded(frame.Inset(inset), 13-inset).Without(hole)
		}
		for _, path := range [...]paint.Path{border(0, 5), border(8, 1.5), letters} {
			s.Fill(path.Moved(middle.X, middle.Y).Turned(middle, stampTilt), ink)
		}
		if !s.Bare {
			sketchWear(s)
		}
	}
	c.Picture(r, picture)
}

// stampLetters sets some words about the origin, on one line or, if they would be small there, on two.
func stampLetters(c *paint.Canvas, words string) (letters paint.Path, height float64) {
	const width, largest, smallestAlone, leading = 152, 30, 24, 0.98
	style := paint.Style{Size: 1, Weight: paint.Heavy, Caps: true}
	lines := []string{words}
	widest := c.Measure(words, style)
	needsTwo := widest*smallestAlone > width
	for i, letter := range words {
		wider := max(c.Measure(words[:i], style), c.Measure(words[i:], style))
		if needsTwo && letter == ' ' && wider < widest {
			lines = []string{words[:i], strings.TrimSpace(words[i:])}
			widest = wider
		}
	}
	style.Size = min(largest-3*float64(len(lines)-1), width/widest)
	for i, line := range lines {
		fromMiddle := float64(i) - float64(len(lines)-1)/2
		letters = letters.And(c.Lettering(line, style).Moved(0, fromMiddle*leading*style.Size))
	}
	return letters, style.Size * (leading*float64(len(lines)) - 0.2)
}

// sketchWear lets the paper show through the ink here and there.
func sketchWear(s *paint.Sketch) {
	const specks = 260
	paper := PaletteOf(s.Theme).Paper
	for i := range specks {
		speck := at(scatter(i, 0)*stampWidth, scatter(i, 1)*stampHeight)
		s.Fill(paint.Circle(speck, 0.35+0.75*scatter(i, 2)*scatter(i, 3)), paper.Fade(0.7))
	}
}
