package wellview

import (
	"fmt"
	"math"
	"slices"

	"github.com/conveyor/conveyor/internal/study"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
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
	v.drawHeading(v.heading)
	headline, lesser := v.scoreAndTime(wording.Stopwatch)
	v.drawLeftColumn(v.left, lesser)
	v.drawRightColumn(v.right, headline)
	v.drawKeys(v.keys)
}

const headingHeight = 62

// drawHeading names the mode and the rules, on a plate that is no wider than they need.
func (v *View) drawHeading(r paint.Rect) {
	c := v.canvas
	title, subtitle := c.Heading(min(22, r.H*0.38)), c.Note(14)
	padding := min(16, r.W/14)
	r.W = min(r.W, max(c.Measure(v.title, title), c.Measure(v.subtitle(), subtitle))+2*padding)
	scenery.Plate(c, r)
	r = r.Pad(padding, r.H/8)
	c.Write(r.CutTop(r.H*0.58), v.title, title)
	c.Write(r, v.subtitle(), subtitle)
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
	case v.traits.TakesBack:
		faults := paint.Figure{Caption: "Faults", Value: fmt.Sprint(g.Stats().TakenBack)}
		return []paint.Figure{faults, lines}, g.Lines(), goal.Lines
	case !v.traits.Levels:
		return []paint.Figure{{Caption: "Pieces", Value: fmt.Sprint(g.Stats().Pieces)}}, 0, 0
	}
	return []paint.Figure{level, lines}, g.Lines(), goal.Lines
}

// figureSize returns the size of a figure's value, and the space above it.
func (v *View) figureSize() (size, space float64) {
	if v.small {
		return 19, 4
	}
	return 25, 12
}

// cutPlate cuts a plate off the bottom of a column, and returns the room on it for figures of some height.
func (v *View) cutPlate(column *paint.Rect, height float64) paint.Rect {
	across, down := min(15, column.W/11), 12.0
	if v.small {
		down = 6
	}
	plate := column.CutBottom(height + 2*down)
	v.drawPlate(plate)
	return plate.Pad(across, down)
}

// drawFigure cuts a figure off the top of an area, and returns the value's width. A long value is drawn smaller.
func (v *View) drawFigure(r *paint.Rect, figure paint.Figure, size float64, align paint.Align) float64 {
	c := v.canvas
	style := c.Heading(size)
	style.Ticking = figure.Ticking
	fitting := min(size, math.Floor(size*r.W/c.Measure(figure.Value, style)))
	return c.Figure(r.CutTop(paint.FigureHeight(size)), figure, fitting, align)
}

// drawRightColumn draws the headline and the progress at the bottom, and the next pieces at the top.
func (v *View) drawRightColumn(r paint.Rect, headline paint.Figure) {
	const barHeight, barRoom = 7, 13
	c := v.canvas
	size, space := v.figureSize()
	headlineSize := size * 1.4
	figures, done, target := v.progress()
	height := paint.FigureHeight(headlineSize) + float64(len(figures))*(space+paint.FigureHeight(size))
	if target > 0 {
		height += barRoom
	}
	plate := v.cutPlate(&r, height)
	v.drawFigure(&plate, headline, headlineSize, paint.Start)
	width := 0.0
	for _, figure := range figures {
		plate.CutTop(space)
		width = v.drawFigure(&plate, figure, size, paint.Start)
	}
	if target > 0 {
		beside := paint.Rect{X: plate.X + width + 6, Y: plate.Y - size, W: plate.W - width - 6, H: size}
		c.Write(beside, fmt.Sprintf("of %d", target), c.Note(size*0.3+8))
		c.Bar(plate.AtMost(plate.W, barHeight), float64(done)/float64(target), c.Accent)
	}
	r.CutBottom(stripGap)
	if next := v.game.Next(); len(next) > 0 {
		v.drawCard(r, "Next", next, false)
	}
}

// drawLeftColumn draws cards at the top, figures at the bottom, and the call-out between them.
func (v *View) drawLeftColumn(r paint.Rect, lesser paint.Figure) {
	size, space := v.figureSize()
	if v.traits.HoldSlot {
		r.CutTop(v.drawHoldCard(r).H + space)
	}
	// The first figures always show, and the others only while they leave room for the call-out.
	alwaysShown := 2
	if v.traits.Console {
		countsHeight := min(r.H*0.44, r.W*1.9)
		v.drawCounts(r, countsHeight)
		r.CutTop(countsHeight + space/2)
		alwaysShown = 1
	}
	figures := append([]paint.Figure{lesser}, v.skillFigures()...)
	pitch := paint.FigureHeight(size) + space
	shown := min(max(int((r.H-callOutHeight-space)/pitch), alwaysShown), len(figures))
	plate := v.cutPlate(&r, float64(shown)*pitch-space)
	for _, figure := range slices.Backward(figures[:shown]) {
		v.drawFigure(&plate, figure, size, paint.End)
		plate.CutTop(space)
	}
	v.drawCallOut(r.AtMost(r.W, callOutHeight), paint.End)
}

// skillFigures says how cleanly and how fast the game is being played.
func (v *View) skillFigures() []paint.Figure {
	stats := v.game.Stats()
	if v.traits.Console {
		return []paint.Figure{
			{Caption: "Tetris rate", Value: v.tetrisRate()},
			{Caption: "Drought", Value: fmt.Sprint(stats.Drought)},
			{Caption: "Burned", Value: fmt.Sprint(stats.Burned)},
		}
	}
	perSecond := wording.Ratio(stats.Pieces*int(tetris.Second), int(v.game.Ticks()))
	figures := []paint.Figure{
		{Caption: "Finesse", Value: v.finesse()},
		{Caption: "Pieces/s", Value: perSecond, Ticking: true},
		{Caption: "Keys/piece", Value: wording.Ratio(stats.Keys, stats.Pieces), Ticking: true},
	}
	if !study.RatesFinesse(v.game) {
		return figures[1:]
	}
	return figures
}

func (v *View) finesse() string { return wording.Percent(v.game.Stats().Efficient, v.tries()) }

// tetrisRate is the share of the lines that were cleared four at a time.
func (v *View) tetrisRate() string { return wording.Percent(v.linesInTetrises(), v.game.Lines()) }

func (v *View) linesInTetrises() int { return mostLines * v.clears(mostLines) }
