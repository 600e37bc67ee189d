package ui

import (
	"cmp"
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/beltview"
	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

type mainMenu struct {
	*app
	menu  widget.Menu
	ticks int
	// These are worked out when the menu comes to the top.
	waiting     *replay.Replay
	waitingNote string
	best, daily record
	// The rest are areas.
	logo, belt, records, hints paint.Rect
}

// demoBlocks ride the belt beside the menu.
var demoBlocks = []conveyor.Block{0x9BD8, 0x1B9E, 0x8D73, 0x666F, 0x3E98}

func (a *app) mainMenu() *mainMenu { return &mainMenu{app: a} }

func (m *mainMenu) refresh() {
	before := m.waiting
	if m.waiting = m.profile.Unfinished(); m.waiting != nil {
		if m.waiting != before {
			m.menu.Focus("Continue")
		}
		m.waitingNote = gameName(m.waiting.Setup)
		if result := m.waiting.Result; result != nil && !m.waiting.Conveyor.Mode.Traits().Still {
			m.waitingNote += fmt.Sprintf(", score %s after %s", wording.Number(result.Score), wording.Clock(result.Ticks))
		}
	}
	m.best = m.recordOf("Best arcade", conveyor.Arcade)
	m.daily = m.recordOf("Daily belt", conveyor.Daily)
}

// A record is a best score, and the pack and options that it is for.
type record struct {
	paint.Figure
	detail string
}

// recordOf finds the best score of a mode, with the pack and the overhang that the player has chosen.
func (m *mainMenu) recordOf(caption string, mode conveyor.Mode) record {
	setup := m.settings().LastSetup(replay.Conveyor)
	setup.Conveyor.Mode = mode
	setup = m.complete(setup)
	return record{figure(caption, cmp.Or(m.bestOf(setup), "No score yet")), profile.TableFor(setup).Detail}
}

func (m *mainMenu) drawRecord(area paint.Rect, r record) {
	const size = 24
	c := &m.canvas
	c.Figure(area.CutTop(paint.FigureHeight(size)), r.Figure, size, paint.Start)
	c.Paragraph(area.Moved(0, 2), r.detail, c.Note(13))
}

func (m *mainMenu) update(live bool) {
	if live {
		m.ticks++
	} else if m.top() == screen(m) {
		m.refresh()
	}
	m.menu.Update(&m.env, m.describe)
	switch {
	case m.moved || host.InBrowser || !m.in.Nav.Has(input.Back):
	case m.in.Device == input.Gamepad:
		m.ask("Quit Conveyor?", "Everything is saved.", widget.Button{Label: "Quit", Do: func() { m.quitting = true }})
	default:
		m.quitting = true
	}
}

func (m *mainMenu) describe() []widget.Panel {
	window := m.canvas.Area
	area := window.Pad(min(80, max(16, (window.W-560)/9)), min(28, window.H/30))
	m.belt, m.records, m.hints = paint.Rect{}, paint.Rect{}, paint.Rect{}
	if !window.Short() && window.H >= 640 && m.in.Device != input.Touch {
		m.hints = area.CutBottom(paint.HintHeight)
		area.CutBottom(14)
	}
	large, small := 72.0, 48.0
	if area.H < 620 && m.waiting != nil || area.H < 540 {
		large, small = 56, widget.ButtonHeight
	}
	rows := m.buttons(large, small)
	height := widget.Height(&m.canvas, rows, area.W)
	if window.Short() && !window.Upright() {
		m.logo = area.CutLeft(area.W*0.42).AtMost(area.W, 170)
		return []widget.Panel{{Area: area, Rows: rows, Centred: true}}
	}
	logoHeight := min(190, max(104, area.H-height))
	if spare := area.H - logoHeight - height - 24; window.Wide() {
		column := area.CutLeft(min(440, area.W/2))
		area.CutLeft(area.W * 0.118)
		area.W = window.W - area.X
		m.belt, area = area.AtMost(area.W, 290), column
		m.records = paint.Rect{X: m.belt.X + 20, Y: m.belt.Bottom() + 36, W: m.belt.W - 40, H: 60}
	} else if spare >= 120 {
		m.belt = area.CutBottom(min(spare, 190))
		m.belt.X, m.belt.W = 0, window.W
	}
	area = area.AtMost(440, logoHeight+height)
	m.logo = area.CutTop(logoHeight)
	return []widget.Panel{{Area: area, Rows: rows}}
}

func (m *mainMenu) buttons(large, small float64) (rows []widget.Row) {
	job := func(label, note string, do func()) {
		rows = append(rows, widget.Row{widget.Button{Label: label, Note: note, Height: large, Do: do}})
	}
	opens := func(label string, page func() *page) widget.Button {
		return widget.Button{Label: label, Height: small, Do: func() { m.push(page()) }}
	}
	if m.waiting != nil {
		job("Continue", m.waitingNote, func() { m.resume(m.waiting) })
	}
	job("Conveyor", "Arcade, Shift, Zen, Puzzles and the daily belt", func() { m.push(m.conveyorSetup()) })
	job("Tetris", "Modern, Basic, Classic, Master and HATETRIS", func() { m.push(m.tetrisSetup()) })
	job("Block editor", "Change the blocks, or make a pack of your own", m.reopenEditor)
	return append(rows,
		widget.Row{opens("Scores", m.scoresPage), opens("Replays", m.replaysPage)},
		widget.Row{opens("Controls", m.controlsPage), opens("Settings", m.settingsPage)},
	)
}

func (m *mainMenu) draw() {
	c := &m.canvas
	m.drawLogo(m.logo)
	if !m.belt.Empty() {
		beltview.DrawDemo(c, m.belt, demoBlocks, m.ticks)
	}
	if records := m.records; !records.Empty() {
		records.W = min(records.W, 480)
		m.drawRecord(records.Column(0, 2, 16), m.best)
		m.drawRecord(records.Column(1, 2, 16), m.daily)
	}
	hints := m.menuHints("Open", "Quit")
	if host.InBrowser {
		hints = hints[:2]
	}
	c.Hints(m.hints, hints)
	m.menu.Draw()
}

func (m *mainMenu) drawLogo(r paint.Rect) {
	c := &m.canvas
	unit := min(r.H/190, r.W/380)
	parts, cell := r.CutTop(44*unit), max(16*unit, 9)
	for shape := range conveyor.Shape(conveyor.Shapes) {
		part := conveyor.Part{Shape: shape}
		_, size := part.Form().Bounds()
		beltview.DrawPart(c, part, parts.CutLeft(float64(size.X)*cell).Middle(), cell)
		parts.CutLeft(cell * 1.2)
	}
	c.Write(r.CutTop(80*unit), "Conveyor", c.Heading(float64(int(74*unit))))
	r.CutTop(6 * unit)
	c.Write(r.CutTop(32*unit), "Fill the blocks before the belt runs out.", c.Note(max(14, 18*unit)))
}
