package wellmenus

import (
	"fmt"
	"strings"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/scoreboard"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is the sheet of paper that sums up the chosen game, with as much as there is room for.

// sheetShadow is the room that a sheet's shadow needs under it.
const sheetShadow = 7

const summarySize = 18

func (s *setUp) drawSheet(r paint.Rect) {
	const leastForSummary, leastForScores = 150, 52
	c := s.stage.Canvas
	r.CutBottom(sheetShadow)
	defer scenery.Sheet(c, r, 12)()
	r = r.Pad(min(24, r.W/22), min(16, r.H/14))
	c.Write(r.CutTop(26), s.sheetTitle(), c.Heading(min(21, 14+r.H/30)))
	about, style := s.about(), c.Note(14)
	if c.ParagraphHeight(about, style, r.W) > min(r.H, 3*style.LineHeight()) {
		// The card's line is shorter, and the title has counted any changes.
		about = lookOf(s.rules()).note
	}
	c.Paragraph(r.CutTop(c.ParagraphHeight(about, style, r.W)), about, style)
	if r.H >= leastForSummary && r.W >= 580 {
		r.CutTop(12)
		s.drawSummary(r.CutTop(paint.FigureHeight(summarySize)))
	}
	if r.H >= leastForScores {
		c.Fill(r.CutTop(min(22, r.H/8)).AtMost(r.W, 1.5), c.Edge)
		s.drawScores(r)
	}
}

func (s *setUp) isDrill() bool { return tetris.Mode(s.chooser.Value(match.ModeKey)) == tetris.Drill }

func (s *setUp) sheetTitle() string {
	name := wording.Capital(s.rules())
	if changes := s.chooser.Setup.CustomRules(); len(changes) > 0 {
		return fmt.Sprintf("%s, %s changed", name, wording.Count(len(changes), "rule"))
	}
	if s.isDrill() {
		return "Finesse drill"
	}
	return name + " rules"
}

// about describes the rule set, or lists the player's changes to it.
func (s *setUp) about() string {
	var names []string
	for _, change := range s.chooser.Setup.CustomRules() {
		names = append(names, change.String())
	}
	if len(names) == 0 && s.isDrill() {
		return "Place each piece with the fewest presses. One that takes more comes back, and shows you the way."
	}
	if len(names) == 0 {
		return s.rules().About()
	}
	return fmt.Sprintf("Custom: %s.", strings.Join(names, ", "))
}

// drawSummary shows the rules at a glance, for a player who knows the names.
func (s *setUp) drawSummary(r paint.Rect) {
	var figures []paint.Figure
	for _, option := range s.chooser.Setup.CustomOptions() {
		if option.Headline {
			figures = append(figures, widget.Captioned(option.Label, wording.Capital(s.chooser.Value(option.Key))))
		}
	}
	// Each figure takes the width that it needs, and they share what is left.
	c := s.stage.Canvas
	widths := make([]float64, len(figures))
	spare := r.W
	for i, figure := range figures {
		widths[i] = max(c.Measure(figure.Caption, c.Caption()), c.Measure(figure.Value, c.Heading(summarySize)))
		spare -= widths[i]
	}
	for i, figure := range figures {
		c.Figure(r.CutLeft(widths[i]), figure, summarySize, paint.Start)
		r.CutLeft(spare / float64(len(figures)-1))
	}
}

func (s *setUp) drawScores(r paint.Rect) {
	const mostLines, lineHeight, leastForFace = 5, 28, 50
	const invitation = "No scores with these choices yet. Start a game, and set the first."
	c := s.stage.Canvas
	table := s.chooser.Profile.Scores.Get().Table(s.table)
	switch {
	case len(table.Entries) > 0:
		c.Write(r.CutTop(18), "Best with these choices", c.Caption())
		for i := range min(mostLines, len(table.Entries), int(r.H/lineHeight)) {
			scoreboard.DrawLine(c, r.CutTop(lineHeight), s.chooser.Game, table, i)
		}
	case r.H >= max(leastForFace, scenery.SayingHeight(c, invitation, c.Note(15), r.W)):
		scenery.Face{}.Say(c, r, invitation, c.Note(15))
	default:
		c.Write(r, "No scores yet", c.Note(14))
	}
}
