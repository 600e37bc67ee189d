package conveyor

// A flow is how one family of modes plays: where its blocks and parts come from, and what makes its belt move.
// It has no state of its own; that is in the Game, so that copying a Game copies all of it.
type flow interface {
	// check says what is wrong with the parts of a Config that this flow reads.
	check(Config) error
	// start brings on the first blocks.
	start(*Game, Config)
	bin(*Game) []Slot
	// stocks reports whether the bin has a part of a shape. Unlike bin, it does not allocate.
	stocks(*Game, Shape) bool
	// move plays a move, and reports whether it was legal.
	move(*Game, Move) bool
	// advance is the rest of a tick, after any move.
	advance(*Game, Input)
	worth(*Game, *Job) int
	stoppingCost(*Game) int
}

// A Slot is one place in the bin, or one line of a list of parts.
type Slot struct {
	Shape Shape
	// Count is how many parts it has, or Unlimited.
	Count int
}

// Unlimited is the Count of a Slot, or the Uses of a HeldTool, that never runs out.
const Unlimited = -1

// endlessBin is the half of a flow that the modes with an endless bin share.
type endlessBin struct{}

func (endlessBin) check(c Config) error {
	if len(c.First)+len(c.Pack) == 0 && !c.Mode.Traits().OwnBlocks {
		return &ConfigError{"pack", "there are no blocks to play"}
	}
	return nil
}

func (endlessBin) start(g *Game, c Config) {
	g.supply = newSupply(c)
	g.bringOn(0)
}

func (endlessBin) bin(*Game) []Slot {
	return []Slot{{Single, Unlimited}, {Bar, Unlimited}, {Corner, Unlimited}, {Tee, Unlimited}}
}

func (endlessBin) stocks(_ *Game, shape Shape) bool { return shape < Shapes }

func (endlessBin) move(g *Game, m Move) bool {
	if m.Action == AskHint {
		return g.giveHint(m.Block)
	}
	return g.placeLiftOrUndo(m)
}

func (endlessBin) worth(g *Game, job *Job) int { return g.plainWorth(job) }

// stoppingCost is the misses that a player would get by walking away and leaving the belt to run.
func (endlessBin) stoppingCost(g *Game) int {
	if !g.hasSecondRules() {
		return 0
	}
	abandoned := g.Clone()
	for abandoned.reason == "" {
		abandoned.Step(Input{})
	}
	return abandoned.stats.Missed - g.stats.Missed
}

// beltFlow is the modes whose belt runs by itself.
type beltFlow struct{ endlessBin }

func (beltFlow) advance(g *Game, in Input) { g.runBelt(in) }

// puzzleFlow is one still block at a time. A block that is on par makes way for the next.
type puzzleFlow struct{ endlessBin }

func (puzzleFlow) advance(g *Game, _ Input) {
	if g.jobs[0].OnPar() {
		g.judge()
		g.undos = nil
		g.bringOn(0)
	}
}
