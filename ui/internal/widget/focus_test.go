package widget

import (
	"testing"

	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// tall is twice the panel's height.
const tall = "A / B / C / D / E / F / G / H"

func TestTabVisitsOnlyControlsAndGoesRound(t *testing.T) {
	r := newRig(t, func(r *rig) []Row { return append(Column(Section("Top")), r.buttons("A B / C")...) })
	r.focusIs("A").nav(input.Next).focusIs("B").nav(input.Next, input.Next).focusIs("A")
	r.nav(input.Previous).focusIs("C").nav(input.Accept).did("C")
}

func TestArrowsGoByPlace(t *testing.T) {
	r := rigOfButtons(t, "A B C / D E F / G")
	r.nav(input.Right, input.Down).focusIs("E").nav(input.Right, input.Right).focusIs("F")
	r.nav(input.Down).focusIs("G").nav(input.Down).focusIs("A").nav(input.Left).focusIs("A")
}

func TestArrowsCrossToAnotherPanel(t *testing.T) {
	r := rigOfPanels(t, func(r *rig) []Panel {
		return []Panel{
			{Area: panelArea.Column(0, 2, Gap), Rows: r.buttons("A / B")},
			{Area: panelArea.Column(1, 2, Gap), Rows: r.buttons("C / D")},
		}
	})
	r.nav(input.Down, input.Right).focusIs("D").nav(input.Up, input.Left).focusIs("A")
}

func TestFocusFollowsItsIDAndThenItsPlace(t *testing.T) {
	picture := "A / B / C"
	r := newRig(t, func(r *rig) []Row { return r.buttons(picture) }).nav(input.Down)
	picture = "New / A / B / C"
	r.nav(input.Accept).did("B")
	picture = "New / A / C"
	r.nav(input.Accept).did("C")
}

func TestKeysAndFocusScrollAControlIntoView(t *testing.T) {
	r := rigOfButtons(t, tall).shows("A B C D").nav(input.Previous).shows("E F G H")
	r.Focus("A")
	r.wait(1).shows("A B C D")
}

func TestKeysReachTextBelowTheLastControl(t *testing.T) {
	r := newRig(t, func(r *rig) []Row {
		return append(r.buttons("A"), Column(Picture{Height: 300}, Section("End"))...)
	})
	r.shows("A").nav(input.Down, input.Down, input.Down, input.Down).shows("End").nav(input.PageUp).shows("A")
}

func TestMenuOfManyPanelsOrOfNoControls(t *testing.T) {
	r := rigOfPanels(t, func(*rig) (panels []Panel) {
		for i := range 12 {
			area := paint.Rect{Y: 30 * float64(i), W: 99, H: 26}
			panels = append(panels, Panel{Area: area, Rows: Column(Section("x"))})
		}
		return panels
	})
	r.nav(input.Next, input.Accept).click("x").focusIs("").shows("x x x x x x x x x x x x")
}
