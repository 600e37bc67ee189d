package turning

import "github.com/conveyor/conveyor/forms"

// The turning systems. Nothing changes them after start-up.
var (
	// SRS is the Super Rotation System of today's games.
	SRS = &System{
		I: turned("..../####", 4).kicking(srsLongKicks),
		J: turned("#../###", 3).kicking(srsKicks),
		L: turned("..#/###", 3).kicking(srsKicks),
		O: drawn(".##/.##"),
		S: turned(".##/##.", 3).kicking(srsKicks),
		T: turned(".#./###", 3).kicking(srsKicks).withFarKick(4),
		Z: turned("##./.##", 3).kicking(srsKicks),
	}

	// NES has each piece's pivot at (2, 2) of its box.
	NES = &System{
		I: drawn("..../..../####/....", "..#./..#./..#./..#."),
		J: drawn("..../..../.###/...#", "..../..#./..#./.##.", "..../.#../.###/....", "..../..##/..#./..#."),
		L: drawn("..../..../.###/.#..", "..../.##./..#./..#.", "..../...#/.###/....", "..../..#./..#./..##"),
		O: drawn("..../..../.##./.##."),
		S: drawn("..../..../..##/.##.", "..../..#./..##/...#"),
		T: drawn("..../..../.###/..#.", "..../..#./.##./..#.", "..../..#./.###/....", "..../..#./..##/..#."),
		Z: drawn("..../..../.##./..##", "..../...#/..##/..#."),
	}

	// ARS is The Grand Master's system, whose pieces keep to the bottom of their box.
	ARS = &System{
		I: drawn("..../####", "..#./..#./..#./..#."),
		J: drawn(".../###/..#", ".#./.#./##.", ".../#../###", ".##/.#./.#.").kicking(arsKicks).withCentreRule(),
		L: drawn(".../###/#..", "##./.#./.#.", ".../..#/###", ".#./.#./.##").kicking(arsKicks).withCentreRule(),
		O: drawn(".../.##/.##"),
		S: drawn(".../.##/##.", "#../##./.#.").kicking(arsKicks),
		T: drawn(".../###/.#.", ".#./##./.#.", ".../.#./###", ".#./.##/.#.").kicking(arsKicks).withCentreRule(),
		Z: drawn(".../##./.##", "..#/.##/.#.").kicking(arsKicks),
	}

	// Box turns the whole Form, as HATETRIS does.
	Box = &System{
		I: turned("..../####", 4),
		J: turned("..../.##./.#../.#..", 4),
		L: turned("..../.###/.#..", 4),
		O: turned("..../.##./.##.", 4),
		S: turned("..../..##/.##.", 4),
		T: turned("..../.###/..#.", 4),
		Z: turned("..../.##./..##", 4),
	}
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

// turned makes a piece whose states are true turns of a box.
func turned(picture string, side int) (p Piece) {
	for state := range p.Shapes {
		p.Shapes[state] = forms.MustParse(picture).TurnIn(side, state)
	}
	return p
}

// drawn makes a piece that cycles through one, two or four pictures.
func drawn(pictures ...string) (p Piece) {
	for state := range p.Shapes {
		p.Shapes[state] = forms.MustParse(pictures[state%len(pictures)])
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
