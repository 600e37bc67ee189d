//go:build linux

package main

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
)

const bytesPerPixel = 4

// A picture is as the X server keeps it: blue, green, red and a spare byte for each pixel.
type picture struct {
	size   image.Point
	pixels []byte
}

func (p picture) clone() picture { return picture{p.size, bytes.Clone(p.pixels)} }

func (p picture) at(x, y int) color.RGBA {
	pixel := p.pixels[(y*p.size.X+x)*bytesPerPixel:]
	return color.RGBA{R: pixel[2], G: pixel[1], B: pixel[0], A: 0xFF}
}

// hasChanged reports whether enough has changed since another picture to be the answer to a key.
func (p picture) hasChanged(before picture) bool { return p.differs(before.at, 1000) }

// showsSomething reports whether a picture is more than one flat colour.
func (p picture) showsSomething() bool {
	corner := p.at(0, 0)
	return p.differs(func(int, int) color.RGBA { return corner }, 200)
}

// differs reports whether some number of pixels clearly differ from others. To be quick, it samples one in four.
func (p picture) differs(other func(x, y int) color.RGBA, pixels int) bool {
	const stride, clearly = 2, 96
	apart := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	for y := 0; y < p.size.Y && pixels > 0; y += stride {
		for x := 0; x < p.size.X; x += stride {
			a, b := p.at(x, y), other(x, y)
			if a != b && apart(a.R, b.R)+apart(a.G, b.G)+apart(a.B, b.B) > clearly {
				pixels -= stride * stride
			}
		}
	}
	return pixels <= 0
}

func (p picture) save(path string) error {
	whole := image.NewRGBA(image.Rectangle{Max: p.size})
	for y := range p.size.Y {
		for x := range p.size.X {
			whole.SetRGBA(x, y, p.at(x, y))
		}
	}
	var file bytes.Buffer
	err := png.Encode(&file, whole)
	if err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}
