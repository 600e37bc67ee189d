package conveyor

import "github.com/conveyor/conveyor/forms"

// This file is what a block of a Contract scores, and what becomes of its batch.

// An appraisal is what the gate makes of a block.
type appraisal struct {
	points int
	// used[:usedCount] are the tools that had a say.
	used      [mostTools]*tool
	usedCount int
}

func (a *appraisal) add(used *tool) {
	a.points += used.points
	a.used[a.usedCount] = used
	a.usedCount++
}

// appraise scores a block. It spends the uses of the tools that help, and one of them may add a part to the block.
func (g *Game) appraise(job *Job, tools *toolbox) (a appraisal) {
	at := occasion{job: job, lastMove: job.Number == g.contract.closeCall}
	for used := range tools.use(mending, at) {
		job.add(singleIn(job.Holes()))
		a.add(used)
	}
	a.points = g.plainWorth(job)
	for used := range tools.use(excusing, at) {
		a.add(used)
	}
	if a.points > 0 {
		for used := range tools.use(rewarding, at) {
			a.add(used)
		}
	}
	return a
}

// singleIn returns a single in the first of some holes.
func singleIn(holes forms.Form) Placement {
	cell := firstCell(holes)
	return Placement{Part{Shape: Single}, forms.Point{X: cell % forms.Size, Y: cell / forms.Size}}
}

// foresee appraises a block and changes nothing. The blocks ahead of it in its batch have first call on the tools.
func (g *Game) foresee(job Job) appraisal {
	tools := g.contract.tools
	if batchOf(job.Number) > g.contract.passed {
		tools.renew()
	}
	for i := range g.jobs[:g.count] {
		if number := g.jobs[i].Number; number < job.Number && batchOf(number) == batchOf(job.Number) {
			ahead := g.jobs[i]
			g.appraise(&ahead, &tools)
		}
	}
	return g.appraise(&job, &tools)
}

func (contractFlow) worth(g *Game, job *Job) int { return g.foresee(*job).points }

// ToolsFor returns the tools that have a part in a block's Worth.
func (g *Game) ToolsFor(job *Job) []Tool {
	var names []Tool
	a := g.foresee(*job)
	for _, used := range a.used[:a.usedCount] {
		names = append(names, used.name)
	}
	return names
}

// judgeForQuota judges the front block, and counts it towards the batch.
func (g *Game) judgeForQuota() {
	s := &g.contract
	front := &g.jobs[0]
	// judge asks for the block's Worth, so the uses must not be gone until it has.
	spent := s.tools
	a := g.appraise(front, &spent)
	for _, used := range a.used[:a.usedCount] {
		g.events = append(g.events, Event{Kind: ToolUsed, Tool: used.name, Job: *front, Points: used.points})
		if used.moment == mending {
			g.events = append(g.events, Event{Kind: Placed, Job: *front, Placement: front.parts[front.count-1]})
		}
	}
	g.judge()
	s.tools = spent
	s.points += a.points
	s.judged[s.judgedCount] = a.points
	s.judgedCount++
}

// closeBatch holds the batch to its quota. The last batch of a game keeps its points on show.
func (g *Game) closeBatch() {
	s := &g.contract
	s.surplus = s.points - s.batch().Quota
	if s.surplus < 0 {
		g.end(QuotaMissed)
		return
	}
	s.passed++
	g.events = append(g.events, Event{Kind: BatchPassed})
	if g.count == 0 {
		return
	}
	s.points = 0
	s.carried = 0
	s.judgedCount = 0
	s.tools.renew()
	s.makeOffers()
}

// batch returns the terms of the batch in play, or of the last once all are passed.
func (s *contractState) batch() Batch { return s.terms.batches[min(s.passed, contractBatches-1)] }
