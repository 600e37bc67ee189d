package protocol

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/tetris"
)

// A move is a tetris.Move as the protocol has it.
type move struct {
	Location location
	Spin     spin
}

func (m *move) fields() []field {
	return []field{required("location", "an object", &m.Location), optional("spin", "text", &m.Spin)}
}

func (m move) MarshalJSON() ([]byte, error)     { return writeObject(m.fields()...) }
func (m *move) UnmarshalJSON(text []byte) error { return readObject(text, m.fields()...) }

// A location is where a piece's centre is, counted from the bottom left, and which way the piece faces.
type location struct {
	Piece       piece
	Orientation orientation
	X, Y        int
}

func (l *location) fields() []field {
	return []field{
		required("type", "a letter", &l.Piece),
		required("orientation", "text", &l.Orientation),
		required("x", "a whole number", &l.X),
		required("y", "a whole number", &l.Y),
	}
}

func (l location) MarshalJSON() ([]byte, error)     { return writeObject(l.fields()...) }
func (l *location) UnmarshalJSON(text []byte) error { return readObject(text, l.fields()...) }

func (l location) String() string {
	return fmt.Sprintf("%v facing %s at %d,%d", tetris.Kind(l.Piece), orientations[l.Orientation], l.X, l.Y)
}

// facingNorth has the cells of each piece about its centre.
var facingNorth = [...][4]tetris.Cell{
	tetris.I: {{}, {X: -1}, {X: 1}, {X: 2}},
	tetris.O: {{}, {X: 1}, {Y: 1}, {X: 1, Y: 1}},
	tetris.T: {{}, {X: -1}, {X: 1}, {Y: 1}},
	tetris.L: {{}, {X: -1}, {X: 1}, {X: 1, Y: 1}},
	tetris.J: {{}, {X: -1}, {X: 1}, {X: -1, Y: 1}},
	tetris.S: {{}, {X: -1}, {Y: 1}, {X: 1, Y: 1}},
	tetris.Z: {{}, {X: 1}, {Y: 1}, {X: -1, Y: 1}},
}

// cells returns those that the piece covers, in reading order.
func (l location) cells() [4]tetris.Cell {
	cells := facingNorth[l.Piece]
	for i, cell := range cells {
		for range l.Orientation {
			cell = tetris.Cell{X: cell.Y, Y: -cell.X}
		}
		cells[i] = tetris.Cell{X: l.X + cell.X, Y: l.Y + cell.Y}
	}
	return inReadingOrder(cells)
}

func inReadingOrder(cells [4]tetris.Cell) [4]tetris.Cell {
	slices.SortFunc(cells[:], func(a, b tetris.Cell) int {
		return cmp.Or(cmp.Compare(b.Y, a.Y), cmp.Compare(a.X, b.X))
	})
	return cells
}

// moveOf puts one of our moves in the protocol's terms.
func moveOf(m tetris.Move) move {
	placed := m.Piece()
	at := location{Piece: piece(placed.Kind), Orientation: orientation(placed.State)}
	// With its centre at 0,0 the piece has the same shape, so any one cell shows how far it has to go.
	from := at.cells()[0]
	to := inReadingOrder(placed.Cells)[0]
	at.X = to.X - from.X
	at.Y = to.Y - from.Y
	return move{Location: at, Spin: spin(m.Spin())}
}
