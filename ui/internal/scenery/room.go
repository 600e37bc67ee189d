package scenery

import (
	"math"

	"github.com/conveyor/conveyor/ui/internal/paint"
)

// A Room is the factory's wall, windows and floor. It fills the window.
type Room struct {
	// Sill is how far down the windows reach, and Floor is where the wall ends.
	Sill, Floor float64
	// Time goes from Dawn to Night.
	Time float64
}

const (
	pipeTop    = 14
	windowsTop = 54
)

// Draw draws the room. A bare theme has none.
func (r Room) Draw(c *paint.Canvas) {
	if c.Bare {
		return
	}
	p := PaletteOf(c.Base())
	floor := c.Area
	wall := floor.CutTop(c.Snap(r.Floor))
	c.Fill(wall, p.Wall)
	drawBricks(c, wall, p)
	r.drawWindows(c, p)
	c.Gradient(floor, p.Floor, p.FloorLow)
	c.Fill(floor.CutTop(2), p.Floor.Mix(p.Metal, 0.4))
}

// Backdrop draws the room far off and out of the light, for a screen that has no scene of its own.
func Backdrop(c *paint.Canvas, time float64) {
	if c.Bare {
		return
	}
	veil := c.Background.Mix(c.BackgroundLow, 0.5).Fade(0.84)
	if c.Light() {
		// Dark words have to show on the windows' dark frames.
		veil = c.Background.Fade(0.87)
	}
	Room{Sill: min(260, c.Area.H*0.36), Floor: c.Area.H * 0.84, Time: time}.Draw(c)
	c.Fill(c.Area, veil)
}

// drawBricks shows a few of the wall's bricks, in patches.
func drawBricks(c *paint.Canvas, wall paint.Rect, p Palette) {
	const width, height, mortar, shown = 62, 26, 4, 0.16
	defer c.Clip(wall)()
	for row := range int(wall.H/height) + 1 {
		for column := range int(wall.W/width) + 2 {
			if chance := scatter(row, column); chance < shown {
				x := (float64(column) - float64(row%2)/2) * width
				brick := area(x, float64(row)*height, width-mortar, height-mortar)
				c.Fill(brick, p.Wall.Mix(p.Metal, 0.06+chance/2))
			}
		}
	}
}

func (r Room) drawWindows(c *paint.Canvas, p Palette) {
	const lowest, tallest, shape, spacing = 70, 240, 1.22, 1.43
	height := min(r.Sill-windowsTop, tallest)
	if height < lowest {
		return
	}
	drawPipe(c, p)
	width := math.Round(height * shape)
	count := max(1, int(math.Round(c.Area.W/(width*spacing))))
	view := area(0, r.Sill-height, c.Area.W, height)
	// The sky moves on in steps, so that the windows are drawn again only now and then.
	const steps = 200
	sky := skyAt(c.Base(), math.Round(min(max(r.Time, Dawn), Night)*steps)/steps)
	for i := range count {
		pane := view.Column(i, count, 0).AtMost(width, height)
		sky.drawView(c, pane.Inset(2), view, i)
		drawFrame(c, pane, p)
	}
}

func drawFrame(c *paint.Canvas, pane paint.Rect, p Palette) {
	const panesAcross, archShare = 4, 0.32
	bar := max(2, math.Round(pane.H/46))
	for i := 1; i < panesAcross; i++ {
		c.Fill(paint.Around(pane.Part(float64(i)/panesAcross, 0.5, 0, 0).Corner(), bar, pane.H-4), p.Iron)
	}
	for _, down := range [...]float64{0.38, 0.68} {
		c.Fill(paint.Around(pane.Part(0.5, down, 0, 0).Corner(), pane.W, bar), p.Iron)
	}
	c.Picture(pane.CutTop(math.Round(pane.H*archShare)), arch)
	side := pane.W * archFrame / arch.W
	c.Fill(area(pane.X, pane.Y, side, pane.H), p.Iron)
	c.Fill(area(pane.Right()-side, pane.Y, side, pane.H), p.Iron)
	c.Slab(area(pane.X-6, pane.Bottom()-side, pane.W+12, side+4), 3, 3, p.Iron.Mix(p.Metal, 0.4))
}

const archFrame = 7

// arch is the top of a window's frame, with the wall in its corners.
var arch = paint.Picture{Name: "arch", W: 224, H: 60, Draw: func(s *paint.Sketch) {
	p := PaletteOf(s.Theme)
	opening := func(inset float64) []paint.Point {
		left := paint.Curve(at(inset, 61), at(inset, inset), at(104, inset))
		right := paint.Curve(at(120, inset), at(224-inset, inset), at(224-inset, 61))
		return append(left, right...)
	}
	around := func(inset float64) paint.Path {
		return paint.Polygon(append(opening(inset), at(225, 61), at(225, -1), at(-1, -1), at(-1, 61))...)
	}
	s.Fill(around(archFrame), p.Iron)
	s.Fill(around(0), p.Wall)
}}

func drawPipe(c *paint.Canvas, p Palette) {
	const thickness, spacing = 14, 210
	c.Gradient(area(0, pipeTop, c.Area.W, thickness), p.Metal, p.Metal.Darker(0.4))
	for x := spacing / 2.3; x < c.Area.W; x += spacing {
		c.Round(area(x, pipeTop-4, 14, thickness+8), 3, p.Metal.Lighter(0.08))
	}
}
