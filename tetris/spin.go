package tetris

import (
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/tetris/internal/turning"
)

// cornersAroundT are the corners of the 3x3 square around a T's centre.
var cornersAroundT = forms.MustParse("#.#/.../#.#")

// spin applies the three-corner rule. A T that was turned into its place has spun if three of the
// corners around its centre are filled. The spin is full if they include the two that it points towards.
func (s *state) spin() Spin {
	p := &s.piece
	if !s.rules.spins || p.kind != T || !p.turnedLast {
		return NoSpin
	}
	centre, pointing := turning.CentreOfT(s.shape().Shapes[p.at.State])
	around := s.stack.Window(p.at.X+centre.X-1, p.at.Top-centre.Y+1)
	front := frontCorners(pointing)
	switch {
	case (around & cornersAroundT).Count() < 3:
		return NoSpin
	case around&front == front || p.farKick:
		return FullSpin
	}
	return MiniSpin
}

// frontCorners returns the two of cornersAroundT that lie beside the cell that sticks out.
func frontCorners(pointing forms.Point) forms.Form {
	tip := forms.Point{X: 1, Y: 1}.Add(pointing)
	sideways := forms.Point{X: pointing.Y, Y: pointing.X}
	return forms.Empty.With(tip.Add(sideways), forms.Present).With(tip.Sub(sideways), forms.Present)
}
