package beltmenus

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/theme"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is the calendar's grid of days.

const (
	dayGap    = 3
	dayRadius = 6
)

// weeks returns the month's days under the names of the weekdays, to fit a height.
func (s *calendar) weeks(room float64) []widget.Row {
	const namesHeight, leastHeight = 24, 32
	c := s.Stage.Canvas
	var names widget.Row
	for name := range strings.FieldsSeq("Mon Tue Wed Thu Fri Sat Sun") {
		names = append(names, widget.Picture{Height: namesHeight, Draw: func(r paint.Rect) {
			c.Write(r, name, c.Strong(12).In(c.Quiet).To(paint.Centre))
		}})
	}
	// Package time starts its week on Sunday.
	blanks := (int(s.month.Weekday()) + daysInWeek - 1) % daysInWeek
	days := s.month.AddDate(0, 1, -1).Day()
	weeks := (blanks + days + daysInWeek - 1) / daysInWeek
	height := min(max((room-namesHeight)/float64(weeks)-dayGap, leastHeight), 76)

	cells := slices.Repeat(widget.Row{widget.Space(height)}, weeks*daysInWeek)
	for i := range days {
		cells[blanks+i] = s.dayCell(s.month.AddDate(0, 0, i), height)
	}
	return slices.AppendSeq([]widget.Row{names}, slices.Chunk(cells, daysInWeek))
}

// dayCell is a control unless the day is still to come.
func (s *calendar) dayCell(midnight time.Time, height float64) widget.Item {
	c := s.Stage.Canvas
	date := profile.DateOf(midnight)
	if date > s.today() {
		return widget.Picture{Height: height, Draw: func(r paint.Rect) {
			writeDayNumber(c, r, midnight, c.Quiet.Fade(0.5))
		}}
	}
	return widget.Tile{
		ID: "day/" + date, Height: height,
		Draw: func(r paint.Rect, look paint.Look) { s.drawDay(r, midnight, look) },
		Do:   func() { s.open(date) },
	}
}

func writeDayNumber(c *paint.Canvas, cell paint.Rect, midnight time.Time, ink theme.Color) {
	size := math.Floor(min(19, 8+min(cell.W, cell.H)/6))
	corner := cell.Inset(size / 4)
	c.Write(corner.CutTop(size), strconv.Itoa(midnight.Day()), c.Strong(size).In(ink))
}

func (s *calendar) drawDay(r paint.Rect, midnight time.Time, look paint.Look) {
	c := s.Stage.Canvas
	date := profile.DateOf(midnight)
	fill := c.Panel
	ink := c.Text
	if date == s.today() {
		fill = c.Accent
		ink = c.OnAccent
	}
	c.Card(r, dayRadius, fill, c.Edge.Fade(0.6))
	if day := s.day(date); day.Solved() || day.Ticks > 0 {
		side := math.Floor(min(r.W, r.H) * 0.52)
		drawDayMark(c, paint.Rect{X: r.Right() - side, Y: r.Bottom() - side, W: side, H: side}.Moved(-3, -3), day, ink)
	}
	writeDayNumber(c, r, midnight, ink)
	outlineFor(c, r, dayRadius, look)
	// The usual outline is in the colour of today's fill.
	if date == s.today() && look.Has(paint.Focused) {
		c.Outline(r.Inset(2), dayRadius-2, 2, ink)
	}
}

// drawDayMark draws a gold crate for a day that was solved on time, a plain one for a day that was solved later,
// and the outline of one for a day that has been begun.
func drawDayMark(c *paint.Canvas, r paint.Rect, day profile.Day, ink theme.Color) {
	if day.Solved() {
		scenery.Crate(c, r, day.OnTime)
	} else {
		c.Dots(r, ink)
	}
}

// legend explains the marks on the days.
func (s *calendar) legend() (rows []widget.Row) {
	const side = 28
	c := s.Stage.Canvas
	for _, mark := range []struct {
		day     profile.Day
		meaning string
	}{
		{profile.Day{SolvedAt: s.Now(), OnTime: true}, "Solved on its own day"},
		{profile.Day{SolvedAt: s.Now()}, "Solved later"},
		{profile.Day{Effort: profile.Effort{Ticks: 1}}, "Begun"},
	} {
		rows = append(rows, widget.Row{widget.Picture{Height: side, Draw: func(r paint.Rect) {
			drawDayMark(c, r.CutLeft(side), mark.day, c.Text)
			c.Write(r.Pad(12, 0), mark.meaning, c.Note(14))
		}}})
	}
	return rows
}
