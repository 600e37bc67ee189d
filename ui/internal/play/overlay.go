package play

import (
	"fmt"

	"github.com/conveyor/conveyor/ui/internal/paint"
)

// This file draws what the game's screen puts over its board.

// Draw is part of screen.Screen.
func (g *Game) Draw() {
	if !g.hidden() {
		g.board.Draw()
	}
	g.drawCorner()
	const ticksBeforeVerdict = 12
	const ticksBeforeRestarting = 5
	switch {
	case g.recorder.Over() && g.endTicks > ticksBeforeVerdict && g.request.Purpose.lesson == nil:
		g.drawBanner(g.verdict().title, 28)
	case g.restartHeld > ticksBeforeRestarting:
		g.drawBanner("Restarting", 22)
		c := g.stage.Canvas
		bar := paint.Around(g.board.Field().Middle().Add(0, 34), 140, 8)
		c.Bar(bar, float64(g.restartHeld)/restartTicks, c.Accent)
	case g.countdown > 0:
		const beats = 3
		g.drawBanner(fmt.Sprint(1+(g.countdown-1)*beats/countdownTicks), 48)
	}
}

// noticeArea puts notices at the foot of the playing field, which is clear of the score and of every control.
func noticeArea(board Picture, window paint.Rect) paint.Rect {
	const leastWidth = 260
	area := board.Field()
	switch {
	case area.W > 2*area.H:
		// Play comes in at the left of a long field.
		area.CutLeft(area.W / 4)
	case window.Short():
		// A small well is too narrow for a sentence, so the notice reaches over the strips beside it.
		area = paint.Around(area.Middle(), max(area.W, leastWidth), area.H)
	}
	// A long notice may be taller than the field.
	area.H = area.Bottom() - window.Y
	area.Y = window.Y
	return area.Within(window.Inset(10))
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

// drawBanner writes a few words across the middle of the playing field.
func (g *Game) drawBanner(text string, size float64) {
	c := g.stage.Canvas
	style := c.Heading(size).To(paint.Centre)
	height := size * 1.9
	width := min(c.Area.W-24, max(c.Measure(text, style)+48, height))
	card := paint.Around(g.board.Field().Middle(), width, height)
	c.Card(card, 16, c.Panel.Fade(0.94), c.Accent)
	c.Write(card.Pad(12, 0), text, style)
}
