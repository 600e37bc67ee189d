package play

import (
	"fmt"
	"math"
	"slices"

	"github.com/conveyor/conveyor/internal/challenge"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is what is written on a contest's clipboard.

func (s *contest) sheet(paperWidth float64) sheet {
	width := paperWidth - 2*s.sizes.padding
	gap := widget.Space(s.sizes.gap)
	figures := s.invitation()
	if s.yours != nil {
		figures = s.sideBySide()
	}
	words := paragraph(s.stage.Canvas, s.gameName(), width, s.quietText)
	heading := s.heading(s.stage.Canvas, width, s.title(), s.stamp())
	strips := slices.Concat(sheet{gap, words, heading, gap}, figures)
	if s.hasChart() {
		strips = append(strips, gap, s.chart())
	}
	for _, remark := range s.remarks() {
		strips = append(strips, widget.Space(s.sizes.gap*0.7), paragraph(s.stage.Canvas, remark, width, s.quietText))
	}
	return append(strips, widget.Space(s.sizes.padding*0.7))
}

func (s *contest) gameName() string {
	table := s.theirs.record.Setup.Table()
	if table.Detail == "" {
		return table.Title
	}
	return table.Title + " · " + table.Detail
}

func (s *contest) title() string {
	switch {
	case s.yours != nil:
		return s.comparison.Sentence()
	case s.againstFriend():
		return fmt.Sprintf("%s challenges you", s.theirs.name)
	}
	return "Race your best"
}

func (s *contest) stamp() stamp {
	switch {
	case s.age < stampedAt:
		return stamp{}
	case s.yours == nil:
		return stamp{"Checked", scenery.StarMark}
	case s.comparison.Verdict == challenge.Won:
		return stamp{"You won", scenery.StarMark}
	case s.comparison.Verdict == challenge.Lost:
		return stamp{"You lost", scenery.CrossMark}
	}
	return stamp{"A tie", scenery.RingMark}
}

// invitation has the figure to beat, large, with the others beside it.
func (s *contest) invitation() sheet {
	const firstShare = 0.62
	c := s.stage.Canvas
	first, others := s.theirs.headline()
	size := s.sizes.figure * 0.85
	height := max(paint.FigureHeight(s.sizes.number*0.7), float64(len(others))*(paint.FigureHeight(size)+4))
	return sheet{{Height: height, Draw: func(area paint.Rect) {
		large := area.CutLeft(area.W * firstShare)
		fitting := (large.W - 24) / c.Measure(first.Value, c.Heading(1))
		c.Figure(large, first, math.Floor(min(s.sizes.number*0.7, fitting)), paint.Start)
		for i, figure := range others {
			c.Figure(area.Row(i, len(others), 0), figure, size, paint.Start)
		}
	}}}
}

// sideBySide is a table, with a column for each of the two games.
func (s *contest) sideBySide() sheet {
	c := s.stage.Canvas
	strips := sheet{tableLine(c, "", s.yours.name, s.theirs.name, s.sizes.text+1, c.Strong)}
	size := s.sizes.figure * 0.9
	theirs := s.theirs.figures()
	for i, yours := range s.yours.figures() {
		strips = append(strips, tableLine(c, yours.Caption, yours.Value, theirs[i].Value, size, c.Heading))
	}
	if caption, decided := tieBreakers[s.comparison.Measure]; decided && !s.theirs.traits.ByPar {
		yours, theirs := wording.Number(s.comparison.Yours), wording.Number(s.comparison.Theirs)
		strips = append(strips, tableLine(c, caption, yours, theirs, size, c.Heading))
	}
	return strips
}

// tieBreakers have a line in the table only when one of them has decided the contest.
var tieBreakers = map[match.Measure]string{match.Hints: "Hints", match.Lifts: "Lifts", match.OnPar: "On par"}

// remarks say what the figures cannot.
func (s *contest) remarks() (all []string) {
	switch {
	case s.yours == nil && s.welcome.About != "":
		all = append(all, s.welcome.About, "Play the very same game, and see who does better.")
	case s.yours == nil:
		all = append(all, "Play the very same game, with this one beside you as you go. It is unranked.")
	case !s.justPlayed:
		all = append(all, fmt.Sprintf("%s has played the same game as you.", s.theirs.name))
	}
	if s.theirs.record.TakenOver > 0 {
		all = append(all, "The game to beat was taken over from a replay.")
	} else if s.theirs.Helped {
		all = append(all, "The game to beat had a hint or an undo.")
	}
	return all
}

func (s *contest) quietText() paint.Style { return s.stage.Canvas.Note(s.sizes.text) }
