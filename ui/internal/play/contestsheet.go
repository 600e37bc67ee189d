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
	strips := slices.Concat(sheet{gap, words, s.heading(width), gap}, figures)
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

// heading has the title, and the stamp beside it.
func (s *contest) heading(width float64) widget.Picture {
	c := s.stage.Canvas
	stampWidth := width * 0.32
	stampHeight := stampWidth / scenery.StampShape
	style := func() paint.Style { return c.Heading(s.sizes.figure * 1.1) }
	titleWidth := width - stampWidth - 8
	titleHeight := c.ParagraphHeight(s.title(), style(), titleWidth)
	return widget.Picture{Height: max(titleHeight, stampHeight), Draw: func(area paint.Rect) {
		c.Paragraph(area.CutLeft(titleWidth).AtMost(titleWidth, titleHeight), s.title(), style())
		s.drawStamp(area.CutRight(stampWidth).AtMost(stampWidth, stampHeight))
	}}
}

func (s *contest) drawStamp(area paint.Rect) {
	c := s.stage.Canvas
	words, mark := "Checked", scenery.StarMark
	switch {
	case s.yours == nil:
	case s.comparison.Verdict == challenge.Won:
		words = "You won"
	case s.comparison.Verdict == challenge.Lost:
		words, mark = "You lost", scenery.CrossMark
	default:
		words, mark = "A tie", scenery.RingMark
	}
	if s.age >= stampedAt {
		c.Says(area.Inset(area.H/5), words)
		ink := mark.Color(c.Base()).Against(scenery.PaletteOf(c.Base()).Paper, scenery.TextContrast)
		scenery.Stamp(c, area, words, ink)
	}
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
	line := func(caption, yours, theirs string, size float64, weight func(float64) paint.Style) widget.Picture {
		return widget.Picture{Height: math.Round(size * 1.5), Draw: func(area paint.Rect) {
			c.Fill(paint.Rect{X: area.X, Y: area.Bottom() - 1, W: area.W, H: 1}, c.Edge)
			c.Write(area.CutLeft(area.W*0.28), caption, c.Caption())
			c.Write(area.Column(0, 2, 8), yours, weight(size).To(paint.End))
			c.Write(area.Column(1, 2, 8), theirs, weight(size).To(paint.End))
		}}
	}
	strips := sheet{line("", s.yours.name, s.theirs.name, s.sizes.text+1, c.Strong)}
	theirs := s.theirs.figures()
	for i, yours := range s.yours.figures() {
		strips = append(strips, line(yours.Caption, yours.Value, theirs[i].Value, s.sizes.figure*0.9, c.Heading))
	}
	if caption, decided := tieBreakers[s.comparison.Measure]; decided && !s.theirs.traits.ByPar {
		yours, theirs := wording.Number(s.comparison.Yours), wording.Number(s.comparison.Theirs)
		strips = append(strips, line(caption, yours, theirs, s.sizes.figure*0.9, c.Heading))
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
