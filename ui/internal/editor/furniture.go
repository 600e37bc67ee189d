package editor

import (
	"slices"

	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file puts rows on the workshop's furniture: a bench, a cabinet or a sheet of paper.

// benchPadding is the wood that shows around some tools.
const benchPadding = 12

// benchHeight returns the room that a bench takes with rows of some height on it. Its lip is a sixteenth.
func benchHeight(rows float64) float64 { return (rows + 2*benchPadding) * 16 / 15 }

// onBench lays rows on a bench at the top of an area. If they leave no room for it, they do without.
func onBench(c *paint.Canvas, area paint.Rect, rows []widget.Row) widget.Panel {
	height := widget.Height(c, rows, area.W)
	if benchHeight(height) > area.H+1 {
		return widget.Panel{Area: area, Rows: rows}
	}
	bench := area.CutTop(benchHeight(height))
	top := bench.Inset(benchPadding)
	top.H = height
	return widget.Panel{Area: top, Rows: rows, Ground: func() func() {
		scenery.Bench(c, bench)
		return func() {}
	}}
}

// inCabinet makes the cells of a list the drawers of a cabinet.
func inCabinet(c *paint.Canvas, area paint.Rect, list widget.List) widget.Panel {
	drawers := area.Inset(min(widget.FramePadding, area.W/18, area.H/18))
	drawers.CutBottom(4)
	return widget.Panel{Area: drawers, Rows: widget.Column(list), Ground: func() func() {
		scenery.Cabinet(c, area)
		return func() {}
	}}
}

const paperPadding = 16

// onPaper lays rows on a sheet that hangs from a clip. Describe is called in the paper's colours.
func onPaper(c *paint.Canvas, area paint.Rect, describe func() []widget.Row) widget.Panel {
	area.CutTop(6)
	area.CutBottom(6)
	defer c.Recolor(scenery.On(c.Base(), scenery.PaletteOf(c.Base()).Paper))()
	return widget.Panel{Area: area.Inset(paperPadding), Rows: describe(), Ground: func() func() {
		restore := scenery.Sheet(c, area, 12)
		scenery.PaperClip(c, area)
		return restore
	}}
}

// saying is a few lines beside the press's face, in a row of at least some width.
func saying(c *paint.Canvas, mood scenery.Mood, text widget.Text, width float64) widget.Picture {
	return widget.Picture{
		Height: scenery.SayingHeight(c, text.Text, text.Style, width),
		Draw:   func(r paint.Rect) { scenery.Face{Mood: mood}.Say(c, r, text.Text, text.Style) },
	}
}

// askInPairs is Stage.Ask with the answers two to a row, so that four of them fit a phone on its side.
func askInPairs(stage *screen.Stage, title, text string, answers []widget.Button) {
	stage.ShowDialog(title, func() []widget.Row {
		var buttons widget.Row
		for _, answer := range answers {
			buttons = append(buttons, stage.Closing(answer))
		}
		rows := widget.Column(stage.Note(text), widget.Space(2))
		return slices.AppendSeq(rows, slices.Chunk(append(buttons, stage.Cancel()), 2))
	})
}
