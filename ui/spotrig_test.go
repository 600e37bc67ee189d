package ui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// This file is the part of the rig that finds things by id: the widgets, and the areas that the views mark.

// ids lists what is marked on the screen.
func (r *rig) ids() []string {
	var ids []string
	for _, spot := range r.canvas.Spots {
		ids = append(ids, spot.ID)
	}
	return ids
}

// wantUniqueIDs matters because the focus follows an id, and would jump between two controls that shared one.
func (r *rig) wantUniqueIDs(screenName string) {
	r.t.Helper()
	ids := r.ids()
	for i, id := range ids {
		if id == "" || slices.Contains(ids[:i], id) {
			r.t.Errorf("%s: got the id %q in %q, want each control to have one of its own", screenName, id, ids)
		}
	}
}

func (r *rig) spot(id string) paint.Spot {
	r.t.Helper()
	i := slices.Index(r.ids(), id)
	if i < 0 {
		r.t.Fatalf("got the ids %q, want %q among them: %s", r.ids(), id, r.text())
	}
	return r.canvas.Spots[i]
}

// press clicks the widgets with these ids in turn, scrolling to them if it must.
func (r *rig) press(ids ...string) *rig {
	r.t.Helper()
	for _, id := range ids {
		inSight := func() bool { return r.spot(id).Visible.Has(r.spot(id).Area.Middle()) }
		r.scrollTo(id, inSight)
		r.clickAt(r.spot(id).Area.Middle())
	}
	return r
}

// wordsOn returns what a widget says.
func (r *rig) wordsOn(id string) string {
	r.t.Helper()
	area := r.spot(id).Area
	var words []string
	for _, label := range r.canvas.Labels {
		if area.Has(label.Area.Middle()) {
			words = append(words, label.Text)
		}
	}
	return strings.Join(words, " ")
}

// onCells returns a place on a marked block, in cells from its corner.
func (r *rig) onCells(id string, x, y float64) paint.Point {
	r.t.Helper()
	cells := r.spot(id).Area
	cell := cells.W / forms.Size
	return cells.Corner().Add(x*cell, y*cell)
}

// onBlock returns a place on the front block of the belt, in cells from its corner.
func (r *rig) onBlock(x, y float64) paint.Point {
	r.t.Helper()
	front := r.conveyor().Belt()[0]
	return r.onCells("block/"+strconv.Itoa(front.Number), x, y)
}

// binSlot returns a part's slot in the bin.
func (r *rig) binSlot(shape conveyor.Shape) paint.Rect {
	r.t.Helper()
	return r.spot("bin/" + shape.String()).Area
}

// inBin returns the middle of a part's slot.
func (r *rig) inBin(shape conveyor.Shape) paint.Point {
	r.t.Helper()
	return r.binSlot(shape).Middle()
}

// inWell returns a place in the well or beside it, in cells from its top left corner.
func (r *rig) inWell(x, y float64) paint.Point {
	r.t.Helper()
	const columns = 10
	well := r.spot("well").Area
	cell := well.W / columns
	return well.Corner().Add(x*cell, y*cell)
}

// touchNothing presses the window's corner, where there is no control, so that the game knows the device in use.
func (r *rig) touchNothing() *rig { return r.clickAt(r.canvas.Area.Inset(1).Corner()) }
