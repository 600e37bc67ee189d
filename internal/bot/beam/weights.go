package beam

import "github.com/conveyor/conveyor/tetris"

// Weights say what each feature of a move or a position is worth. More is better.
type Weights struct {
	// Attack is for each row sent. Clear and SpinClear are by the lines cleared, from one up.
	Attack    int
	Clear     [4]int
	SpinClear [3]int
	MiniClear int
	// WastedT is for a T that is played without clearing by a spin.
	WastedT int
	// Peril is for each row of the stack above highStack, after every move on the way.
	Peril int

	BackToBack, Combo, HeldT, HeldI int
	// Height is for each row of the stack, and the next two add to it for those above halfStack and highStack.
	Height, OverHalf, OverHigh int
	// These are the counts of a survey.
	RowChange, Nook, Hole, SpoiledRow, Cover, Bump, BumpSquared int
	// ReadyRow is for each row that an I in the well would clear, and WellAt is by the well's distance from a wall.
	ReadyRow int
	WellAt   [tetris.Width / 2]int
	// FlatSlot and UprightSlot are by the lines that a T would clear there, from none up.
	FlatSlot    [3]int
	UprightSlot [4]int
}

const (
	halfStack = tetris.VisibleRows / 2
	highStack = tetris.VisibleRows * 3 / 4
	// toppedOut is the worth of letting garbage push the stack out of the well. Nothing makes up for it.
	toppedOut = -1_000_000
)

// ofMove returns the worth of a move that has just led to a node.
func (w *Weights) ofMove(played tetris.Kind, outcome tetris.Clear, after *node) (worth int) {
	top := after.position.Height() + after.threat.risen
	worth += w.Peril * max(top-highStack, 0)
	if after.threat.risen > 0 && top > tetris.VisibleRows {
		worth += toppedOut
	}
	if played == tetris.T && (outcome.Lines == 0 || outcome.Spin != tetris.FullSpin) {
		worth += w.WastedT
	}
	if outcome.Lines == 0 {
		return worth
	}

	worth += w.Attack * outcome.Attack()
	switch outcome.Spin {
	case tetris.FullSpin:
		return worth + w.SpinClear[min(outcome.Lines, len(w.SpinClear))-1]
	case tetris.MiniSpin:
		return worth + w.MiniClear
	}
	return worth + w.Clear[min(outcome.Lines, len(w.Clear))-1]
}

// ofPosition returns the worth of what a node leaves for later pieces, among which are that many known Ts.
func (w *Weights) ofPosition(n *node, comingTs int) (worth int) {
	p := &n.position
	if p.BackToBack {
		worth += w.BackToBack
	}
	worth += w.Combo * p.Combo
	switch p.Held {
	case tetris.T:
		worth += w.HeldT
		comingTs++
	case tetris.I:
		worth += w.HeldI
	}

	// Garbage counts as height before it has risen, which is what makes the bot dig when it is attacked.
	top := p.Height() + n.threat.risen + n.threat.incoming
	worth += w.Height * top
	worth += w.OverHalf * max(top-halfStack, 0)
	worth += w.OverHigh * max(top-highStack, 0)

	var s stack
	s.copyFrom(p)
	// One more T is sure to come soon after those that are known.
	worth += w.spinSlots(&s, comingTs+1)
	return worth + w.ofShape(&s)
}

// spinSlots returns the worth of the stack's slots. It plays a T into each that is ready, so that the
// stack is judged by what the spin will leave, and the slot's roof is not taken for a fault.
func (w *Weights) spinSlots(s *stack, ts int) (worth int) {
	for range ts {
		t, found := s.findSlot()
		if !found {
			break
		}
		lines := s.linesOf(t)
		if t.upright {
			worth += w.UprightSlot[lines]
		} else {
			worth += w.FlatSlot[min(lines, len(w.FlatSlot)-1)]
		}
		if lines < 2 {
			break
		}
		s.spinInto(t)
	}
	return worth
}

func (w *Weights) ofShape(s *stack) (worth int) {
	// An I clears four rows, so a well that is deeper than two of them is no better.
	const mostReadyRows = 8
	var v survey
	v.take(s)
	worth += w.RowChange * v.rowChanges
	worth += w.Nook * v.nooks
	worth += w.Hole * v.holes
	worth += w.SpoiledRow * v.spoiledRows
	worth += w.Cover * v.cover

	well, readyRows := v.well(s)
	worth += w.ReadyRow * min(readyRows, mostReadyRows)
	worth += w.WellAt[min(well, tetris.Width-1-well)]
	steps, squares := v.bumps(well)
	return worth + w.Bump*steps + w.BumpSquared*squares
}
