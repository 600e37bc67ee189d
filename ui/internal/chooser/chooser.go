// Package chooser is what the set-up screens of all games share.
package chooser

import (
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/scoreboard"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// A Chooser holds a set-up that is remembered as it changes. Call Load before anything else.
type Chooser struct {
	Stage   *screen.Stage
	Profile *profile.Profile
	Game    catalog.Entry
	// WithDefaults fills in what a set-up leaves to the player's profile and to the day.
	WithDefaults func(match.Setup) match.Setup

	// Chosen is all that the player has set. Setup is what will be played, without the options that do not apply.
	Chosen, Setup match.Setup
	// The rest take a moment to work out, so that is done only after a change.
	resolved match.Setup
	main     []match.Option
	table    profile.Table
}

// Load reads the set-up that was last chosen.
func (c *Chooser) Load() { c.use(c.Profile.Settings.Get().LastSetup(c.Game.Kind)) }

func (c *Chooser) use(chosen match.Setup) {
	c.Chosen = chosen
	c.Setup = chosen.Pruned()
	// What an option comes to may differ between revisions, and a new game has the newest.
	c.resolved = c.Setup.Current().Resolved()
	c.main = c.Setup.MainOptions()
	c.table = profile.TableFor(c.WithDefaults(c.Setup))
}

// Choose takes another set-up, and remembers it.
func (c *Chooser) Choose(chosen match.Setup) {
	c.Profile.Settings.Update(func(s *profile.Settings) { s.RememberSetup(chosen) })
	c.use(chosen)
}

// Set changes one option. The empty text leaves it to the rules.
func (c *Chooser) Set(key, text string) {
	changed, err := c.Chosen.With(key, text)
	c.Stage.Report(err)
	c.Choose(changed)
}

// Value returns what an option comes to in the game that will be played.
func (c *Chooser) Value(key string) string { return c.resolved.Get(key) }

// Choices returns a control for each option that the set-up screen offers. Its ID is the option's key.
func (c *Chooser) Choices(set func(key, text string)) (all []widget.Choice) {
	for _, option := range c.main {
		present := c.Value(option.Key)
		choice := widget.Choice{
			Option: widget.Option{ID: option.Key, Label: option.Label, Note: option.Note},
			Value:  wording.Capital(present),
		}
		if len(option.Values) > 1 {
			choice.Step = func(by int) { set(option.Key, widget.Cycle(option.Values, present, by)) }
		}
		all = append(all, choice)
	}
	return all
}

// StartButton returns the button that every set-up screen leads with.
func (c *Chooser) StartButton(start func()) widget.Button {
	height := min(60, max(widget.ButtonHeight, c.Stage.Canvas.Area.H/11))
	return widget.Button{ID: "start", Label: "Start", Primary: true, Height: height, Do: start}
}

// BestScores shows the top of the chosen set-up's table.
func (c *Chooser) BestScores() []widget.Row {
	const shown, lineHeight = 5, 34
	table := c.Profile.Scores.Get().Table(c.table)
	return widget.Column(widget.Picture{Height: shown*lineHeight + 62, Draw: func(r paint.Rect) {
		canvas := c.Stage.Canvas
		sheet := r.Pad(0, 3)
		defer scenery.Slip(canvas, sheet)()
		scenery.Pin(canvas, sheet.Part(0.5, 0, 0, 0).Corner().Add(0, 9), 0)
		r = r.Pad(16, 14)
		canvas.Write(r.CutTop(32), "Best with these choices", canvas.Caption())
		for line := range shown {
			canvas.Fill(paint.Rect{X: r.X, Y: r.Y + float64(line)*lineHeight, W: r.W, H: 1}, canvas.Edge)
		}
		if len(table.Entries) == 0 {
			canvas.Write(r.CutTop(lineHeight), "No scores yet", canvas.Strong(16))
			canvas.Write(r.CutTop(lineHeight), "Finish a game to put your name here.", canvas.Note(15))
		}
		for i := range min(shown, len(table.Entries)) {
			scoreboard.DrawLine(canvas, r.CutTop(lineHeight), c.Game, table, i)
		}
	}})
}
