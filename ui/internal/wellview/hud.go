package wellview

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// This file draws the figures around the well. Those for phones are in compact.go.

func (v *View) drawHUD() {
	switch {
	case !v.top.Empty():
		v.drawUpright()
	case v.narrow:
		v.drawNarrow()
	default:
		v.drawFullHUD()
	}
}

func (v *View) drawFullHUD() {
	c := v.canvas
	heading := v.heading
	c.Write(heading.CutTop(28), v.title, c.Strong(22))
	c.Write(heading, v.subtitle(), c.Note(14))
	headline, lesser := v.scoreAndTime(wording.Stopwatch)
	v.drawLeftColumn(v.left, lesser)
	v.drawRightColumn(v.right, headline)
	v.drawKeys(v.keys)
}

// scoreAndTime returns those two figures. The headline is the one that the game is ranked by.
func (v *View) scoreAndTime(format func(tetris.Ticks) string) (headline, lesser paint.Figure) {
	score := paint.Figure{Caption: "Score", Value: wording.Number(v.game.Score())}
	if v.traits.Race {
		return v.clock(wording.Stopwatch), score
	}
	return score, v.clock(format)
}

func (v *View) clock(format func(tetris.Ticks) string) paint.Figure {
	if limit := v.game.Goal().Time; limit > 0 {
		return paint.Figure{Caption: "Time left", Value: format(limit - v.game.Ticks()), Ticking: true}
	}
	return paint.Figure{Caption: "Time", Value: format(v.game.Ticks()), Ticking: true}
}

// progress returns the figures under the score. If target is not zero, the last figure is done out of that.
func (v *View) progress() (figures []paint.Figure, done, target int) {
	g := v.game
	goal := g.Goal()
	level := paint.Figure{Caption: "Level", Value: fmt.Sprint(g.Level())}
	lines := paint.Figure{Caption: "Lines", Value: fmt.Sprint(g.Lines())}
	switch {
	case g.Grade() != "":
		grade := paint.Figure{Caption: "Grade", Value: g.Grade(), Color: v.canvas.Accent}
		nextSection := (g.Level()/levelsPerSection + 1) * levelsPerSection
		return []paint.Figure{grade, lines, level}, g.Level(), min(nextSection, goal.Level)
	case goal.Garbage > 0:
		dug := max(0, goal.Garbage-g.GarbageLeft())
		return []paint.Figure{level, {Caption: "Dug", Value: fmt.Sprint(dug)}}, dug, goal.Garbage
	case !v.traits.Levels:
		return []paint.Figure{{Caption: "Pieces", Value: fmt.Sprint(g.Stats().Pieces)}}, 0, 0
	}
	return []paint.Figure{level, lines}, g.Lines(), goal.Lines
}

// figureSize returns the size of a figure's value, and the space above it.
func (v *View) figureSize() (size, space float64) {
	if v.small {
		return 19, 5
	}
	return 27, 20
}

// drawRightColumn draws, from the bottom up, the progress, the headline and the next pieces.
func (v *View) drawRightColumn(r paint.Rect, headline paint.Figure) {
	size, space := v.figureSize()
	v.drawProgress(&r)
	headlineSize := size * 1.4
	v.canvas.Figure(r.CutBottom(paint.FigureHeight(headlineSize)), headline, headlineSize, paint.Start)
	r.CutBottom(space)
	if next := v.game.Next(); len(next) > 0 {
		v.drawCard(r, "Next", next, false)
	}
}

// drawProgress cuts the figures of progress, and a bar if they have a target, off the bottom of a column.
func (v *View) drawProgress(r *paint.Rect) {
	c := v.canvas
	size, space := v.figureSize()
	figures, done, target := v.progress()
	if target > 0 {
		r.CutBottom(space / 2)
		c.Bar(r.CutBottom(7), float64(done)/float64(target), c.Accent)
		r.CutBottom(8)
	}
	for i, figure := range slices.Backward(figures) {
		area := r.CutBottom(paint.FigureHeight(size))
		width := c.Figure(area, figure, size, paint.Start)
		if target > 0 && i == len(figures)-1 {
			area.CutLeft(width + 8)
			c.Write(area.CutBottom(size), fmt.Sprintf("of %d", target), c.Note(size*0.3+8))
		}
		r.CutBottom(space)
	}
}

// drawLeftColumn draws cards at the top, figures at the bottom, and the call-out between them.
func (v *View) drawLeftColumn(r paint.Rect, lesser paint.Figure) {
	const callOutHeight = 100
	size, space := v.figureSize()
	if v.traits.HoldSlot {
		held, spent := v.game.Held()
		cardHeight := v.drawCard(r, v.holdCaption(), []tetris.Kind{held}, spent)
		v.markIfNoRoom(r.CutTop(cardHeight))
		r.CutTop(space)
	}
	// The first figures always show, and the others only while they leave room for the call-out.
	alwaysShown := 2
	if v.traits.Console {
		countsHeight := min(r.H*0.44, r.W*1.9)
		v.drawCounts(r, countsHeight)
		r.CutTop(countsHeight + space/2)
		alwaysShown = 1
	}
	height := paint.FigureHeight(size)
	for i, figure := range append([]paint.Figure{lesser}, v.skillFigures()...) {
		if i < alwaysShown || r.H > height+callOutHeight {
			v.canvas.Figure(r.CutBottom(height), figure, size, paint.End)
			r.CutBottom(space * 0.7)
		}
	}
	v.drawCallOut(r.AtMost(r.W, callOutHeight), paint.End)
}

// skillFigures says how cleanly and how fast the game is being played.
func (v *View) skillFigures() []paint.Figure {
	stats := v.game.Stats()
	perSecond := wording.Ratio(stats.Pieces*int(tetris.Second), int(v.game.Ticks()))
	return []paint.Figure{
		{Caption: "Finesse", Value: wording.Percent(stats.Efficient, stats.Pieces)},
		{Caption: "Pieces/s", Value: perSecond, Ticking: true},
		{Caption: "Keys/piece", Value: wording.Ratio(stats.Keys, stats.Pieces), Ticking: true},
	}
}

// drawKeys draws the best score, and lists as many of the controls as fit under it.
func (v *View) drawKeys(r paint.Rect) {
	if r.Empty() {
		return
	}
	if v.Best != "" {
		const size = 20
		best := paint.Figure{Caption: "Best", Value: v.Best, Color: v.canvas.Quiet}
		r.CutTop(18)
		v.canvas.Figure(r.CutTop(paint.FigureHeight(size)), best, size, paint.Start)
	}
	if v.player == nil {
		return
	}
	v.drawKey(&r, paint.Hint{Keys: v.player.Label(input.Pause), Does: "Pause"})
	const firstAction, lastAction = input.MoveLeft, input.HintPiece
	for action := lastAction; action >= firstAction && r.H > paint.HintHeight; action-- {
		if keys := v.player.Label(action); keys != "" && v.offers(action) {
			v.drawKey(&r, paint.Hint{Keys: keys, Does: v.describe(action)})
		}
	}
}

// drawKey cuts a line for one control off the bottom of the list.
func (v *View) drawKey(list *paint.Rect, hint paint.Hint) {
	v.canvas.Hints(list.CutBottom(paint.HintHeight), []paint.Hint{hint})
	list.CutBottom(5)
}

// describe names an action, and warns if using it would cost the ranking.
func (v *View) describe(action input.Action) string {
	if v.ranked && v.traits.Help && (action == input.UndoPiece || action == input.HintPiece) {
		return fmt.Sprintf("%s (unranks)", action.Label())
	}
	return action.Label()
}
