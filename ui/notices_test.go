package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/ui/internal/input"
)

func onPhone(t *testing.T, o Options, width, height int) *rig {
	o.Width = width
	o.Height = height
	r := newRig(t, o)
	r.byTouch = true
	return r
}

func TestTapOnANoticeOnlyDismissesIt(t *testing.T) {
	r := onPhone(t, Options{}, 320, 568).click("Settings")
	r.stage.Alert(strings.Repeat("Could not save. ", 12))
	notice := r.wait(1).spot("notice").Area
	before := r.settings().Look
	r.clickAt(notice.Middle()).lacks("Could not save").sees("Saved as you change them")
	want(t, "the settings that came back under the finger", r.settings().Look, before)
}

// A menuPath names a menu and leads to it from the main one.
type menuPath struct {
	name string
	open func(*rig) *rig
}

func everyMenu() (all []menuPath) {
	for _, clicks := range [][]string{
		{}, {"Scores"}, {"Scores", "Lifetime statistics"}, {"Replays"}, {"Controls"}, {"Settings"},
		{"Conveyor"}, {"Conveyor", "Options"}, {"Conveyor", "How to play"}, {"Conveyor", "Contract"},
		{"Conveyor", "Orders"}, {"Conveyor", "Puzzles"}, {"Conveyor", "Today's order"},
		{"Tetris"}, {"Block editor"}, {"Block editor", "Generate"}, {"Block editor", "Packs"},
	} {
		all = append(all, menuPath{fmt.Sprint(clicks), func(r *rig) *rig { return r.click(clicks...).settle() }})
	}
	return all
}

func TestNoticeCoversNoControlOfAMenu(t *testing.T) {
	const long = "Could not open a file with rather a long name, because it is neither a pack, a replay nor a backup."
	for _, size := range firstIfShort([][2]int{{320, 568}, {390, 844}, {568, 320}, {844, 390}, {1280, 720}}) {
		r := onPhone(t, Options{}, size[0], size[1]).taught()
		r.byTouch = size[0] < 1000
		for _, menu := range everyMenu() {
			r.clearNotices()
			menu.open(r.home().wait(input.DoubleClickTicks))
			name := fmt.Sprint(menu.name, " at ", size)
			r.stage.Tell("Sound off")
			r.wait(1).wantControlsClearOfNotices(name)
			r.clearNotices()
			r.stage.Alert(long)
			r.stage.Alert("Could not save the settings.")
			r.wait(1).wantControlsClearOfNotices(name)
		}
	}
}

func (r *rig) wantControlsClearOfNotices(name string) {
	r.t.Helper()
	// The notices are drawn last.
	first := slices.Index(r.ids(), "notice")
	if first < 1 {
		r.t.Fatalf("%s: got the ids %q, want controls and then a notice", name, r.ids())
	}
	for _, notice := range r.canvas.Spots[first:] {
		for _, control := range r.canvas.Spots[:first] {
			if !control.Visible.Within(notice.Area).Empty() {
				r.t.Errorf("%s: the notice at %v covers %s at %v", name, notice.Area, control.ID, control.Visible)
			}
		}
	}
}

func TestShortNoticeMovesNoControl(t *testing.T) {
	r := onPhone(t, Options{}, 390, 844).click("Scores")
	before := r.spot("statistics")
	r.stage.Tell("Sound off")
	want(t, "the lowest button", r.wait(1).sees("Sound off").spot("statistics"), before)
}

func TestOldErrorsDoNotFollowASuccess(t *testing.T) {
	r := onPhone(t, Options{}, 390, 844).drop("a.blocks", "codes: 1").drop("b.blocks", "codes: 2").sees("b.blocks")
	r.drop("c.blocks", "codes: 8D73").sees("Imported")
	for range 40 {
		r.wait(30).lacks("Could not open")
	}
}
