package ui

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/ui/internal/paint"
)

// afterATap is more ticks than lie between the halves of a double tap.
const afterATap = 60

// onEveryPhone runs a test by touch, from the main menu, on screens that are upright and sideways.
func onEveryPhone(t *testing.T, test func(*rig)) {
	for _, size := range firstIfShort([][2]int{{320, 568}, {390, 844}, {568, 320}, {640, 360}, {844, 390}}) {
		t.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(t *testing.T) {
			test(onPhone(t, Options{}, size[0], size[1]).touchNothing().wait(afterATap))
		})
	}
}

// middleOf returns where some words are, which must be in sight.
func (r *rig) middleOf(text string) paint.Point {
	r.t.Helper()
	return r.label(text).Area.Middle()
}

func (r *rig) tapTwiceAt(at paint.Point) *rig { return r.clickAt(at).wait(4).clickAt(at) }

func TestPhoneEditorShowsNameAndEveryToolAtOnce(t *testing.T) {
	onEveryPhone(t, func(r *rig) {
		r.click("Block editor").inspect("editor")
		const wanted = "Name Holes Par Ways Turn Mirror Invert New Copy Delete Earlier Later Generate Undo Save"
		for text := range strings.FieldsSeq(wanted) {
			r.middleOf(text)
		}
	})
}

// A finger on the grid paints, so no layout may ask for a swipe there.
func TestNoSwipeScrollsTheGrid(t *testing.T) {
	onEveryPhone(t, func(r *rig) {
		turn := r.click("Block editor").wait(afterATap).middleOf("Turn")
		swipe := r.canvas.Area.H / 4
		r.point(turn, true).point(turn.Add(0, -swipe/2), true).point(turn.Add(0, -swipe), true)
		r.letGo().wait(afterATap)
		want(r.t, "the place of Turn", r.middleOf("Turn"), turn)
		r.lacks("changed")
	})
}

func TestSecondTapOnCopyCodeCopiesAgain(t *testing.T) {
	onEveryPhone(t, func(r *rig) {
		r.click("Block editor").wait(afterATap)
		if _, folded := r.find("Details"); folded {
			r.click("Details").wait(afterATap).inspect("details")
		}
		place := r.reach("Copy code")
		r.tapTwiceAt(place).wait(2).sees("Copied the share code")
		want(r.t, "the place of Copy code", r.middleOf("Copy code"), place)
		r.lacks("changed")
	})
}

func TestDoubleTapInTheGalleryOnlyChoosesABlock(t *testing.T) {
	onEveryPhone(t, func(r *rig) {
		r.click("Block editor").wait(afterATap)
		if _, folded := r.find("Blocks"); folded {
			r.click("Blocks").wait(afterATap).inspect("gallery")
		}
		name := r.label("Nook").Area
		picture := name.Middle().Add(0, -2*name.H)
		r.tapTwiceAt(picture).sees("Nook", "Mirror")
		r.lacks("changed")
	})
}

// tapEverythingInSight taps each of a page's words, and fails if that moves them.
func (r *rig) tapEverythingInSight() {
	page := r.stage.Top()
	for _, old := range slices.Clone(r.canvas.Labels) {
		r.clearNotices()
		before, found := r.wait(afterATap).find(old.Text)
		if !found || before.Text == "Back" || strings.Count(r.text(), before.Text) > 1 {
			continue
		}
		r.clickAt(before.Area.Middle())
		if r.stage.Top() != page {
			screens := r.stage.Screens()
			r.stage.Leave(screens[slices.Index(screens, page)+1])
			continue
		}
		after, found := r.find(before.Text)
		if found && strings.Count(r.text(), before.Text) == 1 && math.Abs(after.Area.Y-before.Area.Y) > 0.01 {
			r.t.Errorf("a tap moved %q from %v to %v", before.Text, before.Area.Y, after.Area.Y)
		}
	}
}

func TestNoTapMovesWhatItTapped(t *testing.T) {
	skipIfShort(t)
	onEveryPhone(t, func(r *rig) {
		for _, page := range []string{"Conveyor", "Tetris", "Settings"} {
			r.home().wait(afterATap).click(page)
			for range 5 {
				r.tapEverythingInSight()
				for tries := range 4 {
					r.scroll(tries)
				}
			}
		}
	})
}
