package turning

import "github.com/conveyor/conveyor/forms"

// The turning systems. Each takes the same seven Forms, and differs in how they lie in their box.
// Nothing changes them after start-up.
var (
	// SRS is the Super Rotation System of today's games.
	SRS = &System{
		I: turned(laid(forms.TetrominoI, 0, spot{0, 1}), 4).kicking(srsLongKicks),
		J: turned(forms.TetrominoJ, 3).kicking(srsKicks),
		L: turned(forms.TetrominoL, 3).kicking(srsKicks),
		O: placed(forms.TetrominoO, spot{1, 0}),
		S: turned(forms.TetrominoS, 3).kicking(srsKicks),
		T: turned(forms.TetrominoT, 3).kicking(srsKicks).withFarKick(4),
		Z: turned(forms.TetrominoZ, 3).kicking(srsKicks),
	}

	// NES has each piece's pivot at (2, 2) of its box.
	NES = &System{
		I: placed(forms.TetrominoI, spot{0, 2}, spot{2, 0}),
		J: placed(forms.TetrominoJ.Turn(Half), nesCorners...),
		L: placed(forms.TetrominoL.Turn(Half), nesCorners...),
		O: placed(forms.TetrominoO, spot{1, 2}),
		S: placed(forms.TetrominoS, spot{1, 2}, spot{2, 1}),
		T: placed(forms.TetrominoT.Turn(Half), nesCorners...),
		Z: placed(forms.TetrominoZ, spot{1, 2}, spot{2, 1}),
	}

	// ARS is The Grand Master's system, whose pieces keep to the bottom of their box.
	ARS = &System{
		I: placed(forms.TetrominoI, spot{0, 1}, spot{2, 0}),
		J: placed(forms.TetrominoJ.Turn(Half), arsCorners...).kicking(arsKicks).withCentreRule(),
		L: placed(forms.TetrominoL.Turn(Half), arsCorners...).kicking(arsKicks).withCentreRule(),
		O: placed(forms.TetrominoO, spot{1, 1}),
		S: placed(forms.TetrominoS, spot{0, 1}, spot{0, 0}).kicking(arsKicks),
		T: placed(forms.TetrominoT.Turn(Half), arsCorners...).kicking(arsKicks).withCentreRule(),
		Z: placed(forms.TetrominoZ, spot{0, 1}, spot{1, 0}).kicking(arsKicks),
	}

	// Box turns the whole Form, as HATETRIS does.
	Box = &System{
		I: turned(laid(forms.TetrominoI, 0, spot{0, 1}), 4),
		J: turned(laid(forms.TetrominoJ, Right, spot{1, 1}), 4),
		L: turned(laid(forms.TetrominoL, Half, spot{1, 1}), 4),
		O: turned(laid(forms.TetrominoO, 0, spot{1, 1}), 4),
		S: turned(laid(forms.TetrominoS, 0, spot{1, 1}), 4),
		T: turned(laid(forms.TetrominoT, Half, spot{1, 1}), 4),
		Z: turned(laid(forms.TetrominoZ, 0, spot{1, 1}), 4),
	}
)

// A spot is where the top-left corner of a piece's cells lies in its box, y down.
type spot struct{ x, y int }

// These are for the pieces that have four different states.
var (
	nesCorners = []spot{{1, 2}, {1, 1}, {1, 1}, {2, 1}}
	arsCorners = []spot{{0, 1}, {0, 0}, {0, 1}, {1, 0}}
)

// A kickTable is indexed by the state before a turn, and then by the turn.
type kickTable = [States][States][]Kick

var srsKicks = kickTable{
	{Right: {{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}, Left: {{1, 0}, {1, 1}, {0, -2}, {1, -2}}, Half: {{0, 1}}},
	{Right: {{1, 0}, {1, -1}, {0, 2}, {1, 2}}, Left: {{1, 0}, {1, -1}, {0, 2}, {1, 2}}, Half: {{1, 0}}},
	{Right: {{1, 0}, {1, 1}, {0, -2}, {1, -2}}, Left: {{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}, Half: {{0, -1}}},
	{Right: {{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}, Left: {{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}, Half: {{-1, 0}}},
}

var srsLongKicks = kickTable{
	{Right: {{-2, 0}, {1, 0}, {-2, -1}, {1, 2}}, Left: {{-1, 0}, {2, 0}, {-1, 2}, {2, -1}}, Half: {{0, 1}}},
	{Right: {{-1, 0}, {2, 0}, {-1, 2}, {2, -1}}, Left: {{2, 0}, {-1, 0}, {2, 1}, {-1, -2}}, Half: {{1, 0}}},
	{Right: {{2, 0}, {-1, 0}, {2, 1}, {-1, -2}}, Left: {{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}, Half: {{0, -1}}},
	{Right: {{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}, Left: {{-2, 0}, {1, 0}, {-2, -1}, {1, 2}}, Half: {{-1, 0}}},
}

var (
	sideways = [States][]Kick{Right: {{1, 0}, {-1, 0}}, Left: {{1, 0}, {-1, 0}}}
	arsKicks = kickTable{sideways, sideways, sideways, sideways}
)

// laid returns a Form after some right turns, moved to a place in its box.
func laid(form forms.Form, turns int, corner spot) forms.Form {
	return form.Turn(turns).Corner().Shift(forms.Point{X: corner.x, Y: corner.y})
}

// turned makes a piece whose states are true turns of a box.
func turned(spawn forms.Form, side int) (p Piece) {
	for state := range p.Shapes {
		p.Shapes[state] = spawn.TurnIn(side, state)
	}
	return p
}

// placed makes a piece that cycles through one, two or four places in its box as it turns.
func placed(spawn forms.Form, corners ...spot) (p Piece) {
	for state := range p.Shapes {
		p.Shapes[state] = laid(spawn, state, corners[state%len(corners)])
	}
	return p
}

func (p Piece) kicking(kicks kickTable) Piece {
	p.Kicks = kicks
	return p
}

// withCentreRule marks the three-wide states.
func (p Piece) withCentreRule() Piece {
	p.CentreRule = [States]bool{0: true, 2: true}
	return p
}

func (p Piece) withFarKick(kick int) Piece {
	p.FarKick = kick
	return p
}
