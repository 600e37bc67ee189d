package menus

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// A Record is a best score, with the pack and options that it is for, or how today's order stands.
type Record struct {
	paint.Figure
	Detail string
	// Done is for today's order, once it is solved.
	Done bool
}

type mainMenu struct {
	stage   *screen.Stage
	profile *profile.Profile
	// menus makes the screens that this one leads to.
	menus *Menus

	menu  widget.Menu
	ticks int
	// entered is false until the menu has first been filled in.
	entered bool
	// These are worked out when the menu comes to the top.
	waiting     *replay.Replay
	waitingNote string
	records     []Record
	today       Record
	// minute is when the records were. Some are for one day, so they must not outlast midnight.
	minute int
	layout mainLayout
}

const continueID = "continue"

// Main returns the main menu.
func (m *Menus) Main() screen.Screen { return &mainMenu{stage: m.Stage, profile: m.Profile, menus: m} }

func (m *mainMenu) Enter() {
	m.entered = true
	before := m.waiting
	m.Refresh()
	if m.waiting != nil && m.waiting != before {
		m.menu.Focus(continueID)
	}
}

// Refresh leaves the focus where it is, since another tab saves its game every few seconds.
func (m *mainMenu) Refresh() {
	m.records = m.menus.Records()
	m.today = m.menus.Today()
	m.minute = m.menus.Now().Minute()
	m.waiting = m.profile.Unfinished()
	if m.waiting == nil {
		return
	}
	setup, result := m.waiting.Setup, m.waiting.Result
	m.waitingNote = setup.Name()
	switch traits := setup.Traits(); {
	case result == nil, traits.Puzzles:
	case traits.Opposed:
		m.waitingNote = fmt.Sprintf("%s, after %s", setup.Name(), wording.Clock(result.Ticks))
	default:
		m.waitingNote = wording.GameSoFar(setup.Name(), result.Score, result.Ticks)
	}
}

func (m *mainMenu) LayOut() {
	// The game may start with a dialog, behind which the menu shows without having come to the top.
	if !m.entered {
		m.Enter()
	}
	m.menu.LayOut(m.stage.Menus, m.describe)
}

func (m *mainMenu) Update() {
	m.ticks++
	if m.menus.Now().Minute() != m.minute {
		m.Refresh()
	}
	m.menu.Update()
	in := m.stage.In
	if in.Shortcut == 'v' {
		m.menus.Routes.PasteReplay()
	}
	if m.stage.Moved() || host.InBrowser || !in.Nav.Has(input.Back) {
		return
	}
	quit := m.menus.Routes.Quit
	if in.Device == input.Gamepad {
		m.stage.Ask("Quit Conveyor?", "Everything is saved.", widget.Button{ID: "quit", Label: "Quit", Do: quit})
	} else {
		quit()
	}
}

// largeButtons are the ways to play.
func (m *mainMenu) largeButtons() (buttons []widget.Button) {
	routes := m.menus.Routes
	add := func(id, label, note string, do func()) {
		buttons = append(buttons, widget.Button{ID: id, Label: label, Note: note, Do: do})
	}
	if m.waiting != nil {
		add(continueID, "Continue", m.waitingNote, func() { routes.Continue(m.waiting) })
	}
	for _, game := range m.menus.Games {
		add(string(game.Kind), game.Title, game.Blurb, func() { routes.SetUp(game.Kind) })
	}
	add("two-players", "Two players", "A friend or a bot", routes.TwoPlayers)
	add("editor", "Block editor", "Change the blocks, or make a pack", routes.Editor)
	return buttons
}

func (m *mainMenu) smallButtons() widget.Row {
	menus := m.menus
	opens := func(id, label string, page func() screen.Screen) widget.Button {
		return widget.Button{ID: id, Label: label, Do: func() { m.stage.Push(page()) }}
	}
	return widget.Row{
		opens("scores", "Scores", menus.scores), opens("replays", "Replays", menus.replays),
		opens("controls", "Controls", menus.controls), opens("settings", "Settings", menus.Settings),
	}
}

func (m *mainMenu) describe() []widget.Panel {
	c := m.stage.Canvas
	large := m.largeButtons()
	m.layout = layOutMain(c.Area, m.stage.Free(), len(large), m.stage.In.Device != input.Touch)
	var rows []widget.Row
	for i, button := range large {
		// A finger has no focus to show it the usual choice.
		button.Primary = i == 0 && m.stage.In.Device == input.Touch
		button.Height = m.layout.buttonHeight
		if button.Height < leastForANote {
			button.Note = ""
		}
		rows = append(rows, widget.Row{button})
	}
	rows = slices.AppendSeq(rows, slices.Chunk(m.smallButtons(), m.layout.smallAcross))
	onEnamel := func() (restore func()) { return scenery.Console.Recolor(c) }
	panels := []widget.Panel{{Area: m.layout.buttons, Rows: rows, Gap: m.layout.gap, Ground: onEnamel}}
	if !m.layout.today.Empty() {
		_, area := splitToday(m.layout.today)
		play := widget.Button{ID: "today", Label: "Play", Do: m.menus.Routes.Today}
		if m.today.Done {
			play.Label = "Open"
		}
		panels = append(panels, widget.Panel{Area: area, Rows: widget.Column(play)})
	}
	return panels
}

// Occupied is part of screen.Occupant. The menu can spare the factory, below today's order.
func (m *mainMenu) Occupied() (areas []paint.Rect, spare paint.Rect) {
	const margin = 6
	l := m.layout
	spare = l.factory
	spare.CutTop(l.today.Bottom())
	return []paint.Rect{l.buttons, l.hints, l.today}, spare.Inset(margin)
}
