// Package contestview shows what all games of one seat against another have in common:
// the name plates, the clock, attacks in flight, and the break between rounds.
package contestview

import (
	"slices"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// A View is the part of a contest's picture that belongs to neither seat's game.
type View struct {
	canvas   *paint.Canvas
	play     func(sound.Cue)
	sitters  [match.MostSeats]catalog.Sitter
	standing match.Standing
	flights  []flight
	// breakAge is the ticks since the last round ended.
	breakAge int
}

// A flight is an attack that still shows.
type flight struct {
	scenery.Attack
	age int
}

// New returns a view that has nothing to show until Seat and Show.
func New(c *paint.Canvas, play func(sound.Cue)) *View { return &View{canvas: c, play: play} }

// Canvas returns what the view draws on.
func (v *View) Canvas() *paint.Canvas { return v.canvas }

// Seat says who is in each seat.
func (v *View) Seat(sitters [match.MostSeats]catalog.Sitter) { v.sitters = sitters }

// Sitter returns who is in a seat.
func (v *View) Sitter(seat int) catalog.Sitter { return v.sitters[seat] }

// Show says how the rounds stand.
func (v *View) Show(standing match.Standing) {
	if standing != v.standing {
		// A game that is continued or a replay that jumps may be in a break, whose banner must show at once.
		v.breakAge = bannerFallTicks
	}
	v.standing = standing
}

// OnlyPerson returns the seat of a person who plays against a bot, or else match.Nobody.
func (v *View) OnlyPerson() int {
	for seat, sitter := range v.sitters {
		if sitter.Player != nil && v.sitters[match.OtherSeat(seat)].Player == nil {
			return seat
		}
	}
	return match.Nobody
}

// PlayFor plays the sound of a seat's own move. A person hears none of a bot's, which would drown their own.
func (v *View) PlayFor(seat int, cue sound.Cue) {
	if v.OnlyPerson() != match.OtherSeat(seat) {
		v.play(cue)
	}
}

// Send starts an attack on its way from a seat.
func (v *View) Send(seat, rows int, from, to paint.Point) {
	v.flights = append(v.flights, flight{Attack: scenery.Attack{Seat: seat, Rows: rows, From: from, To: to}})
	if v.OnlyPerson() == match.OtherSeat(seat) {
		v.play(sound.Incoming)
	} else {
		v.play(sound.Attack)
	}
}

// Observe is called after each tick of the game, with how the rounds then stand.
func (v *View) Observe(standing match.Standing) {
	v.Rest()
	v.soundBreak(v.standing, standing)
	if v.standing.Break == 0 {
		v.breakAge = 0
	}
	v.standing = standing
}

// Rest moves the motion on by a tick.
func (v *View) Rest() {
	v.breakAge++
	for i := range v.flights {
		v.flights[i].age++
	}
	v.flights = slices.DeleteFunc(v.flights, func(f flight) bool { return f.age >= scenery.AttackTicks })
}

// DrawPlate draws a seat's name and the rounds that it has won.
func (v *View) DrawPlate(seat int, r paint.Rect) {
	plate := scenery.NamePlate{Seat: seat, Name: v.sitters[seat].Name}
	plate.Wins = v.standing.Wins[seat]
	plate.ToWin = v.standing.ToWin
	plate.Draw(v.canvas, r)
}

// DrawClock writes a time in the middle of an area.
func (v *View) DrawClock(r paint.Rect, ticks int) {
	style := v.canvas.Heading(min(r.H*0.62, r.W/3.2)).To(paint.Centre)
	style.Ticking = true
	v.canvas.Write(r, wording.Clock(ticks), style)
}

// DrawOver draws what goes on top of both seats' games, which are in some field.
func (v *View) DrawOver(field paint.Rect) {
	for _, f := range v.flights {
		f.Draw(v.canvas, f.age)
	}
	if v.standing.Break > 0 {
		v.drawBreak(field)
	}
}
