package conveyor

import (
	"cmp"
	"slices"
)

// A Game is one game in play. Make it with New.
type Game struct {
	revision int
	mode     mode
	overhang Overhang
	supply   *supply
	// length is how many blocks come on, or 0 for as many as the supply has.
	length int

	belt
	// Only the one of these that belongs to the mode is used.
	contract contractState
	orders   orderState
	team     teamState

	now    Ticks
	score  int
	stats  Stats
	reason Reason

	hint Hint
	// hinted is the number of the block that hint is for, or 0.
	hinted int
	undos  *undoStep
	events []Event
}

// An undoStep is a move that Undo can take back. Steps never change, so clones share them.
type undoStep struct {
	earlier   *undoStep
	block     int
	placement Placement
	lifted    bool
}

// New starts a game, with its first block on the belt. An error is a *ConfigError.
func New(c Config) (*Game, error) {
	if err := c.check(); err != nil {
		return nil, err
	}
	g := &Game{
		revision: cmp.Or(c.Revision, 1),
		mode:     c.Mode.lookUp(),
		overhang: cmp.Or(c.Overhang, OverhangPenalty),
		length:   c.Length,
		events:   make([]Event, 0, 4),
	}
	g.speed = Spacing / Distance(g.mode.interval)
	g.coolSpeed = g.speed
	g.mode.flow.start(g, c)
	return g, nil
}

// Clone returns a copy that can be played on without changing g.
func (g *Game) Clone() *Game {
	clone := *g
	clone.events = nil
	return &clone
}

// Step plays one tick and returns what happened, in order. The slice is reused
// by the next Step. The move comes before the belt runs, so a part dropped on
// the tick of judging counts. Once the game is over, Step does nothing.
// In a game for two, the input is that of seat 0.
func (g *Game) Step(in Input) []Event { return g.StepTeam(in, Input{}) }

// StepTeam is Step with an input for each seat. A game for one ignores the second.
func (g *Game) StepTeam(first, second Input) []Event {
	g.events = g.events[:0]
	if g.reason != "" {
		return nil
	}
	g.now++
	if g.mode.ForTwo {
		g.playBoth([teamSeats]Input{first, second})
	} else {
		g.play(0, first.Move)
		g.mode.flow.advance(g, first)
	}
	switch {
	case g.reason != "":
	case g.mode.Misses > 0 && g.stats.Missed >= g.mode.Misses:
		g.end(TooManyMisses)
	case g.mode.Time > 0 && g.TimeLeft() == 0:
		g.end(TimeUp)
	case g.count == 0:
		g.end(GoalReached)
	}
	return g.events
}

// play makes a seat's move, if it is one, or else refuses it.
func (g *Game) play(seat int, m Move) {
	if m.Action == 0 {
		return
	}
	earlier := len(g.events)
	legal := g.mayMake(seat, m) && g.mode.flow.move(g, m)
	if !legal {
		g.stats.Refused++
		g.events = append(g.events, Event{Kind: Refused})
	}
	for i := earlier; i < len(g.events); i++ {
		g.events[i].Seat = seat
	}
}

func (g *Game) end(reason Reason) {
	g.reason = reason
	g.events = append(g.events, Event{Kind: Ended})
}

// placeLiftOrUndo plays a move of one of those kinds, and reports whether it was legal.
func (g *Game) placeLiftOrUndo(m Move) bool {
	if m.Action == Undo {
		return g.undo()
	}
	job := g.job(m.Block)
	if job == nil {
		return false
	}
	var p Placement
	var legal bool
	switch m.Action {
	case Place:
		p = Placement{m.Part, m.At}
		legal = g.Check(m.Block, p).Legal
	case Lift:
		p, legal = job.PartAt(m.At)
	}
	if !legal {
		return false
	}
	lifted := m.Action == Lift
	g.change(job, p, lifted)
	if g.mode.Undo {
		g.undos = &undoStep{earlier: g.undos, block: job.Number, placement: p, lifted: lifted}
	}
	return true
}

// change puts a part into a block or lifts it out. Either makes the block's hint out of date.
func (g *Game) change(job *Job, p Placement, lift bool) {
	kind := Placed
	if lift {
		kind = Lifted
		job.remove(p)
		g.stats.Lifts++
	} else {
		job.add(p)
	}
	if g.hinted == job.Number {
		g.hinted = 0
	}
	g.events = append(g.events, Event{Kind: kind, Job: *job, Placement: p})
}

func (g *Game) undo() bool {
	step := g.undos
	if step == nil {
		return false
	}
	job := g.job(step.block)
	if job == nil {
		return false // the block has been judged since
	}
	g.undos = step.earlier
	g.change(job, step.placement, !step.lifted)
	return true
}

// Check says whether a part may go on a block now. Step asks the same
// question, so a preview and a drop cannot disagree.
func (g *Game) Check(block int, p Placement) Verdict {
	job := g.job(block)
	if job == nil {
		return Verdict{}
	}
	verdict := job.check(p, g.overhang)
	verdict.Legal = verdict.Legal && g.mode.flow.stocks(g, p.Part.Shape)
	return verdict
}

// Worth returns what a block would score if it were judged as it is.
func (g *Game) Worth(job *Job) int { return g.mode.flow.worth(g, job) }

// Bin returns the parts that the player can pick from now, in their places.
func (g *Game) Bin() []Slot { return g.mode.flow.bin(g) }

func (g *Game) plainWorth(job *Job) int {
	switch {
	case !job.Complete():
		return -1
	case job.Overhangs() && g.overhang == OverhangPenalty:
		return 0
	}
	return 1
}

// Belt returns the blocks now on the belt, front first.
func (g *Game) Belt() []Job { return slices.Clone(g.jobs[:g.count]) }

// Revision returns the revision of the rules in play.
func (g *Game) Revision() int { return g.revision }

// Traits returns the traits of the game's mode.
func (g *Game) Traits() Traits { return g.mode.Traits }

// Overhang returns the game's overhang rule.
func (g *Game) Overhang() Overhang { return g.overhang }

// Ticks returns how many ticks have been played.
func (g *Game) Ticks() Ticks { return g.now }

// Score returns the points so far, which can be below zero.
func (g *Game) Score() int { return g.score }

// StoppingCost returns the points that the player would lose by ending the game now, so that stopping never pays.
func (g *Game) StoppingCost() int {
	if g.reason != "" {
		return 0
	}
	return g.mode.flow.stoppingCost(g)
}

// Stats returns the counts so far.
func (g *Game) Stats() Stats {
	stats := g.stats
	stats.Batches = g.contract.passed
	return stats
}

// Reason returns why the game ended, or "" while it goes on.
func (g *Game) Reason() Reason { return g.reason }
