package beltview

import (
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// A hand is one seat's way of carrying parts about the View. It is the view's, not the game's:
// however it is steered, all that reaches the rules is a place or a lift.
type hand struct {
	*View
	seat int
	// name is that of whoever is in the seat of a game for two.
	name string
	// player is nil while the game is only being watched.
	player *input.Player

	holding bool
	part    conveyor.Part
	// slot is the part's place in the bin.
	slot int
	// grip is the cell of the part that is at the pointer or the cursor.
	grip forms.Point
	// at is where a pointer holds the gripped cell.
	at paint.Point
	// strideX and strideY are how far that pointer has moved in this tick.
	strideX, strideY paint.Stride
	// dragging means that the owner is down, and letting go will drop the part.
	dragging bool
	owner    int
	// justPicked means that the part came from this very press, so a mere click keeps it.
	justPicked bool

	// lifted is the move that would put the part back in its block. It is zero for a part from the bin.
	lifted conveyor.Move
	// finger is where the finger that steers the hand is, which is lower than the part.
	finger paint.Point

	// byKeys means that the cursor steers the hand.
	byKeys bool
	cursor cursor
	// pointed means that a pointer has been used in this game, and mouseRest is where the mouse was left.
	pointed   bool
	mouseRest *paint.Point

	// binTurns is how far the parts in the bin are turned.
	binTurns int
	ghost    ghost
	swing    swing
}

// Turns are counted in quarters, clockwise.
const (
	quarterRight = 1
	quarterLeft  = 3
	fullTurn     = 4
)

// middleCells gives the cell by which each shape is picked up, before it is turned.
var middleCells = [...]forms.Point{
	conveyor.Single: {},
	conveyor.Bar:    {X: 1},
	conveyor.Corner: {Y: 1},
	conveyor.Tee:    {X: 1},
	conveyor.Pair:   {},
	conveyor.Square: {},
	conveyor.Rod:    {X: 1},
	conveyor.Ess:    {X: 1, Y: 1},
	conveyor.Zed:    {X: 1, Y: 1},
	conveyor.Ell:    {X: 1, Y: 1},
	conveyor.Jay:    {X: 1, Y: 1},
}

// byPointer reports whether the mouse or a finger steers the hand.
func (h *hand) byPointer() bool { return h.pointed && !h.byKeys }

func (h *hand) hasPointers() bool { return h.player != nil && len(h.player.Pointers) > 0 }

// owns reports whether a shape is for this hand to place and lift, as all are in a game for one.
func (h *hand) owns(shape conveyor.Shape) bool { return h.game.SeatOf(shape) == h.seat }

// canPick reports whether a slot has a part for this hand.
func (h *hand) canPick(slot int) bool { return h.stock[slot].Count != 0 && h.owns(h.stock[slot].Shape) }

// isOn reports whether the hand is at work on a block.
func (h *hand) isOn(job *conveyor.Job) bool {
	return h.ghost.block == job.Number || h.byKeys && h.cursor.block == job.Number
}

// release empties the hand. For a part that was lifted from a block, it returns the move that puts it back there.
func (h *hand) release() match.Input {
	back := h.lifted
	h.putInBin()
	if h.game != nil && h.game.Check(back.Block, conveyor.Placement{Part: back.Part, At: back.At}).Legal {
		return match.ConveyorInput(conveyor.Input{Move: back})
	}
	return match.Input{}
}

func (h *hand) putInBin() {
	h.holding = false
	h.dragging = false
	h.ghost = ghost{}
	h.lifted = conveyor.Move{}
}

// giveUpIfNoneLeft empties the hand once the kit has no such part, as when Undo has put the last one into a block.
func (h *hand) giveUpIfNoneLeft() {
	left := func(slot conveyor.Slot) bool { return slot.Shape == h.part.Shape && slot.Count != 0 }
	if h.holding && !slices.ContainsFunc(h.stock, left) {
		h.putInBin()
	}
}

func (h *hand) inBin(shape conveyor.Shape) conveyor.Part {
	return conveyor.Part{Shape: shape}.Turn(h.binTurns)
}

func (h *hand) hold(part conveyor.Part, grip forms.Point) {
	h.holding = true
	h.part = part
	h.grip = grip
	h.swing = swing{}
	h.ghost = ghost{}
}

// pick takes a part from the bin by its middle cell.
func (h *hand) pick(slot int) {
	shape := h.stock[slot].Shape
	h.slot = slot
	// The coach names keys by the rules' own order.
	if h.game.Traits().Dealt && h.Coach == nil {
		h.binOrder.prefer(slot, h.stock)
	}
	h.hold(conveyor.Part{Shape: shape}, middleCells[shape])
	h.lifted = conveyor.Move{}
	h.spin(h.binTurns)
	h.play(sound.PickUp)
}

// turn turns the part in the hand or, if there is none, all those in the bin.
func (h *hand) turn(quarters int) {
	h.play(sound.TurnPart)
	h.swing = swing{behind: -1.0 / fullTurn, ticksLeft: swingTicks}
	if quarters == quarterLeft {
		h.swing.behind = 1.0 / fullTurn
	}
	if h.holding {
		h.spin(quarters)
		h.aimAfresh()
	} else {
		h.binTurns = (h.binTurns + quarters) % fullTurn
	}
}

// spin turns the part about its gripped cell.
func (h *hand) spin(quarters int) {
	for range quarters {
		_, size := h.part.Form().Bounds()
		h.part = h.part.Turn(quarterRight)
		h.grip = forms.Point{X: size.Y - 1 - h.grip.Y, Y: h.grip.X}
	}
}

// lift takes into the hand the part that covers a cell of a block, if any does.
func (h *hand) lift(job *conveyor.Job, cell forms.Point) conveyor.Move {
	p, ok := job.PartAt(cell)
	if !ok || h.game.Traits().Dealt {
		return conveyor.Move{}
	}
	if !h.owns(p.Part.Shape) {
		// Crossing it out shows the other seat which part is in the way.
		h.marks = append(h.marks, mark{block: job.Number, placement: p, blocked: p.Part.Form()})
		h.play(sound.Refuse)
		return conveyor.Move{}
	}
	h.slot = slices.IndexFunc(h.stock, func(s conveyor.Slot) bool { return s.Shape == p.Part.Shape })
	h.hold(p.Part, cell.Sub(p.At))
	h.lifted = conveyor.Move{Action: conveyor.Place, Block: job.Number, Part: p.Part, At: p.At}
	return conveyor.Move{Action: conveyor.Lift, Block: job.Number, At: cell}
}

// scrap throws away the part in the hand.
func (h *hand) scrap() conveyor.Move {
	h.putInBin()
	return conveyor.Move{Action: conveyor.Scrap, Part: h.part}
}

// drop plays the ghost and empties the hand.
func (h *hand) drop() conveyor.Move {
	move := h.playGhost()
	h.putInBin()
	return move
}

// dropOrKeep is drop, except that a part which does not fit stays in the hand for another try.
func (h *hand) dropOrKeep() conveyor.Move {
	if h.ghost.Legal || h.ghost.block == noBlock {
		return h.drop()
	}
	h.dragging = false
	return h.playGhost()
}

// playGhost returns the move that places the ghost. If that is illegal, it marks what is in the way.
func (h *hand) playGhost() conveyor.Move {
	g := h.ghost
	if g.block == noBlock {
		return conveyor.Move{}
	}
	if !g.Legal {
		h.marks = append(h.marks, mark{block: g.block, placement: g.Placement, blocked: g.Blocked})
	}
	return conveyor.Move{Action: conveyor.Place, Block: g.block, Part: g.Part, At: g.At}
}
