package painter

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/conveyor/conveyor/internal/codes/fumen"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// The steel around the well, in cells.
const wallCells, footCells = 0.4, 0.7

// closeGap is between the controls of a console where room is short.
const closeGap = 5

// consoleGap is around a console where there is room to spare.
const consoleGap = 22

const advice = "Drag to paint a board, or paste a fumen. Then play it in Zen."

func (e *easel) describe(body paint.Rect) (panels []widget.Panel) {
	e.fitRows()
	switch {
	case body.H > body.W:
		panels = e.upright(body)
	case body.W >= 740 && body.H >= 440:
		panels = e.roomy(body)
	default:
		panels = e.low(body)
	}
	return append(panels, e.pager()...)
}

// pager is in the header, where it stays under the finger however long each page's comment is.
func (e *easel) pager() []widget.Panel {
	e.Reserved = 0
	if len(e.work.pages) == 1 {
		return nil
	}
	header, _, _ := e.Areas()
	corner := header.CutRight(min(160, max(2*widget.ButtonHeight+widget.Gap, header.W/4)))
	e.Reserved = corner.W + widget.Gap
	return []widget.Panel{{Area: corner, Rows: []widget.Row{e.pageButtons()}}}
}

// placeWell makes the well as large as an area allows, in its middle. It returns the area of its casing.
func (e *easel) placeWell(room paint.Rect) paint.Rect {
	const leastCell = 4
	c := e.stage.Canvas
	rows := float64(e.rows)
	fit := min(room.W/(tetris.Width+2*wallCells), room.H/(rows+wallCells+footCells))
	cell := math.Floor(max(fit, leastCell)*c.Scale()) / c.Scale()
	e.cells = paint.Around(room.Middle(), tetris.Width*cell, rows*cell)
	e.cells.X = c.Snap(e.cells.X)
	e.cells.Y = c.Snap(e.cells.Y - cell*(footCells-wallCells)/2)
	return e.casing()
}

func (e *easel) casing() paint.Rect {
	c := e.stage.Canvas
	wall := c.Snap(e.cellSide() * wallCells)
	casing := e.cells.Inset(-wall)
	casing.H += c.Snap(e.cellSide() * (footCells - wallCells))
	return casing
}

func (e *easel) wellPanel() widget.Panel {
	surface := widget.Surface{ID: wellID, Height: e.cells.H, Draw: e.drawCells, Command: e.steer, Drag: e.drag}
	return widget.Panel{Area: e.cells, Rows: widget.Column(surface), Ground: e.drawCasing}
}

// besideWell puts the well in the middle, and returns the columns on either side of it.
func (e *easel) besideWell(body paint.Rect, gap float64) (left, right paint.Rect) {
	const widestColumn = 340
	casing := e.placeWell(body.AtMost(body.W/3, body.H))
	width := min(widestColumn, casing.X-gap-body.X)
	left = paint.Rect{X: casing.X - gap - width, Y: body.Y, W: width, H: body.H}
	return left, left.Moved(width+casing.W+2*gap, 0)
}

// console hangs some rows at the top of an area, and cuts that off it.
func (e *easel) console(area *paint.Rect, gap float64, rows ...widget.Row) widget.Panel {
	return widget.HungClose(e.stage.Canvas, scenery.Console, area, gap, func(paint.Rect) []widget.Row { return rows })
}

// roomy has a console on each side of the well, and under the brushes the press, which reads out the comment.
func (e *easel) roomy(body paint.Rect) []widget.Panel {
	const trayHeight, playHeight = 48, 56
	left, right := e.besideWell(body, consoleGap)
	tools := e.console(&left, widget.Gap, append(e.brushRows(3, min(72, body.H/8.5)), e.undoAndClear())...)
	pieces := e.console(&right, widget.Gap,
		widget.Row{e.queueField(false)},
		widget.Row{widget.Picture{Height: trayHeight, Draw: e.drawQueue}},
		widget.Row{e.holdField(false), widget.Picture{Height: trayHeight, Draw: e.drawHeld}},
		widget.Row{widget.Space(2)},
		e.pasteAndCopy(),
		widget.Row{e.playButton(playHeight)},
	)
	left.CutTop(consoleGap)
	right.CutTop(consoleGap)
	return []widget.Panel{e.wellPanel(), tools, pieces, e.speech(left), widget.Scene(right, e.drawCrates)}
}

// low is for a phone on its side. A comment shares the console of the pieces.
func (e *easel) low(body paint.Rect) []widget.Panel {
	left, right := e.besideWell(body, widget.Gap)
	tools := e.console(&left, closeGap, append(e.brushRows(3, widget.ButtonHeight), e.undoAndClear())...)
	pieces := widget.HungClose(e.stage.Canvas, scenery.Console, &right, closeGap, func(paint.Rect) []widget.Row {
		rows := []widget.Row{{e.queueField(true)}, {e.holdField(true)}, e.pasteAndCopy(), {e.playButton(0)}}
		return append(rows, e.commentRows()...)
	})
	return []widget.Panel{e.wellPanel(), tools, pieces}
}

// upright has the brushes beside the well, and the rest under both.
func (e *easel) upright(body paint.Rect) []widget.Panel {
	const commentHeight, leastForPlayRow, leastForOneColumn = 38, 640, 440
	c := e.stage.Canvas
	rows := []widget.Row{{e.queueField(true), e.holdField(true)}, slices.Concat(e.undoAndClear(), e.pasteAndCopy())}
	if body.H >= leastForPlayRow {
		rows = append(rows, widget.Row{e.playButton(0)})
	} else {
		rows[1] = append(rows[1], e.playButton(0))
	}
	// The first try finds how much room the console leaves.
	spare := body
	e.console(&spare, closeGap, rows...)
	bottom := body.CutBottom(body.H - spare.H)
	others := []widget.Panel{e.console(&bottom, closeGap, rows...)}
	body.CutBottom(widget.Gap)
	if slices.ContainsFunc(e.work.pages, hasComment) {
		others = append(others, widget.Panel{Area: body.CutBottom(commentHeight), Rows: e.commentRows()})
		body.CutBottom(closeGap)
	}

	across := 1
	if body.H < leastForOneColumn {
		across = 2
	}
	inside := scenery.Console.Inside(c, body)
	down := math.Ceil(float64(len(brushes)) / float64(across))
	height := math.Floor(min(64, (inside.H+closeGap)/down-closeGap))
	side := body.CutRight(float64(across)*max(widget.ButtonHeight+closeGap, body.W/9) + body.W - inside.W)
	body.CutRight(widget.Gap)
	e.placeWell(body)
	return append([]widget.Panel{e.wellPanel(), e.console(&side, closeGap, e.brushRows(across, height)...)}, others...)
}

// comment returns the page's comment as one paragraph, without the characters that are not for reading.
func (e *easel) comment() string {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsGraphic(r) }
	return strings.Join(strings.FieldsFunc(e.work.page().Comment, isGap), " ")
}

func hasComment(page fumen.Page) bool { return page.Comment != "" }

func (e *easel) commentRows() []widget.Row {
	c := e.stage.Canvas
	comment := e.comment()
	if comment == "" {
		return nil
	}
	return widget.Column(widget.Text{Text: comment, Style: c.Note(14).In(c.Text)})
}

// speech scrolls if the comment is long.
func (e *easel) speech(area paint.Rect) widget.Panel {
	c := e.stage.Canvas
	text := e.comment()
	if !slices.ContainsFunc(e.work.pages, hasComment) {
		text = advice
	}
	text = cmp.Or(text, "This page has no comment.")
	style := c.Note(15)
	say := func(r paint.Rect) { scenery.Face{Gaze: paint.Point{X: 1}}.Say(c, r, text, style) }
	picture := widget.Picture{Height: scenery.SayingHeight(c, text, style, area.W), Draw: say}
	return widget.Panel{Area: area, Rows: widget.Column(picture)}
}
