package conveyor

import (
	"slices"

	"github.com/conveyor/conveyor/forms"
)

// A Job is a block on the belt, with the parts that are in it so far.
type Job struct {
	// Number counts the blocks from 1 as they come on.
	Number int
	Block  Block
	// Position runs from 0, where the block comes on, to BeltLength, where it is judged.
	Position Distance
	// Moves is how many the player has before it is judged, where the belt moves only when they do.
	Moves int
	// Hints is how many hints it has had.
	Hints int

	// A block has a solid square and a part covers a hole, so there are at most fifteen parts.
	parts [forms.Size*forms.Size - 1]Placement
	count int
}

// Parts returns the placed parts, oldest first.
func (j *Job) Parts() []Placement { return slices.Clone(j.placed()) }

func (j *Job) placed() []Placement { return j.parts[:j.count] }

// Holes returns the holes that are still open.
func (j *Job) Holes() forms.Form {
	holes := j.Block.Holes()
	for _, p := range j.placed() {
		holes &^= p.inside()
	}
	return holes
}

// Complete reports whether every hole is filled.
func (j *Job) Complete() bool { return j.Holes() == forms.Empty }

// Overhangs reports whether any part hangs outside the block.
func (j *Job) Overhangs() bool { return slices.ContainsFunc(j.placed(), Placement.hangs) }

// OnPar reports whether the block is filled flush in par parts.
func (j *Job) OnPar() bool { return j.Complete() && !j.Overhangs() && j.count == j.Block.Par() }

// Waste returns how many parts the block has beyond its par.
func (j *Job) Waste() int { return max(0, j.count-j.Block.Par()) }

// PartAt returns the part that covers a cell, which may be a hanging one.
func (j *Job) PartAt(cell forms.Point) (Placement, bool) {
	for _, p := range j.placed() {
		if p.Covers(cell) {
			return p, true
		}
	}
	return Placement{}, false
}

func (j *Job) add(p Placement) {
	j.parts[j.count] = p
	j.count++
}

func (j *Job) remove(p Placement) {
	i := slices.Index(j.placed(), p)
	j.count = len(slices.Delete(j.placed(), i, i+1))
}

// A Verdict says whether a part may go somewhere. Its Forms are in the part's own cells.
type Verdict struct {
	Legal bool
	// Blocked are the cells that are in the way.
	Blocked forms.Form
	// Hanging are the cells outside the block.
	Hanging forms.Form
}

func (j *Job) check(p Placement, overhang Overhang) Verdict {
	part := p.Part.Form()
	toPartsCells := forms.Point{}.Sub(p.At)
	fit := part.Fit(j.Block.Solid(), p.At)
	v := Verdict{Blocked: fit.Overlap.Shift(toPartsCells), Hanging: fit.Outside}
	for _, other := range j.placed() {
		v.Blocked |= other.Part.Form().Fit(part, other.At.Sub(p.At)).Overlap
	}
	if overhang == OverhangForbidden {
		v.Blocked |= v.Hanging
	}
	v.Legal = v.Blocked == forms.Empty && fit.Filled != forms.Empty
	return v
}
