package conveyor

import "slices"

// This file has the tests that say when a tool acts.

func always(occasion) bool { return true }

func beatTheQuota(o occasion) bool { return o.surplus > 0 }

// These look at a move.

func scraps(o occasion) bool { return o.scrapped }

func scrapsMoreThanASingle(o occasion) bool { return o.scrapped && o.shape != Single }

func repeatsAShape(o occasion) bool { return o.repeated }

func placesFlush(shape Shape) func(occasion) bool {
	return func(o occasion) bool { return o.flush && o.shape == shape }
}

func placesABigPartFlush(o occasion) bool { return o.flush && o.shape.Size() == 4 }

func completesWithASingle(o occasion) bool { return o.flush && o.shape == Single && o.job.Complete() }

// completesOnPar allows fewer parts than par, since par knows only four of the shapes.
func completesOnPar(o occasion) bool {
	return o.flush && o.job.Waste() == 0 && o.job.Complete() && !o.job.Overhangs()
}

// These look at a block that has reached the gate.

func isIncomplete(o occasion) bool { return !o.job.Complete() }

func hasOneHole(o occasion) bool { return o.job.Holes().Count() == 1 }

func isCompleteWithOverhang(o occasion) bool { return o.job.Complete() && o.job.Overhangs() }

func wasACloseCall(o occasion) bool { return o.lastMove }

func holdsASquare(o occasion) bool { return o.job.contents()[Square] > 0 }

func hasNoSingle(o occasion) bool { return o.job.contents()[Single] == 0 }

func hasThreeAlike(o occasion) bool {
	contents := o.job.contents()
	return slices.Max(contents[:]) >= 3
}

func hasFourShapes(o occasion) bool { return len(o.job.contents().Slots()) >= 4 }

// contents counts the parts that are in the block.
func (j *Job) contents() (parts Kit) {
	for _, p := range j.placed() {
		parts[p.Part.Shape]++
	}
	return parts
}
