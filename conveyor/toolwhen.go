package conveyor

// This file has the tests that say when a tool acts.

func always(occasion) bool { return true }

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

func holdsASquare(o occasion) bool { return o.job.holds(Square) }

func hasNoSingle(o occasion) bool { return !o.job.holds(Single) }

func hasOneShape(o occasion) bool { return o.job.shapesHeld() == 1 }

func hasFourShapes(o occasion) bool { return o.job.shapesHeld() >= 4 }

func (j *Job) holds(shape Shape) bool {
	for _, p := range j.placed() {
		if p.Part.Shape == shape {
			return true
		}
	}
	return false
}

// shapesHeld returns how many different shapes the block holds.
func (j *Job) shapesHeld() (count int) {
	for shape := range shapeCount {
		if j.holds(shape) {
			count++
		}
	}
	return count
}
