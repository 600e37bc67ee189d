package conveyor

// A Tool is something that the player of a Contract takes after a batch, and keeps to the end.
// Values lists them, and later releases may add more.
type Tool string

// A ToolFamily is the kind of help that a Tool gives. Every offer has one Tool of each.
type ToolFamily uint8

// The families.
const (
	// PartTools change the parts that the player has to choose from.
	PartTools ToolFamily = iota
	// MoveTools give the player more moves.
	MoveTools
	// PointTools change what blocks score.
	PointTools
)

const familyCount = PointTools + 1

// A tool is one value of the table in tools.go. The rules never ask for its name.
type tool struct {
	name   Tool
	title  string
	about  string
	family ToolFamily
	// twice means that it may be taken again, for twice the parts or twice the uses.
	twice bool

	// As it is taken, parts go into the bag, or out of it, and the bin gains places.
	parts  Kit
	places int

	// After that it acts at its moment, when its test says so. uses is how often in a batch, or 0 for no limit.
	moment moment
	when   func(occasion) bool
	uses   int

	// What it gives each time: moves, points, or a single in place of the part that was used.
	moves        int
	points       int
	leavesSingle bool
}

// A moment is a point in play at which tools can act.
type moment uint8

const (
	// batchOpens is just after a tool is taken.
	batchOpens moment = iota + 1
	// afterMove comes before the part is replaced and the belt runs.
	afterMove
	// onArrival is when a block reaches the gate. If that gives it moves, it is not judged yet.
	onArrival
	// Judging has three steps. Mending puts a single into the block.
	mending
	// excusing makes up for a fault.
	excusing
	// rewarding is only for a block that scores.
	rewarding
)

// An occasion is what a tool's test can see.
type occasion struct {
	// job is the block concerned. A scrap has none.
	job *Job
	// lastMove is for judging: the block was completed on its last move.
	lastMove bool

	// surplus is for the opening of a batch: how far the one before was over its quota.
	surplus int

	// The rest describe a move. repeated means that the move before it placed the same shape.
	shape    Shape
	scrapped bool
	flush    bool
	repeated bool
}

// lookUp returns an empty tool for a name that is not in the table.
func (t Tool) lookUp() *tool {
	for i := range tools {
		if tools[i].name == t {
			return &tools[i]
		}
	}
	return &tool{}
}

// Values lists the tools.
func (Tool) Values() []Tool {
	names := make([]Tool, len(tools))
	for i := range tools {
		names[i] = tools[i].name
	}
	return names
}

// Title returns the tool's name as a player reads it.
func (t Tool) Title() string { return t.lookUp().title }

// About says what the tool does, in a sentence. Its wording may change.
func (t Tool) About() string { return t.lookUp().about }

// Family returns the kind of help that the tool gives.
func (t Tool) Family() ToolFamily { return t.lookUp().family }
