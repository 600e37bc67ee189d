package widget

import (
	"slices"

	"github.com/conveyor/conveyor/ui/internal/paint"
)

// Shelf lays out cards to fill an area, the large ones first, with any other rows under them.
// A wide area has a row of each size, and a tall one has the large cards one above another.
func Shelf(c *paint.Canvas, area paint.Rect, large, small []Card, under ...Row) Panel {
	const roomyGap = 18
	panel := Panel{Area: area, Gap: Gap}
	if area.W > 600 && area.H > 440 {
		panel.Gap = roomyGap
	}
	room := area.H
	for _, row := range under {
		room -= row.height(c, area.W) + panel.Gap
	}
	if area.H > area.W {
		panel.Rows = tallShelf(room, panel.Gap, large, small)
	} else {
		panel.Rows = wideShelf(min(room-panel.Gap, area.W*0.62), large, small)
	}
	panel.Rows = append(panel.Rows, under...)
	return panel
}

func wideShelf(room float64, large, small []Card) []Row {
	const largeShare, leastRoom = 0.58, 200
	room = max(room, leastRoom)
	return []Row{cardRow(large, room*largeShare), cardRow(small, room*(1-largeShare))}
}

func tallShelf(room, gap float64, large, small []Card) (rows []Row) {
	const smallAcross, leastLarge = 2, 88
	smallRows := float64((len(small) + smallAcross - 1) / smallAcross)
	largeRows := float64(len(large))
	room -= gap * (largeRows + smallRows - 1)
	largeHeight := max(leastLarge, room/(largeRows+smallRows))
	smallHeight := max(ButtonHeight+Gap, (room-largeRows*largeHeight)/max(smallRows, 1))
	for some := range slices.Chunk(large, 1) {
		rows = append(rows, cardRow(some, largeHeight))
	}
	for some := range slices.Chunk(small, smallAcross) {
		rows = append(rows, cardRow(some, smallHeight))
	}
	return rows
}

func cardRow(cards []Card, height float64) (row Row) {
	for _, card := range cards {
		card.Height = height
		row = append(row, card)
	}
	return row
}
