package beltview

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file places the slots and the buttons on the bench.

const (
	// roomyBench is the height above which the bench has two rows of buttons.
	roomyBench  = 100
	buttonWidth = 106
)

// benchWidth returns the width that the bench would like.
func (v *View) benchWidth() float64 {
	const slotWidth, padding, widest = 138, 44, 1100
	if v.forTwo() && !v.watched() {
		return teamBenchWidth
	}
	places := len(v.stock)
	if v.game.Traits().Dealt {
		places++
	}
	columns := len(v.offeredButtons())
	if !v.area.Short() {
		columns = (columns + 1) / 2
	}
	return min(widest, float64(places*slotWidth+columns*buttonWidth+padding))
}

func (v *View) arrangeBench(bench paint.Rect) {
	v.bench = bench
	v.bin = bench
	kinds := v.offeredButtons()
	columns := len(kinds)
	if bench.H > roomyBench {
		bench = bench.Pad(16, 14)
		bench.CutBottom(5)
		columns = (len(kinds) + 1) / 2
	} else {
		bench = bench.Inset(8).Moved(0, -1)
	}
	const gap = 12
	width := v.buttonWidthOn(bench) * float64(columns)
	switch {
	case columns == 0:
	case v.area.Short() && v.game.Traits().Kit && slotRows(len(v.stock), bench.W-width-gap) > 1:
		// This bench is too low for two rows of slots, so the parts get all of it.
		v.stackButtons(v.hud.CutRight(width), kinds, columns)
		v.hud.CutRight(widget.Gap)
	default:
		v.stackButtons(bench.CutRight(width), kinds, columns)
		bench.CutRight(gap)
	}
	v.placeSlots(bench, gap)
}

// buttonWidthOn leaves more of a narrow bench to a kit of many shapes.
func (v *View) buttonWidthOn(bench paint.Rect) float64 {
	if len(v.stock) > conveyor.Shapes {
		return min(buttonWidth, bench.W/8)
	}
	return min(buttonWidth, bench.W/6)
}

func (v *View) stackButtons(area paint.Rect, kinds []buttonKind, columns int) {
	rows := (len(kinds) + columns - 1) / columns
	for row := range rows {
		inRow := kinds[row*columns : min((row+1)*columns, len(kinds))]
		v.placeButtons(area.Row(row, rows, 4), inRow, widget.Gap)
	}
}

func (v *View) placeButtons(row paint.Rect, kinds []buttonKind, gap float64) {
	for i, kind := range kinds {
		v.buttons = append(v.buttons, button{kind: kind, area: row.Column(i, len(kinds), gap)})
	}
}

// placeSlots lays out the bin's parts, after those that come next in a contract.
func (v *View) placeSlots(r paint.Rect, gap float64) {
	count := len(v.stock)
	if v.game.Traits().Dealt {
		v.next = r.CutLeft(r.W / float64(count+1))
		r.CutLeft(gap)
	}
	rows := slotRows(count, r.W)
	columns := (count + rows - 1) / rows
	if columns > conveyor.Shapes {
		gap /= 2
	}
	const widestSlot = 170
	r = r.AtMost(float64(columns)*(widestSlot+gap), r.H)
	for i := range count {
		v.slots = append(v.slots, r.Row(i/columns, rows, gap).Column(i%columns, columns, gap))
	}
}

// slotRows returns 2 if one row of slots would be too narrow for a finger.
func slotRows(count int, width float64) int {
	const narrowestSlot = 44
	if float64(count)*narrowestSlot > width {
		return 2
	}
	return 1
}
