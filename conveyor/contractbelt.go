package conveyor

// This file is the belt of a Contract, which counts moves and not time.

// loadBelt brings blocks on until the belt is full or there are no more.
func (g *Game) loadBelt() {
	for g.count < beltCapacity {
		place := g.count
		g.bringOn(0)
		if g.count == place {
			return
		}
		job := &g.jobs[place]
		job.Moves = g.contract.terms.movesBefore(job.Number)
		if place > 0 {
			job.Moves += g.jobs[place-1].Moves
		}
		g.setPosition(job)
		// Its Entered was made before it had any moves.
		g.events[len(g.events)-1].Job = *job
	}
}

func (g *Game) setPosition(job *Job) {
	between := g.contract.batch().Moves
	job.Position = max(0, BeltLength-Spacing*Distance(job.Moves)/Distance(between))
}

// addMoves moves every block away from the gate by some notches, or towards it.
func (g *Game) addMoves(moves int) {
	for i := range g.jobs[:g.count] {
		g.jobs[i].Moves += moves
		g.setPosition(&g.jobs[i])
	}
}

// giveMoves announces a tool, and hands over any moves that it gives. job is the block concerned, or nil.
func (g *Game) giveMoves(used *tool, job *Job) {
	g.addMoves(used.moves)
	event := Event{Kind: ToolUsed, Tool: used.name, Moves: used.moves}
	if job != nil {
		event.Job = *job
	}
	g.events = append(g.events, event)
}

// runNotches runs the belt, at most as far as brings the front block to the gate.
func (g *Game) runNotches(notches int) {
	g.addMoves(-notches)
	front := &g.jobs[0]
	if front.Moves > 0 {
		return
	}
	for used := range g.contract.tools.use(onArrival, occasion{job: front}) {
		g.giveMoves(used, front)
	}
	if front.Moves > 0 {
		return
	}
	g.judgeForQuota()
	if g.contract.judgedCount == blocksPerBatch {
		g.closeBatch()
	}
	if g.reason == "" {
		g.loadBelt()
	}
}

func (g *Game) nothingToFill() bool {
	for i := range g.jobs[:g.count] {
		if !g.jobs[i].Complete() {
			return false
		}
	}
	return true
}
