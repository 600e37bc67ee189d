package wellview

import (
	"slices"

	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// A button is one on screen, for a finger.
type button struct {
	label  string
	action input.Action
	area   paint.Rect
}

var (
	holdButton      = button{label: "Hold", action: input.Hold}
	turnLeftButton  = button{label: "Turn left", action: input.TurnLeft}
	halfTurnButton  = button{label: "Half turn", action: input.HalfTurn}
	turnRightButton = button{label: "Turn right", action: input.TurnRight}
	undoButton      = button{label: "Undo", action: input.UndoPiece}
	leftButton      = button{label: "Left", action: input.MoveLeft}
	downButton      = button{label: "Down", action: input.SoftDrop}
	dropButton      = button{label: "Drop", action: input.HardDrop}
	rightButton     = button{label: "Right", action: input.MoveRight}
	hintButton      = button{label: "Hint", action: input.HintPiece}
)

const buttonGap = 6

// putButtonsBelow cuts two rows of buttons off the bottom of an area, or four if it is as narrow as half a phone.
func (v *View) putButtonsBelow(area *paint.Rect) {
	const leastForTwoRows = 260
	height := min(56, max(44, area.H/14))
	rows := [][]button{
		{undoButton, leftButton, downButton, dropButton, rightButton, hintButton},
		{holdButton, turnLeftButton, halfTurnButton, turnRightButton},
	}
	if area.W < leastForTwoRows {
		rows = [][]button{
			{undoButton, downButton, dropButton, hintButton}, {leftButton, rightButton},
			{turnLeftButton, turnRightButton}, {holdButton, halfTurnButton},
		}
	}
	v.stackRows(area.CutBottom(float64(len(rows))*(height+buttonGap)-buttonGap), height, rows)
	area.CutBottom(8)
	v.field.H = area.Bottom() - v.field.Y
}

// putButtonsBeside gives moving to the left thumb and turning to the right, unless the player has swapped them.
func (v *View) putButtonsBeside(left, right paint.Rect) {
	const tallest = 64.0
	moving, turning := left, right
	if v.settings().Touch.SwapSides {
		moving, turning = right, left
	}
	height := tallest
	if v.narrow {
		height = min(tallest, moving.H/5.4)
	}
	v.stackRows(moving, height, [][]button{{downButton}, {leftButton, rightButton}, {undoButton, hintButton}})
	v.stackRows(turning, height, [][]button{
		{dropButton}, {turnLeftButton, turnRightButton}, {holdButton, halfTurnButton},
	})
	v.field.X = v.left.X
	v.field.W = v.right.Right() - v.left.X
}

// stackRows puts rows of buttons in an area, from the bottom up.
func (v *View) stackRows(area paint.Rect, height float64, rows [][]button) {
	for _, row := range rows {
		v.putRow(area.CutBottom(height), row...)
		area.CutBottom(buttonGap)
	}
}

// putRow shares a row among those of some buttons that this game has a use for.
func (v *View) putRow(row paint.Rect, buttons ...button) {
	var offered []button
	for _, b := range buttons {
		if v.offers(b.action) {
			offered = append(offered, b)
		}
	}
	for i, b := range offered {
		b.area = row.Column(i, len(offered), buttonGap)
		v.buttons = append(v.buttons, b)
	}
}

// touching reports whether a finger holds a button, and whether one has just pressed it.
// A thumb that went down on Left or Right rocks between them, and holds the nearer.
func (v *View) touching(b button) (held, pressed bool) {
	held, pressed = v.player.Touching(b.area)
	opposite, found := v.oppositeOf(b)
	if !found {
		return held, pressed
	}
	held = slices.ContainsFunc(v.player.Pointers, func(p input.Pointer) bool {
		rocking := p.Down && (b.area.Has(p.Start) || opposite.area.Has(p.Start))
		return rocking && p.At.Distance(b.area.Middle()) < p.At.Distance(opposite.area.Middle())
	})
	return held, pressed
}

// oppositeOf returns Right for Left, and Left for Right. No other button has an opposite.
func (v *View) oppositeOf(b button) (opposite button, found bool) {
	for _, other := range v.buttons {
		if b.action == input.MoveLeft && other.action == input.MoveRight ||
			b.action == input.MoveRight && other.action == input.MoveLeft {
			return other, true
		}
	}
	return button{}, false
}

func (v *View) drawButtons() {
	for _, b := range v.buttons {
		held, _ := v.touching(b)
		v.canvas.Button(b.area, b.label, paint.NoIcon, paint.Pushed.When(held))
	}
}
