package conveyor

// This file is how the belt gathers speed.

// A quickening is how the time between blocks shrinks.
type quickening struct {
	// keptPerBlock and keptPerWaste are the thousandths of it that are left after a block, and after a part over par.
	keptPerBlock, keptPerWaste Distance
	shortest                   Ticks
}

var (
	firstQuickening  = quickening{keptPerBlock: 985, keptPerWaste: 1000, shortest: Second}
	secondQuickening = quickening{keptPerBlock: 990, keptPerWaste: 970, shortest: Second / 4}
	// A team starts almost as gently as one player, since beginners need time to agree, and gathers speed sooner.
	teamQuickening = quickening{keptPerBlock: 985, keptPerWaste: 970, shortest: Second / 4}
)

// raise returns the speed at which so many thousandths of the time between blocks are left.
func (q quickening) raise(speed, kept Distance) Distance {
	return min(speed*1000/kept, Spacing/Distance(q.shortest))
}

func (g *Game) quickening() quickening {
	switch {
	case g.mode.ForTwo:
		return teamQuickening
	case g.hasSecondRules():
		return secondQuickening
	}
	return firstQuickening
}

// quicken speeds the belt up for a block that has been judged.
func (g *Game) quicken() {
	if !g.mode.Quickens {
		return
	}
	q := g.quickening()
	g.speed = q.raise(g.speed, q.keptPerBlock)
	g.coolSpeed = q.raise(g.coolSpeed, q.keptPerBlock)
}
