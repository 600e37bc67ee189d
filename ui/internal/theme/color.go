package theme

import (
	"fmt"
	"strconv"
	"strings"
)

// A Color is red, green, blue and opacity, not premultiplied.
type Color struct{ R, G, B, A uint8 }

// Colours that no theme changes.
var (
	White = Color{255, 255, 255, 255}
	Black = Color{0, 0, 0, 255}
)

// Mix moves c a part of the way, 0 to 1, towards another colour.
func (c Color) Mix(other Color, part float64) Color {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*part + 0.5) }
	return Color{mix(c.R, other.R), mix(c.G, other.G), mix(c.B, other.B), mix(c.A, other.A)}
}

// Fade multiplies the opacity by 0 to 1.
func (c Color) Fade(opacity float64) Color {
	c.A = uint8(float64(c.A) * min(max(opacity, 0), 1))
	return c
}

func parseColor(text string) (Color, error) {
	digits := strings.TrimPrefix(text, "#")
	rgb, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || len(digits) != len("rrggbb") {
		return Color{}, fmt.Errorf("%.20q is not a colour such as \"#ffb92e\"", text)
	}
	return Color{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255}, nil
}

// UnmarshalText reads "#rrggbb".
func (c *Color) UnmarshalText(text []byte) (err error) {
	*c, err = parseColor(string(text))
	return err
}
