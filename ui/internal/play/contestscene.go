package play

import (
	"github.com/conveyor/conveyor/internal/challenge"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// This file draws the press as a referee, between the player's pile of crates and the rival's.

func (s *contest) drawScene() {
	c := s.stage.Canvas
	pileOf := func(name string, side *contestant) pile {
		return pile{crates: s.cratesOf(side), won: s.isWinner(side), drawPlate: plainPlate(c, name)}
	}
	piles := [...]pile{pileOf(you, s.yours), pileOf(s.theirs.name, s.theirs)}
	referee{piles: piles, face: s.face(), festive: s.won(), age: s.age}.draw(c, s.scene)
}

// face looks at whoever is ahead.
func (s *contest) face() scenery.Face {
	switch {
	case s.won():
		return scenery.Face{Mood: scenery.Pleased, Gaze: paint.Point{X: -0.8}}
	case s.yours != nil && s.comparison.Verdict == challenge.Lost:
		return scenery.Face{Mood: scenery.Glum, Gaze: paint.Point{X: 0.8}}
	}
	return scenery.Face{Gaze: paint.Point{X: 0.8}}
}

func (s *contest) isWinner(side *contestant) bool {
	if s.won() {
		return side == s.yours
	}
	return s.yours != nil && s.comparison.Verdict == challenge.Lost && side == s.theirs
}

// cratesOf gives the loser a smaller pile than the winner, by the proportion of what decided it.
func (s *contest) cratesOf(side *contestant) int {
	switch {
	case side == nil:
		return 0
	case s.yours == nil, s.comparison.Verdict == challenge.Tied, s.isWinner(side):
		return tallestPile
	}
	least := max(0, min(s.comparison.Yours, s.comparison.Theirs))
	most := max(1, s.comparison.Yours, s.comparison.Theirs)
	return max(1, int(tallestPile*least/most))
}

func (s *contest) drawConfetti() { scenery.Confetti(s.stage.Canvas, s.scene, s.age-stampedAt) }
