package beltview

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
	"github.com/conveyor/conveyor/ui/internal/theme"
	"math"
)

// hand is the part being carried. It is the view's, not the game's: however it
// is steered, all that reaches the rules is a place or a lift.
type hand struct {
	holding bool
	part    conveyor.Part
	// grip is the cell of the part that is at the pointer or the cursor.
	grip forms.Point
	at   paint.Point
	// dragging means that the owner is down, and letting go will drop the part.
	dragging bool
	owner    int
	// justPicked means that the part came from this very press, so a mere click keeps it.
	justPicked bool

	// lifted is the move that would put the part back in its block. It is zero for a part from the bin.
	lifted conveyor.Move
	// finger is where the finger that steers the hand is, which is lower than the part.
	finger paint.Point

	// pointed means that the mouse has been used in this game, and mouseRest is where it was then left.
	byKeys, pointed bool
	mouseRest       *paint.Point
	cursor          struct {
		block int
		cell  forms.Point
		// waiting means that every block is complete, and the cursor will go to the next.
		waiting bool
	}
	binTurns int
	ghost    ghost
}

// A ghost is where a drop would land. Its block is 0 when that is nowhere.
type ghost struct {
	block int
	conveyor.Placement
	conveyor.Verdict
}

// Carrying reports whether there is a part in the hand.
func (v *View) Carrying() bool { return v.holding }

// Release empties the hand. For a part that was lifted from a block, it returns the move that puts it back there.
func (v *View) Release() match.Input {
	back := v.lifted
	v.putInBin()
	if v.game != nil && v.game.Check(back.Block, conveyor.Placement{Part: back.Part, At: back.At}).Legal {
		return match.ConveyorInput(conveyor.Input{Move: back})
	}
	return match.Input{}
}

func (v *View) putInBin() {
	v.holding = false
	v.dragging = false
	v.ghost = ghost{}
	v.lifted = conveyor.Move{}
}

func (v *View) inBin(shape conveyor.Shape) conveyor.Part {
	return conveyor.Part{Shape: shape}.Turn(v.binTurns)
}

// pick takes a part from the bin by its middle cell.
func (v *View) pick(shape conveyor.Shape) {
	v.holding, v.part, v.ghost = true, conveyor.Part{Shape: shape}, ghost{}
	v.grip = [conveyor.Shapes]forms.Point{conveyor.Bar: {X: 1}, conveyor.Corner: {Y: 1}, conveyor.Tee: {X: 1}}[shape]
	v.lifted = conveyor.Move{}
	v.spin(v.binTurns)
	v.play(sound.PickUp)
}

func (v *View) turn(quarters int) {
	v.play(sound.TurnPart)
	if v.holding {
		v.spin(quarters)
		v.seat()
	} else {
		v.binTurns = (v.binTurns + quarters) & 3
	}
}

// spin turns the part about its gripped cell.
func (h *hand) spin(quarters int) {
	for range quarters & 3 {
		_, size := h.part.Form().Bounds()
		h.part, h.grip = h.part.Turn(1), forms.Point{X: size.Y - 1 - h.grip.Y, Y: h.grip.X}
	}
}

func (v *View) lift(job *conveyor.Job, cell forms.Point) conveyor.Move {
	p, ok := job.PartAt(cell)
	if !ok {
		return conveyor.Move{}
	}
	v.holding, v.part, v.grip, v.ghost = true, p.Part, cell.Sub(p.At), ghost{}
	v.lifted = conveyor.Move{Action: conveyor.Place, Block: job.Number, Part: p.Part, At: p.At}
	return conveyor.Move{Action: conveyor.Lift, Block: job.Number, At: cell}
}

// drop plays the ghost. An illegal drop marks what was in the way, and keeps the part if asked to.
func (v *View) drop(keepIfRefused bool) conveyor.Move {
	g := v.ghost
	v.dragging = false
	if g.Legal || g.block == 0 || !keepIfRefused {
		v.putInBin()
	}
	if g.block == 0 {
		return conveyor.Move{}
	}
	if !g.Legal {
		v.marks = append(v.marks, mark{block: g.block, placement: g.Placement, blocked: g.Blocked})
	}
	return conveyor.Move{Action: conveyor.Place, Block: g.block, Part: g.Part, At: g.At}
}

// How far from a place, in cells, the ghost still snaps to it. A flush place
// pulls from further off, so that a near miss never costs a point.
const (
	flushReach   = 0.8
	hangingReach = 0.5
)

// offset returns where the carried part's corner is on a block, in cells.
func (v *View) offset(job *conveyor.Job) (x, y float64) {
	grid := v.gridOf(job)
	return (v.at.X-grid.Corner.X)/grid.Cell - 0.5 - float64(v.grip.X), (v.at.Y-grid.Corner.Y)/grid.Cell - 0.5 - float64(v.grip.Y)
}

func (v *View) ghostAt(block int, at forms.Point) ghost {
	p := conveyor.Placement{Part: v.part, At: at}
	return ghost{block, p, v.game.Check(block, p)}
}

// aim finds the ghost for the next frame.
func (v *View) aim() {
	v.ghost = ghost{}
	switch {
	case !v.holding:
	case v.byKeys:
		if v.settleCursor(); v.job(v.cursor.block) != nil {
			v.ghost = v.ghostAt(v.cursor.block, v.cursor.cell.Sub(v.grip))
		}
	case v.overBin(v.at), v.bin.Has(v.finger):
	default:
		v.snap()
		// On an upright phone, a finger has to be over the bin to reach the last rows before the gate.
		// It may also be putting the part back, so there it never costs a point.
		if v.overBin(v.finger) && v.ghost.Hanging != forms.Empty {
			v.ghost = ghost{}
		}
	}
}

// snap prefers a flush place, then a hanging one, then an illegal one to explain, and of each kind the nearest.
func (v *View) snap() {
	least := math.Inf(1)
	for i := range v.jobs {
		x, y := v.offset(&v.jobs[i])
		for corner := range 4 {
			at := forms.Point{X: int(math.Floor(x)) + corner%2, Y: int(math.Floor(y)) + corner/2}
			dx, dy := math.Abs(float64(at.X)-x), math.Abs(float64(at.Y)-y)
			g, cost, reach := v.ghostAt(v.jobs[i].Number, at), math.Hypot(dx, dy), hangingReach
			switch {
			case g.Hanging == v.part.Form():
				continue
			case !g.Legal:
				cost += 20 + float64(g.Hanging.Count())
			case g.Hanging != forms.Empty:
				cost += 10
			default:
				reach = flushReach
			}
			if max(dx, dy) <= reach && cost < least {
				v.ghost, least = g, cost
			}
		}
	}
}

func (v *View) overBin(at paint.Point) bool {
	return v.bin.Has(at) || v.belt.Downward && at.Y >= v.slots[0].Y
}

func (v *View) drawGhost() {
	c, g := v.canvas, v.ghost
	if job := v.job(v.cursor.block); v.byKeys && !v.holding && job != nil && v.player != nil {
		grid := v.gridOf(job)
		c.Outline(grid.At(v.cursor.cell.X, v.cursor.cell.Y).Inset(-2), grid.Cell*0.15, 3, c.Accent)
	}
	job := v.job(g.block)
	if job == nil || !g.Legal && !v.byKeys {
		return
	}
	grid := v.gridOf(job)
	eachCell(grid, g.Placement, g.Part.Form(), func(cell paint.Rect) { c.Ghost(cell, colorOf(c, g.Part.Shape)) })
}

func (v *View) drawHand() {
	c, g := v.canvas, v.ghost
	if !v.holding {
		return
	}
	cell, job := v.belt.Cell, v.job(g.block)
	grid := c.GridAt(v.at.Add(-(float64(v.grip.X)+0.5)*cell, -(float64(v.grip.Y)+0.5)*cell), cell)
	if v.byKeys {
		if job == nil {
			return
		}
		// It hovers a little off its ghost, so that it does not look placed.
		grid = c.GridAt(v.gridOf(job).At(g.At.X, g.At.Y).Corner().Add(cell*0.14, -cell*0.18), cell)
	}
	loose := conveyor.Placement{Part: v.part}
	eachCell(grid, loose, v.part.Form(), func(r paint.Rect) { c.Wash(r.Moved(0, cell*0.14), theme.Black.Fade(0.3)) })
	drawPlaced(c, grid, loose)
	if v.byKeys {
		eachCell(grid, loose, g.Blocked, func(r paint.Rect) { c.Icon(paint.IconCross, r.Middle(), cell*0.6, theme.Black.Fade(0.7)) })
	}
	if g.Legal {
		v.markHanging(grid, loose, g.Hanging, "-1")
	}
}

// markHanging marks cells that hang out, if that has a cost. It is one point however many there are, so only one says so.
func (v *View) markHanging(grid paint.Grid, p conveyor.Placement, hanging forms.Form, cost string) {
	c := v.canvas
	if v.game.Overhang() != conveyor.OverhangPenalty && !v.game.Traits().Still {
		return
	}
	eachCell(grid, p, hanging, func(r paint.Rect) {
		if c.Outline(r, r.W*0.12, 3, c.Bad); cost != "" {
			c.Disc(r.Middle(), r.W*0.36, c.Bad)
			c.Write(r, cost, c.Heading(r.W*0.4).In(c.Background).To(paint.Centre))
		}
		cost = ""
	})
}
