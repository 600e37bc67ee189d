package beltmenus

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/beltview"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/puzzles"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

func (m *Menus) puzzles() screen.Screen {
	stage := m.Stage
	book := puzzles.Book{Profile: m.Profile}
	selected := book.FirstUnsolved()
	page := stage.NewPage("Puzzles", func(body paint.Rect) []widget.Panel {
		all := book.All()
		list := widget.List{
			ID: "puzzles", Count: len(all), Selected: selected, OneClick: true,
			CellWidth: min(116, body.W/3-14), CellHeight: 140,
			Select: func(i int) { selected = i },
			Open:   func(i int) { m.Routes.Play(book.From(i)) },
			Draw: func(i int, r paint.Rect) {
				c := stage.Canvas
				c.Stars(r.CutBottom(26).Middle().Add(0, -4), 16, book.Stars(all[i]), profile.MaxStars)
				beltview.DrawThumbnail(c, r, all[i].Block, fmt.Sprint(i+1, ". ", all[i].Name), i == selected)
			},
		}
		return []widget.Panel{{Area: body, Rows: widget.Column(list)}}
	})
	page.Subtitle = func() string { return "Fill each in par parts. A hint costs a star." }
	return page
}
