package match

import (
	"slices"

	"github.com/conveyor/conveyor/conveyor"
)

// A BlockOutcome is what became of a block at the gate.
type BlockOutcome uint8

// The outcomes.
const (
	BlockOnPar BlockOutcome = iota
	BlockComplete
	// BlockWorthless is complete, but scored nothing.
	BlockWorthless
	BlockMissed
)

// A ConveyorHistory is what a game of Conveyor has sent through its gate.
type ConveyorHistory struct {
	Blocks []BlockOutcome
	// Crates has an entry for each point scored, which is true if its block was on par.
	Crates []bool
	// Clumsiest is the complete block that went farthest over par, and LastMiss the last incomplete one.
	// The Number of each is 0 if there is none.
	Clumsiest, LastMiss conveyor.Job
	// Tools has the one that was taken after each batch of a contract.
	Tools []conveyor.Tool
	// Seats has what each seat has done. In a game for one, that is all in the first.
	Seats [MostSeats]SeatWork
}

// SeatWork counts what one seat has done on the belt.
type SeatWork struct {
	// Parts counts those that it placed and did not lift again, and Holes the holes that they filled.
	Parts, Holes   int
	Lifts, Refused int
}

// blockOutcomeOf sums up a judged block.
func blockOutcomeOf(job *conveyor.Job, points int) BlockOutcome {
	switch {
	case !job.Complete():
		return BlockMissed
	case points <= 0:
		return BlockWorthless
	case job.OnPar():
		return BlockOnPar
	}
	return BlockComplete
}

func (h *ConveyorHistory) note(e *conveyor.Event) {
	work := &h.Seats[e.Seat]
	switch e.Kind {
	case conveyor.Placed:
		work.Parts++
		work.Holes += holesUnder(e.Placement)
	case conveyor.Lifted:
		work.Parts--
		work.Holes -= holesUnder(e.Placement)
		work.Lifts++
	case conveyor.Refused:
		work.Refused++
	case conveyor.Judged:
		h.addBlock(e)
	case conveyor.Taken:
		h.Tools = append(h.Tools, e.Tool)
	}
}

// holesUnder counts the cells of a placed part that do not hang out.
func holesUnder(p conveyor.Placement) int { return p.Part.Form().Shift(p.At).Count() }

func (h *ConveyorHistory) addBlock(judged *conveyor.Event) {
	job := &judged.Job
	h.Blocks = append(h.Blocks, blockOutcomeOf(job, judged.Points))
	for range judged.Points {
		h.Crates = append(h.Crates, job.OnPar())
	}
	worstWaste := 0
	if h.Clumsiest.Number != 0 {
		worstWaste = h.Clumsiest.Waste()
	}
	if !job.Complete() {
		h.LastMiss = *job
	} else if job.Waste() > worstWaste {
		h.Clumsiest = *job
	}
}

// clone shares the lists, and has the first addition to the copy make its own.
func (h ConveyorHistory) clone() ConveyorHistory {
	h.Blocks = slices.Clip(h.Blocks)
	h.Crates = slices.Clip(h.Crates)
	h.Tools = slices.Clip(h.Tools)
	return h
}
