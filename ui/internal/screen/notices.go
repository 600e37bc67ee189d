package screen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// How long a notice stays: a start, and more for each letter.
const (
	newsTicks      = 60
	warningTicks   = 180
	ticksPerLetter = 3
)

// Notices is the sentences that are showing or waiting their turn.
type Notices struct {
	waiting []notice
	// postponed is the warnings that wait for a game to pause or end.
	postponed []notice
	// room is how many can show at once.
	room int
	// actions counts the ticks on which the player did something.
	actions int
	// band is the height at the window's bottom that the top screen has had to give up to them.
	band float64
}

// A notice is a sentence shown over any screen for a while. A click or a tap dismisses it.
type notice struct {
	text    string
	warning bool
	// lasting is for trouble with the player's files, which nothing that they do next puts out of date.
	lasting bool
	// action is the count of the player's actions when the notice was made.
	action int
	// left is the ticks that it will still show for, and age those that it has shown for.
	left, age int
	// area is where it was last drawn.
	area paint.Rect
}

// Tell gives good news, which replaces earlier news.
func (all *Notices) Tell(text string) {
	all.dropOldWarnings()
	all.waiting = slices.DeleteFunc(all.waiting, func(n notice) bool { return !n.warning })
	news := notice{text: plaintext.Line(text), left: newsTicks + ticksPerLetter*len(text)}
	all.waiting = slices.Insert(all.waiting, 0, news)
}

// Warn says what is wrong with something that the player has just tried.
func (all *Notices) Warn(text string) {
	all.dropOldWarnings()
	all.addWarning(notice{text: text})
}

// Alert says what has gone wrong with the player's files.
func (all *Notices) Alert(text string) { all.addWarning(notice{text: text, lasting: true}) }

func (all *Notices) addWarning(n notice) {
	const longest = 400
	n.text = plaintext.Line(strings.ToValidUTF8(n.text[:min(len(n.text), longest)], ""))
	n.warning = true
	n.action = all.actions
	n.left = warningTicks + ticksPerLetter*len(n.text)
	all.addUnlessWaiting(n)
}

func (all *Notices) addUnlessWaiting(n notice) {
	if !slices.ContainsFunc(all.waiting, func(other notice) bool { return other.text == n.text }) {
		all.waiting = append(all.waiting, n)
	}
}

// dropOldWarnings removes the warnings about earlier tries, which would be read as the outcome of this one.
func (all *Notices) dropOldWarnings() {
	all.waiting = slices.DeleteFunc(all.waiting, func(n notice) bool {
		return n.warning && !n.lasting && n.action < all.actions
	})
}

// Withdraw takes back a notice that is no longer true.
func (all *Notices) Withdraw(text string) {
	same := func(n notice) bool { return n.text == text }
	all.waiting = slices.DeleteFunc(all.waiting, same)
	all.postponed = slices.DeleteFunc(all.postponed, same)
}

// Report shows an error, if there is one, as a sentence.
func (all *Notices) Report(err error) {
	if err != nil {
		text := err.Error()
		all.Warn(strings.ToUpper(text[:1]) + text[1:] + ".")
	}
}

// dropOldNews keeps a screen's news from following the player to the next.
func (all *Notices) dropOldNews() {
	all.dropOldWarnings()
	all.waiting = slices.DeleteFunc(all.waiting, func(n notice) bool { return !n.warning && n.age > 0 })
}

// postponeOldWarnings keeps the warnings that an earlier screen had from covering a game.
func (all *Notices) postponeOldWarnings() {
	var kept []notice
	for _, n := range all.waiting {
		old := n.age > 0 || n.action < all.actions
		if n.warning && old {
			all.postponed = append(all.postponed, n)
		} else {
			kept = append(kept, n)
		}
	}
	all.waiting = kept
}

func (all *Notices) recallPostponed() {
	for _, n := range all.postponed {
		all.addUnlessWaiting(n)
	}
	all.postponed = nil
}

func (all *Notices) age() {
	for i := range all.shown() {
		all.waiting[i].left--
		all.waiting[i].age++
	}
	all.waiting = slices.DeleteFunc(all.waiting, func(n notice) bool { return n.left <= 0 })
}

func (all *Notices) shown() []notice { return all.waiting[:min(len(all.waiting), all.room)] }

// WarnOfLines shows the first few faults that were found in some text. Each must begin with its line.
func WarnOfLines[E error](all *Notices, faults []E) {
	const most = 3
	for _, fault := range faults[:min(len(faults), most)] {
		all.Warn(fmt.Sprintf("On %v.", fault))
	}
}

func (all *Notices) countAction(in *input.Frame) {
	clicked := slices.ContainsFunc(in.Pointers, func(p input.Pointer) bool { return p.Pressed })
	if clicked || in.Pressed != (input.Controls{}) || in.Shortcut != 0 || in.Dropped != nil {
		all.actions++
	}
}

// dismissPressed reports whether a pointer went down on a notice, which it then removes.
func (all *Notices) dismissPressed(pointers []input.Pointer) bool {
	for _, p := range pointers {
		i := slices.IndexFunc(all.shown(), func(n notice) bool { return n.area.Has(p.At) })
		if p.Pressed && i >= 0 {
			all.waiting = slices.Delete(all.waiting, i, i+1)
			return true
		}
	}
	return false
}
