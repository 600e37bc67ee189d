// Package wellmenus is the menus that only Tetris has: its set-up screen, custom rules and handling.
package wellmenus

import (
	"fmt"
	"strings"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/chooser"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// Routes is the ways out of this package.
type Routes struct {
	// Play starts a game, and WatchBot lets the bot play it.
	Play, WatchBot func(match.Setup)
}

type setUp struct {
	chooser *chooser.Chooser
	stage   *screen.Stage
	routes  Routes
}

// SetUp returns Tetris's set-up screen.
func SetUp(c *chooser.Chooser, routes Routes) screen.Screen {
	s := &setUp{chooser: c, stage: c.Stage, routes: routes}
	page := c.Stage.NewPage("Tetris", s.describe)
	page.OnEnter = c.Load
	return page
}

func (s *setUp) startButton() widget.Button {
	return s.chooser.StartButton(func() { s.routes.Play(s.chooser.Setup) })
}

func (s *setUp) describe(body paint.Rect) []widget.Panel {
	changes := s.chooser.Setup.CustomRules()
	custom := widget.Button{
		ID: "custom", Label: "Custom rules", Note: "Change any rule; its scores are kept apart",
		Do: func() { s.stage.Push(s.customPage()) },
	}
	if len(changes) > 0 {
		custom.Note = wording.Count(len(changes), "rule") + " changed"
	}
	watch := widget.Button{
		ID: "bot", Label: "Watch the bot", Note: "It plays these choices by pressing the same buttons",
		Do: func() { s.routes.WatchBot(s.chooser.Setup) },
	}
	var summary []widget.Panel
	if body.H >= 530 && body.W >= 800 {
		summary = []widget.Panel{{Area: body.CutBottom(92), Rows: s.summary(), Framed: true, Centred: true}}
		body.CutBottom(widget.Gap)
	}
	beside := append(s.chooser.BestScores(), widget.Column(custom, watch)...)
	return append(widget.Columns(body, s.options(changes), beside), summary...)
}

func (s *setUp) options(changes []match.Change) []widget.Row {
	rows := widget.Column(s.startButton())
	for _, choice := range s.chooser.Choices(s.set) {
		if choice.ID == match.RulesKey && len(changes) > 0 {
			choice.Note = describeChanges(changes)
		}
		rows = append(rows, widget.Row{choice})
	}
	return rows
}

func describeChanges(changes []match.Change) string {
	var names []string
	for _, change := range changes {
		names = append(names, change.String())
	}
	return fmt.Sprintf("Custom: %s.", strings.Join(names, ", "))
}

// set changes an option. Another rule set comes with the options that it last had.
func (s *setUp) set(key, text string) {
	if key != match.RulesKey {
		s.chooser.Set(key, text)
		return
	}
	s.chooser.Profile.Settings.Update(func(settings *profile.Settings) { settings.SwitchRules(text) })
	s.chooser.Load()
}

// summary is the rules at a glance, for a player who knows the names.
func (s *setUp) summary() []widget.Row {
	var figures []paint.Figure
	for _, option := range s.chooser.Setup.CustomOptions() {
		if option.Headline {
			figures = append(figures, widget.Captioned(option.Label, wording.Capital(s.chooser.Value(option.Key))))
		}
	}
	return widget.Figures(len(figures), 20, figures...)
}
