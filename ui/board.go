package ui

import (
	"strings"

	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/beltview"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/wellview"
)

// A board is either game's view, as playing and watching both use it.
type board interface {
	Show(m *replay.Match, area paint.Rect, player *input.Player)
	// Read turns the player's input into the game's.
	Read() replay.Input
	// Observe tells the view what a tick did.
	Observe(replay.Input, replay.Events)
	Draw()
	// SetRanked says whether help would cost a ranking.
	SetRanked(bool)
	// Carrying reports whether Esc has something to put back.
	Carrying() bool
	// Release lets go of everything, and returns the input that puts a lifted part back where it was, if any.
	Release() replay.Input
	PauseButton() paint.Rect
	Field() paint.Rect
}

// newBoard makes the view for a game. A remark, such as "unranked", goes under its title.
func (a *app) newBoard(s replay.Setup, remark string) board {
	if s.Game == replay.Conveyor {
		view := beltview.New(&a.canvas, a.settings, a.speaker.Play)
		view.Best, view.Puzzle = a.bestOf(s), a.puzzleNamer()
		return view
	}
	config := s.Resolved().Tetris
	view := wellview.New(&a.canvas, config, a.settings, a.speaker.Play)
	rules := wording.Capital(config.Rules) + " rules"
	if len(changedRules(s)) > 0 {
		rules = "Custom " + wording.Capital(config.Rules)
	}
	view.Title, view.Subtitle = wording.Capital(config.Mode), strings.TrimSuffix(rules+", "+remark, ", ")
	view.Best, view.Race = a.bestOf(s), s.Race()
	return view
}

// gameName is short enough to go before a score on a phone.
func gameName(s replay.Setup) string {
	if s = s.Resolved(); s.Game == replay.Tetris {
		return wording.Capital(s.Tetris.Rules) + " " + wording.Capital(s.Tetris.Mode)
	}
	return "Conveyor " + wording.Capital(s.Conveyor.Mode)
}

// banner writes a few words across the middle of the playing field.
func (a *app) banner(field paint.Rect, text string, size float64) {
	c := &a.canvas
	style := c.Heading(size).To(paint.Centre)
	card := paint.Around(field.Middle(), min(c.Area.W-24, max(c.Measure(text, style)+48, size*1.9)), size*1.9)
	c.Card(card, 16, c.Panel.Fade(0.94), c.Accent)
	c.Write(card.Pad(12, 0), text, style)
}
