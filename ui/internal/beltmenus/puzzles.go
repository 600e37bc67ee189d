package beltmenus

import (
	"fmt"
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

func (m *Menus) puzzles() screen.Screen {
	book := puzzles.Book{Profile: m.Profile}
	s := &shelves{Menus: m, book: book, selected: book.FirstUnsolved(), ways: map[conveyor.Block][]conveyor.Placement{}}
	page := m.Stage.NewPage("Puzzles", func(body paint.Rect) []widget.Panel {
		return []widget.Panel{widget.Mounted(m.Stage.Canvas, scenery.Rack, body, s.rows)}
	})
	page.Width = 1200
	page.Subtitle = func() string { return "Fill each in par parts. A hint costs a star." }
	return page
}

const (
	shelfHeight = 8
	// tagHeight is the room under the shelf for a puzzle's name and stars.
	tagHeight = 46
)

func (s *shelves) rows(inside paint.Rect) []widget.Row {
	c := s.Stage.Canvas
	all := s.book.All()
	width := min(128, inside.W/3-10)
	if c.Area.Short() {
		width = min(width, 100)
	}
	return widget.Column(widget.List{
		ID: "puzzles", Count: len(all), Selected: s.selected, OneClick: true,
		CellWidth: width, CellHeight: math.Round(width*0.76) + shelfHeight + tagHeight,
		Select: func(i int) { s.selected = i },
		Open:   func(i int) { s.Routes.Play(s.book.From(i)) },
		Ground: func(_ int, r paint.Rect) (restore func()) {
			r.CutBottom(tagHeight)
			// The extra pixel closes the cracks that rounding would leave between stretches.
			scenery.Plank(c, r.CutBottom(shelfHeight).Pad(-widget.Gap/2-0.5, 0))
			return func() {}
		},
		Draw: func(i int, r paint.Rect) { s.drawPuzzle(r, i+1, all[i]) },
	})
}

func (s *shelves) drawPuzzle(r paint.Rect, number int, puzzle conveyor.Entry) {
	c := s.Stage.Canvas
	stars := s.book.Stars(puzzle)
	tag := r.CutBottom(tagHeight).Pad(min(4, r.W/80), 4)
	c.Write(tag.CutTop(20), fmt.Sprint(number, ". ", puzzle.Name), c.Strong(13).To(paint.Centre))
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
