package twomenus

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/preferences"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/seating"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is the console of one seat: a name plate, a picture of whoever is there, and a row of buttons.

func (j *joining) seatPanel(seat int, area paint.Rect) widget.Panel {
	c := j.stage.Canvas
	return widget.Mounted(c, scenery.Console, area, func(inside paint.Rect) []widget.Row {
		plate := widget.Picture{Height: min(46, max(26, inside.H/8)), Draw: func(r paint.Rect) {
			scenery.NamePlate{Seat: seat, Name: j.nameOf(seat)}.Draw(c, r)
		}}
		rows := []widget.Row{{plate}}
		buttons := j.seatButtons(seat)
		room := inside.H - plate.Height - widget.Gap - 1
		if len(buttons) > 0 {
			room -= widget.Height(c, []widget.Row{buttons}, inside.W) + widget.Gap
		}
		rows = append(rows, widget.Row{j.occupant(seat, max(room, widget.ButtonHeight))})
		if len(buttons) > 0 {
			rows = append(rows, buttons)
		}
		return rows
	})
}

func (j *joining) nameOf(seat int) string {
	name := j.sofa.Sitters(j.setup)[seat].Name
	if role := j.game.role(seat); role != "" {
		return name + ": " + role
	}
	return name
}

// occupant shows who is in a seat. An empty seat is a button.
func (j *joining) occupant(seat int, height float64) widget.Item {
	shown := j.portraitOf(seat)
	c := j.stage.Canvas
	if j.hasBot() || !j.isFree(seat) {
		return widget.Picture{Height: height, Draw: func(r paint.Rect) {
			c.Card(r, paint.Radius, c.Panel, c.Edge)
			shown.draw(c, r)
		}}
	}
	tile := widget.Tile{ID: joinID(seat), Height: height, Do: func() { j.pressEmptySeat(seat) }}
	tile.Draw = func(r paint.Rect, look paint.Look) {
		c.Card(r, paint.Radius, c.Inset, c.Edge)
		if look.Has(paint.Focused | paint.Pushed) {
			c.Outline(r, paint.Radius, 3, c.Accent)
		} else if look.Has(paint.Hovered) {
			c.Outline(r, paint.Radius, 2, c.Quiet)
		}
		shown.draw(c, r)
	}
	return tile
}

func (j *joining) seatButtons(seat int) widget.Row {
	switch {
	case j.hasBot() && seat == seating.BotSeat:
		return widget.Row{j.levelChoice()}
	case j.hasBot():
		return j.settingButtons(seat, j.loneBindingSet())
	case !j.isFree(seat):
		leave := widget.Button{ID: fmt.Sprint("leave/", seat+1), Label: "Leave", Do: func() { j.leave(seat) }}
		if j.sofa.HasOnlyPointers(seat) {
			return widget.Row{leave}
		}
		return append(j.settingButtons(seat, j.sofa.BindingSetOf(seat)), leave)
	case seat == seating.BotSeat && j.game.takesBot() && !j.underWay:
		add := func() { j.chooseOpponent(j.menus.lastBot()) }
		return widget.Row{widget.Button{ID: "add-bot", Label: "Add a bot", Do: add}}
	}
	return nil
}

// loneBindingSet is that of the device in use, for a person who has them all.
func (j *joining) loneBindingSet() preferences.BindingSet {
	if j.stage.In.Device == input.Gamepad {
		return preferences.FirstGamepad
	}
	return preferences.WholeKeyboard
}

func (j *joining) settingButtons(seat int, set preferences.BindingSet) widget.Row {
	routes := j.menus.Routes
	buttons := widget.Row{widget.Button{
		ID: fmt.Sprint("controls/", seat+1), Label: "Controls",
		Do: func() { routes.Controls(set, j.game.Scopes[seat]) },
	}}
	// A game keeps the handling that it began with.
	if j.game.hasWell(seat) && !j.underWay {
		buttons = append(buttons, widget.Button{
			ID: fmt.Sprint("handling/", seat+1), Label: "Handling", Do: func() { routes.Handling(seat) },
		})
	}
	return buttons
}

func (j *joining) levelChoice() widget.Choice {
	present := j.setup.Opponent()
	return widget.Choice{
		Option: widget.Option{ID: "level", Label: "Level"},
		Value:  fmt.Sprintf("%d of %d", present.Level(), match.TopBot.Level()),
		Step: func(by int) {
			levels := match.TopBot.Level()
			next := (present.Level()-1+by+levels)%levels + 1
			j.choose(j.setup.Against(match.Opponent(next)))
		},
	}
}
