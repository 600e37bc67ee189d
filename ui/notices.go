package ui

import (
	"slices"
	"strings"

	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// A notice is a sentence shown over any screen for a while. A click or a tap dismisses it.
type notice struct {
	text    string
	warning bool
	// lasting is for trouble with the player's files, which nothing that they do next puts out of date.
	lasting bool
	// action is the app's count of them when the notice was made.
	action int
	// left is in ticks.
	left, age int
	// area is where it was last drawn.
	area paint.Rect
}

// tell gives good news, which replaces earlier news.
func (a *app) tell(text string) {
	a.dropOldWarnings()
	a.notices = slices.DeleteFunc(a.notices, func(n notice) bool { return !n.warning })
	a.notices = slices.Insert(a.notices, 0, notice{text: plaintext.Line(text), left: 60 + 3*len(text)})
}

// warn says what is wrong with something that the player has just tried.
func (a *app) warn(text string) {
	a.dropOldWarnings()
	a.addWarning(notice{text: text})
}

// alert says what has gone wrong with the player's files.
func (a *app) alert(text string) { a.addWarning(notice{text: text, lasting: true}) }

func (a *app) addWarning(n notice) {
	const longest = 400
	n.text = plaintext.Line(strings.ToValidUTF8(n.text[:min(len(n.text), longest)], ""))
	n.warning = true
	n.action = a.actions
	n.left = 180 + 3*len(n.text)
	if !slices.ContainsFunc(a.notices, func(other notice) bool { return other.text == n.text }) {
		a.notices = append(a.notices, n)
	}
}

// dropOldWarnings removes the warnings about earlier tries, which would be read as the outcome of this one.
func (a *app) dropOldWarnings() {
	a.notices = slices.DeleteFunc(a.notices, func(n notice) bool {
		return n.warning && !n.lasting && n.action < a.actions
	})
}

func (a *app) countAction() {
	clicked := slices.ContainsFunc(a.in.Pointers, func(p input.Pointer) bool { return p.Pressed })
	if clicked || a.in.Pressed != (input.Controls{}) || a.in.Shortcut != 0 || a.in.Dropped != nil {
		a.actions++
	}
}

// dismissTappedNotices keeps a press on a notice from reaching whatever the notice covers.
func (a *app) dismissTappedNotices() {
	for _, p := range a.in.Pointers {
		i := slices.IndexFunc(a.shownNotices(), func(n notice) bool { return n.area.Has(p.At) })
		if p.Pressed && i >= 0 {
			a.notices = slices.Delete(a.notices, i, i+1)
			a.tracker.Restart()
			return
		}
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
	a.dropOldWarnings()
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
	for i, n := range a.shownNotices() {
		width := min(area.W, c.Measure(n.text, style)+40)
		card := cut(c.ParagraphHeight(n.text, style, width-32)+20).AtMost(width, area.H+999)
		a.notices[i].area = card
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
