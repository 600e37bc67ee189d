package beltview

import (
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// This file is a team's bin, which is in two halves.

// A binHalf is where one seat has its bench, its name and the list of its controls. The last two may be empty.
type binHalf struct{ bench, plate, hints paint.Rect }

const (
	teamBenchWidth = 820
	// hintLines is how many lines a seat's controls take, as it has only half of the width.
	hintLines   = 2
	plateHeight = 30
)

// bySeat puts a bin's slots in the order of their seats.
func (v *View) bySeat(bin []conveyor.Slot) []conveyor.Slot {
	slices.SortStableFunc(bin, func(a, b conveyor.Slot) int { return v.game.SeatOf(a.Shape) - v.game.SeatOf(b.Shape) })
	return bin
}

// teamGroundHeight returns the height of the strip in which a team's benches stand.
func (v *View) teamGroundHeight() float64 {
	const leastHeightForHints = 600
	if v.area.H < leastHeightForHints {
		return 160
	}
	return 228
}

// arrangeHalves stands a bench for each seat in an area.
func (v *View) arrangeHalves(area paint.Rect) {
	const gap, leastHeightForHints, plateWidth = 16, 200, 230
	var hints paint.Rect
	if area.H >= leastHeightForHints {
		area.CutBottom(6)
		hints = area.CutBottom(hintLines * (paint.HintHeight + 4))
	}
	area.CutBottom(6)
	var plates paint.Rect
	if !v.area.Short() {
		// A plate stands half on its bench.
		area.CutTop(8)
		plates = paint.Rect{X: area.X, Y: area.Y, W: area.W, H: plateHeight}
		area.CutTop(plateHeight / 2)
	}
	v.bin = area
	for seat, h := range v.hands {
		half := binHalf{
			bench: area.Column(seat, match.MostSeats, gap),
			plate: plates.Column(seat, match.MostSeats, gap).Pad(16, 0),
			hints: hints.Column(seat, match.MostSeats, gap),
		}
		half.plate.W = min(half.plate.W, plateWidth)
		v.halves = append(v.halves, half)
		h.arrangeHalf(half)
	}
}

// arrangeHalf puts a seat's slots on its bench, and the buttons too if it has something to press them with.
func (h *hand) arrangeHalf(half binHalf) {
	const gap = 10
	top := half.bench.Inset(8)
	columns := len(h.offeredButtons())
	if !half.plate.Empty() {
		top = half.bench.Pad(16, 0)
		top.CutTop(half.plate.Bottom() + 6 - top.Y)
		top.CutBottom(17)
		columns = 1
	}
	if h.hasPointers() {
		width := float64(columns) * min(buttonWidth, top.W/4)
		h.stackButtons(top.CutRight(width), h.offeredButtons(), columns)
		top.CutRight(gap)
	}
	count := len(h.stock) / match.MostSeats
	for i := range count {
		h.slots = append(h.slots, top.Column(i, count, gap))
	}
}

// drawHalves draws what is under a team's slots.
func (v *View) drawHalves() {
	c := v.canvas
	for seat, half := range v.halves {
		h := v.hands[seat]
		scenery.Bench(c, half.bench)
		if !half.plate.Empty() {
			scenery.NamePlate{Seat: seat, Name: h.name}.Draw(c, half.plate)
		}
		if half.hints.Empty() {
			continue
		}
		for line, hints := range h.teamHints() {
			c.Hints(half.hints.Row(line, hintLines, 0), hints)
		}
	}
}
