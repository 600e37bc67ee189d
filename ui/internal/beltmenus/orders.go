package beltmenus

import (
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/puzzles"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// orders is the page of the campaign, which shows one chapter at a time.
type orders struct {
	*Menus
	page     *screen.Page
	campaign puzzles.Campaign
	selected puzzles.Place
	// tallies has each chapter's, and whole is that of them all.
	tallies []puzzles.Tally
	whole   puzzles.Tally
	slips   slips
}

func (m *Menus) orders(at puzzles.Place) screen.Screen {
	s := &orders{Menus: m, campaign: puzzles.Campaign{Profile: m.Profile}, selected: at}
	s.slips = m.newSlips()
	s.page = m.listPage("Orders", puzzles.Book{OfOrders: true}, s.describe)
	s.page.Subtitle = func() string { return s.aboutStars(s.whole) }
	s.page.OnEnter = s.count
	s.page.Menu.Focus(orderListID)
	return s.page
}

func (s *orders) count() {
	s.whole = s.campaign.Tally(profile.Campaign()...)
	s.tallies = nil
	for _, chapter := range profile.Campaign() {
		s.tallies = append(s.tallies, s.campaign.Tally(chapter))
	}
}

func (s *orders) chapter() profile.Chapter { return profile.Campaign()[s.selected.Chapter] }

func (s *orders) showChapter(number int) { s.selected = s.campaign.StartOf(number) }

func (s *orders) describe(body paint.Rect) []widget.Panel {
	const sideWidth, gap, leastWidth, leastHeight = 280, 20, 900, 440
	c := s.Stage.Canvas
	if body.W < leastWidth || body.H < leastHeight {
		choice := widget.Column(s.chapterChoice())
		top := body.CutTop(widget.Height(c, choice, body.W))
		body.CutTop(widget.Gap)
		board := widget.Mounted(c, scenery.NoticeBoard, body, func(r paint.Rect) []widget.Row {
			return widget.Column(s.list(r.W, 0))
		})
		return []widget.Panel{{Area: top, Rows: choice}, board}
	}
	side := widget.Mounted(c, scenery.Console, body.CutLeft(sideWidth), func(r paint.Rect) []widget.Row {
		return widget.Column(s.chapterList(r.H))
	})
	body.CutLeft(gap)
	board := widget.Mounted(c, scenery.NoticeBoard, body, func(r paint.Rect) []widget.Row {
		idea := widget.Text{Text: s.chapter().Idea, Style: c.Strong(17).To(paint.Centre)}
		room := r.H - widget.Height(c, widget.Column(idea), r.W) - widget.Gap
		return widget.Column(idea, s.list(r.W, room))
	})
	return []widget.Panel{side, board}
}

func (s *orders) chapterChoice() widget.Choice {
	count := len(profile.Campaign())
	number := s.selected.Chapter
	return widget.Choice{
		Option: widget.Option{ID: "chapters", Label: fmt.Sprint("Chapter ", number+1), Note: s.chapter().Idea},
		Value:  s.chapter().Title,
		Long:   true,
		Step:   func(by int) { s.showChapter((number + by + count) % count) },
	}
}

func (s *orders) chapterList(room float64) widget.List {
	count := len(profile.Campaign())
	return widget.List{
		ID: "chapters", Count: count, Selected: s.selected.Chapter, Lasting: true,
		CellHeight: min(76, fitting(room, count)),
		Select:     s.showChapter,
		Open:       func(int) { s.page.Menu.Focus(orderListID) },
		Draw:       s.drawChapter,
	}
}

// fitting returns the height at which some rows of a list just fit.
func fitting(room float64, rows int) float64 {
	return float64(int((room+widget.Gap)/float64(rows))) - widget.Gap
}

func (s *orders) drawChapter(number int, r paint.Rect) {
	c := s.Stage.Canvas
	tally := s.tallies[number]
	color := c.Accent
	if tally.Solved == tally.Count {
		color = c.Good
	}
	r = r.Pad(14, 0).AtMost(r.W, 42)
	c.Write(r.CutTop(24), fmt.Sprint(number+1, ". ", profile.Campaign()[number].Title), c.Strong(16))
	c.Write(r.CutRight(62), tally.StarsText(), c.Note(13).To(paint.End))
	c.Icon(paint.IconStar, r.CutRight(16).Middle(), 14, c.Quiet)
	r.CutRight(10)
	c.Bar(r.AtMost(r.W, 6), float64(tally.Solved)/float64(tally.Count), color)
}

// list shows the chapter's orders. If it is told its room, it fills that.
func (s *orders) list(width, room float64) widget.List {
	chapter := &profile.Pack{Pack: conveyor.Pack{Orders: s.chapter().Orders}}
	list := s.slips.list(puzzles.Book{Profile: s.Profile, Pack: chapter, OfOrders: true}, width, room)
	list.Selected = s.selected.Order
	list.Select = func(i int) { s.selected.Order = i }
	list.Open = func(int) { s.Routes.Play(s.selected.Setup()) }
	return list
}
