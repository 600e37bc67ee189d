package conveyor

import "github.com/conveyor/conveyor/forms"

// Input is what the player does on one tick.
type Input struct {
	Move Move
	// Rush is held to run the belt faster. RushAnew is a release and a new press
	// within one tick, which Rush alone cannot show.
	Rush, RushAnew bool
}

// A Move is one action on a block. The zero Move does nothing.
type Move struct {
	Action Action
	// Block is a Job's number. For AskHint, 0 means the front block that is not on par.
	Block int
	// Offer is which one Take takes, from 1.
	Offer int
	// Part is what Place puts in, or what Scrap throws away.
	Part Part
	// At is the corner of Place's part, as in a Placement, or any cell of Lift's.
	At forms.Point
}

// An Action is a kind of Move.
type Action uint8

// The actions.
const (
	Place Action = iota + 1
	Lift
	// Undo takes back the last Place or Lift.
	Undo
	AskHint
	// Scrap throws away a part of the bin, and Take takes one of the tools on offer. Both are Contract's.
	Scrap
	Take
)

// An Event is something that happened during a Step.
type Event struct {
	Kind EventKind
	// Job is the block concerned, as it is after the event.
	Job Job
	// Placement is the part of a Placed, a Lifted or a Scrapped.
	Placement Placement
	// Points is what a Judged block scored. Of a ToolUsed, Points and Moves are what the tool gave, if either.
	Points int
	Moves  int
	// Waste is how many parts over par a Judged block was charged for. See Game.WasteCost.
	Waste int
	// Tool is the one of a Taken or a ToolUsed.
	Tool Tool
	// Seat is whose move a Placed, a Lifted or a Refused was. It is 0 in a game for one.
	Seat int
}

// An EventKind says what an Event is. Later releases may add kinds.
type EventKind uint8

// The kinds of Event.
const (
	Entered EventKind = iota + 1
	Placed
	Lifted
	// Refused is an illegal move, which changed nothing.
	Refused
	Hinted
	Judged
	Ended
	// Scrapped is a part of a Contract's bin being thrown away.
	Scrapped
	// BatchPassed comes after the Judged of a batch's last block, if the batch has met its quota.
	BatchPassed
	// Taken is a tool being taken from those on offer.
	Taken
	// ToolUsed is a tool making a difference. One that changes a block's score comes before its Judged.
	// Its Job is zero if no block is concerned.
	ToolUsed
	// Solved comes after the Judged of each block of an order.
	Solved
)

// A Reason says why a game ended. It is empty while the game goes on.
type Reason string

// The ways a game ends.
const (
	TooManyMisses Reason = "misses"
	TimeUp        Reason = "time"
	GoalReached   Reason = "goal"
	// QuotaMissed is a batch of a Contract ending with too few points.
	QuotaMissed Reason = "quota"
)

// Stats counts what a player has done in one game.
type Stats struct {
	// Complete and Missed are the judged blocks. Of the complete ones, OnPar were
	// filled flush in par parts, and Overhung had something hanging out.
	Complete, Missed, OnPar, Overhung int
	// Streak is the blocks on par in a row.
	Streak, LongestStreak int
	// Parts is the parts in complete blocks, and Par the sum of those blocks' pars.
	Parts, Par     int
	Refused, Hints int
	// Lifts is the parts taken out of blocks, by Undo too.
	Lifts int
	// Orders is how many have been solved, and Batches how many of a Contract's have met their quota.
	Orders, Batches int
}
