package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// This file is the part of the rig that plays contracts and orders with one kind of device and no other.

// hands do what a player can, each in its own way.
type hands interface {
	// pick takes the part from a slot of the bin, counted from 0, and put places it.
	pick(slot int)
	put(move conveyor.Move)
	lift(block int, cell forms.Point)
	take(offer int)
	// use does what has a control of its own, such as input.ScrapPart.
	use(action input.Action)
}

// withEachDevice runs a test by keys, by gamepad, and by touch on phones held both ways.
func withEachDevice(t *testing.T, test func(r *rig, h hands)) {
	t.Run("keys", func(t *testing.T) {
		r := veteran(t)
		test(r, buttonHands{rig: r})
	})
	t.Run("gamepad", func(t *testing.T) {
		r := veteran(t)
		r.reading.Gamepads = 1
		test(r, buttonHands{rig: r, onPad: true})
	})
	for _, size := range firstIfShort([][2]int{{320, 568}, {390, 844}, {568, 320}}) {
		t.Run(fmt.Sprintf("touch %dx%d", size[0], size[1]), func(t *testing.T) {
			r := newRig(t, Options{Width: size[0], Height: size[1]}).prompted().taught()
			r.byTouch = true
			test(r, fingers{r})
		})
	}
}

// slotIDs lists the bin's slots as they are shown.
func (r *rig) slotIDs() []string {
	return slices.DeleteFunc(r.ids(), func(id string) bool { return !strings.HasPrefix(id, "bin/") })
}

// slotOf returns the first slot with a shape. As long as only such slots are picked, the bin shows in the rules' order.
func (r *rig) slotOf(shape conveyor.Shape) int {
	return slices.IndexFunc(r.conveyor().Bin(), func(slot conveyor.Slot) bool { return slot.Shape == shape })
}

// playWith makes a move through the real controls, and fails unless the game then is as that move leaves it.
func (r *rig) playWith(h hands, move conveyor.Move) {
	r.t.Helper()
	expected := r.conveyor().Clone()
	expected.Step(conveyor.Input{Move: move})
	switch move.Action {
	case conveyor.Place:
		h.pick(r.slotOf(move.Part.Shape))
		h.put(move)
	case conveyor.Scrap:
		h.pick(r.slotOf(move.Part.Shape))
		h.use(input.ScrapPart)
	case conveyor.Take:
		h.take(move.Offer)
	}
	if got, wanted := stateOf(r.conveyor()), stateOf(expected); got != wanted {
		r.t.Fatalf("after %+v: got %s, want %s", move, got, wanted)
	}
}

func stateOf(game *conveyor.Game) string {
	state := fmt.Sprint(game.Score(), game.Stats().Refused, game.Bin(), game.Contract().Tools)
	for _, job := range game.Belt() {
		state += fmt.Sprint(" ", job.Number, ":", job.Holes().Code())
	}
	return state
}

// buttonHands have only a keyboard, or only a gamepad.
type buttonHands struct {
	*rig
	onPad bool
}

func (h buttonHands) use(action input.Action) { h.pad(h.stage.In.Bindings.On(action, h.onPad)[0]) }

func (h buttonHands) pick(slot int) {
	if !h.onPad && slot <= int(input.PickNinth-input.PickSingle) {
		h.use(input.PickSingle + input.Action(slot))
		return
	}
	for _, stock := range h.conveyor().Bin()[:slot+1] {
		if stock.Count != 0 {
			h.use(input.NextPart)
		}
	}
}

// steer goes to a cell by way of the top left corner, where the cursor stops at the given one.
func (h buttonHands) steer(block int, corner, to forms.Point) {
	h.repeatUntil("the cursor is on the block", func() bool { return h.cursorIsOn(block) }, func() {
		h.use(input.NextBlock)
	})
	for range 2 * forms.Size {
		h.use(input.CursorLeft)
		h.use(input.CursorUp)
	}
	for range to.X - corner.X {
		h.use(input.CursorRight)
	}
	for range to.Y - corner.Y {
		h.use(input.CursorDown)
	}
}

func (h buttonHands) cursorIsOn(block int) bool {
	return slices.Contains(h.ids(), fmt.Sprint("cursor/", block))
}

func (h buttonHands) put(move conveyor.Move) {
	for range move.Part.TopLeft.Quarters() {
		h.use(input.TurnPartRight)
	}
	_, size := move.Part.Form().Bounds()
	h.steer(move.Block, forms.Point{X: 1 - size.X, Y: 1 - size.Y}, move.At)
	h.use(input.PlaceOrLift)
}

func (h buttonHands) lift(block int, cell forms.Point) {
	h.steer(block, forms.Point{}, cell)
	h.use(input.PlaceOrLift)
}

func (h buttonHands) take(offer int) {
	right, accept := input.Key(ebiten.KeyArrowRight), input.Key(ebiten.KeyEnter)
	if h.onPad {
		right, accept = input.PadRight, input.PadA
	}
	for range offer - 1 {
		h.pad(right)
	}
	h.pad(accept)
}

// fingers only tap.
type fingers struct{ *rig }

var buttonIDs = map[input.Action]string{
	input.TurnPartRight: "button/Turn", input.ScrapPart: "button/Scrap", input.UndoPart: "button/Undo",
	input.HintPart: "button/Hint", input.SeeBag: "bag",
}

func (h fingers) use(action input.Action) { h.press(buttonIDs[action]) }
func (h fingers) pick(slot int)           { h.press(h.slotIDs()[slot]) }
func (h fingers) take(offer int)          { h.press(fmt.Sprint("offer/", offer)) }

func (h fingers) lift(block int, cell forms.Point) { h.clickAt(h.middleOf(block, cell)) }

// put taps where the cell by which the part is held should go.
func (h fingers) put(move conveyor.Move) {
	cells := slices.Collect(conveyor.Part{Shape: move.Part.Shape}.Form().Cells())
	held := cells[heldCells[move.Part.Shape]]
	part := conveyor.Part{Shape: move.Part.Shape}
	for range move.Part.TopLeft.Quarters() {
		h.use(input.TurnPartRight)
		_, size := part.Form().Bounds()
		held = forms.Point{X: size.Y - 1 - held.Y, Y: held.X}
		part = part.Turn(1)
	}
	h.clickAt(h.middleOf(move.Block, move.At.Add(held)))
}

// heldCells has the cell by which each shape is held, counted from 0 in reading order.
var heldCells = [...]int{
	conveyor.Bar: 1, conveyor.Corner: 1, conveyor.Tee: 1, conveyor.Rod: 1,
	conveyor.Ess: 3, conveyor.Zed: 2, conveyor.Ell: 2, conveyor.Jay: 2,
}

func (h fingers) middleOf(block int, cell forms.Point) paint.Point {
	return h.onCells(fmt.Sprint("block/", block), float64(cell.X)+0.5, float64(cell.Y)+0.5)
}
