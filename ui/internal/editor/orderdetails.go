package editor

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/edit"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is what the editor says about the selected order.

// orderVerdict says what the order lacks, or else how it solves.
func (e *Editor) orderVerdict() (scenery.Mood, widget.Text) {
	c := e.stage.Canvas
	note := c.Note(14)
	order := e.work.Order(e.work.Selected())
	holes, squares := edit.Squares(order)
	uncut := slices.Index(order.Blocks, conveyor.Block(forms.Full))
	hollow := slices.Index(order.Blocks, conveyor.Block(forms.Empty))
	found := e.work.Analysis()
	say := func(style paint.Style, format string, values ...any) widget.Text {
		return widget.Text{Text: fmt.Sprintf(format, values...), Style: style}
	}
	switch {
	case holes == 0 && squares == 0:
		return scenery.Watchful, say(note.In(c.Text), "Pick a part and lay it in a block, or paint holes.")
	case hollow >= 0:
		return scenery.Wincing, say(note.In(c.Bad), "Block %d needs a solid square.", hollow+1)
	case holes != squares:
		return scenery.Wincing, say(note.In(c.Bad), "The blocks have %s, but the kit has %s.",
			wording.Count(holes, "hole"), wording.Count(squares, "square"))
	case uncut >= 0:
		return scenery.Watchful, say(note.In(c.Text), "Block %d has no hole yet. Lay a part in it.", uncut+1)
	case found.Solutions == 0:
		return scenery.Wincing, say(note.In(c.Bad), "The squares add up, but the parts do not fit.")
	}
	solutions := counted(found.Solutions, found.MoreSolutions, "solution")
	decoys := counted(found.Decoys, found.MoreDecoys, "decoy")
	if found.Solutions > 1 {
		return scenery.Worried, say(note.In(c.Accent), "It has %s and %s. Aim for one solution.", solutions, decoys)
	}
	return scenery.Pleased, say(note.In(c.Good), "It has %s and %s.", solutions, decoys)
}

// counted words a count that may have been cut short.
func counted(n int, more bool, noun string) string {
	if more {
		return fmt.Sprintf("%d+ %ss", n, noun)
	}
	return wording.Count(n, noun)
}

func (e *Editor) orderMeasures(size float64) []widget.Row {
	found := e.work.Analysis()
	figure := func(caption string, n int, more bool) paint.Figure {
		if more {
			return widget.Captioned(caption, fmt.Sprint(n, "+"))
		}
		return widget.Counted(caption, n)
	}
	solutions := figure("Solutions", found.Solutions, found.MoreSolutions)
	solutions.Color = e.stage.Canvas.Accent
	return widget.Figures(2, size, solutions, figure("Decoys", found.Decoys, found.MoreDecoys))
}

// solution shows one, or the empty blocks if there is none, and the kit in words.
func (e *Editor) solution(pictureHeight float64) []widget.Row {
	order := e.work.Order(e.work.Selected())
	layout := e.work.Layout()
	caption := "A solution"
	if e.work.Analysis().Solutions == 0 {
		caption = "No solution"
	}
	kit := "The kit is empty."
	if order.Kit.Parts() > 0 {
		kit = fmt.Sprintf("Kit: %s.", order.Kit)
	}
	picture := widget.Picture{Height: pictureHeight, Draw: func(r paint.Rect) {
		drawOrder(e.stage.Canvas, r, order.Blocks, layout[:])
	}}
	return widget.Column(widget.Section(caption), picture, e.stage.Note(kit))
}

// orderSheet is detailsSheet for an order.
func (e *Editor) orderSheet(area paint.Rect) widget.Panel {
	const aboutDecoys = "A decoy is a way to fill one block that leaves the others unsolvable."
	c := e.stage.Canvas
	width := area.W - 2*paperPadding
	return onPaper(c, area, func() []widget.Row {
		mood, verdict := e.orderVerdict()
		// Its height is fixed, so that the rows under it hold still as the order changes.
		said := saying(c, mood, verdict, width)
		said.Height = max(said.Height, 3*verdict.Style.LineHeight())
		return slices.Concat(
			widget.Column(e.nameField(false)),
			e.orderMeasures(30),
			widget.Column(said),
			e.solution(width/2.4),
			widget.Column(e.stage.Note(aboutDecoys), e.copyCodeButton()),
		)
	})
}

// verdictStrip is the verdict on a slip of paper, with the press's face if there is room.
func (e *Editor) verdictStrip(area paint.Rect) widget.Panel {
	c := e.stage.Canvas
	return widget.Scene(area, func(r paint.Rect) {
		defer scenery.Sheet(c, r, 8)()
		mood, verdict := e.orderVerdict()
		r = r.Pad(10, 0)
		if r.W >= 320 {
			scenery.Face{Mood: mood}.DrawHead(c, r.CutLeft(r.H*1.1).Pad(0, 4))
			r.CutLeft(10)
		}
		c.Paragraph(r.AtMost(r.W, c.ParagraphHeight(verdict.Text, verdict.Style, r.W)), verdict.Text, verdict.Style)
	})
}

// orderDetails is the sheet's rows for a dialog.
func (e *Editor) orderDetails() []widget.Row {
	c := e.stage.Canvas
	rows := e.solution(min(120, max(60, c.Area.H-270)))
	if !c.Area.Short() {
		rows = append(e.orderMeasures(26), rows...)
	}
	return append(rows, widget.Row{e.copyCodeButton(), widget.Button{ID: "close", Label: "Close", Do: e.stage.Pop}})
}
