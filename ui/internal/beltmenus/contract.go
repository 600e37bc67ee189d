package beltmenus

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/chooser"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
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
	const gap, leastHand = 28, 100
	c := s.Stage.Canvas
	starts := []widget.Row{s.startButtons()}
	var side paint.Rect
	if body.W >= widget.TwoColumns {
		side = body.CutRight(body.W * 0.44)
		body.CutRight(min(gap, body.W/30))
	}
	foot := widget.Panel{Area: body.CutBottom(widget.Height(c, starts, body.W)), Rows: starts}
	body.CutBottom(widget.Gap + 4)
	if side.Empty() {
		return []widget.Panel{foot, widget.Mounted(c, scenery.Paperwork, body, func(r paint.Rect) []widget.Row {
			return slices.Concat(s.grades(r), s.about())
		})}
	}
	sheet := widget.Hung(c, scenery.Paperwork, &body, s.grades)
	foot.Area.Y -= body.H
	about := s.about()
	if room := side.H - widget.Height(c, about, side.W) - widget.Gap; room >= leastHand {
		hand := widget.Picture{Height: min(room, 250), Draw: func(r paint.Rect) { drawToolHand(c, r) }}
		about = append(widget.Column(hand), about...)
	}
	return []widget.Panel{foot, sheet, {Area: side, Rows: about}}
}

func (s *contract) startButtons() widget.Row {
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
	return starts
}

func (s *contract) about() []widget.Row {
	const about = "The belt moves only when you do. After each batch of six blocks you take a tool. " +
		"A win opens the next grade, which adds a handicap to those before it."
	return append(widget.Column(s.Stage.Note(about)), s.chooser.BestScores()...)
}

// grades are the clauses of the contract, which share out the sheet's height.
func (s *contract) grades(sheet paint.Rect) (rows []widget.Row) {
	height := min(84, fitting(sheet.H, conveyor.HighestGrade()))
	for grade := 1; grade <= conveyor.HighestGrade(); grade++ {
		rows = append(rows, widget.Row{s.gradeLine(grade, sheet.W, height)})
	}
	return rows
}

// gradeLine is a control if the grade is open.
func (s *contract) gradeLine(grade int, width, leastHeight float64) widget.Item {
	const padding, titleHeight, box = 10, 26, 40
	c := s.Stage.Canvas
	about := conveyor.AboutGrade(grade)
	note := c.Note(14)
	words := titleHeight + c.ParagraphHeight(about, note, width-2*padding-box)
	height := max(leastHeight, words+padding)
	draw := func(r paint.Rect, look paint.Look) {
		title := c.Heading(19)
		if grade > s.highest {
			title.Color = c.Quiet
		}
		c.Fill(paint.Rect{X: r.X, Y: r.Bottom() + widget.Gap/2, W: r.W, H: 1}, c.Edge)
		if grade == s.grade() {
			c.Round(r, paint.Radius, c.Inset)
		}
		outlineFor(c, r, paint.Radius, look)
		r = r.Pad(padding, 0)
		s.drawTickBox(r.CutLeft(box).Moved(-4, 0).AtMost(24, 24), grade)
		r = r.AtMost(r.W, words)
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

func (s *contract) drawTickBox(r paint.Rect, grade int) {
	c := s.Stage.Canvas
	if grade > s.highest {
		scenery.Padlock(c, r, c.Quiet)
		return
	}
	c.Outline(r, 5, 2, c.Text)
	if grade == s.grade() {
		c.Icon(paint.IconTick, r.Middle().Add(3, -3), 30, c.Accent)
	}
}

func (s *contract) drawGradeState(r paint.Rect, grade int) {
	c := s.Stage.Canvas
	switch {
	case grade > s.highest:
		c.Write(r, fmt.Sprintf("Win grade %d to open", grade-1), c.Note(13).To(paint.End))
	case grade <= s.Profile.Progress.Get().GradeWon:
		stamp := r.CutRight(64)
		c.Outline(stamp, 6, 2, c.Good)
		c.Write(stamp, "Won", c.Caption().In(c.Good).To(paint.Centre))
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
