package match

import (
	"slices"

	"github.com/conveyor/conveyor/tetris"
)

// Versus is a Game of Tetris in which two wells send each other rows.
// Where a Game has one figure, such as the score, it is the first seat's over all the rounds.
type Versus struct {
	choices tetrisChoices
	rounds  rounds
	seats   [MostSeats]wellSeat
	pace    paceLog
}

var (
	_ Contest  = (*Versus)(nil)
	_ WellGame = (*Versus)(nil)
)

// VersusSetup returns the usual Setup for Versus.
func VersusSetup(opponent Opponent) Setup {
	return TetrisSetup(tetris.Config{Mode: tetris.Versus}).Against(opponent)
}

func startVersus(c tetrisChoices) (Game, error) {
	v := &Versus{choices: c, rounds: newRounds()}
	if err := v.beginRound(); err != nil {
		return nil, err
	}
	return v, nil
}

// beginRound gives both wells one seed, and so the same pieces and the same holes.
func (v *Versus) beginRound() error {
	for seat := range v.seats {
		config := v.choices.configOf(seat)
		config.Seed = v.rounds.seed(config.Seed)
		if err := v.seats[seat].begin(config); err != nil {
			return err
		}
	}
	return nil
}

// Step is part of Game.
func (v *Versus) Step(inputs []Input) {
	ticksBefore := v.rounds.ticks
	switch v.rounds.tick(inputs) {
	case playRound:
		v.play(inputs)
	case beginRound:
		// Only the seed differs from the first round, which started.
		_ = v.beginRound()
		v.rest(inputs)
	case rest:
		v.rest(inputs)
	}
	if v.rounds.ticks > ticksBefore && endsASecond(v.rounds.ticks) {
		v.pace = append(v.pace, int32(v.Totals(0).Stats.Pieces))
	}
}

// play steps both wells before any rows cross, so that neither gains from being stepped first.
func (v *Versus) play(inputs []Input) {
	first, second := &v.seats[0], &v.seats[1]
	fromFirst := first.play(inputs[0])
	fromSecond := second.play(inputs[1])
	first.well.Engine.Receive(fromSecond)
	second.well.Engine.Receive(fromFirst)
	v.rounds.judge(first.lost(), second.lost())
}

func (v *Versus) rest(inputs []Input) {
	for seat := range v.seats {
		v.seats[seat].rest(inputs[seat])
	}
}

// Standing is part of Contest.
func (v *Versus) Standing() Standing { return v.rounds.Standing }

// Well is part of WellGame. Each round has new ones.
func (v *Versus) Well(seat int) *Tetris { return v.seats[seat].well }

// Totals returns what a seat has done in all the rounds so far.
func (v *Versus) Totals(seat int) WellTotals { return v.seats[seat].totals() }

// Setup is part of Game.
func (v *Versus) Setup() Setup { return Setup{v.choices} }

// Traits is part of Game.
func (v *Versus) Traits() Traits {
	return Traits{ForTwo: true, Opposed: true, Staged: v.choices.staged()}
}

// Seats is part of Game.
func (*Versus) Seats() int { return MostSeats }

// Allowed is part of Game.
func (v *Versus) Allowed(in Input) Input { return v.Well(0).Allowed(in) }

// Clone is part of Game.
func (v *Versus) Clone() Game {
	clone := *v
	for seat := range v.seats {
		clone.seats[seat] = v.seats[seat].clone()
	}
	clone.pace = slices.Clip(v.pace)
	return &clone
}

// Result is part of Game.
func (v *Versus) Result() Result { return v.rounds.result(v.seats[0].score()) }

// ResultIfQuit is part of Game.
func (v *Versus) ResultIfQuit() Result { return v.Result().quitAt(0) }

// Hash is part of Game.
func (v *Versus) Hash() uint32 {
	d := newDigest(v.Result())
	v.rounds.addTo(&d)
	for seat := range v.seats {
		v.seats[seat].addTo(&d)
	}
	return uint32(d)
}

// Helped is part of Game.
func (*Versus) Helped() bool { return false }

// Summary is part of Game.
func (v *Versus) Summary() Summary {
	return Summary{Lines: v.Totals(0).Lines, Level: v.Well(0).Engine.Level()}
}

// Progress is part of Game.
func (v *Versus) Progress() Progress {
	totals := v.Totals(0)
	return Progress{Score: totals.Score, Measure: Lines, Count: totals.Lines}
}

// JudgedPoints is part of Game.
func (*Versus) JudgedPoints() []int { return nil }

// Slips is part of Game.
func (*Versus) Slips() []Mark { return nil }

// Counts is part of Game. The statistics are one player's, so the second seat adds nothing to them.
func (v *Versus) Counts() []Count {
	totals := v.Totals(0)
	own := versusCounts{rowsSent: totals.Sent}
	if v.rounds.Winner == 0 && v.isPlain() {
		own.botBeaten = v.choices.opponent.Level()
	}
	return tetrisCounts(tetris.Ticks(totals.Ticks), totals.Lines, totals.Stats, own)
}

// isPlain reports whether the match has the usual rules and start. A bot may be helpless under others.
func (v *Versus) isPlain() bool { return !v.choices.staged() && len(v.Setup().Changes()) == 0 }

// Pace is part of Game.
func (v *Versus) Pace() []int32 { return v.pace.upTo(v.rounds.ticks, v.Totals(0).Stats.Pieces) }
