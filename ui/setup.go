package ui

import (
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// chooser is what the two set-up screens share: a set-up that is remembered as it changes.
type chooser struct {
	*app
	chosen replay.Setup
	// table is the chosen set-up's, which takes a moment to name for a big pack.
	table profile.Table
}

func (a *app) newChooser(game replay.Game) *chooser {
	c := &chooser{app: a, chosen: a.settings().LastSetup(game)}
	c.table = profile.TableFor(c.complete(c.game()))
	return c
}

// game is the chosen set-up as it will be played. Options that do not apply are only remembered.
func (c *chooser) game() replay.Setup { return c.chosen.Pruned() }

// set changes some options, given as pairs of key and text.
func (c *chooser) set(pairs ...string) {
	for ; len(pairs) >= 2; pairs = pairs[2:] {
		c.report(c.chosen.Set(pairs[0], pairs[1]))
	}
	chosen := c.chosen
	c.change(func(s *profile.Settings) { s.RememberSetup(chosen) })
	c.table = profile.TableFor(c.complete(c.game()))
}

// choice offers some values, explaining the present one. A value with no line of its own gets none.
func choice[V ~string](label string, present V, values []V, notes map[V]string, set func(V)) widget.Choice {
	item := widget.Choice{Option: widget.Option{Label: label, Note: notes[present]}, Value: wording.Capital(present)}
	if len(values) > 1 {
		item.Step = func(by int) { set(widget.Cycle(values, present, by)) }
	}
	return item
}

func (c *chooser) startButton(do func()) widget.Button {
	return widget.Button{Label: "Start", Primary: true, Height: min(60, max(widget.ButtonHeight, c.canvas.Area.H/11)), Do: do}
}

// bestScores shows the top of the chosen set-up's table.
func (c *chooser) bestScores() []widget.Row {
	const shown, lineHeight = 5, 34
	table := c.profile.Scores.Get().Table(c.table)
	return widget.Column(widget.Picture{Height: shown*lineHeight + 62, Draw: func(r paint.Rect) {
		canvas := &c.canvas
		canvas.Card(r, paint.Radius, canvas.Inset, canvas.Edge)
		r = r.Pad(16, 12)
		canvas.Write(r.CutTop(32), "Best with these choices", canvas.Caption())
		if len(table.Entries) == 0 {
			canvas.Write(r, "No scores yet", canvas.Note(15).To(paint.Centre))
		}
		for i := range table.Entries[:min(shown, len(table.Entries))] {
			drawScore(canvas, r.CutTop(lineHeight), table, i)
		}
	}})
}
