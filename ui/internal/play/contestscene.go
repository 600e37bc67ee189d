package play

import (
	"math"

	"github.com/conveyor/conveyor/internal/challenge"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// This file draws the press as a referee, between the player's pile of crates and the rival's.

func (s *contest) drawScene() {
	const lowestScene, lowestForPress = 70, 300
	c := s.stage.Canvas
	scene := s.scene
	room := scenery.Room{Sill: min(260, scene.Bottom()*0.7), Floor: scene.Bottom(), Time: scenery.Night}
	if s.won() {
		room.Time = scenery.Dusk
	}
	room.Draw(c)
	if scene.H < lowestScene {
		return
	}
	middle := min(scene.W*0.26, scene.H*0.8)
	left := scene.CutLeft((scene.W - middle) / 2)
	right := scene.CutRight(left.W)
	s.drawPile(left, you, s.yours)
	s.drawPile(right, s.theirs.name, s.theirs)
	stand := scene.Pad(4, 0)
	if scene.H < lowestForPress {
		s.face().DrawHead(c, stand.CutBottom(stand.W*headShape))
		return
	}
	press := scenery.Press{Face: s.face(), Smoke: s.age}
	press.Draw(c, stand.CutBottom(stand.W*scenery.PressHeight/scenery.PressWidth))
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

// drawPile stacks a side's crates under its name. A player who has yet to play has a bare pallet.
func (s *contest) drawPile(area paint.Rect, name string, side *contestant) {
	const pallet, lowestForLamp = 8, 400
	c := s.stage.Canvas
	area = area.Pad(6, 0)
	if area.H >= lowestForLamp {
		lamp := scenery.Lamp{At: area.Part(0.5, 0.3, 0, 0).Corner(), Reach: area.Bottom()}
		if s.isWinner(side) {
			lamp.Warmth = 1
		}
		lamp.Draw(c)
	}
	plateHeight := min(40, max(26, area.H/7))
	area.CutBottom(pallet)
	area.CutTop(plateHeight + 6)
	golds := make([]bool, int(float64(s.cratesOf(side))*s.counted()))
	for i := range golds {
		golds[i] = s.isWinner(side)
	}
	pile := scenery.PileOf(tallestPile, area, area.W).Steep(tallestPile)
	pile.DrawCrates(c, golds)
	plate := paint.Rect{X: area.X, Y: pile.Place(tallestPile-1).Y - plateHeight - 6, W: area.W, H: plateHeight}
	plate = plate.AtMost(170, plateHeight)
	scenery.Plate(c, plate)
	c.Write(plate.Pad(8, 0), name, c.Heading(math.Round(plateHeight*0.48)).To(paint.Centre))
}

// tallestPile is a whole pyramid of crates.
const tallestPile = 15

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
