package play

import (
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// This file is the strip above a race, in which the player and the rival each have a lane.

// A lane is how far one side of a race has come.
type lane struct {
	id, name, figure string
	// part goes from 0 to 1.
	part  float64
	ahead bool
}

// lanesHeight is low in a low window, where the game needs all the height that it can get.
func lanesHeight(window paint.Rect) float64 {
	switch {
	case window.Upright():
		return 42
	case window.Short():
		return 24
	}
	return 40
}

// areas divides the window between the lanes, if the game is a race, and the board.
func (g *Game) areas() (lanes, board paint.Rect) {
	board = g.stage.Canvas.Area
	if g.request.Purpose.contest != nil {
		lanes = board.CutTop(lanesHeight(board))
	}
	return lanes, board
}

// lanes returns the player's, and the rival's at the same point of its game.
func (g *Game) lanes() [2]lane {
	rival := g.request.Purpose.contest.theirs
	game := g.recorder.Game
	traits := game.Traits()
	yours := game.Progress()
	theirs, ended := rival.Beside(game)
	finish := max(1, lead(traits, rival.Final), lead(traits, yours))
	if (traits.Race || traits.Puzzles) && yours.Goal > 0 {
		finish = int64(yours.Goal)
	}
	laneOf := func(id, name string, own, other match.Progress) lane {
		return lane{
			id: id, name: name, figure: laneFigure(traits, own),
			part:  min(1, max(0, float64(lead(traits, own))/float64(finish))),
			ahead: lead(traits, own) > lead(traits, other),
		}
	}
	rivals := laneOf("lane/rival", rival.name, theirs, yours)
	switch {
	case ended && rival.racedToGoal():
		rivals.figure = wording.Stopwatch(rival.Result.Ticks)
	case ended:
		rivals.figure += ", ended"
	case rival.racedToGoal() && theirs.Goal == 1:
		// One puzzle has no steps to count, so the crate shows how soon the rival will have solved it.
		rivals.part = float64(game.Result().Ticks) / float64(rival.Result.Ticks)
	}
	return [2]lane{laneOf("lane/you", you, yours, theirs), rivals}
}

func laneFigure(traits match.Traits, p match.Progress) string {
	if traits.Race || traits.Puzzles {
		return countFigure(p).Value
	}
	return wording.Number(lead(traits, p))
}

// drawLanes has them side by side or, on an upright phone, one above the other.
func (g *Game) drawLanes() {
	c := g.stage.Canvas
	strip, _ := g.areas()
	if strip.Empty() {
		return
	}
	colors := scenery.OnEnamel(c.Base())
	defer c.Recolor(colors)()
	c.Fill(strip, colors.Background)
	c.Fill(strip.CutBottom(2), colors.Edge)
	strip = strip.Pad(12, 1).AtMost(1100, strip.H)
	if !c.Area.Upright() {
		c.Fill(strip.AtMost(2, strip.H*0.7), colors.Edge)
	}
	for i, l := range g.lanes() {
		if c.Area.Upright() {
			l.draw(c, strip.Row(i, 2, 0))
		} else {
			l.draw(c, strip.Column(i, 2, strip.W/24))
		}
	}
}

// draw has the figure next to the name, so that it cannot be taken for that of the lane beside it.
func (l lane) draw(c *paint.Canvas, area paint.Rect) {
	c.Mark(l.id, area)
	size := min(18, area.H*0.7)
	name := c.Strong(size)
	nameWidth := min(7*size, area.W*0.3)
	if !c.Area.Upright() {
		nameWidth = min(nameWidth, c.Measure(l.name, name)+1)
	}
	c.Write(area.CutLeft(nameWidth), l.name, name)
	area.CutLeft(size * 0.6)
	figure := c.Heading(size).In(c.Accent)
	figure.Ticking = true
	c.Write(area.CutLeft(max(4.4*size, c.Measure(l.figure, figure)+4)), l.figure, figure)
	thickness := min(15, area.H*0.5)
	star := area.CutRight(2*thickness).AtMost(1.5*thickness, 1.5*thickness)
	if l.ahead {
		scenery.Star(c, star, true)
	}
	scenery.CrateOnABelt(c, area.Pad(thickness, 0).AtMost(area.W, thickness), l.part, false)
}
