package conveyor

import "iter"

// mostTools is how many tools a player can take: one after each batch but the last.
const mostTools = contractBatches - 1

// A toolbox is the tools that the player has taken, in that order.
type toolbox struct {
	held  [mostTools]heldTool
	count int
}

type heldTool struct {
	*tool
	copies int
	// spent is how often it has acted in this batch.
	spent int
}

func (h *heldTool) usesLeft() int {
	if h.uses == 0 {
		return Unlimited
	}
	return h.uses*h.copies - h.spent
}

func (b *toolbox) all() []heldTool { return b.held[:b.count] }

// find returns nil for a tool that is not in the box.
func (b *toolbox) find(t *tool) *heldTool {
	for i := range b.all() {
		if b.held[i].tool == t {
			return &b.held[i]
		}
	}
	return nil
}

func (b *toolbox) hasRoomFor(t *tool) bool {
	held := b.find(t)
	return held == nil || t.twice && held.copies == 1
}

func (b *toolbox) add(t *tool) {
	if held := b.find(t); held != nil {
		held.copies++
		return
	}
	b.held[b.count] = heldTool{tool: t, copies: 1}
	b.count++
}

// renew gives every tool its uses for a new batch.
func (b *toolbox) renew() {
	for i := range b.all() {
		b.held[i].spent = 0
	}
}

// use yields the tools that act at a moment, and spends a use of each.
func (b *toolbox) use(now moment, o occasion) iter.Seq[*tool] {
	return func(yield func(*tool) bool) {
		for i := range b.all() {
			held := &b.held[i]
			if held.moment != now || held.usesLeft() == 0 || !held.when(o) {
				continue
			}
			held.spent++
			if !yield(held.tool) {
				return
			}
		}
	}
}
