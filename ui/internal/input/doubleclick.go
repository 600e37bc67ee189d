package input

// DoubleClickTicks is how long after a click or a tap another can be its second half.
const DoubleClickTicks = 24

// The second half lands this near the first, in layout units. A finger is less exact than a mouse.
const (
	doubleClickDistance = 12
	doubleTapDistance   = 32
)

// A doubleClickGuard hides the second half of a double click whose first half changed the screen.
// The player aimed it at the old screen, and has not yet seen what is there on the new one.
type doubleClickGuard struct {
	// first is the latest click, and ticksLeft is how much longer a second may follow it.
	first     Pointer
	ticksLeft int
	// screenChanged means that the screen has changed since first went down.
	screenChanged bool
	// hidden holds the IDs of the pointers that are down and are being kept from the screens.
	hidden map[int]bool
}

// filter takes the second half out of the tick's pointers, from its press to its release.
func (g *doubleClickGuard) filter(pointers []Pointer) {
	g.ticksLeft = max(0, g.ticksLeft-1)
	if g.hidden == nil {
		g.hidden = map[int]bool{}
	}
	for i := range pointers {
		p := &pointers[i]
		if p.Pressed {
			g.press(*p)
		}
		switch {
		case g.hidden[p.ID]:
			if !p.Down {
				delete(g.hidden, p.ID)
			}
			*p = Pointer{ID: p.ID, At: p.At, Before: p.Before, Start: nowhere}
		case p.ID == g.first.ID && (p.Down || p.Released):
			g.first = *p
			g.ticksLeft = DoubleClickTicks
		}
	}
}

// press decides whether a pointer that has just gone down is a second half, or a click of its own.
func (g *doubleClickGuard) press(p Pointer) {
	reach := float64(doubleTapDistance)
	if p.ID == Mouse {
		reach = doubleClickDistance
	}
	if g.screenChanged && g.ticksLeft > 0 && p.At.Distance(g.first.At) <= reach {
		g.hidden[p.ID] = true
		return
	}
	delete(g.hidden, p.ID)
	g.first = p
	g.screenChanged = false
}

// forget is for when a key is pressed, since no double click has one in the middle.
func (g *doubleClickGuard) forget() { g.ticksLeft = 0 }
