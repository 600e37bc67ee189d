package scenery

import (
	"math"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// This file has things that fly. Each is drawn from its age in ticks alone.

// Puff draws steam that spreads to both sides of a point, over a distance.
func Puff(c *paint.Canvas, from paint.Point, distance float64, age int) {
	const clouds, lifeTicks = 8, 34
	if age < 0 || age >= lifeTicks {
		return
	}
	life := float64(age) / lifeTicks
	color := theme.White.Mix(c.Base().Steel, 0.2).Fade(0.8 * (1 - life))
	for i := range clouds {
		side := float64(i%2*2 - 1)
		reach := distance * (0.35 + 0.65*scatter(i, 0)) * paint.EaseOut(life)
		cloud := from.Add(side*reach, -distance*0.5*scatter(i, 1)*life)
		// Even radii keep the number of pictures down.
		radius := 2 * math.Ceil(distance*(0.04+0.07*life*scatter(i, 2)))
		c.Disc(cloud, radius, color)
	}
}

// Sparks draws a shower from along a line, whose thickness goes from 0 to 1.
func Sparks(c *paint.Canvas, line paint.Rect, thickness float64, ticks int) {
	const most, lifeTicks, leap = 36, 32, 34
	p := PaletteOf(c.Base())
	for i := range int(most * thickness) {
		age := ticks + int(scatter(i, 0)*lifeTicks)
		life := float64(age%lifeTicks) / lifeTicks
		// Each life of a spark starts somewhere else.
		spark := i + most*(age/lifeTicks)
		from := line.Part(scatter(spark, 1), scatter(spark, 2), 0, 0).Corner()
		place := from.Add(leap*life*(2*scatter(spark, 3)-1), leap*life*(2.2*life-1.2))
		c.Fill(paint.Around(place, 3, 3), p.Glow.Mix(p.Hurt, life).Fade(2*(1-life)))
	}
}

// ConfettiTicks is how long Confetti lasts.
const ConfettiTicks = 240

// Confetti bursts from the middle of an area, and flutters down through it.
func Confetti(c *paint.Canvas, r paint.Rect, age int) {
	const pieces, burstTicks, fadeTicks = 70, 40, 40
	if age < 0 || age >= ConfettiTicks {
		return
	}
	defer c.Fade(float64(ConfettiTicks-age) / fadeTicks)()
	burst := paint.EaseOut(float64(age) / burstTicks)
	for i := range pieces {
		top := r.Part(scatter(i, 0), 0.45*scatter(i, 1), 0, 0).Corner()
		fallen := r.H * (0.3 + 0.3*scatter(i, 2)) * float64(age) / ConfettiTicks
		sway := 12 * math.Sin(float64(age)/14+float64(i))
		place := r.Middle().Towards(top, burst).Add(sway, fallen)
		restore := c.Turn(place, scatter(i, 3)+float64(age)*(scatter(i, 4)-0.5)/25)
		c.Fill(paint.Around(place, 11, 6), PartColor(c.Base(), conveyor.Shape(i%len(partLooks))))
		restore()
	}
}
