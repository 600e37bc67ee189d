package beltview

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// This file says where on the belt each block is drawn.

// stillSpacing is the most cells from one still block to the next.
const stillSpacing = 6.6

// gridOf returns the cells of a block on the belt.
func (v *View) gridOf(job *conveyor.Job) paint.Grid {
	switch traits := v.game.Traits(); {
	case traits.Still:
		return v.arrivingGrid(job)
	case traits.Dealt:
		return v.belt.gridBehind(v.canvas, v.glided(job)*v.belt.Length())
	}
	position := v.drawnDistance(job.Position)
	// On a short belt the first block waits in sight, having nothing behind it to keep clear of.
	if job.Number == 1 && v.belt.firstInSight() > 0 {
		position = max(position, v.belt.firstInSight())
	}
	return v.belt.gridAt(v.canvas, position)
}

// placeInLine counts the blocks that are ahead of one.
func (v *View) placeInLine(job *conveyor.Job) int { return job.Number - v.jobs[0].Number }

// arrivingGrid returns the cells of a still block, which slides to its place once those before it have left.
func (v *View) arrivingGrid(job *conveyor.Job) paint.Grid {
	arrived := 1.0
	if v.arriving > 0 {
		arrived = paint.EaseOut(v.drawnAge(entryTicks-v.arriving) / entryTicks)
	}
	return v.alongBelt(v.stillGrid(v.placeInLine(job), len(v.jobs)), -v.belt.Length()*(1-arrived))
}

// stillGrid returns the cells of one of some blocks that stand about the middle, in reading order.
func (v *View) stillGrid(place, count int) paint.Grid {
	spacing := min(stillSpacing*v.belt.Cell, v.belt.Length()/float64(count))
	fromMiddle := float64(place) - float64(count-1)/2
	return v.alongBelt(scenery.GridAround(v.canvas, v.belt.Area.Middle(), v.belt.Cell), fromMiddle*spacing)
}

// station returns where a contract's block should have its front edge, as a part of the belt's length.
// Any of the three can take a part, so all must stay in sight, and the belt's notches share what room is left.
func (v *View) station(job *conveyor.Job) float64 {
	length := v.belt.Length()
	spacing := max(leastSpacing*v.belt.Cell, min(stillSpacing*v.belt.Cell, length/3.7))
	travel := min(spacing, length-2*spacing-(scenery.BlockSide+clearance)*v.belt.Cell)
	toGo := min(1, float64(v.jobs[0].Moves)/float64(v.contract.Batch.Moves))
	return 1 - (float64(v.placeInLine(job))*spacing+toGo*travel)/length
}

// glided returns how far a contract's block has got towards its station.
func (v *View) glided(job *conveyor.Job) float64 {
	i := job.Number % len(v.lags)
	return v.station(job) - v.lags[i] - v.canvas.Remaining(v.lagStrides[i])
}

// alongBelt moves a block towards the gate.
func (v *View) alongBelt(grid paint.Grid, by float64) paint.Grid {
	return v.canvas.GridAt(v.belt.along(grid.Corner, by), grid.Cell)
}
