package scenery

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// toolSide is the side of the square in which a tool is drawn.
const toolSide = 100

// ToolPicture returns a tool's picture, which is square and has no background.
func ToolPicture(tool conveyor.Tool) paint.Picture {
	return paint.Picture{Name: "tool " + string(tool), W: toolSide, H: toolSide, Draw: func(s *paint.Sketch) {
		s.Fill(paint.Circle(paint.Point{X: 50, Y: 50}, 40), s.Accent)
	}}
}

// ToolGround returns the colour behind a tool's picture.
func ToolGround(t *theme.Theme, _ conveyor.Tool) theme.Color { return t.Inset }
