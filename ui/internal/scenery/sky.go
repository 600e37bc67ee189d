package scenery

import (
	"math"

	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// The times of day, as parts of it.
const (
	Dawn = 0.0
	Noon = 0.35
	Dusk = 0.72
	// Twilight has neither sun nor moon.
	Twilight = 0.862
	Night    = 1.0
)

// A sky is the colours outside at some time of day.
type sky struct {
	time                float64
	top, horizon, roofs theme.Color
}

func skyAt(t *theme.Theme, time float64) sky {
	piece := func(kind tetris.Kind) theme.Color { return t.Piece(kind, theme.NoLevel) }
	blue, cyan, purple := piece(tetris.J), piece(tetris.I), piece(tetris.T)
	yellow, orange, red := piece(tetris.O), piece(tetris.L), piece(tetris.Z)
	indigo := blue.Mix(purple, 0.3)
	// The pale hours between keep blue from turning to orange by way of grey.
	const morning, afternoon = 0.15, 0.55
	day := [...]sky{
		{Dawn, indigo.Darker(0.4), orange.Mix(red, 0.25).Lighter(0.35), indigo.Darker(0.68)},
		{morning, blue.Darker(0.2), yellow.Lighter(0.65), blue.Mix(t.Steel, 0.4).Darker(0.52)},
		{Noon, blue.Mix(cyan, 0.3).Darker(0.2), cyan.Lighter(0.5), blue.Mix(t.Steel, 0.6).Darker(0.4)},
		{afternoon, blue.Darker(0.3), yellow.Lighter(0.5), indigo.Darker(0.6)},
		{Dusk, purple.Mix(blue, 0.25).Darker(0.62), orange.Mix(red, 0.45).Darker(0.05), blue.Darker(0.76)},
		{Night, blue.Darker(0.9), indigo.Darker(0.66), blue.Darker(0.9)},
	}
	next := 1
	for next < len(day)-1 && day[next].time < time {
		next++
	}
	from, to := day[next-1], day[next]
	part := (time - from.time) / (to.time - from.time)
	return sky{time, from.top.Mix(to.top, part), from.horizon.Mix(to.horizon, part), from.roofs.Mix(to.roofs, part)}
}

// darkness is 1 at night, and 0 while the sun is well up.
func (s sky) darkness() float64 {
	const lampsOut, lampsOn = 0.12, 0.6
	return max(0, 0.5*(1-s.time/lampsOut), (s.time-lampsOn)/(Night-lampsOn))
}

// drawView draws what one window shows. The sun crosses the whole row of them, which is the view.
func (s sky) drawView(c *paint.Canvas, pane, view paint.Rect, window int) {
	defer c.Clip(pane)()
	glow := PaletteOf(c.Base()).Glow
	c.Gradient(pane.Part(0, 0, 1, 0.9), s.top, s.horizon)
	c.Fill(pane.Part(0, 0.88, 1, 0.13), s.horizon)
	s.drawStars(c, pane, window, glow)
	s.drawSun(c, view, glow)
	s.drawRoofs(c, pane, window, glow)
}

func (s sky) drawStars(c *paint.Canvas, pane paint.Rect, window int, glow theme.Color) {
	const stars = 12
	for i := range stars {
		star := window*stars + i
		place := pane.Part(scatter(star, 0), 0.6*scatter(star, 1), 0, 0)
		c.Fill(area(place.X, place.Y, 2, 2), glow.Fade((s.darkness()-0.4)*(1+scatter(star, 2))))
	}
}

// drawSun draws the sun on its arc or, once that has set, the moon.
func (s sky) drawSun(c *paint.Canvas, view paint.Rect, glow theme.Color) {
	const sunset = 0.86
	radius := view.H / 8
	if s.time > sunset {
		moon := view.Part(0.38, 0.3, 0, 0).Corner()
		c.Disc(moon, radius*0.7, glow.Lighter(0.5).Fade((s.time-sunset)*10))
		return
	}
	crossed := s.time / sunset
	sun := view.Part(0.11+0.6*crossed, 0.62-0.4*math.Sin(math.Pi*crossed*1.05), 0, 0).Corner()
	c.Disc(sun, radius*1.5, glow.Fade(0.18))
	c.Disc(sun, radius, glow)
}

func (s sky) drawRoofs(c *paint.Canvas, pane paint.Rect, window int, glow theme.Color) {
	const houses, lights = 8, 3
	for i := range houses {
		house := window*houses + i
		far := 0.2 + 0.3*scatter(house, 3)
		c.Fill(pane.Part((float64(i)-0.4)/houses, 1-far, 0.9/houses, far), s.roofs.Mix(s.horizon, 0.45))
	}
	for i := range houses {
		house := window*houses + i
		height := 0.12 + 0.28*scatter(house, 4)
		front := pane.Part(float64(i)/houses, 1-height, 1.04/houses, height+0.01)
		c.Fill(front, s.roofs)
		for light := range lights {
			// Each light has its own hour for coming on.
			if scatter(house, 5+light) < 0.7*s.darkness() {
				place := front.Part(0.15+0.25*float64(light), 0.15+0.6*scatter(house, 10+light), 0.14, 0)
				place.H = place.W * 1.3
				c.Fill(place, glow.Mix(s.horizon, 0.2))
			}
		}
	}
}
