package beltview

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/input"
)

// Next turns the tick's mouse, fingers, keys and gamepad into at most one move.
func (v *View) Next() match.Input {
	p := v.player
	if len(v.contract.Offers) > 0 {
		return v.nextBetweenBatches()
	}
	if v.game.Traits().Dealt && v.readBag() {
		return match.Input{}
	}
	held, pressed := v.touching(rushButton)
	in := conveyor.Input{Rush: held || p.Holds(input.Rush), RushAnew: pressed || p.Presses(input.Rush)}
	if p.Escapes() || p.Presses(input.PutBack) {
		v.putInBin()
	}
	if v.game.Traits().Dealt {
		in = conveyor.Input{}
	}
	if !v.showingStars() {
		v.readPicks()
		v.readTurns()
		in.Move = v.readMove()
	}
	return match.ConveyorInput(in)
}

func (v *View) nextBetweenBatches() match.Input {
	v.putInBin()
	if v.offerWaits() || v.readBag() {
		return match.Input{}
	}
	return match.ConveyorInput(conveyor.Input{Move: v.readOffers()})
}

// isMove tells a move from the zero one, which does nothing.
func isMove(move conveyor.Move) bool { return move.Action != 0 }

func (v *View) readMove() conveyor.Move {
	if v.game.Traits().Dealt && v.holding && (v.player.Presses(input.ScrapPart) || v.tapped(scrapButton)) {
		return v.scrap()
	}
	if move := v.readPointers(); isMove(move) {
		return move
	}
	if move := v.readCursor(); isMove(move) {
		return move
	}
	return v.readUndoAndHint()
}

func (v *View) readUndoAndHint() conveyor.Move {
	p := v.player
	switch {
	case p.Repeats(input.UndoPart) || p.Shortcut == 'z' || v.tapped(undoButton):
		// What it takes back is the lift, so the part cannot stay in the hand as well.
		if isMove(v.lifted) {
			v.putInBin()
		}
		return conveyor.Move{Action: conveyor.Undo}
	case p.Presses(input.HintPart) || v.tapped(hintButton):
		return conveyor.Move{Action: conveyor.AskHint, Block: v.blockToHint()}
	}
	return conveyor.Move{}
}

// blockToHint returns the cursor's block if that could be bettered, or else the first that needs work.
func (v *View) blockToHint() int {
	if job := v.job(v.cursor.block); v.byKeys && job != nil && !job.OnPar() {
		return job.Number
	}
	if job := v.firstIncomplete(); job != nil {
		return job.Number
	}
	return noBlock
}

// readPicks takes a part from the bin for a key or a gamepad's button.
func (v *View) readPicks() {
	slot, picked := v.pickedSlot()
	if !picked {
		return
	}
	if !v.dragging {
		v.chooseKeysOrMouse()
	}
	v.pick(slot)
	if v.byKeys {
		v.findHole()
	}
	v.aimAfresh()
}

// pickedSlot returns the slot that a key or a button asks for, if it has a part in it.
func (v *View) pickedSlot() (slot int, picked bool) {
	switch {
	case v.player.Presses(input.NextPart):
		return v.stockedSlotAfter(1)
	case v.player.Presses(input.PreviousPart):
		return v.stockedSlotAfter(-1)
	}
	for i, stock := range v.stock[:min(len(v.stock), pickActions)] {
		if v.player.Presses(pickAction(i)) && stock.Count != 0 {
			slot, picked = i, true
		}
	}
	return slot, picked
}

// stockedSlotAfter steps round the bin from the part in the hand or, with none, from beyond the bin's end.
func (v *View) stockedSlotAfter(step int) (slot int, found bool) {
	count := len(v.stock)
	switch {
	case v.holding:
		slot = v.slot
	case step > 0:
		slot = -1
	}
	for range count {
		slot = (slot + step + count) % count
		if v.stock[slot].Count != 0 {
			return slot, true
		}
	}
	return 0, false
}

// pickActions is how many slots have a key of their own.
const pickActions = int(input.PickNinth-input.PickSingle) + 1

// pickAction returns the action that takes a part from a slot of the bin.
func pickAction(slot int) input.Action { return input.PickSingle + input.Action(slot) }

// chooseKeysOrMouse gives a part that a key has picked to the mouse only if the mouse is at the belt.
func (v *View) chooseKeysOrMouse() {
	mouse := v.player.Pointers[0].At
	if v.player.Device != input.Keyboard || !v.pointed || !v.Field().Has(mouse) {
		v.byKeys = true
		return
	}
	v.at = mouse
	v.finger = mouse
	v.owner = input.Mouse
}

func (v *View) readTurns() {
	p := v.player
	byTouch := v.secondFingerTapped() || v.tapped(turnButton)
	switch {
	case p.Presses(input.TurnPartRight) || p.RightClick || p.Wheel < 0 || byTouch:
		v.turn(quarterRight)
	case p.Presses(input.TurnPartLeft) || p.Wheel > 0:
		v.turn(quarterLeft)
	}
}
