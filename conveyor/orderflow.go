package conveyor

import (
	"fmt"
	"slices"
)

// orderFlow plays orders one after another.
type orderFlow struct{}

type orderState struct {
	// all never changes, so clones share it.
	all []Order
	// place is that of the order in hand.
	place int
}

func (orderFlow) check(c Config) error {
	if c.Mode.Traits().OwnBlocks {
		if _, err := weekdayOf(c.Seed); err != nil {
			return &ConfigError{"seed", fmt.Sprintf("the seed of a daily order is its date, and %v", err)}
		}
		return nil
	}
	if len(c.Orders) == 0 {
		return &ConfigError{"pack", "there are no orders to play"}
	}
	for i, order := range c.Orders {
		if err := order.Check(); err != nil {
			return &ConfigError{"pack", fmt.Sprintf("order %d: %v", i+1, err)}
		}
	}
	return nil
}

func (orderFlow) start(g *Game, c Config) {
	g.overhang = OverhangForbidden
	g.orders.all = slices.Clone(c.Orders)
	if g.mode.OwnBlocks {
		// The date has passed its check.
		daily, _ := GenerateDailyOrder(c.Seed)
		g.orders.all = []Order{daily}
	}
	g.bringOnOrder()
}

func (g *Game) bringOnOrder() {
	order, ok := g.Order()
	if !ok {
		return
	}
	for _, block := range order.Blocks {
		g.enter(block, 0)
	}
}

// Order returns the order in hand. There is none in other modes, or once the last is solved.
func (g *Game) Order() (Order, bool) {
	if g.orders.place >= len(g.orders.all) {
		return Order{}, false
	}
	return g.orders.all[g.orders.place], true
}

// kitLeft is the order's kit without the parts that are in its blocks.
func (g *Game) kitLeft() Kit {
	order, _ := g.Order()
	for i := range g.jobs[:g.count] {
		for _, p := range g.jobs[i].placed() {
			order.Kit[p.Part.Shape]--
		}
	}
	return order.Kit
}

// bin keeps a place for each shape of the kit, even once it is used up.
func (orderFlow) bin(g *Game) []Slot {
	order, _ := g.Order()
	slots, left := order.Kit.Slots(), g.kitLeft()
	for i := range slots {
		slots[i].Count = left[slots[i].Shape]
	}
	return slots
}

func (orderFlow) stocks(g *Game, shape Shape) bool {
	return shape < shapeCount && g.kitLeft()[shape] > 0
}

func (orderFlow) move(g *Game, m Move) bool {
	if m.Action == AskHint {
		return g.giveOrderHint(m.Block)
	}
	legal := g.placeLiftOrUndo(m)
	if legal {
		// The blocks share the kit, so a change to any of them makes a hint out of date.
		g.hinted = 0
	}
	return legal
}

func (orderFlow) worth(g *Game, job *Job) int { return g.plainWorth(job) }

func (orderFlow) advance(g *Game, _ Input) {
	incomplete := func(job Job) bool { return !job.Complete() }
	if slices.ContainsFunc(g.jobs[:g.count], incomplete) || g.kitLeft().Parts() > 0 {
		return
	}
	for g.count > 0 {
		g.judge()
	}
	g.stats.Orders++
	g.events = append(g.events, Event{Kind: Solved})
	g.undos = nil
	g.orders.place++
	g.bringOnOrder()
}

func (orderFlow) stoppingCost(*Game) int { return 0 }
