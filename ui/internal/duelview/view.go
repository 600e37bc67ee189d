// Package duelview shows a Duel: the belt's view and one well side by side, with the attacks that fly between them.
package duelview

import (
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/beltview"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/contestview"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/sound"
	"github.com/conveyor/conveyor/ui/internal/wellview"
)

// A View joins the views of the two seats. Each of those draws its own game and reads its own player.
type View struct {
	canvas  *paint.Canvas
	contest *contestview.View
	belt    *beltview.View
	well    *wellview.Side
	duel    *match.Duel
	layout
}

// New returns a view that has no game until Show.
func New(c *paint.Canvas, settings func() *profile.Settings, play func(sound.Cue)) *View {
	v := &View{canvas: c, contest: contestview.New(c, play), belt: beltview.New(c, settings, play)}
	v.belt.Opposition = &beltview.Opposition{}
	v.well = wellview.NewSide(v.contest, match.WellSeat, settings)
	return v
}

// Seat says who is in each seat.
func (v *View) Seat(sitters [match.MostSeats]catalog.Sitter) { v.contest.Seat(sitters) }

// Show says which game to draw and where. The sitters play it.
func (v *View) Show(game match.Game, area paint.Rect, _ *input.Player) {
	v.duel = game.(*match.Duel)
	v.contest.Show(v.duel.Standing())
	v.layout = layoutFor(area, v.personHasWell())
	v.well.Hangs = v.plated
	if v.plated {
		// The well goes first, since the belt's plate is made to match the well's.
		v.well.Show(v.duel.Well(match.WellSeat), v.wellArea.Inset(margin))
		v.placePlate(v.well.Plate().H)
	}
	v.showSeats()
}

// showSeats gives each seat's view its game of the present round.
func (v *View) showSeats() {
	v.belt.Opposition.Figure = v.leadingFigure()
	v.belt.Opposition.Jolts = v.duel.Jolts()
	v.belt.Opposition.ByPerson = v.personHasWell()
	v.belt.Show(v.duel.Belt(), v.beltArea, v.contest.Sitter(match.BeltSeat).Player)
	well := v.duel.Well(match.WellSeat)
	switch {
	case v.wellArea.Empty():
		v.well.ShowSmall(well, smallWellBeside(v.belt.Beside()))
	case v.smallWell:
		v.well.ShowSmall(well, v.wellArea.Inset(phoneMargin))
	default:
		v.well.Show(well, v.wellArea.Inset(margin))
	}
}

// leadingFigure is the rows that the belt has sent in this round or, where it has no name plate, the tally.
func (v *View) leadingFigure() paint.Figure {
	if v.plate.Empty() {
		wins := v.duel.Standing().Wins
		return paint.Figure{Caption: "Wins", Value: fmt.Sprintf("%d–%d", wins[match.BeltSeat], wins[match.WellSeat])}
	}
	return paint.Figure{Caption: "Sent", Value: wording.Number(v.duel.SentByBelt())}
}

// SetRanked does nothing, since a Duel offers no help.
func (*View) SetRanked(bool) {}

// Observe starts the motion and the sounds for what has just happened in the game.
func (v *View) Observe() {
	v.contest.Observe(v.duel.Standing())
	// The tick may have begun a round.
	v.showSeats()
	v.belt.Observe()
	v.well.Observe(v.belt.JoltMarks())
	events := v.duel.Belt().Events
	for i := range events {
		if rows := match.RowsFor(&events[i].Job); events[i].Kind == conveyor.Judged && rows > 0 {
			v.contest.Send(match.BeltSeat, rows, v.belt.Gate(), v.well.Meter())
		}
	}
	if !v.inRound() {
		// A part must not be carried into the next round, which has new blocks.
		v.belt.Release()
	}
}

func (v *View) inRound() bool { return v.duel.Standing().Break == 0 && !v.duel.Result().Over() }

// Rest moves the motion on by a tick in which the game was not played.
func (v *View) Rest() {
	v.contest.Rest()
	v.belt.Rest()
	v.well.Rest()
}

// Draw draws both seats' games and everything around them.
func (v *View) Draw() {
	v.belt.Draw()
	if !v.wellArea.Empty() {
		scenery.Annex(v.canvas, v.wellArea)
	}
	v.well.Draw()
	if !v.plate.Empty() {
		v.contest.DrawPlate(match.BeltSeat, v.plate)
		scenery.Plate(v.canvas, v.clock)
		v.contest.DrawClock(v.clock, int(v.duel.Belt().Engine.Ticks()))
	}
	v.contest.DrawOver(v.Field())
}

// Field returns the strip across the window in which the belt runs.
func (v *View) Field() paint.Rect {
	field := v.belt.Field()
	field.W = v.area.W
	return field
}

// PauseButton returns the belt's, since that is the side of the mouse.
func (v *View) PauseButton() paint.Rect { return v.belt.PauseButton() }

// NoticeArea returns the belt's strip of figures.
func (v *View) NoticeArea() paint.Rect { return v.belt.NoticeArea() }

// Music returns the belt's tune, which gains voices as the belt gathers speed.
func (v *View) Music() sound.Music { return v.belt.Music() }

// Scope returns whose actions have the keys: the well's, unless no person plays that.
func (v *View) Scope() input.Scope {
	if v.personHasWell() {
		return input.InTetris
	}
	return input.InConveyor
}

func (v *View) personHasWell() bool { return v.contest.Sitter(match.WellSeat).Player != nil }

// NextOf returns the tick's input from the person in a seat.
func (v *View) NextOf(seat int) match.Input {
	switch {
	case seat == match.WellSeat:
		return v.well.Next()
	case v.inRound():
		return v.belt.Next()
	}
	return match.Input{}
}

// ReleaseOf lets go of all that a seat holds, and returns the input that puts a lifted part back, if any.
func (v *View) ReleaseOf(seat int) match.Input {
	if seat == match.WellSeat {
		return v.well.Release()
	}
	return v.belt.Release()
}

// Next is NextOf the first seat.
func (v *View) Next() match.Input { return v.NextOf(match.BeltSeat) }

// Release is ReleaseOf the first seat.
func (v *View) Release() match.Input { return v.ReleaseOf(match.BeltSeat) }

// Carrying reports whether Esc has a part to put back.
func (v *View) Carrying() bool { return v.belt.Carrying() }
