package match

import (
	"slices"

	"github.com/conveyor/conveyor/conveyor"
)

// ConveyorKind names Conveyor.
const ConveyorKind Kind = "conveyor"

// Conveyor is a Game of Conveyor. Its fields are for its view, which must not change them.
type Conveyor struct {
	Engine *conveyor.Game
	// Events is what happened on the last tick.
	Events []conveyor.Event
	// History is what has happened before.
	History ConveyorHistory

	choices conveyorChoices
	pace    paceLog
}

// Setup is part of Game.
func (c *Conveyor) Setup() Setup { return Setup{c.choices} }

// Traits is part of Game.
func (c *Conveyor) Traits() Traits { return c.choices.traits() }

// Seats is part of Game.
func (c *Conveyor) Seats() int {
	if c.Engine.Traits().ForTwo {
		return MostSeats
	}
	return 1
}

// Step is part of Game.
func (c *Conveyor) Step(inputs []Input) {
	c.Events = nil
	if c.Engine.Reason() != "" {
		return
	}
	var seats [MostSeats]conveyor.Input
	for seat, in := range inputs {
		seats[seat] = conveyor.Input{Move: unpackMove(in.move), Rush: in.Held != 0, RushAnew: in.Pressed != 0}
	}
	c.Events = c.Engine.StepTeam(seats[0], seats[1])
	for i := range c.Events {
		c.History.note(&c.Events[i])
	}
	if endsASecond(int(c.Engine.Ticks())) {
		c.pace = append(c.pace, int32(c.Engine.Stats().Complete))
	}
}

// Allowed is part of Game.
func (c *Conveyor) Allowed(in Input) Input {
	allowed := Input{Held: in.Held & rush, Pressed: in.Pressed & rush}
	if c.hasAction(conveyor.Action(in.move.verb)) {
		allowed.move = in.move
	}
	return allowed
}

func (c *Conveyor) hasAction(action conveyor.Action) bool {
	traits := c.Engine.Traits()
	switch action {
	case conveyor.Undo:
		return traits.Undo
	case conveyor.AskHint:
		return traits.Hints
	case conveyor.Scrap, conveyor.Take:
		return traits.Dealt
	}
	return true
}

// Clone is part of Game.
func (c *Conveyor) Clone() Game {
	clone := *c
	clone.Engine = c.Engine.Clone()
	clone.Events = nil
	clone.pace = slices.Clip(c.pace)
	clone.History = c.History.clone()
	return &clone
}

// Result is part of Game.
func (c *Conveyor) Result() Result {
	return Result{Ticks: int(c.Engine.Ticks()), Score: int64(c.Engine.Score()), Reason: string(c.Engine.Reason())}
}

// ResultIfQuit is part of Game.
func (c *Conveyor) ResultIfQuit() Result { return c.Result().quitAt(c.Engine.StoppingCost()) }

// Hash is part of Game.
func (c *Conveyor) Hash() uint32 {
	stats := c.Engine.Stats()
	d := newDigest(c.Result())
	d.add(stats.Missed, stats.Refused)
	for _, job := range c.Engine.Belt() {
		d.add(job.Number, int(job.Block), int(job.Position))
		for _, p := range job.Parts() {
			d.add(int(p.Part.Form()), p.At.X, p.At.Y)
		}
	}
	if c.Engine.Traits().Dealt {
		c.hashContract(&d)
	}
	return uint32(d)
}

// Helped is part of Game.
func (c *Conveyor) Helped() bool { return c.Engine.Stats().Hints > 0 }

// Summary is part of Game.
func (c *Conveyor) Summary() Summary {
	return Summary{Batches: c.Engine.Contract().Passed, OnPar: c.Engine.Stats().OnPar}
}

// Counts is part of Game.
func (c *Conveyor) Counts() []Count {
	stats := c.Engine.Stats()
	if c.Engine.Traits().Still {
		// A puzzle passes only on par, so a run of them says nothing of the player's best streak.
		stats.LongestStreak = 0
	}
	return conveyorCounts(int(c.Engine.Ticks()), stats, c.Engine.Contract().Passed)
}

func (conveyorChoices) blankCounts() []Count { return conveyorCounts(0, conveyor.Stats{}, 0) }

func conveyorCounts(ticks int, stats conveyor.Stats, batches int) []Count {
	return []Count{
		{Key: "ticks", Value: int64(ticks)},
		{Key: "complete", Value: int64(stats.Complete)},
		{Key: "missed", Value: int64(stats.Missed)},
		{Key: "on_par", Value: int64(stats.OnPar)},
		{Key: "parts", Value: int64(stats.Parts)},
		{Key: "longest_streak", Value: int64(stats.LongestStreak), Best: true},
		{Key: "batches", Value: int64(batches)},
		{Key: "contracts_won", Value: int64(batches / conveyor.ContractBatches())},
		{Key: "orders", Value: int64(stats.Orders)},
	}
}

// Pace is part of Game.
func (c *Conveyor) Pace() []int32 {
	return c.pace.upTo(int(c.Engine.Ticks()), c.Engine.Stats().Complete)
}

// PuzzlesLeft returns the Setup for the puzzle in hand and those after it. It reports false if there is none.
func (c *Conveyor) PuzzlesLeft() (Setup, bool) {
	belt := c.Engine.Belt()
	if !c.Engine.Traits().Still || len(belt) == 0 {
		return Setup{}, false
	}
	played := c.choices
	if played.Mode.Traits().Kit {
		left := conveyor.Config{Mode: played.Mode, Seed: played.Seed}
		if !played.Mode.Traits().OwnBlocks {
			left.Orders = played.Orders[c.Engine.Stats().Orders:]
		}
		return ConveyorSetup(left, played.packTitle), true
	}
	all := slices.Concat(played.First, played.Pack)
	solved := belt[0].Number - 1
	left := conveyor.Config{Mode: played.Mode, Overhang: played.Overhang, Pack: all[solved:]}
	return ConveyorSetup(left, played.packTitle), true
}
