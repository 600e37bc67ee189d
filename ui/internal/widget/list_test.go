package widget

import (
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// rigOfList has two columns of numbered cells, of which three rows and most of a fourth are in sight.
func rigOfList(t *testing.T, count int, oneClick bool) *rig {
	selected := 0
	return newRig(t, func(r *rig) []Row {
		return Column(List{
			ID: "List", Count: count, Selected: selected, CellWidth: 120, CellHeight: 48, OneClick: oneClick,
			Open: func(i int) { r.note("open ", i) },
			Select: func(i int) {
				selected = i
				r.note(i)
			},
			Draw: func(i int, cell paint.Rect) { r.env.Canvas.Write(cell, fmt.Sprint(i), r.env.Canvas.Note(14)) },
		})
	})
}

func TestListByKeys(t *testing.T) {
	r := rigOfList(t, 21, false)
	r.nav(input.Left, input.Up).did("").nav(input.Right, input.Right, input.Down, input.PageDown).did("1, 3, 9")
	r.nav(input.End).did("20").shows("14 15 16 17 18 19 20")
	r.nav(input.Up, input.Right, input.Down, input.Accept).did("18, 19, 20, open 20")
	r.nav(input.Home).did("0").shows("0 1 2 3 4 5 6 7")
}

func TestEmptyListOpensNothing(t *testing.T) {
	rigOfList(t, 0, true).nav(input.Accept, input.End).clickAt(panelArea.Middle()).did("")
}

func TestListByClick(t *testing.T) {
	rigOfList(t, 9, false).click("3").did("3")
	rigOfList(t, 9, true).click("3").did("3, open 3")
}

func TestClickOnAHalfHiddenCellDoesNotScroll(t *testing.T) {
	r := rigOfList(t, 21, false)
	before := r.place("7")
	want(t, "its place", r.click("7").did("7").wait(2).place("7"), before)
}

func TestListScrollsAndDrawsOnlyWhatIsInSight(t *testing.T) {
	r := rigOfList(t, 100_000, false).wheel(panelArea.Middle(), 2).shows("6 7 8 9 10 11 12 13")
	bar := paint.Point{X: panelArea.Right() - 2, Y: 50}
	r.down(bar).dragBy(0, 500).up().did("")
	r.shows("99992 99993 99994 99995 99996 99997 99998 99999")
	want(t, "cells drawn", len(r.env.Canvas.Labels), 8)
}
