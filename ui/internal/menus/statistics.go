package menus

import (
	"slices"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is the page of lifetime statistics.

func (s *scores) openStatistics() {
	page := s.stage.NewPage("Lifetime statistics", s.describeStatistics)
	page.Width = 1200
	s.stage.Push(page)
}

// describeStatistics gives each game a clipboard, or has them share one in a narrow window.
func (s *scores) describeStatistics(body paint.Rect) []widget.Panel {
	const gap = 20
	c := s.stage.Canvas
	panels := widget.Beside(&body, s.drawGames)
	sheets := [][]catalog.Entry{s.games}
	if body.W >= widget.TwoColumns {
		sheets = slices.Collect(slices.Chunk([]catalog.Entry(s.games), (len(s.games)+1)/2))
	}
	for i, games := range sheets {
		column := body.Column(i, len(sheets), gap)
		panels = append(panels, widget.Hung(c, scenery.Paperwork, &column, func(paint.Rect) (rows []widget.Row) {
			for _, game := range games {
				rows = append(rows, s.lifetimeOf(game)...)
			}
			return rows
		}))
	}
	return panels
}

func (s *scores) lifetimeOf(game catalog.Entry) []widget.Row {
	c := s.stage.Canvas
	heading := widget.Text{Text: game.Title, Style: c.Heading(26).In(c.Accent)}
	rule := widget.Picture{Height: 2, Draw: func(r paint.Rect) { c.Fill(r, c.Edge) }}
	size := 30.0
	if c.Area.Upright() || c.Area.Short() {
		size = 23
	}
	figures := widget.Figures(2, size, game.Lifetime(s.profile.Totals.Get().Of(game.Kind))...)
	return append(widget.Column(heading, rule), figures...)
}

// drawGames has a crate for each game that has been played, and a gold one for each that heads a table.
func (s *scores) drawGames(r paint.Rect) {
	c := s.stage.Canvas
	played := 0
	for _, game := range s.games {
		played += int(s.profile.Totals.Get().Of(game.Kind)[profile.GamesKey])
	}
	legend := r.CutBottom(30)
	scenery.Stockpile(c, r, max(0, played), len(s.profile.Scores.Get().Tables))
	c.Write(legend.Moved(0, 6), "A crate for each game, and gold for a record", c.Note(14).To(paint.Centre))
}
