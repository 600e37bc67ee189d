package wellview

import (
	"slices"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is what the screens around a game say about it.

// Tips returns what a player could not guess about the game that is starting.
func (v *View) Tips(firstGame bool) (tips []string) {
	if firstGame && v.byTouch() {
		tips = append(tips, v.gestureTip())
	}
	if v.traits.Help && v.ranked {
		tips = append(tips, "A hint or an undo keeps this game off the score tables.")
	}
	return tips
}

func (v *View) gestureTip() string {
	if v.offers(input.HardDrop) {
		return "Drag to move, double-tap to turn, swipe up to drop."
	}
	return "Drag to move, double-tap to turn, swipe down to lower."
}

// Defeat names the way in which the game was lost, and explains it.
func (v *View) Defeat() (title, why string) {
	_, hasBar := v.game.Bar()
	switch {
	case v.game.Reason() == tetris.BlockOut:
		return "Block out", "A new piece had no room to come in."
	case hasBar:
		return "Lock out", "A piece locked above the bar."
	}
	return "Lock out", "A piece locked above the top."
}

// HasCode reports whether the game can be given as a HATETRIS code.
func (v *View) HasCode() bool { return v.match.HasCode() }

// Practice returns a game of Zen that starts from where this one stands.
func (v *View) Practice() (match.Setup, bool) { return match.TetrisSetup(v.match.ZenFromHere()), true }

// Statistics returns the figures of an ended game, down to the caption of its chart of pace.
func (v *View) Statistics(ticks int) []widget.Row {
	const across, size, dealtSize = 3, 21, 17
	var dealt []paint.Figure
	for kind := tetris.I; kind <= tetris.Z; kind++ {
		dealt = append(dealt, widget.Counted(kind.String(), v.game.Stats().Dealt[kind]))
	}
	return slices.Concat(
		widget.Figures(across, size, v.finalFigures(ticks)...),
		widget.Figures(len(dealt), dealtSize, dealt...),
		widget.Column(widget.Section("Pace: pieces a minute")),
	)
}

func (v *View) finalFigures(ticks int) (figures []paint.Figure) {
	g := v.game
	s := g.Stats()
	clears := func(lines int) int {
		return s.Clears[tetris.NoSpin][lines] + s.Clears[tetris.MiniSpin][lines] + s.Clears[tetris.FullSpin][lines]
	}
	if g.Grade() != "" {
		figures = append(figures, paint.Figure{Caption: "Grade", Value: g.Grade(), Color: v.canvas.Accent})
	}
	return append(figures,
		widget.Captioned("Time", wording.Stopwatch(ticks)),
		widget.Counted("Lines", g.Lines()),
		widget.Counted("Level", g.Level()),
		widget.Counted("Pieces", s.Pieces),
		widget.Captioned("Pieces/s", wording.Ratio(s.Pieces*match.Second, ticks)),
		widget.Captioned("Keys/piece", wording.Ratio(s.Keys, s.Pieces)),
		widget.Captioned("Finesse", wording.Percent(s.Efficient, s.Pieces)),
		widget.Counted("Best combo", s.LongestCombo),
		widget.Counted("T-spins", v.match.Spins()),
		widget.Counted("Singles", clears(1)),
		widget.Counted("Doubles", clears(2)),
		widget.Counted("Triples", clears(3)),
		widget.Counted("Tetrises", clears(4)),
		widget.Counted("All clears", s.EmptyWells),
	)
}

// Keepsake shows the last well: in a panel that it cuts from the results' area, or under the summary, or not at all.
func (v *View) Keepsake(body *paint.Rect) (panels []widget.Panel, underSummary []widget.Row) {
	const leastWidthForPanel, leastHeightUnderSummary = 900, 700
	well := widget.Column(widget.Picture{Draw: func(r paint.Rect) { DrawWell(v.canvas, v.settings, v.game, r) }})
	switch {
	case body.W >= leastWidthForPanel:
		panels = []widget.Panel{{Area: body.CutLeft(min(body.H*0.47, body.W/4)), Rows: well}}
		body.CutLeft(28)
	case body.W >= widget.TwoColumns && body.H >= leastHeightUnderSummary:
		underSummary = well
	}
	return panels, underSummary
}
