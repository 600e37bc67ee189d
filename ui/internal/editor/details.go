package editor

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is what the editor says about the selected block.

// measures shows the block's holes, par and ways.
func (e *Editor) measures(perRow int, size float64) []widget.Row {
	block := e.work.Current().Block
	par := paint.Figure{Caption: "Par", Value: "–", Color: e.stage.Canvas.Accent}
	ways := widget.Captioned("Ways", "–")
	if block.Check() == nil {
		par.Value = fmt.Sprint(block.Par())
		ways.Value = fmt.Sprint(block.Ways())
	}
	return widget.Figures(perRow, size, widget.Captioned("Holes", fmt.Sprint(block.Holes().Count())), par, ways)
}

// details shows a best way to fill the block, and its share code.
func (e *Editor) details(pictureHeight float64) []widget.Row {
	c := e.stage.Canvas
	block := e.work.Current().Block
	bestWay := widget.Picture{Height: pictureHeight, Draw: func(r paint.Rect) {
		r.CutBottom(r.H / 24)
		scenery.Block(c, scenery.GridIn(c, r), block, block.BestWay(), scenery.NoEdge)
	}}
	return []widget.Row{
		{widget.Section("A best way")},
		{bestWay},
		{widget.Figure{Figure: widget.Captioned("Share code", block.Code()), Size: 22}, e.copyCodeButton()},
	}
}

// verdict says whether the block is faulty or repeats another, and how the press takes that.
func (e *Editor) verdict() (scenery.Mood, widget.Text) {
	c := e.stage.Canvas
	if err := e.work.Current().Block.Check(); err != nil {
		text := fmt.Sprintf("It cannot be saved: %v.", err)
		return scenery.Wincing, widget.Text{Text: text, Style: c.Note(14).In(c.Bad)}
	}
	if twin := e.work.Twin(); twin >= 0 {
		text := fmt.Sprintf("Same shape as %s, up to turning and mirroring.", e.work.Name(twin))
		return scenery.Worried, widget.Text{Text: text, Style: c.Note(14).In(c.Accent)}
	}
	return scenery.Pleased, widget.Text{Text: "No other block has this shape.", Style: c.Note(14).In(c.Good)}
}

// face gives the verdict where there is no room for its words.
func (e *Editor) face(height float64) widget.Picture {
	mood, _ := e.verdict()
	return widget.Picture{Height: height, Draw: func(r paint.Rect) {
		scenery.Face{Mood: mood}.DrawHead(e.stage.Canvas, r.CutRight(min(r.W, r.H*1.3)))
	}}
}

// detailsSheet is the column of details, on paper.
func (e *Editor) detailsSheet(area paint.Rect) widget.Panel {
	c := e.stage.Canvas
	return onPaper(c, area, func() []widget.Row {
		mood, verdict := e.verdict()
		return slices.Concat(
			widget.Column(e.nameField(false)),
			e.measures(3, 30),
			e.details(min(220, max(80, area.H-356))),
			widget.Column(saying(c, mood, verdict, area.W-2*paperPadding)),
		)
	})
}

// detailsButton shows the details in a dialog, where they have no column of their own.
func (e *Editor) detailsButton() widget.Button {
	return e.tool("details", "Details", true, func() {
		e.stage.ShowDialog(e.work.Name(e.work.Selected()), func() []widget.Row {
			// A slow paste can change the selection while the dialog is open.
			if e.work.OnOrder() {
				return e.orderDetails()
			}
			_, verdict := e.verdict()
			// Close shares the verdict's row, so that the dialog fits a phone on its side.
			last := widget.Row{verdict, widget.Button{ID: "close", Label: "Close", Do: e.stage.Pop}}
			return append(e.details(min(140, max(70, e.stage.Canvas.Area.H-250))), last)
		})
	})
}
