package wellview

import (
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/contestview"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// Versus is the view of two wells that play each other.
type Versus struct {
	canvas  *paint.Canvas
	contest *contestview.View
	sides   [match.MostSeats]*Side
	match   *match.Versus
	versusLayout
}

// NewVersus returns a view that has no game until Show.
func NewVersus(c *paint.Canvas, settings func() *profile.Settings, play func(sound.Cue)) *Versus {
	v := &Versus{canvas: c, contest: contestview.New(c, play)}
	for seat := range v.sides {
		v.sides[seat] = NewSide(v.contest, seat, settings)
	}
	return v
}

// Seat says who is in each seat.
func (v *Versus) Seat(sitters [match.MostSeats]catalog.Sitter) { v.contest.Seat(sitters) }

// Show says which game to draw and where. The sitters play it.
func (v *Versus) Show(game match.Game, area paint.Rect, _ *input.Player) {
	v.match = game.(*match.Versus)
	v.contest.Show(v.match.Standing())
	for seat, side := range v.sides {
		side.begin(v.match.Well(seat), area)
	}
	v.arrange(area)
}

// SetRanked does nothing, since Versus offers no help.
func (*Versus) SetRanked(bool) {}

// Observe starts the motion and the sounds for what has just happened in the game.
func (v *Versus) Observe() {
	v.contest.Observe(v.match.Standing())
	for seat, side := range v.sides {
		// The tick may have begun a round.
		side.setWell(v.match.Well(seat))
	}
	for seat, side := range v.sides {
		side.Observe(v.sides[match.OtherSeat(seat)].Meter())
	}
}

// Rest moves the motion on by a tick in which the game was not played.
func (v *Versus) Rest() {
	v.contest.Rest()
	for _, side := range v.sides {
		side.Rest()
	}
}

// Draw draws both wells and everything around them.
func (v *Versus) Draw() {
	scenery.Hall(v.canvas, func() {})
	for _, side := range v.sides {
		side.Draw()
	}
	v.contest.DrawClock(v.clock, int(v.match.Well(0).Engine.Ticks()))
	if !v.head.Empty() {
		v.face().DrawHead(v.canvas, v.head)
	}
	v.contest.DrawOver(v.field)
}

// face has the press watch the well that is in more trouble, and feel for it.
func (v *Versus) face() scenery.Face {
	first, second := v.sides[0].view, v.sides[1].view
	if second.ended() || !first.ended() && second.threatenedHeight() > first.threatenedHeight() {
		face := second.face()
		face.Gaze.X = 1
		return face
	}
	return first.face()
}

// Field returns the area around the wells.
func (v *Versus) Field() paint.Rect { return v.field }

// PauseButton returns the corner that is kept free for one.
func (v *Versus) PauseButton() paint.Rect { return v.pause }

// NoticeArea returns the strip above the wells.
func (v *Versus) NoticeArea() paint.Rect { return v.notices }

// Music returns the tune, which has all its voices while either well is in danger.
func (v *Versus) Music() sound.Music {
	music := v.sides[0].Music()
	if v.sides[0].view.inDanger() || v.sides[1].view.inDanger() {
		music.Pace = 1
	}
	return music
}

// Scope returns whose actions play this game.
func (*Versus) Scope() input.Scope { return input.InTetris }

// NextOf returns the tick's input from the person in a seat.
func (v *Versus) NextOf(seat int) match.Input { return v.sides[seat].Next() }

// ReleaseOf forgets a seat's gesture.
func (v *Versus) ReleaseOf(seat int) match.Input { return v.sides[seat].Release() }

// Next is NextOf the first seat.
func (v *Versus) Next() match.Input { return v.NextOf(0) }

// Release is ReleaseOf the first seat.
func (v *Versus) Release() match.Input { return v.ReleaseOf(0) }

// Carrying is false: Tetris has nothing for Esc to put back.
func (*Versus) Carrying() bool { return false }
