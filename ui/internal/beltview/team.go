package beltview

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// A Team is a View with a hand for each of two seats.
type Team struct{ *View }

// ForTeam gives a new view its second hand.
func ForTeam(v *View) Team {
	v.hands = append(v.hands, &hand{View: v, seat: 1})
	return Team{v}
}

// forTwo reports whether the view is a Team's.
func (v *View) forTwo() bool { return len(v.hands) > 1 }

// handsFromBelow returns the hands in the order for drawing their parts. The smaller is on top, so neither is hidden.
func (v *View) handsFromBelow() []*hand {
	if v.forTwo() && v.hands[0].part.Form().Count() < v.hands[1].part.Form().Count() {
		return []*hand{v.hands[1], v.hands[0]}
	}
	return v.hands
}

// Seat gives each hand its player.
func (t Team) Seat(sitters [match.MostSeats]catalog.Sitter) {
	for seat, h := range t.hands {
		h.name = sitters[seat].Name
		h.player = sitters[seat].Player
	}
}

// Show says which game to draw and where. Those in the seats play it, so it has no use for a player.
func (t Team) Show(game match.Game, area paint.Rect, _ *input.Player) {
	t.show(game, area)
	for _, h := range t.hands {
		// A seat with no pointer can only use the cursor, which shows from the start whose hand is whose.
		if h.player != nil && !h.hasPointers() {
			h.takeKeys()
		}
	}
}

// NextOf returns a seat's input for a tick.
func (t Team) NextOf(seat int) match.Input { return t.hands[seat].nextInput() }

// ReleaseOf is Release for one seat's hand.
func (t Team) ReleaseOf(seat int) match.Input { return t.hands[seat].release() }

// Tips explains the game to a team that has no score yet.
func (t Team) Tips(bool) []string {
	if t.Best != "" {
		return nil
	}
	const tip = "%s has the single and the tee, and %s the bar and the corner. Say which holes you will fill."
	return []string{fmt.Sprintf(tip, t.hands[0].name, t.hands[1].name)}
}

// FiguresOf returns what a seat did for the team.
func (t Team) FiguresOf(seat int) []paint.Figure {
	seats := t.match.History.Seats
	work := seats[seat]
	return []paint.Figure{
		widget.Counted("Parts", work.Parts),
		widget.Counted("Holes filled", work.Holes),
		widget.Captioned("Share", wording.Percent(int64(work.Holes), int64(seats[0].Holes+seats[1].Holes))),
		widget.Counted("Lifts", work.Lifts),
		widget.Counted("Did not fit", work.Refused),
	}
}
