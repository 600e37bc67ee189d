package beltmenus

import (
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/puzzles"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// bookChoice is the page that lists the packs with puzzles, or those with orders.
type bookChoice struct {
	*Menus
	ofOrders bool
	rows     []bookRow
	selected int
}

// A bookRow is one pack on that page.
type bookRow struct {
	pack         *profile.Pack
	title, about string
	tally        puzzles.Tally
	sample       []conveyor.Block
	page         func() screen.Screen
}

const sampleSize = 3

// bookChoice opens over the list of a book, and puts the chosen one's in its place.
func (m *Menus) bookChoice(present puzzles.Book) screen.Screen {
	s := &bookChoice{Menus: m, ofOrders: present.OfOrders}
	s.gather()
	s.selected = max(0, slices.IndexFunc(s.rows, func(row bookRow) bool { return row.pack == present.Pack }))
	page := m.Stage.NewPage("Packs of puzzles", s.describe)
	if s.ofOrders {
		page.Title = "Packs of orders"
	}
	page.Width = 820
	page.OnEnter = s.gather
	page.Subtitle = func() string { return "Make more in the block editor." }
	return page
}

// gather lists the game's own first.
func (s *bookChoice) gather() {
	s.rows = nil
	if s.ofOrders {
		s.rows = append(s.rows, s.campaignRow())
	}
	for _, book := range s.Library.Books(s.ofOrders) {
		at := len(s.rows)
		if book.Pack.ID == profile.PuzzlePack && !s.ofOrders {
			at = 0
		}
		s.rows = slices.Insert(s.rows, at, s.rowOf(book))
	}
	s.selected = min(s.selected, len(s.rows)-1)
}

func (s *bookChoice) campaignRow() bookRow {
	campaign := puzzles.Campaign{Profile: s.Profile}
	chapters := profile.Campaign()
	return bookRow{
		title: "The campaign", about: "96 orders in eight chapters", tally: campaign.Tally(chapters...),
		sample: chapters[len(chapters)-1].Orders[0].Blocks,
		page:   func() screen.Screen { return s.orders(campaign.FirstUnsolved()) },
	}
}

func (s *bookChoice) rowOf(book puzzles.Book) bookRow {
	about := wording.Count(book.Len(), "puzzle")
	if book.OfOrders {
		about = wording.Count(book.Len(), "order")
	}
	if book.Pack.ID == "" {
		about += " · not kept"
	}
	return bookRow{
		pack: book.Pack, title: book.Title(), about: about, tally: book.Tally(),
		sample: sampleOf(book.Pack.Pack, book.OfOrders, sampleSize),
		page:   func() screen.Screen { return s.bookPage(book, book.FirstUnsolved()) },
	}
}

// sampleOf returns the first few blocks of a pack, or of its orders.
func sampleOf(pack conveyor.Pack, ofOrders bool, most int) (blocks []conveyor.Block) {
	if !ofOrders {
		pack.Entries = pack.Entries[:min(most, len(pack.Entries))]
		return pack.Blocks()
	}
	for _, order := range pack.Orders[:min(most, len(pack.Orders))] {
		blocks = append(blocks, order.Blocks...)
	}
	return blocks[:min(most, len(blocks))]
}

func (s *bookChoice) describe(body paint.Rect) []widget.Panel {
	const rowHeight = 68
	list := widget.List{
		ID: "books", Count: len(s.rows), Selected: s.selected, OneClick: true, CellHeight: rowHeight,
		Select: func(i int) { s.selected = i },
		Open:   s.open,
		Draw:   s.drawRow,
	}
	rows := func(paint.Rect) []widget.Row { return widget.Column(list) }
	return []widget.Panel{widget.Mounted(s.Stage.Canvas, scenery.Console, body, rows)}
}

func (s *bookChoice) open(i int) {
	s.Stage.Pop()
	s.Stage.Pop()
	s.Stage.Push(s.rows[i].page())
}

func (s *bookChoice) drawRow(i int, r paint.Rect) {
	const side, gap, roomyFrom = 44, 6, 480
	c := s.Stage.Canvas
	row := s.rows[i]
	r = r.Pad(12, 0).AtMost(r.W, side)
	shown := 1
	if r.W >= roomyFrom {
		shown = sampleSize
	}
	pictures := r.CutLeft(float64(shown) * (side + gap))
	for _, block := range row.sample[:min(shown, len(row.sample))] {
		scenery.Thumbnail(c, scenery.GridIn(c, pictures.CutLeft(side)), block, nil, scenery.NoEdge)
		pictures.CutLeft(gap)
	}
	r.CutLeft(gap)

	top := r.CutTop(24)
	stars := c.Note(13).To(paint.End)
	c.Write(top.CutRight(c.Measure(row.tally.StarsText(), stars)+4), row.tally.StarsText(), stars)
	color := c.Quiet
	if row.tally.Stars > 0 {
		color = c.Accent
	}
	c.Icon(paint.IconStar, top.CutRight(20).Middle(), 14, color)
	c.Write(top, row.title, c.Strong(17))
	c.Write(r, row.about, c.Note(13))
}
