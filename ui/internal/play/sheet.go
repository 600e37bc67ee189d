package play

import (
	"slices"

	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is what is written on the clipboard.

// A sheet is strips of a paper, from the top down.
type sheet []widget.Picture

func (s sheet) height() (height float64) {
	for _, strip := range s {
		height += strip.Height
	}
	return height
}

func (s sheet) draw(r paint.Rect) {
	for _, strip := range s {
		area := r.CutTop(strip.Height)
		if strip.Draw != nil {
			strip.Draw(area)
		}
	}
}

// mainFigures is how many the first sheet has.
const mainFigures = 3

// captionLine is the height of a caption, with the gap under it.
const captionLine = 20

// sheetRows returns the line that names the game, and the sheet that is showing.
func (r *results) sheetRows(paperWidth float64) []widget.Row {
	showing := r.summary(paperWidth)
	if r.showsDetails {
		showing = r.details()
	}
	body := widget.Picture{Height: showing.height(), Draw: func(area paint.Rect) {
		showing.draw(area.Pad(r.sizes.padding, 0))
	}}
	if len(r.recap.Figures) <= mainFigures {
		title := widget.Picture{Height: r.sizes.turner, Draw: func(area paint.Rect) { r.drawTitle(area, "", 0) }}
		return widget.Column(title, body)
	}
	turner := widget.Tile{ID: "details", Height: r.sizes.turner, Do: func() { r.showsDetails = !r.showsDetails }}
	turner.Draw = func(area paint.Rect, look paint.Look) {
		if r.showsDetails {
			r.drawTitle(area, "Summary", look)
		} else {
			r.drawTitle(area, "Details", look)
		}
	}
	return widget.Column(turner, body)
}

// drawTitle names the game, and the other sheet if there is one.
func (r *results) drawTitle(area paint.Rect, otherSheet string, look paint.Look) {
	const tabWidth, tabHeight = 76, 26
	c := r.stage.Canvas
	area = area.Pad(r.sizes.padding, 0)
	if otherSheet != "" {
		tab := area.CutRight(tabWidth).AtMost(tabWidth, tabHeight)
		area.CutRight(6)
		fill, ink := c.Panel, c.Text
		if look.Has(paint.Focused | paint.Pushed) {
			fill, ink = c.Text, c.Background
		} else if look.Has(paint.Hovered) {
			fill = c.Panel.Mix(c.Text, 0.1)
		}
		c.Card(tab, tabHeight/2, fill, c.Edge)
		c.Write(tab, otherSheet, c.Strong(12.5).In(ink).To(paint.Centre))
	}
	style := c.Caption()
	if c.Measure(r.title(), style) <= area.W {
		c.Write(area, r.title(), style)
		return
	}
	// Small letters on two lines hold three times as much.
	style = c.Strong(11).In(c.Quiet)
	lines := c.Wrap(r.title(), style, area.W)
	if len(lines) == 1 {
		c.Write(area, lines[0], style)
		return
	}
	c.Write(area.Row(0, 2, 0), lines[0], style)
	c.Write(area.Row(1, 2, 0), r.title()[len(lines[0]):], style)
}

// summary is the first sheet.
func (r *results) summary(paperWidth float64) sheet {
	width := paperWidth - 2*r.sizes.padding
	gap := widget.Space(r.sizes.gap)
	run := r.recap.Run
	if run.Draw == nil {
		run = r.paceChart(2.4)
	}
	strips := slices.Concat(
		sheet{r.headline(width)},
		r.remarks(width),
		sheet{gap, r.chart(run), gap},
		r.figures(r.recap.Figures[:min(len(r.recap.Figures), mainFigures)], mainFigures, r.sizes.figure),
	)
	if r.seats != nil {
		strips = slices.Concat(strips, sheet{gap}, r.seatLines(mainFigures))
	} else if r.recap.Lesson.Text != "" {
		strips = append(strips, r.rule(), r.lesson(width))
	}
	if r.codeNote != "" {
		strips = append(strips, gap, paragraph(r.stage.Canvas, r.codeNote, width, r.quietText))
	}
	return append(strips, widget.Space(r.sizes.padding*0.7))
}

// details is the second sheet, with every figure.
func (r *results) details() sheet {
	gap := widget.Space(r.sizes.gap)
	strips := append(sheet{gap}, r.figures(r.recap.Figures, mainFigures, r.sizes.figure)...)
	if counts := r.recap.Counts; counts != nil {
		strips = slices.Concat(strips, sheet{r.rule()}, r.figures(counts, len(counts), r.sizes.text+2))
	}
	if r.seats != nil {
		strips = slices.Concat(strips, sheet{gap}, r.seatLines(len(r.seats.figures[0])))
	} else if r.recap.Pace != "" && r.recap.Run.Draw != nil {
		strips = append(strips, r.rule(), r.chart(r.paceChart(5)))
	}
	return append(strips, gap)
}

// seatLines has some of each seat's own figures.
func (r *results) seatLines(most int) sheet {
	c := r.stage.Canvas
	return append(sheet{r.seats.heads(c, r.sizes.text)}, r.seats.lines(c, most, r.sizes.text)...)
}

func (r *results) figures(all []paint.Figure, across int, size float64) (strips sheet) {
	for some := range slices.Chunk(all, across) {
		if len(strips) > 0 {
			strips = append(strips, widget.Space(r.sizes.gap*0.7))
		}
		strips = append(strips, widget.Picture{Height: paint.FigureHeight(size), Draw: func(area paint.Rect) {
			for i, figure := range some {
				r.stage.Canvas.Figure(area.Column(i, across, r.sizes.gap), figure, size, paint.Start)
			}
		}})
	}
	return strips
}

func (r *results) rule() widget.Picture {
	return widget.Picture{Height: 2 * r.sizes.gap * 0.8, Draw: func(area paint.Rect) {
		r.stage.Canvas.Fill(area.AtMost(area.W, 1.5), r.stage.Canvas.Edge)
	}}
}

func (r *results) chart(chart catalog.Chart) widget.Picture {
	c := r.stage.Canvas
	return widget.Picture{Height: captionLine + chart.Lines*r.sizes.markLine, Draw: func(area paint.Rect) {
		top := area.CutTop(captionLine)
		top.CutBottom(5)
		top.CutLeft(c.Write(top, chart.Caption, c.Caption()) + 12)
		if chart.Key != nil {
			chart.Key(top)
		}
		chart.Draw(area, r.counted())
	}}
}

// lesson has its pictures on the left, and its words beside them.
func (r *results) lesson(width float64) widget.Picture {
	c := r.stage.Canvas
	lesson := r.recap.Lesson
	side := r.sizes.lessonSide
	arrow := side * 0.42
	picturesWidth := max(0, float64(len(lesson.Pictures))*(side+arrow)-arrow/2)
	wordsHeight := captionLine + c.ParagraphHeight(lesson.Text, r.strongText(), width-picturesWidth)
	height := wordsHeight
	if len(lesson.Pictures) > 0 {
		height = max(height, side)
	}
	return widget.Picture{Height: height, Draw: func(area paint.Rect) {
		pictures := area.CutLeft(picturesWidth)
		for i, draw := range lesson.Pictures {
			if i > 0 {
				scenery.Arrow(c, pictures.CutLeft(arrow).AtMost(arrow*0.66, arrow*0.66), c.Quiet)
			}
			draw(pictures.CutLeft(side).AtMost(side, side))
		}
		words := area.AtMost(area.W, wordsHeight)
		c.Write(words.CutTop(captionLine), lesson.Caption, c.Caption())
		c.Paragraph(words, lesson.Text, r.strongText())
	}}
}
