package scenery

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// toolSide is the side of the square in which a tool is drawn.
const toolSide = 100

var toolMiddle = at(toolSide/2, toolSide/2)

// toolDrawings has a function for each tool. They are in a file for each family.
var toolDrawings = map[conveyor.Tool]func(toolSketch){
	"pairs":   sketchPairs,
	"singles": sketchSingles,
	"furnace": sketchFurnace,
	"shelf":   sketchShelf,
	"hammer":  sketchHammer,
	"magnet":  sketchMagnet,
	"hook":    sketchHook,
	"welder":  sketchWelder,

	"brake":    sketchBrake,
	"chute":    sketchChute,
	"buffer":   sketchBuffer,
	"spring":   sketchSpring,
	"flywheel": sketchFlywheel,
	"oil":      sketchOilCan,
	"lever":    sketchLever,

	"saw":       sketchSaw,
	"press":     sketchPress,
	"stamp":     sketchStamp,
	"palette":   sketchPalette,
	"gauge":     sketchGauge,
	"stopwatch": sketchStopwatch,
	"bank":      sketchPiggyBank,
}

// ToolPicture returns a tool's picture, which is square and has no background. It is made to lie on its ToolGround.
func ToolPicture(tool conveyor.Tool) paint.Picture {
	return paint.Picture{Name: "tool " + string(tool), W: toolSide, H: toolSide, Draw: func(s *paint.Sketch) {
		if draw, ok := toolDrawings[tool]; ok {
			draw(newToolSketch(s, ToolGround(s.Theme, tool)))
		}
	}}
}

// familyPieces has the Tetris piece whose colour each family takes.
var familyPieces = [...]tetris.Kind{
	conveyor.PartTools:  tetris.T,
	conveyor.MoveTools:  tetris.J,
	conveyor.PointTools: tetris.S,
}

// ToolGround returns the colour behind a tool's picture. It tells the family, and is dark in every theme.
func ToolGround(t *theme.Theme, tool conveyor.Tool) theme.Color {
	const contrastWithWhite = 8
	hue := t.Piece(familyPieces[tool.Family()], theme.NoLevel)
	ground := hue.Mix(t.Piece(tetris.J, theme.NoLevel), 0.25)
	for ground.Contrast(theme.White) < contrastWithWhite {
		ground = ground.Darker(0.05)
	}
	return ground
}

// A toolSketch is a Sketch with the materials that tools are made of.
type toolSketch struct {
	*paint.Sketch
	bright, steel, dark      theme.Color
	red, gold, flame, timber theme.Color
}

func newToolSketch(s *paint.Sketch, ground theme.Color) toolSketch {
	piece := func(kind tetris.Kind) theme.Color {
		return s.Piece(kind, theme.NoLevel).Against(ground, ShapeContrast)
	}
	return toolSketch{
		Sketch: s,
		bright: s.Steel.Lighter(0.85),
		steel:  s.Steel.Lighter(0.45),
		dark:   s.Steel.Darker(0.7),
		red:    piece(tetris.Z),
		gold:   piece(tetris.O),
		flame:  piece(tetris.L),
		timber: piece(tetris.L).Mix(s.Steel, 0.25).Lighter(0.25),
	}
}

// solid paints an area that is lit from above and has some thickness.
func (s toolSketch) solid(path paint.Path, color theme.Color) {
	const thickness = 3
	s.Fill(path.Moved(0, thickness), color.Darker(0.45))
	s.Shade(path, color.Lighter(0.18), color)
}

// part draws a part with its top-left corner at a place.
func (s toolSketch) part(part conveyor.Part, corner paint.Point, cell float64) {
	s.turnedPart(part, corner, cell, 0)
}

// turnedPart is part, and then turns it about that corner by a part of a whole turn.
func (s toolSketch) turnedPart(part conveyor.Part, corner paint.Point, cell, turns float64) {
	form := part.Form()
	var body, studs paint.Path
	for c := range form.Cells() {
		square := area(corner.X+float64(c.X)*cell, corner.Y+float64(c.Y)*cell, cell, cell)
		studs = studs.And(paint.Circle(square.Middle(), cell/5))
		if form.Count() == 1 {
			body = paint.Rounded(square, cell/5)
		}
		if joinedRight(form).At(c) {
			body = body.And(slab(square.X, square.Y, 2*cell, cell, cell/5))
		}
		if joinedBelow(form).At(c) {
			body = body.And(slab(square.X, square.Y, cell, 2*cell, cell/5))
		}
	}
	color := PartColor(s.Theme, part.Shape).Lighter(0.05)
	s.solid(body.Turned(corner, turns), color)
	studs = studs.Turned(corner, turns)
	s.Fill(studs.Moved(0, cell/20), color.Darker(0.18))
	s.Fill(studs, color.Lighter(0.45))
}

func unturned(shape conveyor.Shape) conveyor.Part { return conveyor.Part{Shape: shape} }

func slab(x, y, w, h, radius float64) paint.Path { return paint.Rounded(area(x, y, w, h), radius) }

func disc(x, y, radius float64) paint.Path { return paint.Circle(at(x, y), radius) }

// twinkle returns a star of four points.
func twinkle(x, y, radius float64) paint.Path {
	waist := radius / 4
	point := paint.Polygon(at(x, y-radius), at(x+waist, y), at(x, y+radius), at(x-waist, y))
	return point.And(point.Turned(at(x, y), 0.25))
}

// drop returns a drop with its point at the top, whose round part is about a place.
func drop(x, y, radius float64) paint.Path {
	return paint.Polygon(append(paint.Arc(at(x, y), radius, -0.08, 0.58), at(x, y-2.1*radius))...)
}

// repeated returns an area so many times over, turned evenly about a place.
func repeated(path paint.Path, about paint.Point, times int) (all paint.Path) {
	for i := range times {
		all = all.And(path.Turned(about, float64(i)/float64(times)))
	}
	return all
}
