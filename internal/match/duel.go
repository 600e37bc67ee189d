package match

import (
	"slices"

	"github.com/conveyor/conveyor/conveyor"
)

// DuelKind names Duel.
const DuelKind Kind = "duel"

// The seats of a Duel.
const (
	BeltSeat = 0
	WellSeat = 1
)

// Duel is a Game of the belt against the well. Shipped blocks send rows, and the well's rows jolt the belt.
// Where a Game has one figure, such as the score, it is the belt's over all the rounds.
type Duel struct {
	choices duelChoices
	rounds  rounds
	belt    beltSeat
	well    wellSeat
	pace    paceLog
}

var (
	_ Contest  = (*Duel)(nil)
	_ WellGame = (*Duel)(nil)
)

func (d *Duel) beginRound() error {
	seed := d.rounds.seed(d.choices.well.Seed)
	if err := d.belt.begin(d.choices.beltConfig(seed)); err != nil {
		return err
	}
	return d.well.begin(d.choices.wellConfig(seed))
}

// Step is part of Game.
func (d *Duel) Step(inputs []Input) {
	ticksBefore := d.rounds.ticks
	switch d.rounds.tick(inputs) {
	case playRound:
		d.play(inputs)
	case beginRound:
		// Only the seed differs from the first round, which started.
		_ = d.beginRound()
		d.rest(inputs)
	case rest:
		d.rest(inputs)
	}
	if d.rounds.ticks > ticksBefore && endsASecond(d.rounds.ticks) {
		d.pace = append(d.pace, int32(d.BeltTotals().Complete))
	}
}

// play steps both seats before any rows cross, so that neither gains from being stepped first.
func (d *Duel) play(inputs []Input) {
	fromBelt := d.belt.play(inputs[BeltSeat])
	fromWell := d.well.play(inputs[WellSeat])
	d.belt.receive(fromWell)
	d.well.well.Engine.Receive(fromBelt)
	d.rounds.judge(d.belt.lost(), d.well.lost())
}

func (d *Duel) rest(inputs []Input) {
	d.belt.rest()
	d.well.rest(inputs[WellSeat])
}

// Standing is part of Contest.
func (d *Duel) Standing() Standing { return d.rounds.Standing }

// Belt returns the belt of the present round. It is only for looking at.
func (d *Duel) Belt() *Conveyor { return d.belt.belt }

// Well is part of WellGame.
func (d *Duel) Well(seat int) *Tetris {
	if seat != WellSeat {
		return nil
	}
	return d.well.well
}

// BeltTotals returns what the belt has done in all the rounds so far.
func (d *Duel) BeltTotals() BeltTotals { return d.belt.totals() }

// SentByBelt returns the rows that the belt has sent in the present round.
func (d *Duel) SentByBelt() int { return d.belt.sent }

// WellTotals returns what the well has done in all the rounds so far.
func (d *Duel) WellTotals() WellTotals { return d.well.totals() }

// Jolts returns how the well's rows stand at the belt.
func (d *Duel) Jolts() Jolts {
	return Jolts{Waiting: len(d.belt.due), Struck: d.belt.struck, Each: d.belt.joltEach}
}

// Jolts is how the well's rows stand at the belt of a Duel.
type Jolts struct {
	// Waiting is the rows that have still to strike, and Struck says that one did on the last tick.
	Waiting int
	Struck  bool
	// Each is how far a row throws the belt.
	Each conveyor.Distance
}

// Setup is part of Game.
func (d *Duel) Setup() Setup { return Setup{d.choices} }

// Traits is part of Game.
func (d *Duel) Traits() Traits { return d.choices.traits() }

// Seats is part of Game.
func (*Duel) Seats() int { return MostSeats }

// Allowed is part of Game. It speaks for the first seat, and AllowedFor for either.
func (d *Duel) Allowed(in Input) Input { return d.Belt().Allowed(in) }

func (d *Duel) allowedFor(seat int, in Input) Input {
	if seat == WellSeat {
		return d.Well(seat).Allowed(in)
	}
	return d.Allowed(in)
}

// Clone is part of Game.
func (d *Duel) Clone() Game {
	clone := *d
	clone.belt = d.belt.clone()
	clone.well = d.well.clone()
	clone.pace = slices.Clip(d.pace)
	return &clone
}

// Result is part of Game.
func (d *Duel) Result() Result { return d.rounds.result(int64(d.BeltTotals().Score)) }

// ResultIfQuit is part of Game.
func (d *Duel) ResultIfQuit() Result { return d.Result().quitAt(0) }

// Hash is part of Game.
func (d *Duel) Hash() uint32 {
	sum := newDigest(d.Result())
	d.rounds.addTo(&sum)
	d.belt.addTo(&sum)
	d.well.addTo(&sum)
	return uint32(sum)
}

// Helped is part of Game.
func (*Duel) Helped() bool { return false }

// Summary is part of Game.
func (d *Duel) Summary() Summary {
	return Summary{Lines: d.WellTotals().Lines, OnPar: d.BeltTotals().OnPar}
}

// Progress is part of Game.
func (d *Duel) Progress() Progress {
	totals := d.BeltTotals()
	return Progress{Score: int64(totals.Score), Measure: Blocks, Count: totals.Complete}
}

// JudgedPoints is part of Game.
func (d *Duel) JudgedPoints() []int { return d.Belt().JudgedPoints() }

// Slips is part of Game.
func (*Duel) Slips() []Mark { return nil }

// Counts is part of Game.
func (d *Duel) Counts() []Count { return duelCounts(d.rounds.ticks, d.rounds.Wins) }

func (duelChoices) blankCounts() []Count { return duelCounts(0, [MostSeats]int{}) }

func duelCounts(ticks int, wins [MostSeats]int) []Count {
	return []Count{
		{Key: "ticks", Value: int64(ticks)},
		{Key: "belt_rounds", Value: int64(wins[BeltSeat])},
		{Key: "well_rounds", Value: int64(wins[WellSeat])},
	}
}

// Pace is part of Game.
func (d *Duel) Pace() []int32 { return d.pace.upTo(d.rounds.ticks, d.BeltTotals().Complete) }
