package ui

import (
	"image"
	"testing"
)

func TestOpeningSize(t *testing.T) {
	usual := image.Pt(1280, 720)
	for _, c := range []struct {
		name                    string
		stored, monitor, wanted image.Point
	}{
		{"1080p", usual, image.Pt(1920, 1080), usual},
		{"1080p at 150%", usual, image.Pt(1280, 720), image.Pt(1248, 608)},
		{"a laptop with no room for the title bar", usual, image.Pt(1366, 768), image.Pt(1280, 656)},
		{"a chosen size that fills the monitor", image.Pt(1280, 690), image.Pt(1280, 720), image.Pt(1280, 690)},
		{"a size chosen on a taller monitor", image.Pt(700, 1400), image.Pt(1920, 1080), image.Pt(700, 968)},
		{"a tiny monitor", usual, image.Pt(320, 240), image.Pt(320, 320)},
		{"no monitor", usual, image.Point{}, usual},
	} {
		want(t, c.name, openingSize(c.stored, c.monitor), c.wanted)
	}
}
