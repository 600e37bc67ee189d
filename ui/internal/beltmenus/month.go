package beltmenus

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is the calendar's grid of days.

const dayGap = 5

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
		Draw: func(r paint.Rect, look paint.Look) { s.drawDay(r, date, number, style, look) },
		Do:   func() { s.open(date) },
	}
}

// drawDay fills a day that was solved on time, and only ticks one that was solved later.
func (s *calendar) drawDay(r paint.Rect, date, number string, style paint.Style, look paint.Look) {
	const radius = 8
	c := s.Stage.Canvas
	day := s.day(date)
	fill, edge := c.Panel, c.Edge
	mark := c.Good
	switch {
	case day.OnTime:
		fill, edge = c.Good, c.Good
		mark = c.Background
		style.Color = c.Background
	case day.Solved():
		edge = c.Good
	case date == s.today():
		edge = c.Accent
		style.Color = c.Accent
	}
	c.Card(r, radius, fill, edge)
	outlineFor(c, r, radius, look)
	c.Write(r, number, style)
	size := min(r.W, r.H) * 0.3
	corner := paint.Point{X: r.Right() - size*0.7, Y: r.Y + size*0.7}
	if day.Solved() {
		c.Icon(paint.IconTick, corner, size, mark)
	} else if day.Ticks > 0 {
		c.Disc(corner, size/4, c.Accent)
	}
}
