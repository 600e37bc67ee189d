package conveyor

import (
	"cmp"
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

func (g *Game) plainWorth(job *Job) int {
	switch {
	case !job.Complete():
		return -1
	case job.Overhangs() && g.overhang == OverhangPenalty:
		return 0
	}
	return 1
}
