package menus

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/scoreboard"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// scores shows the score tables, one at a time.
type scores struct {
	stage   *screen.Stage
	profile *profile.Profile
	games   catalog.Games
	// open shows a kept game, and race starts a race against one.
	open, race func(id string)
	// shown is a table's place among them, and selected a line's in that table.
	shown, selected int
}

func (m *Menus) scores() screen.Screen {
	s := &scores{stage: m.Stage, profile: m.Profile, games: m.Games, open: m.openKept, race: m.Routes.RaceBest}
	page := m.Stage.NewPage("Scores", s.describe)
	page.Width = 1120
	page.Subtitle = func() string { return "Choose a game to watch it" }
	return page
}

func (s *scores) describe(body paint.Rect) []widget.Panel {
	c := s.stage.Canvas
	var table profile.Table
	if tables := s.profile.Scores.Get().Tables; len(tables) > 0 {
		s.shown %= len(tables)
		table = tables[s.shown]
	}
	panels := widget.Beside(&body, func(r paint.Rect) { drawPodium(c, r, table) })
	buttons := widget.Row{widget.Button{ID: "statistics", Label: "Lifetime statistics", Do: s.openStatistics}}
	if len(table.Entries) > 0 {
		race := func() { s.race(table.Entries[0].Replay) }
		buttons = append(buttons, widget.Button{ID: "race-best", Label: "Race your best", Do: race})
	}
	foot := widget.Panel{Area: body.CutBottom(widget.ButtonHeight), Rows: []widget.Row{buttons}}
	body.CutBottom(widget.Gap + 4)
	sheet := widget.Mounted(c, scenery.Paperwork, body, func(paint.Rect) []widget.Row {
		if table.ID == "" {
			const advice = "Play a game to its end. Each mode, rule set, pack and set of options gets a table of ten."
			return widget.Column(widget.Advice{Title: "No scores yet", Text: advice})
		}
		return widget.Column(s.tableChoice(table), s.lines(table))
	})
	return append(panels, sheet, foot)
}

func (s *scores) tableChoice(table profile.Table) widget.Choice {
	count := len(s.profile.Scores.Get().Tables)
	note := fmt.Sprintf("%d of %d: %s", s.shown+1, count, plaintext.Line(table.Detail))
	if match.HasEarlierRules(table.ID) {
		note += ". Earlier rules: new games have a table of their own."
	}
	return widget.Choice{
		Option: widget.Option{ID: "table", Label: "Table", Note: note},
		Value:  plaintext.Name(table.Title),
		Long:   true,
		Step: func(by int) {
			s.shown = (s.shown + by + count) % count
			s.selected = 0
		},
	}
}

func (s *scores) lines(table profile.Table) widget.List {
	c := s.stage.Canvas
	return widget.List{
		ID: "scores", Count: len(table.Entries), Selected: s.selected, CellHeight: widget.ButtonHeight, OneClick: true,
		Select: func(i int) { s.selected = i },
		Open:   func(i int) { s.open(table.Entries[i].Replay) },
		Ground: func(i int, r paint.Rect) (restore func()) {
			rule := paint.Rect{X: r.X, Y: r.Bottom() + widget.Gap/2, W: r.W, H: 1}
			c.Fill(rule, c.Edge)
			// The sheet is ruled below its last line too.
			for i == len(table.Entries)-1 && rule.Y < c.Area.H {
				rule.Y += r.H + widget.Gap
				c.Fill(rule, c.Edge)
			}
			return func() {}
		},
		Draw: func(i int, r paint.Rect) {
			scoreboard.DrawLine(c, r.Pad(min(14, r.W/40), 0), s.games.Of(table.Kind()), table, i)
		},
	}
}

// drawPodium puts the first three places of a table on their stacks of crates.
func drawPodium(c *paint.Canvas, r paint.Rect, table profile.Table) {
	for place, above := range scenery.Podium(c, r, len(table.Entries) > 0) {
		if place >= len(table.Entries) {
			return
		}
		above.CutBottom(6)
		plate := above.CutBottom(40).Pad(2, 0)
		scenery.Plate(c, plate)
		value := scoreboard.RankedValue(table, table.Entries[place])
		c.Write(plate.Pad(8, 0), value, c.Heading(17).To(paint.Centre))
	}
}
