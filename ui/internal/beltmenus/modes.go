package beltmenus

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/chooser"
	"github.com/conveyor/conveyor/ui/internal/lesson"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/puzzles"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/theme"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// modes is the page with a card for each way to play.
type modes struct {
	*Menus
	page    *screen.Page
	chooser *chooser.Chooser

	// progress and choices take a moment to work out, so that is done on entering and once a minute.
	progress map[conveyor.Mode]widget.Progress
	choices  string
	minute   int
}

// Modes returns Conveyor's first page, with the focus on the mode that was played last.
func (m *Menus) Modes(c *chooser.Chooser) screen.Screen {
	s := &modes{Menus: m, chooser: c}
	s.page = m.Stage.NewPage("Conveyor", s.describe)
	s.page.Width = 1200
	s.page.Subtitle = s.subtitle
	s.page.Hints = s.hints
	s.page.OnEnter = s.refresh
	s.page.OnTick = s.tick
	c.Load()
	s.page.Menu.Focus(modeID(conveyor.Mode(c.Value(match.ModeKey))))
	return s.page
}

func modeID(mode conveyor.Mode) string { return "mode/" + string(mode) }

func (s *modes) refresh() {
	s.chooser.Load()
	s.progress = s.allProgress()
	s.choices = s.setupFor(conveyor.Arcade).Table().Detail
	s.minute = s.Now().Minute()
}

func (s *modes) tick() {
	// Midnight changes the day's order and the day's belt.
	if s.Now().Minute() != s.minute {
		s.refresh()
	}
	if s.Stage.In.Typed('o') {
		s.openOptions()
	}
}

// setupFor returns the game that a mode would start now, with the player's pack and options.
func (s *modes) setupFor(mode conveyor.Mode) match.Setup {
	// Every mode is a valid value.
	setup, _ := s.chooser.Chosen.With(match.ModeKey, string(mode))
	return s.chooser.WithDefaults(setup.Pruned())
}

func (s *modes) subtitle() string {
	if s.Stage.Canvas.Area.W < 1000 {
		return ""
	}
	return s.choices
}

func (s *modes) hints() []paint.Hint {
	options := paint.Hint{Keys: s.Stage.In.Either("O", ""), Does: "Options"}
	return append(s.Stage.MenuHints("Play", "Back"), options)
}

func (s *modes) describe(body paint.Rect) []widget.Panel {
	c := s.Stage.Canvas
	large := []widget.Card{
		s.card(conveyor.Arcade, "Arcade", "Fill fast, and waste no parts."),
		s.card(conveyor.Contract, "Contract", "No clock. Use what you are dealt."),
		s.card(conveyor.DailyOrder, "Today's order", "One answer, the same for all."),
	}
	small := []widget.Card{
		s.card(conveyor.Orders, "Orders", "96 puzzles in eight chapters."),
		s.card(conveyor.Puzzles, "Puzzles", "One block, the fewest parts."),
		s.card(conveyor.Shift, "Shift", "Three minutes. Waste costs time."),
		s.card(conveyor.Zen, "Zen", "The belt waits for you."),
	}
	buttons := widget.Row{
		widget.Button{ID: modeID(conveyor.Daily), Label: "Daily belt", Do: func() { s.open(conveyor.Daily) }},
		widget.Button{ID: "lessons", Label: "How to play", Do: s.offerLessons},
		widget.Button{ID: "options", Label: "Options", Do: s.openOptions},
	}
	if c.Area.Upright() {
		s.page.Reserved = 0
		return []widget.Panel{widget.Shelf(c, body, large, small, buttons)}
	}
	header, _, _ := s.page.Areas()
	corner := header.CutRight(min(440, header.W*0.62))
	s.page.Reserved = corner.W + widget.Gap
	return []widget.Panel{widget.Shelf(c, body, large, small), {Area: corner, Rows: []widget.Row{buttons}}}
}

func (s *modes) card(mode conveyor.Mode, title, note string) widget.Card {
	c := s.Stage.Canvas
	look := cardLooks[mode]
	return widget.Card{
		ID: modeID(mode), Title: title, Note: note, Progress: s.progress[mode],
		Ground:  c.Inset.Mix(c.Piece(look.hue, theme.NoLevel), 0.5),
		Picture: func(r paint.Rect) { look.draw(easel{c, s.Now()}, r) },
		Do:      func() { s.open(mode) },
	}
}

// open leads to a mode, by way of its lesson the first time.
func (s *modes) open(mode conveyor.Mode) {
	s.chooser.Set(match.ModeKey, string(mode))
	s.afterLesson(mode, func() { s.start(mode) })
}

func (s *modes) start(mode conveyor.Mode) {
	switch mode {
	case conveyor.Contract:
		s.Stage.Push(s.contract(s.chooser))
	case conveyor.DailyOrder:
		s.Stage.Push(s.calendar(s.today()))
	case conveyor.Orders:
		s.Stage.Push(s.orders(puzzles.Campaign{Profile: s.Profile}.FirstUnsolved()))
	case conveyor.Puzzles:
		book := puzzles.BuiltIn(s.Profile)
		s.Stage.Push(s.puzzles(book, book.FirstUnsolved()))
	default:
		s.Routes.Play(s.chooser.Setup)
	}
}

func (s *modes) openOptions() { s.Stage.Push(s.options(s.chooser)) }

func (s *modes) offerLessons() {
	s.Stage.ShowDialog("How to play", func() (rows []widget.Row) {
		height := min(64, s.Stage.Canvas.Area.H/6.4)
		for _, taught := range lesson.All() {
			rows = append(rows, widget.Row{s.Stage.Closing(widget.Button{
				ID: "lesson/" + taught.Name, Label: taught.Title, Note: taught.About, Height: height,
				Do: func() { s.Routes.Teach(taught, nil) },
			})})
		}
		return append(rows, widget.Row{s.Stage.Cancel()})
	})
}
