package scenery

import (
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// A Well is the steel shaft that Tetris's pieces fall down. It is dark inside in every theme, as a block's holes are.
type Well struct {
	// Inside is the area of its cells, and Casing is that with the steel around it.
	Inside, Casing paint.Rect
	// Mouth is the height above the cells in which a new piece appears.
	Mouth float64
	// Alarm paints the top of the walls with warning stripes.
	Alarm bool
}

// Draw draws the well, empty.
func (w Well) Draw(c *paint.Canvas) {
	p := PaletteOf(c.Base())
	wall := w.Inside.X - w.Casing.X
	if c.Bare {
		// The line keeps close to the cells, so that there is no doubt where they end.
		shaft := area(w.Inside.X, w.Inside.Y-w.Mouth, w.Inside.W, w.Inside.H+w.Mouth)
		c.Outline(shaft.Inset(-4), 4, 3, p.Metal)
	} else {
		w.drawCasing(c, wall, p)
	}
	if w.Alarm {
		warning := area(w.Casing.X, w.Casing.Y+wall, wall, w.Mouth+w.Inside.H/5)
		c.Hazard(warning, p.Hurt, p.Hollow)
		c.Hazard(warning.Moved(w.Inside.W+wall, 0), p.Hurt, p.Hollow)
	}
	c.Fill(w.Inside, p.Hollow)
	if w.Mouth > 0 {
		w.drawMouth(c, p)
	}
}

func (w Well) drawCasing(c *paint.Canvas, wall float64, p Palette) {
	const bolts, leastBolted = 7, 7
	steel := p.Metal.Darker(0.08)
	// Only the edges of the steel are drawn, which saves a layer under every piece that moves.
	c.Outline(w.Casing, wall, wall+1, steel)
	upright := area(w.Casing.X, w.Casing.Y+wall, wall, w.Inside.Bottom()-w.Casing.Y-wall)
	for _, side := range [...]paint.Rect{upright, upright.Moved(w.Inside.W+wall, 0)} {
		c.Fill(side.Part(0, 0, 0.16, 1), steel.Lighter(0.2))
		c.Fill(side.Part(0.8, 0, 0.2, 1), steel.Darker(0.28))
		if wall < leastBolted {
			continue
		}
		for i := range bolts {
			bolt(c, side.Row(i, bolts, 0).Middle(), wall/5, steel)
		}
	}
	w.drawFoot(c, wall, p)
}

// drawFoot draws the plinth. Its stripes are dull, so that they are not taken for a row of the stack.
func (w Well) drawFoot(c *paint.Canvas, wall float64, p Palette) {
	const leastStriped = 14
	foot := w.Casing.Pad(-c.Snap(wall/3), 0)
	foot.CutTop(w.Inside.Bottom() - foot.Y)
	lip := c.Snap(foot.H / 7)
	c.Slab(foot, min(6, foot.H/3), lip, p.Metal)
	if foot.H >= leastStriped {
		foot.CutBottom(lip)
		c.Hazard(foot.Pad(wall*4/3, c.Snap(foot.H/4)), p.Yellow.Darker(0.25), p.Hollow)
	}
}

// drawMouth draws the room above the cells, and a dashed line where they begin.
func (w Well) drawMouth(c *paint.Canvas, p Palette) {
	const dashes = 20
	mouth := area(w.Inside.X, w.Inside.Y-w.Mouth, w.Inside.W, w.Mouth)
	c.Fill(mouth, p.Hollow)
	line := mouth.CutBottom(2)
	for i := range dashes {
		c.Fill(line.Column(i, dashes, 0).Pad(line.W/dashes/4, 0), p.Metal.Against(p.Hollow, ShapeContrast))
	}
}

// bolt draws the head of one, in something of a colour.
func bolt(c *paint.Canvas, middle paint.Point, radius float64, in theme.Color) {
	c.Disc(middle.Add(0, 1), radius, in.Lighter(0.25))
	c.Disc(middle, radius, in.Darker(0.45))
}

// Brackets draws the two arms that hold a plate to the side of a well. The plate and the well come after them.
func Brackets(c *paint.Canvas, plate, well paint.Rect) {
	const thickness = 8
	if c.Bare {
		return
	}
	left := min(plate.Right(), well.Right())
	right := max(plate.X, well.X)
	steel := PaletteOf(c.Base()).Metal.Darker(0.25)
	for _, y := range [...]float64{plate.Y + 2*thickness, plate.Bottom() - 3*thickness} {
		c.Gradient(area(left, y, right-left, thickness), steel, steel.Darker(0.3))
	}
}

// Recess draws a dark hollow in a plate, on which pieces show in any theme.
func Recess(c *paint.Canvas, r paint.Rect) { c.Round(r, min(8, r.W/6), PaletteOf(c.Base()).Hollow) }

// Hall draws the room behind a well, with some props in it that are half out of the light.
func Hall(c *paint.Canvas, props func()) {
	if c.Bare {
		return
	}
	const propDimming = 0.32
	gloom, roomDimming := c.Background.Mix(c.BackgroundLow, 0.5), 0.64
	if c.Light() {
		// Dark words have to show on the windows' dark frames.
		gloom, roomDimming = c.Background, 0.8
	}
	Room{Sill: min(260, c.Area.H*0.36), Floor: c.Area.H * 0.84, Time: Dusk}.Draw(c)
	c.Fill(c.Area, gloom.Fade(roomDimming))
	props()
	c.Fill(c.Area, gloom.Fade(propDimming))
}

// Annex draws the Hall in a strip at the right of the window, behind a pillar that parts it from another scene.
func Annex(c *paint.Canvas, r paint.Rect) {
	const pillarWidth = 4
	restore := c.Clip(r)
	c.Fill(r, c.Background)
	Hall(c, func() {})
	restore()
	c.Fill(r.CutLeft(pillarWidth), PaletteOf(c.Base()).Metal.Darker(0.25))
}
