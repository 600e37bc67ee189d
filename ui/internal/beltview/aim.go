package beltview

import (
	"math"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// This file finds where the part in the hand would land.

// A ghost is where a drop would land. Its block is noBlock when that is nowhere.
type ghost struct {
	block int
	conveyor.Placement
	conveyor.Verdict
}

// How far from a place, in cells, the ghost still snaps to it. A flush place
// pulls from further off, so that a near miss never costs a point.
const (
	flushReach   = 0.8
	hangingReach = 0.5
)

// What is added to the distance of a worse kind of place, so that any better kind in reach wins.
const (
	hangingPenalty = 10
	illegalPenalty = 20
)

// roundings lead from a point that is rounded down to the four whole places around it.
var roundings = [...]forms.Point{{}, {X: 1}, {Y: 1}, {X: 1, Y: 1}}

// aim finds the ghost for the next frame.
func (h *hand) aim() {
	h.ghost = ghost{}
	if !h.holding {
		return
	}
	if h.byKeys {
		h.aimAtCursor()
	} else {
		h.aimAtPointer()
	}
}

// aimAfresh aims a part that has just been picked or turned.
func (h *hand) aimAfresh() {
	if h.byKeys {
		h.aimAnyCell()
	} else {
		h.aim()
	}
}

// aimAnyCell changes the grip if that seats the part flush, since a tap or a key does not say which cell it means.
func (h *hand) aimAnyCell() {
	own := h.grip
	if h.aimsFlushBy(own) {
		return
	}
	for grip := range h.part.Form().Cells() {
		if h.aimsFlushBy(grip) {
			return
		}
	}
	h.grip = own
	h.aim()
}

// aimsFlushBy aims with a grip, and reports whether the part then fits with nothing hanging out.
func (h *hand) aimsFlushBy(grip forms.Point) bool {
	h.grip = grip
	h.aim()
	return h.ghost.Legal && h.ghost.Hanging == forms.Empty
}

func (h *hand) aimAtCursor() {
	h.settleCursor()
	if h.job(h.cursor.block) != nil {
		h.ghost = h.ghostAt(h.cursor.block, h.cursor.cell.Sub(h.grip))
	}
}

func (h *hand) aimAtPointer() {
	if h.overBin(h.at) || h.bin.Has(h.finger) {
		return
	}
	h.ghost = h.ghostDespiteJolt()
	// On an upright phone, a finger has to be over the bin to reach the last rows before the gate.
	// It may also be putting the part back, so there it never costs a point.
	if h.overBin(h.finger) && h.ghost.Hanging != forms.Empty {
		h.ghost = ghost{}
	}
}

// nearestGhost prefers a flush place, then a hanging one, then an illegal one to explain,
// and of each kind the nearest.
func (h *hand) nearestGhost(to paint.Point) ghost {
	var best ghost
	leastCost := math.Inf(1)
	for i := range h.jobs {
		job := &h.jobs[i]
		x, y := h.cornerOn(job, to)
		roundedDown := forms.Point{X: int(math.Floor(x)), Y: int(math.Floor(y))}
		for _, rounding := range roundings {
			g := h.ghostAt(job.Number, roundedDown.Add(rounding))
			if whollyOutside := g.Hanging == h.part.Form(); whollyOutside {
				continue
			}
			dx := math.Abs(float64(g.At.X) - x)
			dy := math.Abs(float64(g.At.Y) - y)
			reach, penalty := g.pull()
			cost := math.Hypot(dx, dy) + penalty
			if max(dx, dy) <= reach && cost < leastCost {
				best, leastCost = g, cost
			}
		}
	}
	return best
}

// pull says from how far off a place takes the ghost, and how it ranks against other places.
func (g ghost) pull() (reach, penalty float64) {
	switch {
	case !g.Legal:
		return hangingReach, illegalPenalty + float64(g.Hanging.Count())
	case g.Hanging != forms.Empty:
		return hangingReach, hangingPenalty
	}
	return flushReach, 0
}

// cornerOn returns where the corner of a part that is held at a point is on a block, in cells.
func (h *hand) cornerOn(job *conveyor.Job, at paint.Point) (x, y float64) {
	grid := h.gridOf(job)
	x = (at.X-grid.Corner.X)/grid.Cell - 0.5 - float64(h.grip.X)
	y = (at.Y-grid.Corner.Y)/grid.Cell - 0.5 - float64(h.grip.Y)
	return x, y
}

func (h *hand) ghostAt(block int, at forms.Point) ghost {
	p := conveyor.Placement{Part: h.part, At: at}
	return ghost{block: block, Placement: p, Verdict: h.game.Check(block, p)}
}

func (v *View) overBin(at paint.Point) bool {
	return v.bin.Has(at) || v.belt.Downward && len(v.slots) > 0 && at.Y >= v.slots[0].Y
}
