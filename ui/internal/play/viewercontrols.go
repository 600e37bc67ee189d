package play

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file places and draws the viewer's controls.

// deskTrim is the edge of the desk on which the controls are.
const deskTrim = 6

// stacked reports whether the buttons take two rows. A phone on its side has no height to spare for that.
func (v *viewer) stacked() bool {
	const narrowestRow = 540
	window := v.stage.Canvas.Area
	return window.W < narrowestRow || window.W < widget.TwoColumns && !window.Short()
}

// seekRowHeight is that of the seek bar, or of the study's buttons if they are beside it.
func (v *viewer) seekRowHeight() float64 {
	if v.study != nil && !v.stacked() {
		return v.studyHeight()
	}
	return seekHeight
}

// areas divides the window between the game and the controls.
func (v *viewer) areas() (game, controls paint.Rect) {
	game = v.stage.Canvas.Area
	height := v.seekRowHeight() + widget.Gap + widget.ButtonHeight
	if v.stacked() {
		height += widget.Gap + widget.ButtonHeight
	}
	if v.stacked() && v.study != nil {
		height += widget.Gap + v.studyHeight()
	}
	margin := min(game.Margin(), 16)
	game.CutBottom(margin - deskTrim)
	controls = game.CutBottom(height).Pad(margin, 0).AtMost(880, height)
	game.CutBottom(deskTrim + 2)
	return game, controls
}

func (v *viewer) describe() []widget.Panel {
	_, area := v.areas()
	seek := area.CutTop(v.seekRowHeight())
	area.CutTop(widget.Gap)
	var study []widget.Panel
	if v.study != nil {
		study = append(study, v.cutStudyPanel(&seek, &area))
	}
	var transport paint.Rect
	if v.stacked() {
		transport = area.CutTop(widget.ButtonHeight)
		area.CutTop(widget.Gap)
	} else {
		// Its buttons are icons, which leaves more of the row for the others' words.
		transport = area.CutLeft(area.W * 0.4)
		area.CutLeft(widget.Gap)
	}
	corner := v.board.PauseButton()
	closer := widget.Button{ID: "close", Label: "Close", Icon: paint.IconCross, Height: corner.H, Do: v.stage.Pop}
	panels := []widget.Panel{
		{Area: seek, Rows: widget.Column(v.seekBar())},
		{Area: transport, Rows: []widget.Row{v.transportButtons()}},
		{Area: area, Rows: []widget.Row{v.otherButtons()}},
		{Area: corner, Rows: widget.Column(closer)},
	}
	return slices.Insert(panels, 1, study...)
}

func (v *viewer) transportButtons() widget.Row {
	toggle := widget.Button{ID: "play", Label: "Play", Icon: paint.IconPlay, Do: v.toggle}
	if v.playing {
		toggle.Label = "Pause"
		toggle.Icon = paint.IconPause
	}
	return widget.Row{
		widget.Button{ID: "step-back", Label: "Step back", Icon: paint.IconStepBack, Do: func() { v.stepBy(-1) }},
		toggle,
		widget.Button{ID: "step-on", Label: "Step on", Icon: paint.IconStepOn, Do: func() { v.stepBy(1) }},
		widget.Button{ID: "speed", Label: fmt.Sprintf("%g×", float64(v.speed)/realTime), Do: v.nextSpeed},
	}
}

func (v *viewer) otherButtons() widget.Row {
	over := v.player.Game.Result().Over()
	others := widget.Row{widget.Button{ID: takeOverID, Label: "Take over", Primary: true, Disabled: over, Do: func() {
		v.playing = false
		v.launcher.takeOver(v.record, v.player.Tick())
	}}}
	if _, ok := v.board.Practice(); ok {
		others = append(others, widget.Button{ID: "practise", Label: "Try in Zen", Disabled: over, Do: func() {
			v.playing = false
			// The arrows may have moved the game since the button was laid out.
			practice, _ := v.board.Practice()
			v.launcher.Start(Request{Setup: practice, KeepSeed: true})
		}})
	}
	if !v.record.Setup.Traits().ForTwo {
		share := func() { v.launcher.share(v.record, v.sender) }
		others = append(others, widget.Button{ID: "share", Label: "Share", Do: share})
	}
	return append(others, v.stage.Once(widget.Button{ID: "export", Label: "Export", Do: v.exportReplay}))
}

func (v *viewer) seekBar() widget.Surface {
	c := v.stage.Canvas
	length := v.player.Length()
	clock := c.Strong(14)
	clock.Ticking = true
	// The crate overhangs the track's ends, and a replay of hours has longer times beside them.
	const leastSide, overhang = 76, 18
	side := max(leastSide, c.Measure(wording.Stopwatch(length), clock)+overhang)
	track := func(r paint.Rect) paint.Rect { return r.Pad(side, 0).AtMost(r.W, 14) }
	return widget.Surface{
		ID: "seek", Height: v.seekRowHeight(),
		Draw: func(r paint.Rect, focused bool) {
			c.Write(r, wording.Stopwatch(v.player.Tick()), clock)
			c.Write(r, wording.Stopwatch(length), clock.In(c.Quiet).To(paint.End))
			if v.study != nil {
				v.drawFaults(track(r))
			}
			scenery.CrateOnABelt(c, track(r), float64(v.player.Tick())/float64(max(length, 1)), focused)
		},
		Command: func(nav input.Nav) bool {
			if nav.Has(input.Accept) {
				v.toggle()
			}
			return nav.Has(input.Accept)
		},
		Drag: func(p input.Pointer, r paint.Rect) {
			bar := track(r)
			v.seek(int((p.At.X - bar.X) / bar.W * float64(length)))
		},
	}
}

func (v *viewer) Draw() {
	c := v.stage.Canvas
	v.board.Draw()
	if v.study != nil {
		v.study.Draw()
	}
	game, _ := v.areas()
	desk := c.Area
	desk.CutTop(game.H)
	defer scenery.Bulkhead(c, desk, true)()
	v.menu.Draw()
	v.drawKeys()
}

// drawKeys uses the corners beside the controls, if there are any.
func (v *viewer) drawKeys() {
	_, controls := v.areas()
	either := v.stage.In.Either
	left := paint.Rect{X: 16, Y: controls.Y, W: controls.X - 24, H: controls.H}
	pieces, faults := v.studyHints()
	v.drawHintColumn(left, append(pieces,
		paint.Hint{Keys: either("Space", v.stage.In.Label(input.Pause)), Does: "Pause"},
		paint.Hint{Keys: either("← →", "← →"), Does: "Seek"},
		paint.Hint{Keys: either(", .", ""), Does: "Step"},
	))
	right := left
	right.X = controls.Right() + 24
	v.drawHintColumn(right, append(faults,
		paint.Hint{Keys: either("↑ ↓", "↑ ↓"), Does: "Choose"},
		paint.Hint{Keys: either("Enter", "A"), Does: "Select"},
		paint.Hint{Keys: either("Esc", "B"), Does: "Close"},
	))
}

func (v *viewer) drawHintColumn(area paint.Rect, hints []paint.Hint) {
	if fitting := int(area.H / paint.HintHeight); len(hints) > fitting {
		hints = hints[:fitting]
	}
	for i, hint := range hints {
		v.stage.Canvas.Hints(area.Row(i, len(hints), 0), []paint.Hint{hint})
	}
}
