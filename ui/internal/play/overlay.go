package play

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// This file draws what the game's screen puts over its board.

// Draw is part of screen.Screen.
func (g *Game) Draw() {
	c := g.stage.Canvas
	if g.hidden() {
		scenery.Hall(c, func() {})
	} else {
		g.board.Draw()
	}
	g.drawLanes()
	g.drawCorner()
	const ticksBeforeVerdict = 12
	const ticksBeforeRestarting = 5
	switch {
	case g.recorder.Over() && g.endTicks > ticksBeforeVerdict && g.showsVerdict():
		g.drawVerdict(g.endTicks - ticksBeforeVerdict)
	case g.restartHeld > ticksBeforeRestarting:
		words := g.drawBarrier("Restarting", c.Accent, 0)
		c.Bar(words.CutBottom(4), float64(g.restartHeld)/restartTicks, c.Accent)
	case g.countdown > 0:
		const beats = 3
		left := 1 + (g.countdown-1)*beats/countdownTicks
		side := min(104, g.board.Field().W*0.6)
		head := paint.Around(g.board.Field().Middle(), side, side*0.92)
		scenery.Countdown(c, head, fmt.Sprint(left), 1+beats-left, beats)
	}
}

// showsVerdict is false for a lesson, which has its own ending, and for a solved puzzle, which must stay in view.
func (g *Game) showsVerdict() bool {
	solved := g.recorder.Game.Traits().Puzzles && g.recorder.Result().Reason == match.GoalReached
	return g.request.Purpose.lesson == nil && !solved
}

// drawVerdict lowers a barrier across the game, some ticks after it began to fall.
func (g *Game) drawVerdict(age int) {
	const fallTicks, fall = 14, 40
	c := g.stage.Canvas
	verdict := g.verdict()
	stripes := c.Bad
	if verdict.won {
		stripes = c.Good
	}
	fallen := paint.EaseOut(float64(age) / fallTicks)
	if c.Calm {
		fallen = 1
	}
	defer c.Fade(fallen)()
	g.drawBarrier(verdict.title, stripes, fall*(1-fallen))
}

func (g *Game) drawCorner() {
	c := g.stage.Canvas
	corner := g.board.PauseButton()
	look := paint.Hovered.When(g.stage.In.Hovering(corner))
	c.Mark("pause", corner)
	if g.request.Purpose.lesson != nil {
		c.Button(corner, "Skip", paint.NoIcon, look)
	} else {
		c.Button(corner, "Pause", paint.IconPause, look)
	}
}

// drawBarrier writes a few words across the playing field, some way above its middle. It returns their area.
func (g *Game) drawBarrier(text string, stripes theme.Color, raised float64) paint.Rect {
	c := g.stage.Canvas
	size := 34.0
	if c.Area.Short() || c.Area.Upright() {
		size = 26
	}
	style := c.Heading(size).To(paint.Centre)
	width := min(c.Area.W-24, c.Measure(text, style)+3.6*size)
	barrier := paint.Around(g.board.Field().Middle().Add(0, -raised), width, 2.3*size)
	barrier.X = max(12, barrier.X)
	words := scenery.Barrier(c, barrier, stripes)
	c.Write(words, text, style)
	return words
}
