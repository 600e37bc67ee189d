package conveyor

import (
	"slices"

	"github.com/conveyor/conveyor/forms"
)

// A Hint is the next step towards par.
type Hint struct {
	Placement Placement
	// Lift means that par is out of reach, and this placed part should come out.
	Lift bool
}

// hint returns false for a block that is already on par.
func (j *Job) hint() (Hint, bool) {
	holes := j.Holes()
	s := solved()
	if i := slices.IndexFunc(j.placed(), Placement.hangs); i >= 0 {
		return Hint{Placement: j.parts[i], Lift: true}, true
	}
	if j.count+s.parOf(holes) == j.Block.Par() {
		return Hint{Placement: s.bestPart(holes)}, holes != forms.Empty
	}
	// Keep the oldest parts that a best way shares, and lift the first that does not.
	rest := j.Block.Holes()
	for _, p := range j.placed() {
		if s.parOf(rest&^p.inside()) != s.parOf(rest)-1 {
			return Hint{Placement: p, Lift: true}, true
		}
		rest &^= p.inside()
	}
	return Hint{}, false
}

// giveHint shows a hint for the block with that number, or with 0 for the first that needs one.
func (g *Game) giveHint(number int) bool {
	if !g.mode.Hints {
		return false
	}
	for i := range g.jobs[:g.count] {
		job := &g.jobs[i]
		if number != 0 && number != job.Number {
			continue
		}
		hint, ok := job.hint()
		if !ok {
			continue
		}
		// Asking again for the hint that is showing costs nothing.
		if g.hinted != job.Number {
			job.Hints++
			g.stats.Hints++
		}
		g.hint = hint
		g.hinted = job.Number
		g.events = append(g.events, Event{Kind: Hinted, Job: *job, Placement: hint.Placement})
		return true
	}
	return false
}

// Hint returns the hint that is showing, and the number of its block.
func (g *Game) Hint() (hint Hint, block int, ok bool) {
	return g.hint, g.hinted, g.job(g.hinted) != nil
}
