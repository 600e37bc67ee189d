package main

import (
	"bytes"
	"embed"
	"fmt"
	"image"
	"image/png"
)

// icons are what scenery.Icon draws, each named for its side. A test there keeps them so.
//
//go:embed icons
var icons embed.FS

// iconSides are those that Windows and Linux get.
var iconSides = []int{16, 24, 32, 48, 64, 128, 256}

func iconFile(side int) ([]byte, error) {
	return icons.ReadFile(fmt.Sprintf("icons/%d.png", side))
}

func iconImage(side int) (image.Image, error) {
	file, err := iconFile(side)
	if err != nil {
		return nil, err
	}
	return png.Decode(bytes.NewReader(file))
}
