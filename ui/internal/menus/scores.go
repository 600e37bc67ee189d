package menus

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scoreboard"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// scores shows the score tables, one at a time.
type scores struct {
	stage   *screen.Stage
	profile *profile.Profile
	games   catalog.Games
	// open shows a kept game.
	open func(id string)
	// shown is a table's place among them, and selected a line's in that table.
	shown, selected int
}

func (m *Menus) scores() screen.Screen {
	s := &scores{stage: m.Stage, profile: m.Profile, games: m.Games, open: m.openKept}
	page := m.Stage.NewPage("Scores", s.describe)
	page.Width = 820
	page.Subtitle = func() string { return "Choose a game to watch it" }
	return page
}

func (s *scores) describe(body paint.Rect) []widget.Panel {
	tables := s.profile.Scores.Get().Tables
	totals := widget.Button{ID: "statistics", Label: "Lifetime statistics", Do: func() {
		s.stage.Push(s.stage.NewPage("Lifetime statistics", s.describeStatistics))
	}}
	if len(tables) == 0 {
		const none = "No scores yet. Each mode, rule set, pack and set of options gets a table of its ten best games."
		return []widget.Panel{{Area: body, Rows: widget.Column(s.stage.Note(none), totals)}}
	}
	s.shown %= len(tables)
	table := tables[s.shown]
	note := fmt.Sprintf("%d of %d: %s", s.shown+1, len(tables), plaintext.Line(table.Detail))
	if match.HasEarlierRules(table.ID) {
		note += ". Earlier rules: new games have a table of their own."
	}
	choice := widget.Choice{
		Option: widget.Option{ID: "table", Label: "Table", Note: note},
		Value:  plaintext.Name(table.Title),
		Long:   true,
		Step: func(by int) {
			s.shown = (s.shown + by + len(tables)) % len(tables)
			s.selected = 0
		},
	}
	lines := widget.List{
		ID: "scores", Count: len(table.Entries), Selected: s.selected, CellHeight: widget.ButtonHeight, OneClick: true,
		Select: func(i int) { s.selected = i },
		Open:   func(i int) { s.open(table.Entries[i].Replay) },
		Draw: func(i int, r paint.Rect) {
			scoreboard.DrawLine(s.stage.Canvas, r.Pad(14, 0), s.games.Of(table.Kind()), table, i)
		},
	}
	return []widget.Panel{{Area: body, Rows: widget.Column(choice, lines, totals)}}
}

// describeStatistics puts the games' figures in two columns.
func (s *scores) describeStatistics(body paint.Rect) []widget.Panel {
	c := s.stage.Canvas
	var columns [2][]widget.Row
	for i, game := range s.games {
		heading := widget.Column(widget.Text{Text: game.Title, Style: c.Strong(22).In(c.Accent)})
		figures := widget.Figures(2, 28, game.Lifetime(s.profile.Totals.Get().Of(game.Kind))...)
		columns[i%2] = slices.Concat(columns[i%2], heading, figures)
	}
	panels := widget.Columns(body, columns[0], columns[1])
	for i, p := range panels {
		panels[i].Framed = true
		panels[i].Area.H = min(p.Area.H, widget.Height(c, p.Rows, p.Area.W)+2*widget.FramePadding)
	}
	return panels
}
