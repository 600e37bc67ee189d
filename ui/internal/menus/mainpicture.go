package menus

import (
	"math"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/beltview"
	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file draws the main menu.

func (m *mainMenu) Draw() {
	c := m.stage.Canvas
	l := m.layout
	if !l.factory.Empty() {
		m.drawFactory()
	}
	if !l.today.Empty() {
		m.drawToday(l.today)
	}
	restore := scenery.Bulkhead(c, l.wall, l.low)
	drawLogo(c, l.logo)
	hints := m.stage.MenuHints("Open", "Quit")
	if host.InBrowser {
		hints = hints[:2]
	}
	c.Hints(l.hints, hints)
	restore()
	m.menu.Draw()
}

func (m *mainMenu) drawFactory() {
	demo := beltview.Demo{Blocks: beltview.DemoBlocks, Ticks: m.ticks}
	factory := m.layout.factory
	if m.layout.low && !m.layout.today.Empty() {
		factory.CutTop(m.layout.today.Bottom())
	}
	m.drawRecords(demo.DrawFactory(m.stage.Canvas, factory))
}

// drawRecords writes as many best scores on the floor as it has room for.
func (m *mainMenu) drawRecords(floor paint.Rect) {
	const width, size, detailHeight = 230, 22, 18
	c := m.stage.Canvas
	height := paint.FigureHeight(size) + detailHeight
	floor.CutLeft(36)
	for _, record := range m.records {
		if floor.W < width || floor.H < height {
			return
		}
		r := floor.CutLeft(width).AtMost(width, height)
		r.CutRight(widget.Gap)
		c.Figure(r, record.Figure, size, paint.Start)
		c.Write(r.CutBottom(detailHeight), record.Detail, c.Note(13))
	}
}

func (m *mainMenu) drawToday(plate paint.Rect) {
	const detailHeight = 17
	c := m.stage.Canvas
	scenery.Cables(c, plate)
	scenery.Plate(c, plate)
	figure := m.today.Figure
	figure.Color = c.Accent
	if m.today.Done {
		figure.Color = c.Good
	}
	size := math.Round(plate.H / 4)
	words, _ := splitToday(plate)
	words = words.AtMost(words.W, paint.FigureHeight(size)+detailHeight)
	c.Figure(words, figure, size, paint.Start)
	c.Write(words.CutBottom(detailHeight), m.today.Detail, c.Note(13))
}

// fullLogo is the height of the logo with its parts and its line, and the space below.
const fullLogo = 186

// drawLogo puts the parts above the name if there is room, and otherwise beside it.
func drawLogo(c *paint.Canvas, r paint.Rect) {
	const leastStacked, leastWithLine, nameWidth = 110, 72, 4.8
	r.CutBottom(r.H * 0.12)
	parts := r.CutTop(0)
	if r.H >= leastStacked {
		parts = r.CutTop(r.H * 0.26)
	}
	line := r.CutBottom(0)
	if r.H >= leastWithLine {
		line = r.CutBottom(max(22, r.H*0.22))
	}
	size := math.Floor(min(r.H*0.8, r.W/nameWidth))
	if parts.Empty() {
		size = math.Floor(min(size, r.W/7.4))
	}
	width := c.Write(r, "Conveyor", c.Heading(size))
	c.Write(line.Moved(0, 3), "Fill the blocks before the belt runs out.", c.Note(min(18, math.Round(line.H*0.68))))
	if parts.Empty() {
		parts = r
		parts.CutLeft(width + size/3)
	}
	drawLogoParts(c, parts)
}

func drawLogoParts(c *paint.Canvas, r paint.Rect) {
	const gap, cellsAcross = 1, 12
	cell := c.Snap(min(17, r.W/cellsAcross, r.H/2))
	for shape := range conveyor.Shape(conveyor.Shapes) {
		part := conveyor.Part{Shape: shape}
		_, size := part.Form().Bounds()
		scenery.Part(c, part, r.CutLeft(float64(size.X)*cell).Middle(), cell)
		r.CutLeft(gap * cell)
	}
}
