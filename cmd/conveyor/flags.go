//go:build !js

package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui"
)

// decimal is a number flag. The library's own would read 010 as octal.
type decimal int

func (*decimal) Type() string     { return "int" }
func (d *decimal) String() string { return strconv.Itoa(int(*d)) }

func (d *decimal) Set(text string) error {
	// Underscores may group the digits, as in 10_000.
	n, err := strconv.Atoi(strings.ReplaceAll(text, "_", ""))
	if err != nil {
		return errors.New("it takes a whole number in decimal digits, such as 5")
	}
	*d = decimal(n)
	return nil
}

// size is the --size flag.
type size struct{ window *ui.Options }

func (size) Type() string   { return "WxH" }
func (size) String() string { return "" }

func (s size) Set(text string) error {
	var width, height int
	_, err := fmt.Sscanf(strings.ToLower(text)+"\n", "%dx%d\n", &width, &height)
	if err != nil || min(width, height) < profile.MinWindow || max(width, height) > profile.MaxWindow {
		return fmt.Errorf("a size is like 1280x720, each side from %d to %d", profile.MinWindow, profile.MaxWindow)
	}
	s.window.Width = width
	s.window.Height = height
	return nil
}
