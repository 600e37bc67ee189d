// Command floor is what the game is measured beside: a window of the same size, with Ebitengine's usual options
// and nothing in it but a square that the Left and Right keys move.
package main

import (
	"image"
	"image/color"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

const side = 60

var steps = map[ebiten.Key]image.Point{ebiten.KeyLeft: {X: -side}, ebiten.KeyRight: {X: side}}

type floor struct{ square image.Rectangle }

func (f *floor) Update() error {
	for key, step := range steps {
		if inpututil.IsKeyJustPressed(key) {
			f.square = f.square.Add(step)
		}
	}
	return nil
}

func (f *floor) Draw(screen *ebiten.Image) {
	screen.SubImage(f.square).(*ebiten.Image).Fill(color.White)
}

func (*floor) Layout(width, height int) (int, int) { return width, height }

func main() {
	ebiten.SetWindowSize(1280, 720)
	err := ebiten.RunGame(&floor{square: image.Rect(3*side, 2*side, 4*side, 3*side)})
	if err != nil {
		log.Fatal(err)
	}
}
