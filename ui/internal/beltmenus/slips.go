package beltmenus

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/puzzles"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// slips draws orders as slips of paper that are pinned to a board.
type slips struct {
	canvas *paint.Canvas
	// solutions has those of the orders that have been shown so far, by their IDs. It is nil where there is none.
	solutions map[string][][]conveyor.Placement
}

const orderListID = "orders"

func (m *Menus) newSlips() slips {
	return slips{canvas: m.Stage.Canvas, solutions: map[string][][]conveyor.Placement{}}
}

// list shows a book's orders. If it is told its room, it fills that.
func (s slips) list(book puzzles.Book, width, room float64) widget.List {
	list := widget.List{
		ID: orderListID, Count: book.Len(), OneClick: true,
		CellWidth: 126, CellHeight: 100,
		Ground: s.pinUp,
		Draw:   func(i int, r paint.Rect) { s.draw(book, i, r) },
	}
	if s.canvas.Area.Short() {
		list.CellWidth = 160
		return list
	}
	const wideFrom, across = 600, 4
	list.CellHeight = 110
	if width >= wideFrom {
		list.CellWidth = width/across - 2*widget.Gap
		list.CellHeight = min(max(fitting(room, (list.Count+across-1)/across), 112), 170)
	}
	return list
}

func (s slips) pinUp(i int, cell paint.Rect) (restore func()) {
	slip := cell.Inset(5)
	restore = scenery.Slip(s.canvas, slip)
	scenery.Pin(s.canvas, slip.Part(0.5, 0, 0, 0).Corner().Add(0, 5), i)
	return restore
}

// solution returns the parts in each block of an order, or nil.
func (s slips) solution(order conveyor.Order) [][]conveyor.Placement {
	id := order.ID()
	if _, known := s.solutions[id]; !known {
		s.solutions[id] = order.Solve().Solution
	}
	return s.solutions[id]
}

func (s slips) draw(book puzzles.Book, i int, r paint.Rect) {
	c := s.canvas
	order := book.Pack.Orders[i]
	stars := book.StarsAt(i)
	solution := s.solution(order)
	name := c.Strong(13).To(paint.Centre)
	if r.W > 200 {
		name.Size = 15
	}
	r.CutTop(10)
	r = r.Pad(max(9, r.W/16), r.H*0.08)
	foot := r.CutBottom(name.Size + 3)
	if solution == nil {
		c.Write(foot, "No solution", c.Note(13).To(paint.Centre))
	} else {
		drawStars(c, foot, stars)
	}
	c.Write(r.CutBottom(name.Size*1.7), book.Label(i), name)

	const gap = 4
	side := min(r.H, (r.W+gap)/float64(len(order.Blocks))-gap)
	row := r.AtMost((side+gap)*float64(len(order.Blocks))-gap, side)
	for n, block := range order.Blocks {
		var parts []conveyor.Placement
		if stars > 0 && solution != nil {
			parts = solution[n]
		}
		scenery.Thumbnail(c, scenery.GridIn(c, row.Column(n, len(order.Blocks), gap)), block, parts, scenery.NoEdge)
	}
}
