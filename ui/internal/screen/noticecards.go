package screen

import (
	"slices"

	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// This file is where notices go, and how they look.

const (
	noticeGap, noticeMargin = 6, 10
	narrowestNotice         = 150
	// noticeFace is the width that the press's face takes at a notice's left.
	noticeFace = 50
)

// A noticeStack is the cards of the notices that are showing, one above another.
type noticeStack struct {
	// cards have their sizes, but no place yet.
	cards         []paint.Rect
	width, height float64
	withFace      bool
}

func noticeStyle(c *paint.Canvas) paint.Style { return c.Strong(14.5).To(paint.Centre) }

// wordsOn returns the part of a card that its sentence may take.
func (stack noticeStack) wordsOn(card paint.Rect) paint.Rect {
	if stack.withFace {
		card.CutLeft(noticeFace - 6)
	}
	return card.Pad(16, 10)
}

func (all *Notices) stack(c *paint.Canvas, width float64, withFace bool) noticeStack {
	const widest, slack = 600, 8
	stack := noticeStack{withFace: withFace, height: -noticeGap}
	style := noticeStyle(c)
	padding := -stack.wordsOn(paint.Rect{}).W
	for _, n := range all.shown() {
		card := paint.Rect{W: min(width, widest, c.Measure(n.text, style)+padding+slack)}
		card.H = c.ParagraphHeight(n.text, style, card.W-padding) + 20
		stack.cards = append(stack.cards, card)
		stack.width = max(stack.width, card.W)
		stack.height += card.H + noticeGap
	}
	return stack
}

// A noticePlace is the top or the bottom of an area.
type noticePlace struct {
	area  paint.Rect
	atTop bool
}

// placeNotices reports false if they have nowhere to go but over a control.
func (s *Stage) placeNotices() (stack noticeStack, place noticePlace, found bool) {
	keyboardShows := s.In.Typing && s.In.Device != input.Keyboard
	window := s.Canvas.Area.Inset(noticeMargin)
	place = noticePlace{area: window, atTop: keyboardShows}
	occupant, isMenu := s.Top().(Occupant)
	if !isMenu || place.atTop {
		return s.stack(s.Canvas, place.area.W, false), place, true
	}
	occupied, spare := occupant.Occupied()
	stack = s.stack(s.Canvas, window.W, true)
	cards := window.CutBottom(stack.height).AtMost(stack.width, stack.height)
	if !slices.ContainsFunc(occupied, func(r paint.Rect) bool { return !r.Within(cards).Empty() }) {
		return stack, place, true
	}
	if spare.W >= narrowestNotice {
		if aside := s.stack(s.Canvas, spare.W, spare.W >= 2*narrowestNotice); aside.height <= spare.H {
			// A card lies in the middle of a header, and at the bottom of anything taller.
			strip := spare.CutBottom(min(spare.H, aside.height+2*noticeMargin))
			return aside, noticePlace{area: strip.AtMost(strip.W, aside.height)}, true
		}
	}
	return stack, place, false
}

// makeRoomForNotices has the top screen give up the bottom of the window, if notices would cover a control there.
func (s *Stage) makeRoomForNotices() {
	// A low band is kept until the next screen, so that controls do not move again while the player aims at one.
	const tallestKept = 80
	if len(s.shown()) == 0 {
		if s.band > tallestKept {
			s.band = 0
		}
		return
	}
	if stack, _, found := s.placeNotices(); !found && s.band != stack.height+noticeMargin {
		s.band = stack.height + noticeMargin
		// The second half of a double click must not reach whatever has moved under the pointer.
		s.In.Tracker.Restart()
		s.Top().LayOut()
	}
}

// Free returns the part of the window in which an Occupant may put its controls.
func (s *Stage) Free() paint.Rect {
	free := s.Canvas.Area
	free.CutBottom(s.band)
	return free
}

func (s *Stage) drawNotices() {
	if len(s.shown()) == 0 {
		return
	}
	if area := NeedsOf(s.Top()).NoticeArea; !area.Empty() {
		s.drawNoticeIn(s.Canvas, area)
		return
	}
	stack, place, _ := s.placeNotices()
	cut := place.area.CutBottom
	if place.atTop {
		cut = place.area.CutTop
	}
	for i, card := range stack.cards {
		s.waiting[i].area = cut(card.H).AtMost(card.W, card.H)
		cut(noticeGap)
		stack.draw(s.Canvas, s.waiting[i])
	}
}

// drawCard draws a notice without its words. What follows fades out with it, until restore is called.
func (n notice) drawCard(c *paint.Canvas) (restore func()) {
	const fadeTicks = 10
	c.Mark("notice", n.area)
	edge := c.Good
	if n.warning {
		edge = c.Bad
	}
	restore = c.Fade(float64(n.left) / fadeTicks)
	c.Card(n.area, paint.Radius, c.Panel.Mix(c.Edge, 0.3), edge)
	return restore
}

func (stack noticeStack) draw(c *paint.Canvas, n notice) {
	const faceHeight = 30
	face := scenery.Face{Mood: scenery.Pleased}
	if n.warning {
		face.Mood = scenery.Worried
	}
	defer n.drawCard(c)()
	if stack.withFace {
		left := n.area.Moved(4, 0)
		face.DrawHead(c, left.CutLeft(noticeFace).AtMost(noticeFace-10, faceHeight))
	}
	c.Paragraph(stack.wordsOn(n.area), n.text, noticeStyle(c))
}
