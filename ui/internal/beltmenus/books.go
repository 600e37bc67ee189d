package beltmenus

import (
	"fmt"

	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/puzzles"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is what the lists of puzzles and of orders have in common.

// bookPage returns the list of a book, with one of its places selected.
func (m *Menus) bookPage(book puzzles.Book, selected int) screen.Screen {
	if book.OfOrders {
		return m.packOrders(book, selected)
	}
	return m.puzzles(book, selected)
}

// listPage returns a page with the way to other packs in its header. The book has no Pack for the campaign.
func (m *Menus) listPage(title string, book puzzles.Book, body func(paint.Rect) []widget.Panel) *screen.Page {
	const buttonWidth = 72
	choose := func() { m.Stage.Push(m.bookChoice(book)) }
	page := m.Stage.NewPage(title, nil)
	page.Width = 1200
	page.Body = func(area paint.Rect) []widget.Panel {
		buttons := widget.Row{widget.Button{ID: "packs", Label: "Packs", Do: choose}}
		if book.Pack != nil && book.Pack.ID == "" {
			buttons = append(buttons, widget.Button{ID: "keep", Label: "Keep", Do: func() { m.keepOpenBook(book) }})
		}
		header, _, _ := page.Areas()
		corner := header.CutRight(float64(len(buttons))*(max(buttonWidth, header.W/10)+widget.Gap) - widget.Gap)
		page.Reserved = corner.W + widget.Gap
		return append(body(area), widget.Panel{Area: corner, Rows: []widget.Row{buttons}})
	}
	page.OnTick = func() {
		if m.Stage.In.Typed('p') {
			choose()
		}
	}
	page.Hints = func() []paint.Hint {
		return append(m.Stage.MenuHints("Play", "Back"), paint.Hint{Keys: m.Stage.In.Either("P", ""), Does: "Packs"})
	}
	return page
}

// showStars gives a list its subtitle. A big pack takes a moment to add up, so that is done on entering.
func (m *Menus) showStars(page *screen.Page, book puzzles.Book) {
	var tally puzzles.Tally
	page.OnEnter = func() { tally = book.Tally() }
	page.Subtitle = func() string { return m.aboutStars(tally) }
}

func (m *Menus) aboutStars(tally puzzles.Tally) string {
	const roomyFrom = 560
	if m.Stage.Canvas.Area.W < roomyFrom {
		return fmt.Sprintf("%s stars", tally.StarsText())
	}
	return fmt.Sprintf("%s stars. A hint costs a star.", tally.StarsText())
}

func (m *Menus) keepOpenBook(book puzzles.Book) {
	book.Pack = m.keep(book.Pack.Pack)
	m.Stage.Pop()
	m.Stage.Push(m.bookPage(book, book.FirstUnsolved()))
}

// playFrom starts a book at a place, but asks first if that is an order with no solution.
func (m *Menus) playFrom(book puzzles.Book, place int) {
	start := func() {
		m.Library.Open(book.Pack)
		m.Routes.Play(book.From(place))
	}
	if book.Solvable(place) {
		start()
		return
	}
	m.Stage.Ask(book.Name(place), "This order has no solution, so it can earn no stars.",
		widget.Button{ID: "try-it", Label: "Try it anyway", Do: start})
}
