package beltmenus

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/theme"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is the calendar's grid of days.

const (
	dayGap    = 5
	dayRadius = 8
)

// weeks returns the month's days under the names of the weekdays, to fit a height.
func (s *calendar) weeks(room float64) []widget.Row {
	const namesHeight, leastHeight = 18, 32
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
	number := strconv.Itoa(midnight.Day())
	style := c.Strong(float64(int(min(19, 9+height/6)))).To(paint.Centre)
	if date > s.today() {
		return widget.Picture{Height: height, Draw: func(r paint.Rect) {
			c.Write(r, number, style.In(c.Quiet.Fade(0.5)))
		}}
	}
	return widget.Tile{
		ID: "day/" + date, Height: height,
		Draw: func(r paint.Rect, look paint.Look) {
			ink := drawDay(c, r, s.day(date), date == s.today())
			outlineFor(c, r, dayRadius, look)
			c.Write(r, number, style.In(ink))
		},
		Do: func() { s.open(date) },
	}
}

// drawDay fills a day that was solved on time, and only ticks one that was solved later.
// It returns the colour for the day's number.
func drawDay(c *paint.Canvas, r paint.Rect, day profile.Day, isToday bool) (ink theme.Color) {
	fill := c.Panel
	edge := c.Edge
	tick := c.Good
	ink = c.Text
	switch {
	case day.OnTime:
		fill = c.Good
		edge = c.Good
		tick = c.Background
		ink = c.Background
	case day.Solved():
		edge = c.Good
	case isToday:
		edge = c.Accent
		ink = c.Accent
	}
	c.Card(r, dayRadius, fill, edge)
	size := max(11, min(r.W, r.H)*0.3)
	corner := paint.Point{X: r.Right() - size*0.7, Y: r.Y + size*0.7}
	if day.Solved() {
		c.Icon(paint.IconTick, corner, size, tick)
	} else if day.Ticks > 0 {
		c.Disc(corner, size/4, c.Accent)
	}
	return ink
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
			drawDay(c, r.CutLeft(side), mark.day, false)
			c.Write(r.Pad(12, 0), mark.meaning, c.Note(14))
		}}})
	}
	return rows
}
