package ui

import (
	"slices"
	"strings"

	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// A notice is a sentence shown over any screen for a while. It takes no input.
type notice struct {
	text    string
	warning bool
	// left is in ticks.
	left, age int
}

func (a *app) tell(text string) {
	// News is stale once there is newer.
	a.notices = slices.DeleteFunc(a.notices, func(n notice) bool { return !n.warning })
	a.notices = slices.Insert(a.notices, 0, notice{text: plaintext.Line(text), left: 60 + 3*len(text)})
}

func (a *app) warn(text string) {
	const longest = 400
	text = plaintext.Line(strings.ToValidUTF8(text[:min(len(text), longest)], ""))
	if !slices.ContainsFunc(a.notices, func(n notice) bool { return n.text == text }) {
		a.notices = append(a.notices, notice{text: text, warning: true, left: 180 + 3*len(text)})
	}
}

func (a *app) withdraw(text string) {
	a.notices = slices.DeleteFunc(a.notices, func(n notice) bool { return n.text == text })
}

// report shows an error, if there is one, as a sentence.
func (a *app) report(err error) {
	if err != nil {
		text := err.Error()
		a.warn(strings.ToUpper(text[:1]) + text[1:] + ".")
	}
}

// shownNotices are those at the front; the rest wait their turn.
func (a *app) shownNotices() []notice {
	room := 3
	if area := a.canvas.Area; area.Upright() || area.Short() {
		room = 1
	}
	return a.notices[:min(len(a.notices), room)]
}

// dropOldNews keeps a screen's news from following the player to the next.
func (a *app) dropOldNews() {
	a.notices = slices.DeleteFunc(a.notices, func(n notice) bool { return !n.warning && n.age > 0 })
}

func (a *app) ageNotices() {
	for i := range a.shownNotices() {
		a.notices[i].left--
		a.notices[i].age++
	}
	a.notices = slices.DeleteFunc(a.notices, func(n notice) bool { return n.left <= 0 })
}

// controlsBelow reports whether the bottom of the window has a game's buttons or a keyboard.
func (a *app) controlsBelow() bool {
	switch a.top().(type) {
	case *viewer:
		return true
	case *play:
		return a.in.Device == input.Touch || a.canvas.Area.Upright() || a.canvas.Area.Short()
	}
	return a.in.Typing && a.in.Device != input.Keyboard
}

func (a *app) drawNotices() {
	c := &a.canvas
	area, style := c.Area.Inset(10).AtMost(600, c.Area.H), c.Strong(14.5).To(paint.Centre)
	cut := area.CutBottom
	if a.controlsBelow() {
		cut = area.CutTop
	}
	for _, n := range a.shownNotices() {
		width := min(area.W, c.Measure(n.text, style)+40)
		card := cut(c.ParagraphHeight(n.text, style, width-32)+20).AtMost(width, area.H+999)
		cut(6)
		edge := c.Good
		if n.warning {
			edge = c.Bad
		}
		restore := c.Fade(float64(n.left) / 10)
		c.Card(card, paint.Radius, c.Panel.Mix(c.Edge, 0.3), edge)
		c.Paragraph(card.Pad(16, 10), n.text, style)
		restore()
	}
}
