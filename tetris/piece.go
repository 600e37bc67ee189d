package tetris

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/conveyor/conveyor/tetris/internal/turning"
)

// A Kind is one of the seven pieces, or what fills a cell of the well.
type Kind uint8

// None is an empty cell or slot, and Garbage a cell that no piece left.
const (
	None Kind = iota
	I
	J
	L
	O
	S
	T
	Z
	Garbage
)

// String returns the piece's letter, "." for None and "#" for Garbage.
func (k Kind) String() string {
	const symbols = "." + turning.Letters + "#"
	i := min(k, Garbage)
	return symbols[i : i+1]
}

func (k Kind) isPiece() bool         { return k >= I && k <= Z }
func (k Kind) index() turning.Kind   { return turning.Kind(k - I) }
func kindOf(index turning.Kind) Kind { return Kind(index) + I }

// ParseKinds reads piece letters such as "TIO", in either case. Spaces and commas are skipped.
func ParseKinds(letters string) ([]Kind, error) {
	var kinds []Kind
	for _, letter := range letters {
		if unicode.IsSpace(letter) || letter == ',' {
			continue
		}
		index := strings.IndexRune(turning.Letters, unicode.ToUpper(letter))
		if index < 0 {
			return nil, fmt.Errorf("%q is not a piece; the pieces are I, J, L, O, S, T and Z", letter)
		}
		kinds = append(kinds, kindOf(turning.Kind(index)))
	}
	return kinds, nil
}

// A Cell is a square of the well.
type Cell struct{ X, Y int }

// A Piece is a tetromino somewhere in the well.
type Piece struct {
	Kind Kind
	// State is the number of right turns from the spawn, 0 to 3.
	State int
	// Cells are in reading order when they come from a Game.
	Cells [4]Cell
}

// pieceAt returns the Piece, with its cells, that a kind makes at a position.
func (r *ruleSet) pieceAt(kind Kind, at turning.Position) Piece {
	p := Piece{Kind: kind, State: at.State}
	i := 0
	for cell := range r.piece(kind).Shapes[at.State].Cells() {
		p.Cells[i] = Cell{at.X + cell.X, at.Top - cell.Y}
		i++
	}
	return p
}

// positionOf is the inverse of pieceAt, for cells in any order.
func (r *ruleSet) positionOf(p Piece) (turning.Position, bool) {
	if !p.Kind.isPiece() || p.State < 0 || p.State >= turning.States {
		return turning.Position{}, false
	}
	slices.SortFunc(p.Cells[:], inReadingOrder)
	origin := r.pieceAt(p.Kind, turning.Position{State: p.State}).Cells[0]
	at := turning.Position{State: p.State, X: p.Cells[0].X - origin.X, Top: p.Cells[0].Y - origin.Y}
	return at, r.pieceAt(p.Kind, at) == p
}

// inReadingOrder sorts cells from the top row down, and then from the left.
func inReadingOrder(a, b Cell) int { return cmp.Or(cmp.Compare(b.Y, a.Y), cmp.Compare(a.X, b.X)) }
