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
	switch e.Kind {
	case conveyor.Judged:
		h.addBlock(e)
	case conveyor.Taken:
		h.Tools = append(h.Tools, e.Tool)
	}
}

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
