package beltview

import (
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is what the screens around a game say about it.

// Tips returns what a player could not guess about the game that is starting.
func (v *View) Tips(bool) []string {
	if v.hintUnranks() {
		return []string{"A hint keeps this game off the score tables."}
	}
	return nil
}

// Defeat names the way in which the game was lost, and explains it.
func (v *View) Defeat() (title, why string) {
	if v.game.Reason() != conveyor.QuotaMissed {
		return "Three misses", "A third incomplete block reached the gate."
	}
	status := v.game.Contract()
	const short = "Batch %d scored %d, and its quota was %d."
	return "Quota missed", fmt.Sprintf(short, status.Passed+1, status.Points, status.Batch.Quota)
}

// HasCode reports false, as a game of Conveyor is passed around only as a replay.
func (*View) HasCode() bool { return false }

// Practice reports false, as Conveyor has no mode that starts from a position.
func (*View) Practice() (match.Setup, bool) { return match.Setup{}, false }

// Statistics returns the figures of an ended game, down to the caption of its chart of pace.
func (v *View) Statistics(ticks int) []widget.Row {
	s := v.game.Stats()
	const across, size = 3, 21
	rows := widget.Figures(across, size,
		widget.Captioned("Time", wording.Clock(ticks)),
		widget.Counted("Complete", s.Complete),
		widget.Counted("Missed", s.Missed),
		widget.Counted("On par", s.OnPar),
		widget.Counted("Best streak", s.LongestStreak),
		widget.Counted("Hung out", s.Overhung),
		widget.Counted("Parts", s.Parts),
		widget.Counted("Over par", max(0, s.Parts-s.Par)),
		widget.Counted("Hints", s.Hints),
	)
	return append(rows, widget.Row{widget.Section("Pace: blocks a minute")})
}

// Keepsake shows the last blocks, in a panel that it cuts from the results' area if there is room.
func (v *View) Keepsake(body *paint.Rect) (panels []widget.Panel, underSummary []widget.Row) {
	const leastBodyHeight, panelHeight = 540, 176
	if body.W < widget.TwoColumns || body.H < leastBodyHeight {
		return nil, nil
	}
	blocks := widget.Picture{Draw: func(r paint.Rect) { v.drawLastBlocks(r, v.match.LastJudged()) }}
	return []widget.Panel{{Area: body.CutBottom(panelHeight), Framed: true, Rows: widget.Column(blocks)}}, nil
}

// drawLastBlocks draws the blocks of some Judged events, as many of the last as fit in a row.
func (v *View) drawLastBlocks(r paint.Rect, judged []conveyor.Event) {
	c := v.canvas
	c.Write(r.CutTop(16), "The last blocks at the gate", c.Caption())
	r.CutTop(10)
	if len(judged) == 0 {
		c.Write(r, "None", c.Note(15).To(paint.Centre))
	}
	across := max(1, int(r.W/(r.H-6)))
	latest := judged[max(0, len(judged)-across):]
	for i, e := range latest {
		cell := r.Column(i, across, 8)
		c.Write(cell.CutBottom(24), signed(e.Points), c.Heading(16).In(v.colorFor(e.Points)).To(paint.Centre))
		scenery.Block(c, scenery.GridIn(c, cell), e.Job.Block, e.Job.Parts(), v.colorFor(e.Points))
	}
}
