package conveyor

// A Distance is a length along the belt.
type Distance int64

// The belt's measures. It holds three blocks, so one comes on as one goes off.
const (
	Spacing    Distance = 14_400_000
	BeltLength          = beltCapacity * Spacing
)

const (
	beltCapacity = 3
	rushFactor   = 8
)

type belt struct {
	// jobs[:count] are the blocks on the belt, front first.
	jobs  [beltCapacity]Job
	count int
	// entered is how many blocks have come on so far.
	entered int

	speed, travelled  Distance
	rushHeld, rushing bool
	// coolSpeed is what the speed would be if there had been no waste.
	coolSpeed Distance
	// timeLost is what waste has taken off the clock.
	timeLost Ticks
	// jolted is how far jolts have moved the belt, and joltLeft how far they have still to.
	jolted, joltLeft Distance
}

// job returns the block with that number, or nil if it is not on the belt.
func (b *belt) job(number int) *Job {
	for i := range b.jobs[:b.count] {
		if b.jobs[i].Number == number {
			return &b.jobs[i]
		}
	}
	return nil
}

// bringOn puts the next block on the belt, if the game has another.
func (g *Game) bringOn(at Distance) {
	block, ok := g.supply.block(g.entered + 1)
	allEntered := g.length > 0 && g.entered == g.length
	if !ok || allEntered {
		return
	}
	g.enter(block, at)
}

func (g *Game) enter(block Block, at Distance) {
	g.entered++
	g.jobs[g.count] = Job{Number: g.entered, Block: block, Position: at}
	g.events = append(g.events, Event{Kind: Entered, Job: g.jobs[g.count]})
	g.count++
}

// runBelt moves the belt for a tick.
func (g *Game) runBelt(in Input) {
	held := in.Rush || in.RushAnew
	pressed := in.RushAnew || held && !g.rushHeld
	g.rushing = pressed || held && g.rushing
	g.rushHeld = held

	front := &g.jobs[0]
	step := g.speed
	if g.Rushing() {
		step *= rushFactor
	}
	jolt := g.runOfJolt()
	step += jolt
	if g.mode.Waits && !front.Complete() {
		step = min(step, BeltLength-1-front.Position)
	}
	g.travelled += step
	g.jolted += min(jolt, step)
	for i := range g.jobs[:g.count] {
		g.jobs[i].Position += step
	}

	if front.Position >= BeltLength {
		waste := g.wasteToPay(front)
		g.judge()
		g.quicken()
		g.payFor(waste)
		// A rush stops at a new front block that is incomplete, so that it cannot cost a miss unasked.
		if !g.jobs[0].Complete() {
			g.rushing = false
		}
	}
	if g.count == 0 {
		return
	}
	if last := g.jobs[g.count-1].Position; last >= Spacing {
		g.bringOn(last - Spacing)
	}
}

// judge scores the front block and takes it off the belt.
func (g *Game) judge() {
	job := &g.jobs[0]
	points := g.Worth(job)
	g.score += points
	g.stats.count(job)
	g.events = append(g.events, Event{Kind: Judged, Job: *job, Points: points, Waste: g.wasteToPay(job)})
	copy(g.jobs[:], g.jobs[1:])
	g.count--
}

// count adds a judged block.
func (s *Stats) count(job *Job) {
	if job.Complete() {
		s.Complete++
		s.Parts += job.count
		s.Par += job.Block.Par()
		if job.Overhangs() {
			s.Overhung++
		}
	} else {
		s.Missed++
	}
	if job.OnPar() {
		s.OnPar++
		s.Streak++
		s.LongestStreak = max(s.LongestStreak, s.Streak)
	} else {
		s.Streak = 0
	}
}

// Interval returns the time between two blocks at the belt's present speed, without rush.
func (g *Game) Interval() Ticks { return Ticks(Spacing / g.speed) }

// Travelled returns how far the belt has run since the start.
func (g *Game) Travelled() Distance { return g.travelled }

// Rushing reports whether the belt is running fast, at the player's wish or by itself.
func (g *Game) Rushing() bool { return g.rushing || g.rushesByItself() }

// rushesByItself spares a player who is racing the belt or the clock from waiting for more work.
func (g *Game) rushesByItself() bool {
	if !g.hasSecondRules() || g.reason != "" {
		return false
	}
	for i := range g.jobs[:g.count] {
		if !g.jobs[i].Complete() {
			return false
		}
	}
	return true
}
