package finder

import (
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/tetris/internal/turning"
)

// A Spin is what the three-corner rule makes of a T as it locks.
type Spin uint8

// The kinds of Spin.
const (
	NoSpin Spin = iota
	MiniSpin
	FullSpin
)

// corners are the steps from a T's anchor to the corners around its centre. It points between the front two.
type corners struct{ front, back [2]int }

func (s *state) cornersOfT(shape forms.Form) corners {
	centre, pointing := turning.CentreOfT(shape)
	sideways := forms.Point{X: pointing.Y, Y: pointing.X}
	beside := func(cell forms.Point) [2]int {
		return [2]int{s.stepTo(cell.Add(sideways)), s.stepTo(cell.Sub(sideways))}
	}
	return corners{front: beside(centre.Add(pointing)), back: beside(centre.Sub(pointing))}
}

// Spins is All for a T. It yields each resting place once for every spin with which the piece can get there.
func (s *Search) Spins(yield func(Place, Spin) bool) {
	// Run stops once it has a way to each resting place, but another way may bring another spin.
	for more := true; more; {
		more = s.turnOnce()
	}
	for state := range turning.States {
		for word := bottomWord; word <= s.top; word++ {
			for spin, places := range s.bySpin(state, word) {
				for ; places != 0; places = withoutFirst(places) {
					if !yield(firstOf(places, state, word), Spin(spin)) {
						return
					}
				}
			}
		}
	}
}

// bySpin returns the resting places of a word that can have each spin.
func (s *Search) bySpin(state, word int) (places [FullSpin + 1]uint64) {
	resting := s.rests[state][word]
	if resting == 0 {
		return places
	}
	corners := &s.finder.states[state].corners
	front0, front1 := s.solid.at(word, corners.front[0]), s.solid.at(word, corners.front[1])
	back0, back1 := s.solid.at(word, corners.back[0]), s.solid.at(word, corners.back[1])
	bothInFront := front0 & front1
	threeCorners := resting & (bothInFront&(back0|back1) | back0&back1&(front0|front1))
	places[NoSpin] = resting &^ threeCorners
	if threeCorners == 0 {
		return places
	}

	const inPlace = 1
	farKick := testSet(1) << s.finder.piece.FarKick &^ inPlace
	byFarKick := s.turnsInto(state, word, threeCorners, farKick)
	byNearTurn := s.turnsInto(state, word, threeCorners, everyTest&^farKick)
	places[NoSpin] |= threeCorners & s.withoutTurning(state, word)
	places[MiniSpin] = byNearTurn &^ bothInFront
	places[FullSpin] = byNearTurn&bothInFront | byFarKick
	return places
}

// withoutTurning returns the places of a word that are a shift or a fall from a reached place, and the start.
func (s *Search) withoutTurning(state, word int) uint64 {
	reached := &s.reached[state]
	places := reached[word]<<1 | reached[word]>>1 | reached.at(word, step(0, 1))
	if state == s.startState && word == s.startWord {
		places |= s.startBit
	}
	return places
}
