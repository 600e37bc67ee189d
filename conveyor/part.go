package conveyor

import (
	"fmt"
	"strings"

	"github.com/conveyor/conveyor/forms"
)

// A Shape is a kind of part. Parts turn, and never flip.
type Shape uint8

// The shapes, in the bin's order. The endless bin has the first four, and par counts only those.
const (
	Single Shape = iota
	Bar
	Corner
	Tee
	Pair
	Square
	Rod
	Ess
	Zed
	Ell
	Jay
)

// Shapes is the number of shapes in the endless bin.
const Shapes = 4

// shapeCount is the number of all shapes.
const shapeCount = Jay + 1

// Values lists every shape, including those that only a Kit or a Contract has.
func (Shape) Values() (all []Shape) {
	for shape := range shapeCount {
		all = append(all, shape)
	}
	return all
}

var shapeNames = [shapeCount]string{
	"single", "bar", "corner", "tee", "pair", "square", "rod", "ess", "zed", "ell", "jay",
}

var partForms = [shapeCount][4]forms.Form{
	Single: turnsOf(forms.MustParse("#")),
	Bar:    turnsOf(forms.MustParse("###")),
	Corner: turnsOf(forms.MustParse("#./##")),
	// The tee lies with its nub down.
	Tee:    turnsOf(forms.TetrominoT.Turn(2)),
	Pair:   turnsOf(forms.MustParse("##")),
	Square: turnsOf(forms.TetrominoO),
	Rod:    turnsOf(forms.TetrominoI),
	Ess:    turnsOf(forms.TetrominoS),
	Zed:    turnsOf(forms.TetrominoZ),
	Ell:    turnsOf(forms.TetrominoL),
	Jay:    turnsOf(forms.TetrominoJ),
}

func turnsOf(form forms.Form) (turns [4]forms.Form) {
	for quarters := range turns {
		turns[quarters] = form.Turn(quarters).Corner()
	}
	return turns
}

// String returns the shape's name in lower case.
func (s Shape) String() string {
	if s >= shapeCount {
		return fmt.Sprintf("Shape(%d)", uint8(s))
	}
	return shapeNames[s]
}

// Size returns how many cells the shape has.
func (s Shape) Size() int { return Part{Shape: s}.Form().Count() }

// ParseShape reads a shape's name, in any case. Only a result below Shapes is in the endless bin.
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
	if p.Shape >= shapeCount {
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
