package conveyor

import (
	"fmt"
	"strings"

	"github.com/conveyor/conveyor/forms"
)

// A Shape is one of the four kinds of part in the bin.
type Shape uint8

// The shapes, in the bin's order.
const (
	Single Shape = iota
	Bar
	Corner
	Tee
)

// Shapes is the number of shapes.
const Shapes = 4

var (
	shapeNames = [Shapes]string{"single", "bar", "corner", "tee"}
	partForms  = [Shapes][4]forms.Form{turnsOf("#"), turnsOf("###"), turnsOf("#./##"), turnsOf("###/.#.")}
)

func turnsOf(picture string) (turns [4]forms.Form) {
	for quarters := range turns {
		turns[quarters] = forms.MustParse(picture).Turn(quarters).Corner()
	}
	return turns
}

// String returns the shape's name in lower case.
func (s Shape) String() string {
	if s >= Shapes {
		return fmt.Sprintf("Shape(%d)", uint8(s))
	}
	return shapeNames[s]
}

// ParseShape reads a shape's name, in any case.
func ParseShape(name string) (Shape, error) {
	for shape, known := range shapeNames {
		if strings.EqualFold(name, known) {
			return Shape(shape), nil
		}
	}
	return 0, fmt.Errorf("%.40q is not a part; the parts are %s", name, strings.Join(shapeNames[:], ", "))
}

// A Part is a shape in one orientation.
type Part struct {
	Shape   Shape
	TopLeft forms.TopLeft
}

// Turn returns the part after that many quarter turns clockwise.
func (p Part) Turn(quarters int) Part { return Part{p.Shape, p.TopLeft.Turn(quarters)} }

// Form returns the part's cells, moved to the top-left corner.
func (p Part) Form() forms.Form {
	if p.Shape >= Shapes {
		return forms.Empty
	}
	return partForms[p.Shape][p.TopLeft.Quarters()]
}

// A Placement is a part on a block.
type Placement struct {
	Part Part
	// At is the top-left corner of the part's bounding box, from the block's top-left cell.
	At forms.Point
}

// Covers reports whether the part has a cell at that place of the block, or beside it.
func (p Placement) Covers(cell forms.Point) bool {
	return p.Part.Form().At(cell.Sub(p.At)) == forms.Present
}

// inside returns the part's cells that lie within the block.
func (p Placement) inside() forms.Form { return p.Part.Form().Shift(p.At) }

func (p Placement) hangs() bool { return p.inside().Count() < p.Part.Form().Count() }
