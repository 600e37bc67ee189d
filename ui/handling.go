package ui

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/wellview"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

const (
	testArea = "Test area"
	// firstSetting gets the focus when the player leaves the test area.
	firstSetting = "DAS"
	// trialPieces is how many pieces are played before the test area's well is emptied.
	trialPieces = 5
)

// handling sets how Tetris's buttons feel, beside a real game to try them in.
type handling struct {
	*page
	trial *replay.Match
	view  *wellview.View
	tried tetris.Handling
	// finger is what a pointer on the test area holds.
	finger replay.Buttons
}

func (a *app) handlingPage() *handling {
	h := &handling{view: wellview.New(&a.canvas, tetris.Config{}, a.settings, a.speaker.Play)}
	h.page = a.newPage("Tetris handling", h.describe)
	h.subtitle = h.remark
	h.hints = h.keyHints
	return h
}

func (h *handling) update(live bool) {
	h.renewTrial()
	// The game goes before the menu, so that the key which enters the test area does not also play in it.
	if live && h.testing() {
		h.playTrial()
	}
	h.page.update(live)
	h.tracker.ControlIsButton = h.testing() && h.in.Bindings.UseControl(input.InTetris)
}

func (h *handling) testing() bool { return h.menu.Focused() == testArea }

// renewTrial starts a new game when there is none, the handling has changed or the well is filling.
func (h *handling) renewTrial() {
	wanted := h.settings().TetrisHandling()
	if h.trial != nil && *wanted == h.tried && h.trial.Tetris.Stats().Pieces < trialPieces {
		return
	}
	h.startTrial()
}

func (h *handling) startTrial() {
	wanted := h.settings().TetrisHandling()
	config := tetris.Config{Mode: tetris.Zen, Handling: wanted, Gravity: tetris.NoGravity}
	trial, err := replay.Setup{Game: replay.Tetris, Tetris: config}.Start()
	if err != nil {
		h.report(err)
		return
	}
	h.trial = trial
	h.tried = *wanted
}

// playTrial gives the game every key and button that is bound in it, and leaves the menu only the others.
func (h *handling) playTrial() {
	h.in.KeepFromMenus(input.InTetris)
	switch {
	case h.in.Escapes() || h.in.Presses(input.Pause) || h.in.Pressed[h.padWayOut()]:
		h.in.Swallow()
		h.menu.Focus(firstSetting)
	case h.in.Presses(input.Restart):
		h.startTrial()
	default:
		in := wellview.ReadKeys(&h.in)
		in.Held |= h.finger
		h.finger = 0
		h.trial.Step(in)
	}
}

// padWayOut returns the button that leaves the test area. There is one even if Pause has none.
func (h *handling) padWayOut() input.Control {
	if pause := h.in.Bindings.On(input.Pause, true); len(pause) > 0 {
		return pause[0]
	}
	return input.PadStart
}

// wayOut names the key or the button that leaves the test area, or is "" for a finger, which needs none.
func (h *handling) wayOut() string { return h.in.Either("Esc", h.tracker.Label(h.padWayOut())) }

// remark goes in the header, which is in sight however small the screen is and however far it has scrolled.
func (h *handling) remark() string {
	if h.testing() && h.wayOut() != "" {
		return fmt.Sprintf("%s leaves the test area", h.wayOut())
	}
	return "Classic and Master keep their own"
}

func (h *handling) keyHints() []paint.Hint {
	if !h.testing() {
		return h.menuHints("Select", "Back")
	}
	hints := []paint.Hint{{Keys: h.wayOut(), Does: "Leave"}}
	for _, action := range []input.Action{input.MoveLeft, input.MoveRight, input.SoftDrop, input.HardDrop} {
		hints = append(hints, paint.Hint{Keys: h.in.Label(action), Does: action.Label()})
	}
	return hints
}

func ticksAndMilliseconds(ticks int) string {
	return fmt.Sprintf("%s, %d ms", wording.Count(ticks, "tick"), (ticks*1000+30)/60)
}

func (h *handling) describe(body paint.Rect) []widget.Panel {
	timing := func(label, note string, lowest, highest int, field func(*settings) *int) widget.Slider {
		item := widget.Slider{Option: widget.Option{Label: label, Note: note}, Min: lowest, Max: highest}
		return h.slider(item, ticksAndMilliseconds, field)
	}
	left := widget.Column(
		timing(firstSetting, "The delay before a held key repeats.", 1, 20,
			func(s *settings) *int { return &s.Handling.DAS }),
		timing("ARR", "The time between repeats; 0 is straight to the wall.", 0, 6,
			func(s *settings) *int { return &s.Handling.ARR }),
		h.softDrop(),
		timing("Drop guard", "Ignores a hard drop just after a piece locks by itself.", 0, 20,
			func(s *settings) *int { return &s.Handling.DropGuard }),
		widget.Toggle{
			Option: widget.Option{Label: "Restart DAS", Note: "A change of direction waits again before it repeats."},
			On:     !h.settings().Handling.KeepDAS,
			Set:    func(on bool) { h.change(func(s *settings) { s.Handling.KeepDAS = !on }) },
		},
		widget.Button{Label: "Reset", Do: h.reset},
	)
	right := widget.Column(
		widget.Section(testArea),
		widget.Surface{
			Key: testArea, Height: max(200, min(body.H-90, 480)), Draw: h.drawTrial, Drag: h.touch,
			// An arrow that is not bound does nothing, rather than carry the focus off in the middle of a game.
			Command: func(nav input.Nav) bool { return !nav.Has(input.Next | input.Previous) },
		},
		h.note(h.advice()+" Changes apply from your next game."),
	)
	return columns(body, left, right)
}

func (h *handling) reset() {
	h.change(func(s *settings) { s.Handling = profile.DefaultSettings().Handling })
}

func (h *handling) advice() string {
	switch h.in.Device {
	case input.Touch:
		return "Hold its left or right to move, and its middle to soft drop."
	case input.Gamepad:
		return fmt.Sprintf("Move to it, then play as in a game. %s leaves it.", h.wayOut())
	default:
		return "Click it or Tab to it, then play as in a game. Esc leaves it."
	}
}

// softDrop puts "instant" one past the slider's fastest multiple.
func (h *handling) softDrop() widget.Slider {
	const instant = 41
	item := widget.Slider{
		Option: widget.Option{Label: "Soft drop", Note: "How much faster than gravity a held piece falls."},
		Min:    5, Max: instant, Value: h.settings().Handling.SoftDrop,
		Set: func(n int) { h.change(func(s *settings) { s.Handling.SoftDrop = n % instant }) },
	}
	item.Shown = fmt.Sprint(item.Value, " times")
	if item.Value == 0 {
		item.Value = instant
		item.Shown = "Instant"
	}
	return item
}

func (h *handling) touch(p input.Pointer, r paint.Rect) {
	switch third := (p.At.X - r.X) / r.W * 3; {
	case third < 1:
		h.finger = tetris.Left
	case third < 2:
		h.finger = tetris.SoftDrop
	default:
		h.finger = tetris.Right
	}
}

func (h *handling) drawTrial(r paint.Rect, focused bool) {
	c := &h.canvas
	c.Card(r, paint.Radius, c.Inset, c.Edge)
	if focused {
		c.Outline(r, paint.Radius, 2.5, c.Accent)
	}
	h.view.DrawWell(h.trial, r.Inset(10))
}
