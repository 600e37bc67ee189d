package conveyor

// The size of a Contract.
const (
	Batches     = 8
	BatchBlocks = 6
	Grades      = 5
)

// A Batch is the terms of six blocks of a Contract.
type Batch struct {
	// Quota is the points that its blocks must reach.
	Quota int
	// Moves is how many there are between two of its blocks.
	Moves                 int
	LowestPar, HighestPar int
}

// A ContractStatus is where a Contract stands. Later releases may add fields.
type ContractStatus struct {
	Grade int
	// Passed is how many batches have met their quota. Batch is the one in play, or the next while Offers wait.
	Passed int
	Batch  Batch
	// Points is the batch's so far, and Judged what each of its blocks has scored.
	Points int
	Judged []int
	// Next is the parts that will be dealt first.
	Next []Shape
	// Owned is every part that the player has. Undrawn is those not yet dealt or shown in Next since the last shuffle.
	Owned, Undrawn Kit
	// Offers is empty unless the player must take a tool before going on.
	Offers []Tool
	Tools  []HeldTool
}

// A HeldTool is a tool that the player has taken.
type HeldTool struct {
	Tool Tool
	// Copies is how often it was taken, and Uses how many are left in this batch, or Endless.
	Copies, Uses int
}

// AboutGrade says, in a sentence, what a grade adds to those before it. Its wording may change.
func AboutGrade(grade int) string { return "The usual terms." }

// Contract returns where the game stands, if it is one. In other modes it is zero.
func (g *Game) Contract() ContractStatus {
	c := &g.contract
	if !g.mode.Dealt {
		return ContractStatus{}
	}
	status := ContractStatus{
		Grade: c.grade, Passed: c.passed, Batch: batches[min(c.passed, Batches-1)], Points: c.points,
		Judged: append([]int{}, c.judged[:c.judgedCount]...), Next: append([]Shape{}, c.next[:]...),
		Owned: c.owned, Undrawn: c.undrawn, Tools: append([]HeldTool{}, c.tools[:c.toolCount]...),
	}
	if c.offering {
		status.Offers = Tool("").Values()
	}
	return status
}
