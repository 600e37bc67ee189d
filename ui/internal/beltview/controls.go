package beltview

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/input"
)

// nextInput turns the tick's mouse, fingers, keys and gamepad into at most one move.
func (h *hand) nextInput() match.Input {
	p := h.player
	if len(h.contract.Offers) > 0 {
		return h.nextBetweenBatches()
	}
	if h.game.Traits().Dealt && h.readBag() {
		return match.Input{}
	}
	held, pressed := h.touching(rushButton)
	in := conveyor.Input{Rush: held || p.Holds(input.Rush), RushAnew: pressed || p.Presses(input.Rush)}
	if p.Escapes() || p.Presses(input.PutBack) {
		h.putInBin()
	}
	if h.game.Traits().Dealt {
		in = conveyor.Input{}
	}
	if !h.showingStars() {
		h.readPicks()
		h.readTurns()
		in.Move = h.readMove()
	}
	return match.ConveyorInput(in)
}

func (h *hand) nextBetweenBatches() match.Input {
	h.putInBin()
	if h.offerWaits() || h.readBag() {
		return match.Input{}
	}
	return match.ConveyorInput(conveyor.Input{Move: h.readOffers()})
}

// isMove tells a move from the zero one, which does nothing.
func isMove(move conveyor.Move) bool { return move.Action != 0 }

func (h *hand) readMove() conveyor.Move {
	if h.game.Traits().Dealt && h.holding && (h.player.Presses(input.ScrapPart) || h.tapped(scrapButton)) {
		return h.scrap()
	}
	if move := h.readPointers(); isMove(move) {
		return move
	}
	if move := h.readCursor(); isMove(move) {
		return move
	}
	return h.readUndoAndHint()
}

func (h *hand) readUndoAndHint() conveyor.Move {
	p := h.player
	switch {
	case p.Repeats(input.UndoPart) || p.Shortcut == 'z' || h.tapped(undoButton):
		// What it takes back is the lift, so the part cannot stay in the hand as well.
		if isMove(h.lifted) {
			h.putInBin()
		}
		return conveyor.Move{Action: conveyor.Undo}
	case p.Presses(input.HintPart) || h.tapped(hintButton):
		return conveyor.Move{Action: conveyor.AskHint, Block: h.blockToHint()}
	}
	return conveyor.Move{}
}

// blockToHint returns the cursor's block if that could be bettered, or else the first that needs work.
func (h *hand) blockToHint() int {
	if job := h.job(h.cursor.block); h.byKeys && job != nil && !job.OnPar() {
		return job.Number
	}
	if job := h.firstIncomplete(); job != nil {
		return job.Number
	}
	return noBlock
}

// readPicks takes a part from the bin for a key or a gamepad's button.
func (h *hand) readPicks() {
	slot, picked := h.pickedSlot()
	if !picked {
		return
	}
	if !h.dragging {
		h.chooseKeysOrMouse()
	}
	h.pick(slot)
	if h.byKeys {
		h.findHole()
	}
	h.aimAfresh()
}

// pickedSlot returns the slot that a key or a button asks for, if it has a part in it.
func (h *hand) pickedSlot() (slot int, picked bool) {
	switch {
	case h.player.Presses(input.NextPart):
		return h.stockedSlotAfter(1)
	case h.player.Presses(input.PreviousPart):
		return h.stockedSlotAfter(-1)
	}
	for i := range min(len(h.stock), pickActions) {
		if h.player.Presses(h.actionForSlot(i)) && h.canPick(i) {
			slot, picked = i, true
		}
	}
	return slot, picked
}

// stockedSlotAfter steps round the bin from the part in the hand or, with none, from beyond the bin's end.
func (h *hand) stockedSlotAfter(step int) (slot int, found bool) {
	count := len(h.stock)
	switch {
	case h.holding:
		slot = h.slot
	case step > 0:
		slot = -1
	}
	for range count {
		slot = (slot + step + count) % count
		if h.canPick(slot) {
			return slot, true
		}
	}
	return 0, false
}

// pickActions is how many slots have a key of their own.
const pickActions = int(input.PickNinth-input.PickSingle) + 1

// pickAction returns the action that takes a part from a slot of the bin.
func pickAction(slot int) input.Action { return input.PickSingle + input.Action(slot) }

// actionForSlot is pickAction, except that a team's parts keep their usual keys though they are in another order.
func (v *View) actionForSlot(slot int) input.Action {
	if v.forTwo() {
		return pickAction(int(v.stock[slot].Shape))
	}
	return pickAction(slot)
}

// chooseKeysOrMouse gives a part that a key has picked to the mouse only if the mouse is at the belt.
func (h *hand) chooseKeysOrMouse() {
	mouse, hasMouse := h.player.Pointer(input.Mouse)
	if h.player.Device != input.Keyboard || !hasMouse || !h.pointed || !h.Field().Has(mouse.At) {
		h.byKeys = true
		return
	}
	h.at = mouse.At
	h.finger = mouse.At
	h.owner = input.Mouse
}

func (h *hand) readTurns() {
	p := h.player
	byTouch := h.secondFingerTapped() || h.tapped(turnButton)
	switch {
	case p.Presses(input.TurnPartRight) || p.RightClick || p.Wheel < 0 || byTouch:
		h.turn(quarterRight)
	case p.Presses(input.TurnPartLeft) || p.Wheel > 0:
		h.turn(quarterLeft)
	}
}
