package ui

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/ui/internal/beltview"
	"github.com/conveyor/conveyor/ui/internal/edit"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

const gridKey = "Grid"

// describe lays out three columns, or two, or one of the gallery and the rest.
func (e *editor) describe(body paint.Rect) (panels []widget.Panel) {
	header, _, _ := e.areas()
	bar := e.toolbar()
	if body.W >= 780 {
		e.reserved = min(560, header.W*0.58)
		panels = append(panels, widget.Panel{Area: header.CutRight(e.reserved), Rows: []widget.Row{bar}})
	} else {
		e.reserved = 76
		panels = append(panels, widget.Panel{Area: header.CutRight(e.reserved - 6), Rows: []widget.Row{bar[len(bar)-1:]}})
		if bar = bar[:len(bar)-1]; body.Upright() {
			bar = append(widget.Row{e.flipper()}, bar...)
		}
		panels = append(panels, widget.Panel{Area: body.CutTop(widget.ButtonHeight), Rows: []widget.Row{bar}})
		body.CutTop(widget.Gap)
	}
	gallery := widget.Panel{Area: body, Framed: true}
	if body.Upright() && e.browsing {
		gallery.Rows = e.gallery(body.W, true)
		return append(panels, gallery)
	}
	gap := min(40, body.W/36)
	if !body.Upright() {
		gallery.Area = body.CutLeft(body.W / 3)
		gallery.Rows = e.gallery(gallery.Area.W, false)
		panels = append(panels, gallery)
		body.CutLeft(gap)
	}
	if body.W < 490 || e.reserved < 100 {
		return append(panels, widget.Panel{Area: body, Rows: slices.Concat(e.workbench(body, e.measures(22)), e.details(body, nil))})
	}
	side := body.CutRight(max(220, body.W*0.41))
	body.CutRight(gap)
	return append(panels, widget.Panel{Area: body, Rows: e.workbench(body, nil)}, widget.Panel{Area: side, Rows: e.details(side, e.measures(30)), Framed: true})
}

// tool is a button that hands the keys back to the grid after a click, so that Space goes on painting.
func (e *editor) tool(label string, enabled bool, do func()) widget.Button {
	return widget.Button{Label: label, Disabled: !enabled, Do: func() {
		if !e.in.Nav.Has(input.Accept) {
			e.menu.Focus(gridKey)
		}
		do()
	}}
}

func (e *editor) toolbar() widget.Row {
	save := e.tool("Save", true, func() { e.save(nil) })
	save.Primary = e.work.Changed()
	return widget.Row{
		e.tool("Packs", true, func() { e.push(e.packsPage()) }),
		e.tool("Undo", e.work.CanUndo(), e.work.Undo),
		e.tool("Redo", e.work.CanRedo(), e.work.Redo),
		e.tool("Test", true, e.askToTest),
		save,
	}
}

func (e *editor) flipper() widget.Button {
	return widget.Button{Label: map[bool]string{false: "Blocks", true: "Edit"}[e.browsing], Primary: true, Do: func() { e.browsing = !e.browsing }}
}

func (e *editor) gallery(width float64, alone bool) []widget.Row {
	cell := min(104, max(76, width/4))
	return widget.Column(widget.List{
		Key: "Gallery", Count: e.work.Len(), Selected: e.work.Selected(), CellWidth: cell, CellHeight: cell + 20, Select: e.work.Select,
		OneClick: alone, Lasting: true,
		Open: func(int) {
			e.browsing = false
			e.menu.Focus(gridKey)
		},
		Draw: func(i int, r paint.Rect) {
			e.drawThumbnail(r, e.work.Entry(i).Block, e.work.Name(i), i == e.work.Selected())
		},
	})
}

// workbench is the grid, any rows that must stay in sight while painting, and the tools.
func (e *editor) workbench(area paint.Rect, live []widget.Row) []widget.Row {
	w, solid := e.work, e.work.Current().Block.Solid()
	below := 3*(widget.ButtonHeight+widget.Gap) + widget.Height(&e.canvas, live, area.W) + widget.Gap
	reshape := func(label string, to forms.Form) widget.Button { return e.tool(label, true, func() { w.Reshape(to) }) }
	grid := widget.Surface{Key: gridKey, Height: min(area.W, max(area.H-below, 150)), Draw: e.drawGrid, Command: e.steer, Grabs: e.onGrid, Drag: e.paintCell}
	return slices.Concat(widget.Column(grid), live, []widget.Row{
		{reshape("Turn", solid.Turn(1)), reshape("Mirror", solid.Mirror()), reshape("Invert", solid.Invert())},
		{
			e.tool("New", true, func() { e.add(conveyor.Entry{Block: edit.Fresh}) }),
			e.tool("Copy", true, func() {
				e.add(conveyor.Entry{Name: plaintext.Name(w.Name(w.Selected()) + " copy"), Block: w.Current().Block})
			}),
			e.tool("Delete", w.Len() > 1, w.Delete),
		},
		{
			e.tool("Earlier", w.Selected() > 0, func() { w.Move(-1) }),
			e.tool("Later", w.Selected() < w.Len()-1, func() { w.Move(1) }),
			e.tool("Generate", true, e.askToGenerate),
		},
	})
}

func (e *editor) drawGrid(r paint.Rect, focused bool) {
	c := &e.canvas
	grid, edge := beltview.GridIn(c, r), c.Edge
	if focused {
		edge = c.Accent
	}
	beltview.DrawBlock(c, grid, e.work.Current().Block, nil, edge)
	if focused {
		c.Outline(grid.At(e.cursor.X, e.cursor.Y), grid.Cell*0.12, 3, c.Accent)
	}
}

func (e *editor) steer(nav input.Nav) bool {
	x, y := nav.Step()
	solid, next := e.work.Current().Block.Solid(), e.cursor.Add(forms.Point{X: x, Y: y})
	switch {
	case nav.Has(input.Accept):
		e.work.Reshape(solid.With(e.cursor, !solid.At(e.cursor)))
		e.speaker.Play(sound.Seat)
	case nav.Has(input.PageUp):
		e.work.Select(e.work.Selected() - 1)
	case nav.Has(input.PageDown):
		e.work.Select(e.work.Selected() + 1)
	case next != e.cursor && forms.Full.At(next) == forms.Present:
		e.cursor = next
	default:
		return false
	}
	return true
}

func (e *editor) cellAt(at paint.Point, r paint.Rect) (forms.Point, bool) {
	cell := beltview.GridIn(&e.canvas, r).CellAt(at)
	return cell, forms.Full.At(cell) == forms.Present
}

func (e *editor) onGrid(at paint.Point, r paint.Rect) bool {
	_, inside := e.cellAt(at, r)
	return inside
}

// paintCell flips the cell where a drag starts, and makes the others that it crosses the same.
func (e *editor) paintCell(p input.Pointer, r paint.Rect) {
	before := e.work.Current().Block.Solid()
	solid, from := before, p.Before
	if first, _ := e.cellAt(p.At, r); p.Pressed {
		e.brush, e.stroking, from = !solid.At(first), false, p.At
	}
	// A quick drag crosses several cells in one tick.
	const samples = 16
	for i := range samples + 1 {
		if cell, inside := e.cellAt(from.Towards(p.At, float64(i)/samples), r); inside {
			solid, e.cursor = solid.With(cell, e.brush), cell
		}
	}
	if solid != before {
		e.work.Paint(solid, e.stroking)
		e.stroking = true
		e.speaker.Play(sound.Seat)
	}
}

func (e *editor) measures(size float64) []widget.Row {
	block := e.work.Current().Block
	par, ways := paint.Figure{Caption: "Par", Value: "–", Color: e.canvas.Accent}, figure("Ways", "–")
	if block.Check() == nil {
		par.Value, ways.Value = fmt.Sprint(block.Par()), fmt.Sprint(block.Ways())
	}
	return figures(3, size, figure("Holes", fmt.Sprint(block.Holes().Count())), par, ways)
}

func (e *editor) details(area paint.Rect, measures []widget.Row) []widget.Row {
	c, w := &e.canvas, e.work
	block := w.Current().Block
	verdict := widget.Text{Text: "No other block has this shape.", Style: c.Note(14).In(c.Good)}
	if err := block.Check(); err != nil {
		verdict = widget.Text{Text: fmt.Sprintf("It cannot be saved: %v.", err), Style: c.Note(14).In(c.Bad)}
	} else if twin := w.Twin(); twin >= 0 {
		verdict = widget.Text{Text: "Same shape as " + w.Name(twin) + ", up to turning and mirroring.", Style: c.Note(14).In(c.Accent)}
	}
	return slices.Concat(
		widget.Column(widget.Field{Label: "Name", Value: w.Current().Name, Placeholder: w.Name(w.Selected()), Set: func(name string) {
			w.Rename(plaintext.Name(name))
		}}, space(1)),
		measures,
		widget.Column(widget.Section("A best way"), widget.Picture{Height: min(160, max(110, area.H-370)), Draw: func(r paint.Rect) {
			beltview.DrawBlock(c, beltview.GridIn(c, r.CutLeft(r.H)), block, block.BestWay(), c.Edge)
		}}, space(1)),
		[]widget.Row{{
			widget.Figure{Figure: figure("Share code", block.Code()), Size: 22},
			e.tool("Copy code", true, func() { e.copyText("the share code", "share-code", block.Code()) }),
		}, {verdict}},
	)
}
