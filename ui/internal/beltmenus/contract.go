package beltmenus

import (
	"fmt"
	"strconv"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/chooser"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// contract is the page on which a contract's grade is chosen.
type contract struct {
	*Menus
	page    *screen.Page
	chooser *chooser.Chooser
	// highest is the hardest grade that was open when the page last looked.
	highest int
}

func contractAt(grade int) match.Setup {
	return match.ConveyorSetup(conveyor.Config{Mode: conveyor.Contract, Grade: grade}, "")
}

// contract expects a Chooser whose mode is Contract.
func (m *Menus) contract(c *chooser.Chooser) screen.Screen {
	s := &contract{Menus: m, chooser: c}
	s.page = m.Stage.NewPage("Contract", s.describe)
	s.page.Subtitle = func() string { return "Meet the quota of eight batches." }
	s.page.OnEnter = s.enter
	return s.page
}

// enter starts at the hardest grade that is open, and moves on when a win has opened another.
func (s *contract) enter() {
	if highest := s.Profile.Progress.Get().HighestGrade(); highest != s.highest {
		s.highest = highest
		s.choose(highest)
	}
}

func (s *contract) grade() int {
	config, _, _ := match.ConveyorConfig(s.chooser.Setup)
	return max(1, config.Grade)
}

func (s *contract) choose(grade int) { s.chooser.Set(match.GradeKey, strconv.Itoa(grade)) }

func (s *contract) describe(body paint.Rect) []widget.Panel {
	start := s.chooser.StartButton(func() { s.Routes.Play(s.chooser.Setup) })
	start.Label = fmt.Sprintf("Start grade %d", s.grade())
	starts := widget.Row{start}
	if saved, _ := s.waiting(conveyor.Contract); saved != nil {
		goOn := start
		goOn.ID = "continue"
		goOn.Label = "Continue"
		goOn.Do = func() { s.Routes.Continue(saved) }
		start.Primary = false
		starts = widget.Row{goOn, start}
	}
	width := body.W
	if width >= widget.TwoColumns {
		width = body.W/2 - 16
	}
	left := []widget.Row{starts}
	for grade := 1; grade <= conveyor.Grades; grade++ {
		left = append(left, widget.Row{s.gradeLine(grade, width)})
	}
	const about = "The belt moves only when you do. After each batch of six blocks you take a tool. " +
		"A win opens the next grade, which adds a handicap to those before it."
	return widget.Columns(body, left, append(s.chooser.BestScores(), widget.Row{s.Stage.Note(about)}))
}

// gradeLine is a control if the grade is open.
func (s *contract) gradeLine(grade int, width float64) widget.Item {
	const padding, titleHeight = 14, 24
	c := s.Stage.Canvas
	about := conveyor.AboutGrade(grade)
	note := c.Note(13.5)
	height := titleHeight + c.ParagraphHeight(about, note, width-2*padding) + padding
	draw := func(r paint.Rect, look paint.Look) {
		title := c.Strong(16)
		fill := c.Panel
		if grade > s.highest {
			title.Color = c.Quiet
			fill = c.Inset
		}
		c.Card(r, paint.Radius, fill, c.Edge)
		outlineFor(c, r, paint.Radius, look)
		r = r.Pad(padding, padding/2)
		line := r.CutTop(titleHeight)
		c.Write(line.CutLeft(80), fmt.Sprint("Grade ", grade), title)
		s.drawGradeState(line, grade)
		c.Paragraph(r, about, note)
	}
	if grade > s.highest {
		return widget.Picture{Height: height, Draw: func(r paint.Rect) { draw(r, 0) }}
	}
	return widget.Tile{ID: fmt.Sprint("grade/", grade), Height: height, Draw: draw, Do: func() {
		s.choose(grade)
		s.page.Menu.Focus("start")
	}}
}

func (s *contract) drawGradeState(r paint.Rect, grade int) {
	c := s.Stage.Canvas
	style := c.Strong(13).To(paint.End)
	if grade > s.highest {
		c.Write(r, fmt.Sprintf("Win grade %d to open", grade-1), style.In(c.Quiet))
		return
	}
	lamp := r.CutRight(20).Middle()
	r.CutRight(10)
	c.Disc(lamp, 10, c.Edge)
	if grade == s.grade() {
		c.Disc(lamp, 10, c.Accent)
		c.Icon(paint.IconTick, lamp, 14, c.OnAccent)
	}
	if grade <= s.Profile.Progress.Get().GradeWon {
		c.Write(r, "Won", style.In(c.Good))
	}
}

// outlineFor shows that a tile has the focus or the pointer.
func outlineFor(c *paint.Canvas, r paint.Rect, radius float64, look paint.Look) {
	if look.Has(paint.Focused | paint.Pushed) {
		c.Outline(r, radius, 3, c.Accent)
	} else if look.Has(paint.Hovered) {
		c.Outline(r, radius, 1.5, c.Quiet)
	}
}
