package beltmenus

import (
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/puzzles"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// packOrders is the page of a pack's orders, which are all on one board.
func (m *Menus) packOrders(book puzzles.Book, selected int) screen.Screen {
	slips := m.newSlips()
	rows := func(r paint.Rect) []widget.Row {
		list := slips.list(book, r.W, r.H)
		list.Selected = selected
		list.Select = func(i int) { selected = i }
		list.Open = func(i int) { m.playFrom(book, i) }
		return widget.Column(list)
	}
	page := m.listPage(book.Title(), book, func(body paint.Rect) []widget.Panel {
		return []widget.Panel{widget.Mounted(m.Stage.Canvas, scenery.NoticeBoard, body, rows)}
	})
	m.showStars(page, book)
	return page
}
