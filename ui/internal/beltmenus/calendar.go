package beltmenus

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/puzzles"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// calendar is the page of the daily orders. It reads the date afresh on each tick, so it follows midnight.
type calendar struct {
	*Menus
	page *screen.Page
	// month is the first day of the one on show.
	month time.Time
}

const daysInWeek = 7

// calendar opens at the month of a date, or at this one if that is later.
func (m *Menus) calendar(date string) screen.Screen {
	s := &calendar{Menus: m, month: monthOf(min(date, m.today()))}
	s.page = m.Stage.NewPage("Daily order", s.describe)
	s.page.Subtitle = func() string { return "It grows from Monday to Sunday." }
	shownToday := m.today()
	s.page.OnTick = func() {
		if today := m.today(); today != shownToday {
			shownToday = today
			s.month = monthOf(today)
		}
	}
	return s.page
}

// monthOf expects a date that the clock or the rules have vouched for.
func monthOf(date string) time.Time {
	day, _ := time.Parse(time.DateOnly, date)
	return day.AddDate(0, 0, 1-day.Day())
}

func (s *calendar) day(date string) profile.Day { return s.Profile.Progress.Get().Days[date] }

func (s *calendar) describe(body paint.Rect) []widget.Panel {
	c := s.Stage.Canvas
	const gap = 20
	if body.W < body.H || c.Area.Upright() {
		top := widget.Hung(c, scenery.Console, &body, func(paint.Rect) []widget.Row { return s.summary() })
		body.CutTop(gap * 0.7)
		month := s.hangMonth(&body, true)
		body.CutTop(gap)
		if widget.Height(c, s.legend(), body.W) > body.H {
			return []widget.Panel{top, month}
		}
		return []widget.Panel{top, month, {Area: body, Rows: s.legend()}}
	}
	side := body.CutLeft(max(250, body.W*0.38))
	body.CutLeft(body.W / 32)
	if c.Area.Short() {
		withMonth := func(r paint.Rect) []widget.Row { return append(s.summary(), s.monthRow(r.W)) }
		return []widget.Panel{widget.Hung(c, scenery.Console, &side, withMonth), s.hangMonth(&body, false)}
	}
	return []widget.Panel{widget.Hung(c, scenery.Console, &side, s.explained), s.hangMonth(&body, true)}
}

// hangMonth cuts the calendar off the top of an area.
func (s *calendar) hangMonth(area *paint.Rect, named bool) widget.Panel {
	calendar := scenery.WallCalendar
	return widget.HungClose(s.Stage.Canvas, calendar, area, dayGap, func(r paint.Rect) (rows []widget.Row) {
		if named {
			rows = append(rows, s.monthRow(r.W))
			r.CutTop(widget.ButtonHeight + dayGap)
		}
		return append(rows, s.weeks(min(r.H, r.W))...)
	})
}

func (s *calendar) explained(paint.Rect) []widget.Row {
	const rules = "A day counts for the streak if you solve it on its own date. " +
		"Your first solve stands, with the hints, lifts and time of every try before it."
	return slices.Concat(s.summary(), widget.Column(s.Stage.Note(rules), widget.Space(4)), s.legend())
}

// summary is the way into today's order, and the streak.
func (s *calendar) summary() []widget.Row {
	today := s.today()
	day := s.day(today)
	button := widget.Button{
		ID: "start", Label: "Play today's order", Note: puzzles.DayName(today), Primary: true, Height: 64,
		Do: func() { s.open(today) },
	}
	switch {
	case day.Solved():
		button.Label = "Today's is solved"
		button.Note = puzzles.DayText(day)
	case day.Ticks > 0:
		button.Label = "Go on with today's"
		button.Note = fmt.Sprintf("%s, %s so far", puzzles.DayName(today), wording.Clock(day.Ticks))
	}
	figures := puzzles.StreakFigures(s.Profile.Progress.Get(), today)
	size := math.Floor(min(40, max(22, s.Stage.Canvas.Area.H/22)))
	return append(widget.Column(button, widget.Space(1)), widget.Figures(len(figures), size, figures...)...)
}

func (s *calendar) monthRow(width float64) widget.Row {
	c := s.Stage.Canvas
	name := s.month.Format("January 2006")
	if width < 300 {
		name = s.month.Format("Jan 2006")
	}
	turner := func(id, label string, icon paint.Icon, by int) widget.Button {
		month := s.month.AddDate(0, by, 0)
		return widget.Button{
			ID: id, Label: label, Icon: icon, Disabled: month.Year() < 1 || profile.DateOf(month) > s.today(),
			Do: func() { s.month = month },
		}
	}
	// The name spreads over the blanks at its sides, which keep the buttons narrow.
	title := widget.Picture{Height: widget.ButtonHeight, Draw: func(r paint.Rect) {
		c.Write(r.Pad(-r.W, 0), name, c.Heading(22).To(paint.Centre))
	}}
	blank := widget.Space(1)
	earlier := turner("earlier", "Earlier", paint.IconLeft, -1)
	later := turner("later", "Later", paint.IconRight, 1)
	return widget.Row{earlier, blank, title, blank, later}
}

// open plays a day, or first shows the solve that stands for it.
func (s *calendar) open(date string) {
	day := s.day(date)
	if !day.Solved() {
		s.playDay(date)
		return
	}
	note := "Solved on its own day. Playing it again changes nothing here."
	if !day.OnTime {
		note = "Solved after its day. Playing it again changes nothing here."
	}
	dialog := s.Stage.ShowDialog(puzzles.DayName(date), func() []widget.Row {
		again := widget.Button{ID: "play-again", Label: "Play again", Do: func() { s.playDay(date) }}
		done := widget.Button{ID: "done", Label: "Done", Primary: true, Do: s.Stage.Pop}
		share := widget.Button{ID: "share-day", Label: "Share", Do: func() { s.Routes.ShareDay(date) }}
		figures := widget.Figures(3, 28, puzzles.DayFigures(day)...)
		others := widget.Row{share, s.Stage.Closing(again)}
		return append(figures, widget.Row{s.Stage.Note(note)}, others, widget.Row{done})
	})
	dialog.Menu.Focus("done")
}

// OpenToday plays today's order, after its lesson the first time. Once the order is solved, it opens the calendar.
func (m *Menus) OpenToday() {
	if m.Profile.Progress.Get().Days[m.today()].Solved() {
		m.Stage.Push(m.calendar(m.today()))
		return
	}
	m.afterLesson(conveyor.DailyOrder, func() { m.playDay(m.today()) })
}

// playDay goes on with the saved game if it is this day's, since starting afresh would count its parts as lifted.
func (m *Menus) playDay(date string) {
	if saved, config := m.waiting(conveyor.DailyOrder); saved != nil && config.Seed == date {
		m.Routes.Continue(saved)
		return
	}
	m.Routes.Play(puzzles.DaySetup(date))
}
