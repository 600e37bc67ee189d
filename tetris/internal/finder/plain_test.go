package finder

import (
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/tetris/internal/turning"
	"github.com/conveyor/conveyor/tetris/internal/well"
)

// An arrival is a position, with what the last step to it was.
type arrival struct {
	at              turning.Position
	turned, farKick bool
}

// plainSearch is what the finder must agree with: one position at a time, by the moves that the game itself makes.
// It returns every way to arrive at a resting place.
func plainSearch(p *turning.Piece, turns []int, w *well.Well, start turning.Position) (rests []arrival) {
	seen := map[arrival]bool{}
	for queue := []arrival{{at: start}}; len(queue) > 0; queue = queue[1:] {
		at := queue[0].at
		if seen[queue[0]] || !p.Fits(w, at) {
			continue
		}
		seen[queue[0]] = true
		left, right, down := at, at, at
		left.X--
		right.X++
		down.Top--
		queue = append(queue, arrival{at: left}, arrival{at: right}, arrival{at: down})
		for _, turn := range turns {
			if to, test, ok := p.Turn(w, at, turn); ok {
				queue = append(queue, arrival{at: to, turned: true, farKick: test > 0 && test == p.FarKick})
			}
		}
		if !p.Fits(w, down) {
			rests = append(rests, queue[0])
		}
	}
	return rests
}

// plainSpin looks at the corners around a T's centre one by one.
func plainSpin(p *turning.Piece, w *well.Well, a arrival) Spin {
	centre, pointing := turning.CentreOfT(p.Shapes[a.at.State])
	var filled, filledInFront int
	for _, corner := range []forms.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
		cell := centre.Add(corner)
		if w.Solid(a.at.Top-cell.Y)&well.Column(a.at.X+cell.X) == 0 {
			continue
		}
		filled++
		if corner.X == pointing.X || corner.Y == pointing.Y {
			filledInFront++
		}
	}
	switch {
	case !a.turned || filled < 3:
		return NoSpin
	case filledInFront == 2 || a.farKick:
		return FullSpin
	}
	return MiniSpin
}
