package beltview

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// This file is the choice of a tool between two batches of a contract.

// offerDelay is how many ticks the batch's last block has to itself. A key that was meant for it takes no tool.
const offerDelay = 55

// offering is the state of that choice.
type offering struct {
	// takesIn counts down after the bag is closed, so that a double click on that takes no card from under it.
	takesIn int
	// offerAge is the ticks for which the cards have been shown. It is negative while they wait.
	offerAge int
	// chosen is the card that has the focus.
	chosen int
	// passedBatch is the batch that has just ended, as the game has moved on to the next.
	passedBatch conveyor.ContractStatus
}

func (v *View) offerWaits() bool { return len(v.contract.Offers) > 0 && v.offerAge < 0 }

func (v *View) offerShows() bool { return len(v.contract.Offers) > 0 && v.offerAge >= 0 }

// offerLayout is where the choice's parts go.
type offerLayout struct {
	heading, cards, outlook paint.Rect
	// stacked puts the cards one above another.
	stacked bool
}

func (v *View) arrangeOffers() offerLayout {
	const widest, tallest = 840, 600
	rest := v.area.Inset(v.area.Margin()).AtMost(widest, tallest)
	l := offerLayout{stacked: rest.H > rest.W}
	headingHeight, outlookHeight, gap := 96.0, 112.0, 28.0
	switch {
	case v.area.Short():
		headingHeight, outlookHeight, gap = 50, 58, 8
	case l.stacked:
		headingHeight, outlookHeight, gap = 76, 128, 12
	}
	l.heading = rest.CutTop(headingHeight)
	if l.heading.Y < v.pause.Bottom() {
		l.heading.W = min(l.heading.W, v.pause.X-l.heading.X-6)
	}
	l.outlook = rest.CutBottom(outlookHeight)
	rest.CutBottom(gap)
	l.cards = rest
	return l
}

func (l offerLayout) card(i, count int) paint.Rect {
	if l.stacked {
		return l.cards.Row(i, count, 10)
	}
	return l.cards.Column(i, count, l.cards.W/40)
}

// readOffers returns the move that takes a tool, if the player has picked one.
func (h *hand) readOffers() conveyor.Move {
	p := h.player
	count := len(h.contract.Offers)
	before := h.chosen
	x, y := p.Nav.Step()
	h.chosen = min(max(h.chosen+x+y, 0), count-1)
	takes := p.Nav.Has(input.Accept) && !p.Presses(input.Rush) || p.Presses(input.PlaceOrLift)
	layout := h.arrangeOffers()
	for i := range count {
		card := layout.card(i, count)
		_, pressed := p.Touching(card)
		if pressed || p.Presses(pickAction(i)) {
			h.chosen = i
			takes = true
		} else if p.Hovering(card) && p.Pointers[0].Moved() {
			h.chosen = i
		}
	}
	if takes && h.takesIn == 0 {
		return conveyor.Move{Action: conveyor.Take, Offer: h.chosen + 1}
	}
	if h.chosen != before {
		h.play(sound.MenuMove)
	}
	return conveyor.Move{}
}
