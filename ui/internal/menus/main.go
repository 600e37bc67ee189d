package menus

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/beltview"
	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// A Record is a best score, and the pack and options that it is for.
type Record struct {
	paint.Figure
	Detail string
}

type mainMenu struct {
	stage   *screen.Stage
	profile *profile.Profile
	// menus makes the screens that this one leads to.
	menus *Menus

	menu  widget.Menu
	ticks int
	// These are worked out when the menu comes to the top.
	waiting     *replay.Replay
	waitingNote string
	records     []Record
	// minute is when the records were. Some are for one day, so they must not outlast midnight.
	minute int
	// These are where the parts around the buttons go. One that there is no room for is empty.
	logo, belt, recordsArea, hints paint.Rect
}

const continueID = "continue"

// Main returns the main menu.
func (m *Menus) Main() screen.Screen { return &mainMenu{stage: m.Stage, profile: m.Profile, menus: m} }

func (m *mainMenu) Enter() {
	before := m.waiting
	m.Refresh()
	if m.waiting != nil && m.waiting != before {
		m.menu.Focus(continueID)
	}
}

// Refresh leaves the focus where it is, since another tab saves its game every few seconds.
func (m *mainMenu) Refresh() {
	m.records = m.menus.Records()
	m.minute = m.menus.Now().Minute()
	m.waiting = m.profile.Unfinished()
	if m.waiting == nil {
		return
	}
	setup, result := m.waiting.Setup, m.waiting.Result
	m.waitingNote = setup.Name()
	if result != nil && !setup.Traits().Puzzles {
		m.waitingNote = wording.GameSoFar(setup.Name(), result.Score, result.Ticks)
	}
}

func (m *mainMenu) LayOut() { m.menu.LayOut(m.stage.Menus, m.describe) }

func (m *mainMenu) Update() {
	m.ticks++
	if m.menus.Now().Minute() != m.minute {
		m.Refresh()
	}
	m.menu.Update()
	in := m.stage.In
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

func (m *mainMenu) buttons(largeHeight, smallHeight float64) (rows []widget.Row) {
	menus := m.menus
	routes := menus.Routes
	addLarge := func(id, label, note string, do func()) {
		button := widget.Button{ID: id, Label: label, Note: note, Height: largeHeight, Do: do}
		rows = append(rows, widget.Row{button})
	}
	opens := func(id, label string, page func() screen.Screen) widget.Button {
		return widget.Button{ID: id, Label: label, Height: smallHeight, Do: func() { m.stage.Push(page()) }}
	}
	if m.waiting != nil {
		addLarge(continueID, "Continue", m.waitingNote, func() { routes.Continue(m.waiting) })
	}
	for _, game := range menus.Games {
		addLarge(string(game.Kind), game.Title, game.Blurb, func() { routes.SetUp(game.Kind) })
	}
	addLarge("editor", "Block editor", "Change the blocks, or make a pack of your own", routes.Editor)
	return append(rows,
		widget.Row{opens("scores", "Scores", menus.scores), opens("replays", "Replays", menus.replays)},
		widget.Row{opens("controls", "Controls", menus.controls), opens("settings", "Settings", menus.Settings)},
	)
}

func (m *mainMenu) drawRecord(area paint.Rect, r Record) {
	const size = 24
	c := m.stage.Canvas
	c.Figure(area.CutTop(paint.FigureHeight(size)), r.Figure, size, paint.Start)
	c.Paragraph(area.Moved(0, 2), r.Detail, c.Note(13))
}

func (m *mainMenu) describe() []widget.Panel {
	window := m.stage.Canvas.Area
	area := window.Pad(min(80, max(16, (window.W-560)/9)), min(28, window.H/30))
	m.belt = paint.Rect{}
	m.recordsArea = paint.Rect{}
	m.hints = paint.Rect{}
	if !window.Short() && window.H >= 640 && m.stage.In.Device != input.Touch {
		m.hints = area.CutBottom(paint.HintHeight)
		area.CutBottom(14)
	}
	large, small := 72.0, 48.0
	if area.H < 620 && m.waiting != nil || area.H < 540 {
		large, small = 56, widget.ButtonHeight
	}
	rows := m.buttons(large, small)
	height := widget.Height(m.stage.Canvas, rows, area.W)
	if window.Short() && !window.Upright() {
		m.logo = area.CutLeft(area.W*0.42).AtMost(area.W, 170)
		return []widget.Panel{{Area: area, Rows: rows, Centred: true}}
	}
	logoHeight := min(190, max(104, area.H-height))
	spare := area.H - logoHeight - height - 24
	if window.Wide() {
		column := area.CutLeft(min(440, area.W/2))
		area.CutLeft(area.W * 0.118)
		area.W = window.W - area.X
		m.belt = area.AtMost(area.W, 290)
		area = column
		m.recordsArea = paint.Rect{X: m.belt.X + 20, Y: m.belt.Bottom() + 36, W: m.belt.W - 40, H: 60}
	} else if spare >= 120 {
		m.belt = area.CutBottom(min(spare, 190))
		m.belt.X = 0
		m.belt.W = window.W
	}
	area = area.AtMost(440, logoHeight+height)
	m.logo = area.CutTop(logoHeight)
	return []widget.Panel{{Area: area, Rows: rows}}
}

func (m *mainMenu) Draw() {
	c := m.stage.Canvas
	m.drawLogo(m.logo)
	if !m.belt.Empty() {
		beltview.Demo{Blocks: beltview.DemoBlocks, Ticks: m.ticks}.DrawStrip(c, m.belt)
	}
	if area := m.recordsArea; !area.Empty() {
		area.W = min(area.W-20, 620)
		const leastWidth = 130
		shown := m.records[:min(len(m.records), int(area.W/leastWidth))]
		for i, record := range shown {
			m.drawRecord(area.Column(i, len(shown), 16), record)
		}
	}
	hints := m.stage.MenuHints("Open", "Quit")
	if host.InBrowser {
		hints = hints[:2]
	}
	c.Hints(m.hints, hints)
	m.menu.Draw()
}

func (m *mainMenu) drawLogo(r paint.Rect) {
	c := m.stage.Canvas
	unit := min(r.H/190, r.W/380)
	parts := r.CutTop(44 * unit)
	cell := max(16*unit, 9)
	for shape := range conveyor.Shape(conveyor.Shapes) {
		part := conveyor.Part{Shape: shape}
		_, size := part.Form().Bounds()
		scenery.Part(c, part, parts.CutLeft(float64(size.X)*cell).Middle(), cell)
		parts.CutLeft(cell * 1.2)
	}
	c.Write(r.CutTop(80*unit), "Conveyor", c.Heading(float64(int(74*unit))))
	r.CutTop(6 * unit)
	c.Write(r.CutTop(32*unit), "Fill the blocks before the belt runs out.", c.Note(max(14, 18*unit)))
}
