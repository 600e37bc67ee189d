package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

func (r *rig) wantOn(id string, texts ...string) *rig {
	r.t.Helper()
	for _, text := range texts {
		if words := r.wordsOn(id); !strings.Contains(words, text) {
			r.t.Errorf("got %q on %s, want %q in it", words, id, text)
		}
	}
	return r
}

func (r *rig) focusedID() string { return r.stage.Top().(*screen.Page).Menu.Focused() }

func TestEveryModeIsOnePressFromConveyorsPage(t *testing.T) {
	skipIfShort(t)
	pages := map[conveyor.Mode]string{
		conveyor.Contract: "Contract", conveyor.DailyOrder: "Daily order",
		conveyor.Orders: "Orders", conveyor.Puzzles: "Puzzles",
	}
	r := veteran(t)
	for _, mode := range beltModesForOne() {
		r.home().click("Conveyor").press("mode/" + string(mode))
		if title, hasPage := pages[mode]; hasPage {
			want(t, "the page", r.screenName(), title)
			r.keys("Enter")
		}
		want(t, "the mode in play", r.conveyorConfig().Mode, mode)
		r.dropUnfinished()
		want(t, "the focus next time", r.home().click("Conveyor").focusedID(), "mode/"+string(mode))
	}
}

func TestTheDPadReachesEveryCardAtEverySize(t *testing.T) {
	atEverySize(t, func(r *rig) {
		page := r.click("Conveyor").stage.Top().(*screen.Page)
		reached := []string{page.Menu.Focused()}
		for i := 0; i < len(reached); i++ {
			for _, direction := range []input.Control{input.PadUp, input.PadDown, input.PadLeft, input.PadRight} {
				page.Menu.Focus(reached[i])
				if id := r.pad(direction).focusedID(); !slices.Contains(reached, id) {
					reached = append(reached, id)
				}
			}
		}
		want(r.t, "the controls reached", fmt.Sprint(slices.Sorted(slices.Values(reached))),
			fmt.Sprint(slices.Sorted(slices.Values(r.ids()))))
		for _, spot := range r.canvas.Spots {
			wantAbove(r.t, "the height in sight of "+spot.ID, spot.Visible.H, widget.ButtonHeight-1)
		}
	})
}

func TestOverhangIsKeptWhileAModeWithoutItIsPlayed(t *testing.T) {
	r := veteran(t).click("Conveyor").press("mode/orders", "back").write("o").press("overhang", "back")
	r.sees("Mixed pack, overhang free").press("mode/contract", "start")
	want(t, "the contract's overhang", r.conveyorConfig().Overhang, "")
	r = r.restart(Options{}).click("Conveyor").press("mode/shift")
	want(t, "the shift's overhang", r.conveyorConfig().Overhang, conveyor.OverhangFree)
}

func TestPauseSaysWhatEndingCosts(t *testing.T) {
	r := veteran(t).click("Conveyor").press("mode/arcade").fillOnPar(5).keys("P").sees("now costs 3 points")
	score := r.conveyor().Score()
	r.press("end").home().click("Conveyor").wantOn("mode/arcade", fmt.Sprint("Best ", score-3))
	r.press("mode/zen").keys("P").lacks("costs")
}

func TestScoresOfEarlierRulesStayAndAreMarked(t *testing.T) {
	skipIfShort(t)
	r := newRig(t, Options{Conveyor: &conveyor.Config{Revision: 1}}).fillOnPar(5).keys("P").lacks("costs")
	r.press("end").home().click("Scores").sees("1 of 1", "Earlier rules")
	r.taught().home().click("Conveyor").wantOn("mode/arcade", "No score yet")
	r.press("mode/arcade").fillOnPar(5).keys("P").press("end").sees("A new best!")
	r.home().click("Scores").sees("1 of 2").lacks("Earlier rules").press("table").sees("Earlier rules")
}
