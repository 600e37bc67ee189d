package theme

import (
	"fmt"
	"math"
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

// Lighter moves a colour a part of the way to white.
func (c Color) Lighter(part float64) Color { return c.Mix(White.Fade(float64(c.A)/0xFF), part) }

// Darker moves a colour a part of the way to black.
func (c Color) Darker(part float64) Color { return c.Mix(Color{A: c.A}, part) }

// Difference returns how far apart two colours are in the channel in which they differ most, from 0 to 255.
func (c Color) Difference(other Color) int {
	apart := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	return max(apart(c.R, other.R), apart(c.G, other.G), apart(c.B, other.B), apart(c.A, other.A))
}

// Contrast returns the ratio by which the Web Content Accessibility Guidelines compare two colours, from 1 to 21.
func (c Color) Contrast(other Color) float64 {
	const flare = 0.05
	a, b := c.luminance()+flare, other.luminance()+flare
	return max(a, b) / min(a, b)
}

// luminance is how bright a colour looks, from 0 to 1.
func (c Color) luminance() float64 {
	return 0.2126*linear[c.R] + 0.7152*linear[c.G] + 0.0722*linear[c.B]
}

// linear gives the light that each value of a channel stands for, in sRGB.
var linear = func() (table [256]float64) {
	for i := range table {
		value := float64(i) / 0xFF
		table[i] = value / 12.92
		if value > 0.04045 {
			table[i] = math.Pow((value+0.055)/1.055, 2.4)
		}
	}
	return table
}()

// Against returns the colour, made lighter or darker if it needs that to have some contrast with a ground.
func (c Color) Against(ground Color, contrast float64) Color {
	const step = 0.05
	extreme := White
	if ground.Contrast(Black) > ground.Contrast(White) {
		extreme = Black
	}
	for part := 0.0; part < 1; part += step {
		if mixed := c.Mix(extreme, part); mixed.Contrast(ground) >= contrast {
			return mixed
		}
	}
	return extreme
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
