package lesson

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/input"
)

// A pupil is the player's way of playing, which decides how a step is told.
type pupil struct {
	*input.Player
	// byKeys is false for a player at a keyboard who uses the mouse.
	byKeys bool
}

// howToPlace tells how to put in a part that the bin has.
func (p pupil) howToPlace(game *conveyor.Game, shape conveyor.Shape) string {
	const steps = "Pick the %s with %s, move it over the dotted holes, and press %s."
	switch {
	case p.Device == input.Gamepad:
		return fmt.Sprintf(steps, shape, p.Label(input.NextPart), p.Label(input.PlaceOrLift))
	case p.Device == input.Keyboard && p.byKeys:
		slot := slices.IndexFunc(game.Bin(), func(slot conveyor.Slot) bool { return slot.Shape == shape })
		return fmt.Sprintf(steps, shape, p.Label(input.PickSingle+input.Action(slot)), p.Label(input.PlaceOrLift))
	case shape == conveyor.Bar:
		return "Drag the blue bar from the bin into the dotted holes."
	}
	return fmt.Sprintf("Drag the %s from the bin into the dotted holes.", shape)
}

func (p pupil) howToTurn(shape conveyor.Shape) string {
	turn := p.Label(input.TurnPartRight)
	switch p.Device {
	case input.Gamepad:
		return fmt.Sprintf("The %s fits once it is turned: press %s.", shape, turn)
	case input.Touch:
		return fmt.Sprintf("The %s fits once it is turned: tap Turn, or a second finger.", shape)
	}
	return fmt.Sprintf("The %s fits once it is turned: press %s or right-click.", shape, turn)
}

// control names an action's key or, for a finger, its button on the screen.
func control(in *input.Player, action input.Action, button string) string {
	if in.Device == input.Touch {
		return button
	}
	return in.Label(action)
}
