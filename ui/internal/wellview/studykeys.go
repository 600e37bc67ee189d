package wellview

import (
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// This file draws the keys that are down in a replay.

// A shownKey is an action with its sign, which is a letter or else strokes in a square of keyGrid.
type shownKey struct {
	action  input.Action
	letter  string
	strokes []stroke
}

type stroke = []paint.Point

const keyGrid = 20

// through returns a stroke through points given as x, y, x, y and so on.
func through(xy ...float64) (points stroke) {
	for i := 0; i < len(xy); i += 2 {
		points = append(points, paint.Point{X: xy[i], Y: xy[i+1]})
	}
	return points
}

var keyMiddle = paint.Point{X: 10, Y: 10}

var shownKeys = []shownKey{
	{action: input.MoveLeft, strokes: []stroke{through(15, 10, 5, 10), through(9, 6, 5, 10, 9, 14)}},
	{action: input.MoveRight, strokes: []stroke{through(5, 10, 15, 10), through(11, 6, 15, 10, 11, 14)}},
	{action: input.SoftDrop, strokes: []stroke{through(10, 5, 10, 15), through(6, 11, 10, 15, 14, 11)}},
	{action: input.HardDrop, strokes: []stroke{
		through(10, 4, 10, 12), through(6.5, 8.5, 10, 12, 13.5, 8.5), through(5, 15.5, 15, 15.5),
	}},
	{action: input.TurnLeft, strokes: []stroke{paint.Arc(keyMiddle, 5, 0.6, 1.4), through(5, 3.8, 5, 8, 9, 8)}},
	{action: input.TurnRight, strokes: []stroke{paint.Arc(keyMiddle, 5, 0.1, 0.9), through(15, 3.8, 15, 8, 11, 8)}},
	{action: input.HalfTurn, strokes: []stroke{
		through(5, 15, 5, 9), paint.Arc(paint.Point{X: 9, Y: 9}, 4, 0.5, 1), through(13, 9, 13, 15),
		through(10, 12.5, 13, 15.5, 16, 12.5),
	}},
	{action: input.Hold, letter: "H"},
	{action: input.UndoPiece, letter: "U"},
}

// keys returns those that do something in the game.
func (s *replayStudy) keys() (keys []shownKey) {
	for _, key := range shownKeys {
		if s.view.offers(key.action) {
			keys = append(keys, key)
		}
	}
	return keys
}

// isDown reports whether a button was down on the tick that was played last.
func (s *replayStudy) isDown(button tetris.Buttons) bool {
	in := s.player.Inputs()[0]
	return (in.Held|in.Pressed|in.Once)&match.Buttons(button) != 0
}

// drawKeysDown draws a row of keys, with those that are down lit.
func (s *replayStudy) drawKeysDown(row paint.Rect) {
	c := s.view.canvas
	keys := s.keys()
	side := c.Snap(min(row.H, row.W/float64(len(keys))))
	for _, key := range keys {
		face := row.CutLeft(side).AtMost(side, side).Inset(side / 22)
		fill, ink := c.Background, c.Quiet
		if s.isDown(buttonOf(key.action)) {
			fill, ink = c.Text, c.Background
			c.Mark("down/"+key.action.ID(), face)
		}
		c.Card(face, side/5, fill, c.Edge)
		key.drawSign(c, face, ink)
	}
}

func (k shownKey) drawSign(c *paint.Canvas, face paint.Rect, ink theme.Color) {
	if k.letter != "" {
		c.Write(face, k.letter, c.Strong(face.H*0.62).In(ink).To(paint.Centre))
		return
	}
	sign := paint.Picture{Name: "key sign", Variant: int(k.action), Color: ink, W: keyGrid, H: keyGrid}
	sign.Draw = func(sketch *paint.Sketch) {
		for _, points := range k.strokes {
			sketch.Fill(paint.Line(1.8, points...), ink)
		}
	}
	c.Picture(face, sign)
}
