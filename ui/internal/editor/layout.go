package editor

import (
	"slices"

	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file places the editor's parts in a window of any size. A finger on the grid paints, so
// the grid is never in a panel that scrolls, and what does not fit goes behind a button instead.

const (
	// leastGrid is the side below which the grid's cells are too small for a finger.
	leastGrid = 150
	// buttonPitch is the height that a row of buttons takes, with its gap.
	buttonPitch = widget.ButtonHeight + widget.Gap
	// measuresWidth is the room for Holes, Par and Ways when they stand beside the grid.
	measuresWidth = 48
)

func (e *Editor) describe(body paint.Rect) []widget.Panel {
	if body.W >= 740 && body.H >= 440 {
		return e.threeColumns(body)
	}
	return e.smallLayout(body)
}

// threeColumns has room for everything: the gallery, the grid over its tools, and the details.
func (e *Editor) threeColumns(body paint.Rect) []widget.Panel {
	header, _, _ := e.Areas()
	e.Reserved = min(560, header.W*0.58)
	toolbar := header.CutRight(e.Reserved)

	gap := min(28, body.W/44)
	panels := []widget.Panel{{Area: toolbar, Rows: []widget.Row{append(e.toolbar(), e.saveButton())}}}
	panels = append(panels, e.gallery(body.CutLeft(body.W*0.32), false)...)
	body.CutLeft(gap)
	if e.work.OnOrder() {
		return append(panels, e.orderColumns(body, gap)...)
	}
	side := body.CutRight(max(236, body.W*0.37))
	body.CutRight(gap)

	bench := body.CutBottom(benchHeight(3*buttonPitch - widget.Gap))
	body.CutBottom(gap/2 + 2)
	return append(panels,
		widget.Panel{Area: body, Rows: []widget.Row{e.grid(min(body.W, body.H))}, Centred: true},
		onBench(e.stage.Canvas, bench, e.tools(widget.ButtonHeight)),
		e.detailsSheet(side),
	)
}

// smallLayout keeps the grid, the name and the tools in sight. On a phone the gallery takes turns with them.
func (e *Editor) smallLayout(body paint.Rect) []widget.Panel {
	header, _, _ := e.Areas()
	e.Reserved = 76
	galleryFits := body.W >= 780 || body.W >= 600 && body.H >= 480
	toolbar := e.toolbar()
	if !galleryFits {
		toolbar = slices.Insert(toolbar, 0, widget.Item(e.galleryButton()))
	}
	sideways := body.W >= 440 && body.H < 480
	if sideways {
		toolbar = append(toolbar, e.detailsButton())
	}
	panels := []widget.Panel{
		{Area: header.CutRight(e.Reserved - 6), Rows: widget.Column(e.saveButton())},
		{Area: body.CutTop(widget.ButtonHeight), Rows: []widget.Row{toolbar}},
	}
	body.CutTop(widget.Gap)

	if galleryFits {
		panels = append(panels, e.gallery(body.CutLeft(body.W/3.4), false)...)
		body.CutLeft(2 * widget.Gap)
	} else if e.browsing {
		return append(panels, e.gallery(body, true)...)
	}
	if e.work.OnOrder() {
		return append(panels, e.smallOrder(body, !sideways)...)
	}
	if sideways {
		return append(panels, e.toolsBesideGrid(body)...)
	}
	return append(panels, e.toolsUnderGrid(body)...)
}

func (e *Editor) toolsBesideGrid(body paint.Rect) []widget.Panel {
	const leastTools = 230
	side := min(body.H, body.W-leastTools-measuresWidth-2*widget.Gap)
	panels := e.gridBesideMeasures(body.CutLeft(side + widget.Gap + measuresWidth))
	body.CutLeft(widget.Gap)
	// On the lowest phones the tools give up a little height, so that they need not scroll.
	height := min(max((body.H-widget.ButtonHeight)/3-widget.Gap, 40), widget.ButtonHeight)
	name := widget.Panel{Area: body.CutTop(widget.ButtonHeight), Rows: widget.Column(e.nameField(true))}
	body.CutTop(widget.Gap)
	return append(panels, name, onBench(e.stage.Canvas, body, e.tools(height)))
}

func (e *Editor) toolsUnderGrid(body paint.Rect) []widget.Panel {
	measures := e.measures(3, 22)
	measures[0] = append(measures[0], e.face(widget.ButtonHeight))
	gridAndMeasures := body.W + widget.Gap + widget.Height(e.stage.Canvas, measures, body.W)
	// The name, Details and three rows of tools are under the grid.
	room := max(body.H-4*buttonPitch, min(leastGrid, body.H/2))

	var panels []widget.Panel
	if room >= gridAndMeasures {
		rows := slices.Insert(measures, 0, e.grid(body.W))
		panels = []widget.Panel{{Area: body.CutTop(gridAndMeasures), Rows: rows}}
	} else {
		panels = e.gridBesideMeasures(body.CutTop(min(room, body.W-measuresWidth-widget.Gap)))
	}
	body.CutTop(widget.Gap)

	name := body.CutTop(widget.ButtonHeight)
	details := name.CutRight(name.Column(0, 3, widget.Gap).W)
	name.CutRight(widget.Gap)
	body.CutTop(widget.Gap)
	return append(panels,
		widget.Panel{Area: name, Rows: widget.Column(e.nameField(true))},
		widget.Panel{Area: details, Rows: widget.Column(e.detailsButton())},
		onBench(e.stage.Canvas, body, e.tools(widget.ButtonHeight)),
	)
}

func (e *Editor) gridBesideMeasures(area paint.Rect) []widget.Panel {
	measures := area.CutRight(measuresWidth)
	area.CutRight(widget.Gap)
	const faceHeight = 38
	figures := e.measures(1, 20)
	if widget.Height(e.stage.Canvas, figures, measuresWidth)+widget.Gap+faceHeight <= area.H {
		figures = slices.Insert(figures, 0, widget.Row{e.face(faceHeight)})
	}
	return []widget.Panel{
		{Area: area, Rows: []widget.Row{e.grid(min(area.W, area.H))}, Centred: true},
		{Area: measures, Rows: figures, Centred: true},
	}
}
