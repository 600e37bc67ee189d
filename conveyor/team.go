package conveyor

import (
	"slices"

	"github.com/conveyor/conveyor/forms"
)

// This file is what Team adds to Arcade: whose part is whose, what becomes of two moves at once, and its blocks.

const teamSeats = 2

type teamState struct {
	// rushHeld has whether each seat held Rush on the last tick.
	rushHeld [teamSeats]bool
}

// SeatOf returns the seat that may place and lift parts of a shape. In a game for one that is always seat 0.
// In a game for two, seat 1 has the bar and the corner.
func (g *Game) SeatOf(shape Shape) int {
	if !g.mode.ForTwo {
		return 0
	}
	return teamSeatOf(shape)
}

func teamSeatOf(shape Shape) int {
	if shape == Bar || shape == Corner {
		return 1
	}
	return 0
}

// mayMake reports whether a move keeps to a seat's own parts. It may be illegal for some other reason.
func (g *Game) mayMake(seat int, m Move) bool {
	if m.Action == Place {
		return g.SeatOf(m.Part.Shape) == seat
	}
	if job := g.job(m.Block); job != nil && m.Action == Lift {
		p, _ := job.PartAt(m.At)
		return g.SeatOf(p.Part.Shape) == seat
	}
	return true
}

// playBoth plays a tick of both seats. What the moves are decides their order, and not whose they are.
func (g *Game) playBoth(inputs [teamSeats]Input) {
	order := [teamSeats]int{0, 1}
	if precedence(inputs[1].Move) > precedence(inputs[0].Move) {
		order = [teamSeats]int{1, 0}
	}
	for _, seat := range order {
		g.play(seat, inputs[seat].Move)
	}
	g.mode.flow.advance(g, g.team.rushOf(inputs))
}

// precedence is higher for the move that goes first: a lift, which makes room, and then the bigger part.
// The seats have no size of part in common, so of two parts that want one hole, one is always the bigger.
func precedence(m Move) int {
	switch m.Action {
	case Lift:
		return cellCount
	case Place:
		return m.Part.Shape.Size()
	}
	return 0
}

// rushOf lets either seat rush the belt. A seat's press is a new one even while the other seat holds its button.
func (t *teamState) rushOf(inputs [teamSeats]Input) (both Input) {
	for seat, in := range inputs {
		held := in.Rush || in.RushAnew
		pressed := in.RushAnew || held && !t.rushHeld[seat]
		t.rushHeld[seat] = held
		both.Rush = both.Rush || held
		both.RushAnew = both.RushAnew || pressed
	}
	return both
}

// fewestBlocksForTwo is how many blocks a belt needs so as not to feel like the same few again and again.
const fewestBlocksForTwo = 12

// blocksForTwo returns the blocks of a pack that need both seats, or all of them if too few do.
func blocksForTwo(pack []Block) []Block {
	shared := slices.DeleteFunc(slices.Clone(pack), func(b Block) bool {
		return fillsOnParAlone(0, b.Holes()) || fillsOnParAlone(1, b.Holes())
	})
	if len(shared) < fewestBlocksForTwo {
		return pack
	}
	return shared
}

// fillsOnParAlone reports whether some best way to fill the holes has only the parts of one seat of a team.
func fillsOnParAlone(teamSeat int, holes forms.Form) bool {
	if holes == forms.Empty {
		return true
	}
	s := solved()
	for _, place := range s.seats[firstCell(holes)] {
		rest := holes &^ place.cells
		fits := place.cells&^holes == forms.Empty
		lowersPar := s.parOf(rest) < s.parOf(holes)
		if teamSeatOf(place.Part.Shape) == teamSeat && fits && lowersPar && fillsOnParAlone(teamSeat, rest) {
			return true
		}
	}
	return false
}
