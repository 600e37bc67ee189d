package conveyor

// This file is how parts go into blocks and come out again.

// An undoStep is a move that Undo can take back. Steps never change, so clones share them.
type undoStep struct {
	earlier   *undoStep
	block     int
	placement Placement
	lifted    bool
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
