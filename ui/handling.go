package ui

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/wellview"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

const testArea = "Test area"

// handling sets how Tetris's buttons feel, beside a real game to try them in.
type handling struct {
	*page
	trial *replay.Match
	view  *wellview.View
	tried tetris.Handling
	// finger is what a pointer on the test area holds.
	finger replay.Buttons
}

func (a *app) handlingPage() *page {
	h := &handling{view: wellview.New(&a.canvas, tetris.Config{}, a.settings, a.speaker.Play)}
	h.page = a.newPage("Tetris handling", h.describe)
	h.subtitle = func() string { return "Classic and Master keep their own" }
	h.refresh, h.tick = h.try, h.try
	return h.page
}

func ticksAndMilliseconds(ticks int) string {
	return fmt.Sprintf("%s, %d ms", paint.Count(ticks, "tick"), (ticks*1000+30)/60)
}

func (h *handling) describe(body paint.Rect) []widget.Panel {
	timing := func(label, note string, lowest, highest int, field func(*settings) *int) widget.Slider {
		return h.slider(widget.Slider{Option: widget.Option{Label: label, Note: note}, Min: lowest, Max: highest}, ticksAndMilliseconds, field)
	}
	left := widget.Column(
		timing("DAS", "The delay before a held key repeats.", 1, 20, func(s *settings) *int { return &s.Handling.DAS }),
		timing("ARR", "The time between repeats; 0 is straight to the wall.", 0, 6, func(s *settings) *int { return &s.Handling.ARR }),
		h.softDrop(),
		timing("Drop guard", "Ignores a hard drop just after a piece locks by itself.", 0, 20, func(s *settings) *int { return &s.Handling.DropGuard }),
		widget.Toggle{
			Option: widget.Option{Label: "Restart DAS", Note: "A change of direction waits again before it repeats."},
			On:     !h.settings().Handling.KeepDAS, Set: func(on bool) { h.change(func(s *settings) { s.Handling.KeepDAS = !on }) },
		},
		widget.Button{Label: "Reset", Do: func() { h.change(func(s *settings) { s.Handling = profile.DefaultSettings().Handling }) }},
	)
	right := widget.Column(
		widget.Section(testArea),
		widget.Surface{Key: testArea, Height: max(200, min(body.H-90, 480)), Draw: h.drawTrial, Drag: h.touch, Command: func(nav input.Nav) bool {
			return !nav.Has(input.Up | input.Next | input.Previous)
		}},
		h.note(h.advice()+" Changes apply from your next game."),
	)
	return columns(body, left, right)
}

func (h *handling) advice() string {
	if h.in.Device == input.Touch {
		return "Hold its left or right to move, and its middle to soft drop."
	}
	return h.in.Either("Click it or Tab to it", "Move to it") + ", then play as in a game. Up leaves it."
}

// softDrop puts "instant" one past the slider's fastest multiple.
func (h *handling) softDrop() widget.Slider {
	const instant = 41
	item := widget.Slider{
		Option: widget.Option{Label: "Soft drop", Note: "How much faster than gravity a held piece falls."},
		Min:    5, Max: instant, Value: h.settings().Handling.SoftDrop,
		Set: func(n int) { h.change(func(s *settings) { s.Handling.SoftDrop = n % instant }) },
	}
	if item.Shown = fmt.Sprint(item.Value, " times"); item.Value == 0 {
		item.Value, item.Shown = instant, "Instant"
	}
	return item
}

func (h *handling) touch(p input.Pointer, r paint.Rect) {
	h.finger = [...]replay.Buttons{tetris.Left, tetris.SoftDrop, tetris.Right}[min(max(int((p.At.X-r.X)/r.W*3), 0), 2)]
}

func (h *handling) try() {
	wanted := h.settings().TetrisHandling()
	if h.trial == nil || *wanted != h.tried || h.trial.Tetris.Stats().Pieces >= 5 {
		trial, err := replay.Setup{Game: replay.Tetris, Tetris: tetris.Config{Handling: wanted, Gravity: tetris.NoGravity}}.Start()
		if err != nil {
			h.report(err)
			return
		}
		h.trial, h.tried = trial, *wanted
	}
	if h.menu.Focused() == testArea {
		in := wellview.ReadKeys(&h.in)
		in.Held, h.finger = in.Held|h.finger, 0
		h.trial.Step(in)
	}
}

func (h *handling) drawTrial(r paint.Rect, focused bool) {
	c := &h.canvas
	if c.Card(r, paint.Radius, c.Inset, c.Edge); focused {
		c.Outline(r, paint.Radius, 2.5, c.Accent)
	}
	h.view.DrawWell(h.trial, r.Inset(10))
}
