package beltmenus

import (
	"math"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/puzzles"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// shelves is the page of the puzzles, which stand in rows on a rack.
type shelves struct {
	*Menus
	book     puzzles.Book
	selected int
	// ways has the solutions that have been shown so far.
	ways map[conveyor.Block][]conveyor.Placement
}

func (m *Menus) puzzles(book puzzles.Book, selected int) screen.Screen {
	s := &shelves{Menus: m, book: book, selected: selected, ways: map[conveyor.Block][]conveyor.Placement{}}
	page := m.listPage(book.Title(), book, func(body paint.Rect) []widget.Panel {
		return []widget.Panel{widget.Mounted(m.Stage.Canvas, scenery.Rack, body, s.rows)}
	})
	m.showStars(page, book)
	return page
}

const (
	// A pack with no more than fewPuzzles has room to show them larger.
	fewPuzzles  = 10
	shelfHeight = 8
	// tagHeight is the room under the shelf for a puzzle's name and stars.
	tagHeight = 46
)

func (s *shelves) rows(inside paint.Rect) []widget.Row {
	c := s.Stage.Canvas
	width := min(128, inside.W/3-10)
	switch {
	case c.Area.Short():
		width = min(width, 100)
	case s.book.Len() <= fewPuzzles:
		width = max(width, inside.W/5-10)
	}
	return widget.Column(widget.List{
		ID: "puzzles", Count: s.book.Len(), Selected: s.selected, OneClick: true,
		CellWidth: width, CellHeight: math.Round(width*0.76) + shelfHeight + tagHeight,
		Select: func(i int) { s.selected = i },
		Open:   func(i int) { s.playFrom(s.book, i) },
		Ground: func(_ int, r paint.Rect) (restore func()) {
			r.CutBottom(tagHeight)
			// The extra pixel closes the cracks that rounding would leave between stretches.
			scenery.Plank(c, r.CutBottom(shelfHeight).Pad(-widget.Gap/2-0.5, 0))
			return func() {}
		},
		Draw: s.drawPuzzle,
	})
}

func (s *shelves) drawPuzzle(place int, r paint.Rect) {
	c := s.Stage.Canvas
	puzzle := s.book.Pack.Entries[place]
	stars := s.book.StarsAt(place)
	tag := r.CutBottom(tagHeight).Pad(min(4, r.W/80), 4)
	c.Write(tag.CutTop(20), s.book.Label(place), c.Strong(13).To(paint.Centre))
	drawStars(c, tag.Pad(0, 1), stars)

	r.CutBottom(shelfHeight)
	r.CutTop(10)
	grid := scenery.GridIn(c, r)
	grid = c.GridAt(grid.Corner.Add(0, r.Bottom()-scenery.FrameOf(grid).Bottom()), grid.Cell)
	var parts []conveyor.Placement
	if stars > 0 {
		parts = s.way(puzzle.Block)
	}
	scenery.Thumbnail(c, grid, puzzle.Block, parts, scenery.NoEdge)
}

func (s *shelves) way(block conveyor.Block) []conveyor.Placement {
	if s.ways[block] == nil {
		s.ways[block] = block.BestWay()
	}
	return s.ways[block]
}

// drawStars draws those that a puzzle or an order has earned, and small ones for the rest, in the middle of a strip.
func drawStars(c *paint.Canvas, strip paint.Rect, earned int) {
	const gap = 2
	row := strip.AtMost(profile.MaxStars*(strip.H+gap)-gap, strip.H)
	for i := range profile.MaxStars {
		if i < earned {
			scenery.Star(c, row.Column(i, profile.MaxStars, gap), true)
		} else {
			c.Icon(paint.IconStar, row.Column(i, profile.MaxStars, gap).Middle(), strip.H*0.7, c.Edge)
		}
	}
}
