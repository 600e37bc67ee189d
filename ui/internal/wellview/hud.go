package wellview

import (
	"fmt"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

func (v *View) drawHUD() {
	if !v.top.Empty() {
		v.drawUpright()
		return
	}
	if v.narrow {
		v.drawNarrow()
		return
	}
	c, title := v.canvas, v.heading
	c.Write(title.CutTop(28), v.title, c.Strong(22))
	c.Write(title, v.subtitle(), c.Note(14))
	headline, lesser := v.results(wording.Stopwatch)
	v.drawLeft(v.left, lesser)
	v.drawRight(v.right, headline)
	v.drawKeys(v.keys)
}

// results returns the score and the time, the one that the game is ranked by first.
func (v *View) results(format func(tetris.Ticks) string) (first, second paint.Figure) {
	score := paint.Figure{Caption: "Score", Value: wording.Number(v.game.Score())}
	if v.has.Race {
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

// progress returns the figures under the score. The last may have a target.
func (v *View) progress() (figures []paint.Figure, done, target int) {
	g, goal := v.game, v.game.Goal()
	level, lines := paint.Figure{Caption: "Level", Value: fmt.Sprint(g.Level())}, paint.Figure{Caption: "Lines", Value: fmt.Sprint(g.Lines())}
	switch {
	case g.Grade() != "":
		grade := paint.Figure{Caption: "Grade", Value: g.Grade(), Color: v.canvas.Accent}
		return []paint.Figure{grade, lines, level}, g.Level(), min(g.Level()/100*100+100, goal.Level)
	case goal.Garbage > 0:
		dug := max(0, goal.Garbage-g.GarbageLeft())
		return []paint.Figure{level, {Caption: "Dug", Value: fmt.Sprint(dug)}}, dug, goal.Garbage
	case !v.has.Levels:
		return []paint.Figure{{Caption: "Pieces", Value: fmt.Sprint(g.Stats().Pieces)}}, 0, 0
	}
	return []paint.Figure{level, lines}, g.Lines(), goal.Lines
}

// sizes returns the size of a figure's value, and the space above it.
func (v *View) sizes() (size, space float64) {
	if v.small {
		return 19, 5
	}
	return 27, 20
}

func (v *View) drawRight(r paint.Rect, headline paint.Figure) {
	c := v.canvas
	size, space := v.sizes()
	figures, done, target := v.progress()
	if target > 0 {
		r.CutBottom(space / 2)
		c.Bar(r.CutBottom(7), float64(done)/float64(target), c.Accent)
		r.CutBottom(8)
	}
	for i := len(figures) - 1; i >= 0; i-- {
		area := r.CutBottom(paint.FigureHeight(size))
		width := c.Figure(area, figures[i], size, paint.Start)
		if area.CutLeft(width + 8); target > 0 && i == len(figures)-1 {
			c.Write(area.CutBottom(size), fmt.Sprint("of ", target), c.Note(size*0.3+8))
		}
		r.CutBottom(space)
	}
	c.Figure(r.CutBottom(paint.FigureHeight(size*1.4)), headline, size*1.4, paint.Start)
	r.CutBottom(space)
	if next := v.game.Next(); len(next) > 0 {
		v.drawCard(r, "Next", next, false)
	}
}

// drawCard draws some pieces under a caption at the top of an area, and returns the height that it took.
func (v *View) drawCard(r paint.Rect, caption string, kinds []tetris.Kind, dim bool) float64 {
	c := v.canvas
	head := min(42, r.W*0.28)
	cell := min(r.W/5.8, (r.H-head-8)/(3*float64(len(kinds))))
	card := r.CutTop(head + 3*cell*float64(len(kinds)) + 8)
	c.Card(card, 12, c.Panel, c.Edge)
	inner := card
	c.Write(inner.CutTop(head).Pad(r.W/8, 0).Moved(0, 3), caption, c.Caption())
	for _, kind := range kinds {
		v.drawKind(kind, inner.CutTop(3*cell).Middle(), cell, dim)
	}
	return card.H
}

// drawKind draws a piece as it spawns, about a point.
func (v *View) drawKind(kind tetris.Kind, middle paint.Point, cell float64, dim bool) {
	c := v.canvas
	piece, _ := v.game.SpawnOf(kind)
	if kind == tetris.None {
		return
	}
	left, right, top, bottom := tetris.Width, 0, piece.Cells[0].Y, piece.Cells[3].Y
	for _, at := range piece.Cells {
		left, right = min(left, at.X), max(right, at.X)
	}
	if top-bottom > 1 {
		cell *= 0.85
	}
	grid := c.GridAt(middle.Add(-c.Snap(cell)*float64(right-left+1)/2, -c.Snap(cell)*float64(top-bottom+1)/2), cell)
	color := v.colorOf(kind)
	if dim {
		color = c.Steel.Mix(c.Panel, 0.3)
	}
	for _, at := range piece.Cells {
		c.Tile(grid.At(at.X-left, top-at.Y), kind, color)
	}
}

func (v *View) drawLeft(r paint.Rect, lesser paint.Figure) {
	c, stats := v.canvas, v.game.Stats()
	size, space := v.sizes()
	if held, spent := v.game.Held(); v.has.HoldSlot {
		card := r.CutTop(v.drawCard(r, v.holdCaption(), []tetris.Kind{held}, spent))
		v.markIfNoRoom(card)
		r.CutTop(space)
	}
	figures := []paint.Figure{
		lesser,
		{Caption: "Finesse", Value: wording.Percent(stats.Efficient, stats.Pieces)},
		{Caption: "Pieces/s", Value: wording.Ratio(stats.Pieces*int(tetris.Second), int(v.game.Ticks())), Ticking: true},
		{Caption: "Keys/piece", Value: wording.Ratio(stats.Keys, stats.Pieces), Ticking: true},
	}
	room := 3
	if v.has.Console {
		r.CutTop(v.drawCounts(r, min(r.H*0.44, r.W*1.9), stats) + space/2)
		room = 2
	}
	const callOutHeight = 100
	for i, figure := range figures {
		if i < room-1 || r.H > paint.FigureHeight(size)+callOutHeight {
			c.Figure(r.CutBottom(paint.FigureHeight(size)), figure, size, paint.End)
			r.CutBottom(space * 0.7)
		}
	}
	v.drawCallOut(r.AtMost(r.W, callOutHeight), paint.End)
}

func (v *View) holdCaption() string {
	if _, noRoom := v.heldHasNoRoom(); noRoom {
		return "No room"
	}
	return "Hold"
}

// markIfNoRoom warns, on the hold slot, that taking its piece would end the game.
func (v *View) markIfNoRoom(slot paint.Rect) {
	if _, noRoom := v.heldHasNoRoom(); noRoom {
		c := v.canvas
		c.Outline(slot, min(12, slot.H/4), 2.5, c.Bad)
		c.Icon(paint.IconCross, slot.Middle().Add(0, slot.H/8), min(slot.W, slot.H)/2, c.Bad)
	}
}

// drawCounts lists how many of each piece have been dealt, in the console's order.
func (v *View) drawCounts(r paint.Rect, height float64, stats tetris.Stats) float64 {
	c := v.canvas
	r.H = height
	c.Card(r, 12, c.Panel, c.Edge)
	kinds := [...]tetris.Kind{tetris.T, tetris.J, tetris.Z, tetris.O, tetris.S, tetris.L, tetris.I}
	for i, kind := range kinds {
		row := r.Pad(r.W/10, 6).Row(i, len(kinds), 0)
		v.drawKind(kind, row.CutLeft(row.W/2).Middle(), min(row.H/2.7, row.W/4), false)
		c.Write(row, fmt.Sprint(stats.Dealt[kind]), c.Heading(min(19, row.H*0.75)).To(paint.End))
	}
	return height
}

func (v *View) drawKeys(r paint.Rect) {
	c := v.canvas
	if r.Empty() {
		return
	}
	if v.Best != "" {
		r.CutTop(18)
		c.Figure(r.CutTop(paint.FigureHeight(20)), paint.Figure{Caption: "Best", Value: v.Best, Color: c.Quiet}, 20, paint.Start)
	}
	if v.player == nil {
		return
	}
	c.Hints(r.CutBottom(paint.HintHeight), []paint.Hint{{Keys: v.player.Label(input.Pause), Does: "Pause"}})
	r.CutBottom(5)
	for action := input.HintPiece; action >= input.MoveLeft && r.H > paint.HintHeight; action-- {
		if keys := v.player.Label(action); keys != "" && v.offers(action) {
			c.Hints(r.CutBottom(paint.HintHeight), []paint.Hint{{Keys: keys, Does: v.describe(action)}})
			r.CutBottom(5)
		}
	}
}

// describe names an action, and warns if using it would cost the ranking.
func (v *View) describe(action input.Action) string {
	if v.ranked && v.has.Help && (action == input.UndoPiece || action == input.HintPiece) {
		return action.Label() + " (unranks)"
	}
	return action.Label()
}
