package match

import (
	"slices"

	"github.com/conveyor/conveyor/conveyor"
)

// A row waits before it jolts the belt, which warns the player. The rows of an attack then strike one by one.
const (
	joltWait = Second
	joltGap  = Second / 5
)

// A beltSeat is the seat of a Duel that plays the belt, and has a new one for each round.
type beltSeat struct {
	belt *Conveyor
	// joltEach is how far one row throws the belt.
	joltEach conveyor.Distance
	// due has, for each waiting row, the belt's tick after which it strikes. struck says that one just has.
	due    []conveyor.Ticks
	struck bool
	// sent and jolts count the rows that have gone each way in this round, and earlier adds up the rounds before it.
	sent, jolts int
	earlier     BeltTotals
}

// BeltTotals is what the belt has done over all the rounds of a Duel.
type BeltTotals struct {
	// Ticks leaves out the breaks.
	Score, Ticks            int
	Complete, OnPar, Missed int
	// Sent is the rows that its blocks have sent, and Jolts the well's rows that have struck it.
	Sent, Jolts int
}

// RowsFor returns how many rows a block sends in a Duel, if it is shipped as it is.
func RowsFor(job *conveyor.Job) int {
	switch {
	case job.OnPar():
		return job.Block.Par()
	case job.Complete():
		return 1
	}
	return 0
}

// begin gives the seat its belt for a round. Rows that were still waiting are dropped.
func (s *beltSeat) begin(config conveyor.Config) error {
	started, err := conveyorChoices{Config: config}.start()
	if err != nil {
		return err
	}
	fresh := beltSeat{belt: started.(*Conveyor), joltEach: s.joltEach}
	if s.belt != nil {
		fresh.earlier = s.totals()
	}
	*s = fresh
	return nil
}

// rest is a tick on which no round is played.
func (s *beltSeat) rest() {
	s.belt.Events = nil
	s.struck = false
}

// play is a tick of the round. It returns the rows that go to the well.
func (s *beltSeat) play(in Input) (rows int) {
	s.strikeIfDue()
	s.belt.Step([]Input{in})
	for i := range s.belt.Events {
		if event := &s.belt.Events[i]; event.Kind == conveyor.Judged {
			rows += RowsFor(&event.Job)
		}
	}
	s.sent += rows
	return rows
}

func (s *beltSeat) strikeIfDue() {
	s.struck = len(s.due) > 0 && s.belt.Engine.Ticks() >= s.due[0]
	if s.struck {
		s.due = s.due[1:]
		s.belt.Engine.Jolt(s.joltEach)
		s.jolts++
	}
}

// receive lines some rows up behind those that are waiting.
func (s *beltSeat) receive(rows int) {
	for range rows {
		due := s.belt.Engine.Ticks() + joltWait
		if len(s.due) > 0 {
			due = max(due, s.due[len(s.due)-1]+joltGap)
		}
		s.due = append(s.due, due)
	}
}

func (s *beltSeat) lost() bool { return s.belt.Engine.Reason() != "" }

func (s beltSeat) clone() beltSeat {
	s.belt = s.belt.Clone().(*Conveyor)
	s.due = slices.Clone(s.due)
	return s
}

func (s *beltSeat) totals() BeltTotals {
	g := s.belt.Engine
	stats := g.Stats()
	totals := s.earlier
	totals.Sent += s.sent
	totals.Jolts += s.jolts
	totals.Score += g.Score()
	totals.Ticks += int(g.Ticks())
	totals.Complete += stats.Complete
	totals.OnPar += stats.OnPar
	totals.Missed += stats.Missed
	return totals
}

// addTo folds the belt and its waiting rows into a state hash.
func (s *beltSeat) addTo(d *digest) {
	d.addHash(s.belt.Hash())
	d.add(len(s.due))
}
