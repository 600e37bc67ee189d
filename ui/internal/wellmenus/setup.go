// Package wellmenus is the menus that only Tetris has: its set-up screen, custom rules and handling.
package wellmenus

import (
	"slices"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/chooser"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// Routes is the ways out of this package.
type Routes struct {
	// Play starts a game, and WatchBot lets the bot play it.
	Play, WatchBot func(match.Setup)
	// Paint opens the board painter, and Paste opens it on what is on the clipboard.
	Paint, Paste func()
}

type setUp struct {
	page    *screen.Page
	chooser *chooser.Chooser
	stage   *screen.Stage
	routes  Routes
	// bests, and the table of the chosen game, take a moment to work out, so that is done only after a change.
	bests map[tetris.Rules]string
	table profile.Table
}

// SetUp returns Tetris's set-up screen.
func SetUp(c *chooser.Chooser, routes Routes) screen.Screen {
	s := &setUp{chooser: c, stage: c.Stage, routes: routes}
	s.page = c.Stage.NewPage("Tetris", s.describe)
	s.page.Width = 1200
	s.page.OnEnter = s.load
	s.page.Hints = s.hints
	s.page.OnTick = s.takePaste
	s.page.Menu.Focus(s.startButton().ID)
	return s.page
}

func (s *setUp) load() {
	s.chooser.Load()
	s.findBests()
}

func (s *setUp) takePaste() {
	if s.stage.In.Shortcut == 'v' {
		s.routes.Paste()
	}
}

func (s *setUp) play() { s.routes.Play(s.chooser.Setup) }

func (s *setUp) startButton() widget.Button { return s.chooser.StartButton(s.play) }

func (s *setUp) hints() []paint.Hint {
	if s.page.Menu.Focused() == cardID(s.rules()) {
		return s.stage.MenuHints("Play", "Back")
	}
	return s.stage.MenuHints("Select", "Back")
}

func (s *setUp) describe(body paint.Rect) []widget.Panel {
	if body.W < 520 || body.H > body.W {
		return s.oneColumn(body)
	}
	header, _, _ := s.page.Areas()
	corner := header.CutRight(min(620, header.W-150))
	s.page.Reserved = corner.W + widget.Gap
	return append(s.twoColumns(body), widget.Panel{Area: corner, Rows: []widget.Row{s.otherButtons()}})
}

// twoColumns has the cards in a row, over the options and the sheet of rules.
func (s *setUp) twoColumns(body paint.Rect) []widget.Panel {
	const roomyGap, optionsHeight, leastCards, tallestCards = 18, 300, 96, 320
	const leastSheet = 90
	gap := float64(widget.Gap)
	if body.W > 900 && body.H > 440 {
		gap = roomyGap
	}
	cards := body.CutTop(min(max(body.H-gap-optionsHeight, leastCards, body.H/3), tallestCards))
	body.CutTop(gap)
	// The columns line up with the cards.
	left := body.CutLeft(max(268, 2*(body.W+gap)/float64(len(s.bests))-gap))
	body.CutLeft(max(gap, 12))
	options := withFewerNotes(s.options())
	start := s.startButton()
	sheet := widget.Picture{Height: body.H, Draw: s.drawSheet}
	var beside []widget.Row
	if body.H >= optionsHeight-widget.Gap {
		options = slices.Insert(options, 0, widget.Row{start})
	} else {
		// The options have to scroll, and Start must stay in sight.
		beside = widget.Column(start)
		sheet.Height = max(leastSheet, body.H-start.Height-widget.Gap)
	}
	return []widget.Panel{
		{Area: cards, Rows: []widget.Row{s.cards(cards.H)}, Gap: gap},
		{Area: left, Rows: options},
		{Area: body, Rows: append(beside, widget.Row{sheet})},
	}
}

// withFewerNotes leaves a note on the mode alone, if there are more options than fit with theirs.
func withFewerNotes(options []widget.Row) []widget.Row {
	const mostWithNotes = 3
	if len(options) <= mostWithNotes {
		return options
	}
	for _, row := range options[1:] {
		if choice, isChoice := row[0].(widget.Choice); isChoice {
			choice.Note = ""
			row[0] = choice
		}
	}
	return options
}

// oneColumn keeps Start in sight at the bottom, and scrolls the rest.
func (s *setUp) oneColumn(body paint.Rect) []widget.Panel {
	const largeCards, sheetHeight = 2, 260
	s.page.Reserved = 0
	start := s.startButton()
	footer := widget.Panel{Area: body.CutBottom(start.Height), Rows: widget.Column(start)}
	body.CutBottom(widget.Gap)
	height := min(max(body.H*0.19, body.W*0.27, 100), 190)
	rows := slices.Concat(
		[]widget.Row{s.cards(height * 1.15)[:largeCards], s.cards(height)[largeCards:]},
		s.options(),
		slices.Collect(slices.Chunk(s.otherButtons(), 2)),
		[]widget.Row{{widget.Picture{Height: sheetHeight, Draw: s.drawSheet}}},
	)
	return []widget.Panel{{Area: body, Rows: rows}, footer}
}

// options is the mode, and whatever else the rule set leaves to the player.
func (s *setUp) options() (rows []widget.Row) {
	set := func(key, text string) {
		s.chooser.Set(key, text)
		s.findBests()
	}
	for _, choice := range s.chooser.Choices(set) {
		switch choice.ID {
		case match.RulesKey:
			// The cards choose it.
		case match.LinesKey:
			// It is part of the mode, which is the first row.
			rows = slices.Insert(rows, 1, widget.Row{choice})
		default:
			rows = append(rows, widget.Row{choice})
		}
	}
	return rows
}

func (s *setUp) otherButtons() widget.Row {
	return widget.Row{
		widget.Button{ID: "custom", Label: "Custom rules", Do: func() { s.stage.Push(s.customPage()) }},
		widget.Button{ID: "handling", Label: "Handling", Do: func() {
			s.stage.Push(Handling(s.stage, s.chooser.Profile, 0))
		}},
		widget.Button{ID: "painter", Label: "Board painter", Do: s.routes.Paint},
		widget.Button{ID: "bot", Label: "Watch the bot", Do: func() { s.routes.WatchBot(s.chooser.Setup) }},
	}
}
