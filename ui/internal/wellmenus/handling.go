package wellmenus

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/wellview"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

const (
	testAreaID = "test-area"
	// firstSetting gets the focus when the player leaves the test area.
	firstSetting = "das"
	// trialPieces is how many pieces are played before the test area's well is emptied.
	trialPieces = 5
)

// A HandlingPage sets how Tetris's buttons feel, beside a real game to try them in.
type HandlingPage struct {
	*screen.Page
	stage   *screen.Stage
	profile *profile.Profile
	// seat is whose handling it is. A lone player has the first.
	seat int

	trial *match.Tetris
	// tried is the handling that trial was started with.
	tried tetris.Handling
	// finger is what a pointer on the test area holds.
	finger tetris.Buttons
}

// Handling returns the page for one seat's in a profile.
func Handling(stage *screen.Stage, saved *profile.Profile, seat int) *HandlingPage {
	h := &HandlingPage{stage: stage, profile: saved, seat: seat}
	h.Page = stage.NewPage("Tetris handling", h.describe)
	h.Subtitle = h.remark
	h.Hints = h.keyHints
	h.OnEnter = h.renewTrial
	return h
}

// Trial returns the game in the test area.
func (h *HandlingPage) Trial() *tetris.Game { return h.trial.Engine }

// Update is part of screen.Screen.
func (h *HandlingPage) Update() {
	h.renewTrial()
	// The game goes before the menu, so that the key which enters the test area does not also play in it.
	if h.testing() {
		h.playTrial()
	}
	h.Page.Update()
}

// Needs is part of screen.Needy.
func (h *HandlingPage) Needs() screen.Needs {
	return screen.Needs{ControlIsButton: h.testing() && h.stage.In.Bindings.UseControl(input.InTetris)}
}

func (h *HandlingPage) describe(body paint.Rect) []widget.Panel {
	return widget.Consoles(h.stage.Canvas, body, h.sliders, h.testArea)
}

func (h *HandlingPage) testArea(r paint.Rect) []widget.Row {
	return widget.Column(
		widget.Section("Test area"),
		widget.Surface{
			ID: testAreaID, Height: max(200, min(r.H-142, 480)), Draw: h.drawTrial, Drag: h.touch,
			// An arrow that is not bound does nothing, rather than carry the focus off in the middle of a game.
			Command: func(nav input.Nav) bool { return !nav.Has(input.Next | input.Previous) },
		},
		h.stage.Note(h.advice()+" Changes apply from your next game."),
		widget.Button{ID: "reset", Label: "Reset", Do: h.reset},
	)
}

func (h *HandlingPage) testing() bool { return h.Menu.Focused() == testAreaID }

// renewTrial starts a new game when there is none, the handling has changed or the well is filling.
func (h *HandlingPage) renewTrial() {
	wanted := h.chosen().ForGame()
	if h.trial != nil && *wanted == h.tried && h.trial.Engine.Stats().Pieces < trialPieces {
		return
	}
	h.startTrial()
}

func (h *HandlingPage) startTrial() {
	wanted := h.chosen().ForGame()
	config := tetris.Config{Mode: tetris.Zen, Handling: wanted, Gravity: tetris.NoGravity}
	trial, err := match.TetrisSetup(config).Current().Start()
	if err != nil {
		h.stage.Report(err)
		return
	}
	h.trial = trial.(*match.Tetris)
	h.tried = *wanted
}

// playTrial gives the game every key and button that is bound in it, and leaves the menu only the others.
func (h *HandlingPage) playTrial() {
	h.stage.In.KeepFromMenus(input.InTetris)
	switch {
	case h.stage.In.Escapes() || h.stage.In.Presses(input.Pause) || h.stage.In.Pressed[h.padWayOut()]:
		h.stage.In.Swallow()
		h.Menu.Focus(firstSetting)
	case h.stage.In.Presses(input.Restart):
		h.startTrial()
	default:
		in := wellview.ReadKeys(h.stage.In)
		in.Held |= h.finger
		h.finger = 0
		h.trial.Step([]match.Input{match.TetrisInput(in, false)})
	}
}

// padWayOut returns the button that leaves the test area. There is one even if Pause has none.
func (h *HandlingPage) padWayOut() input.Control {
	if pause := h.stage.In.Bindings.On(input.Pause, true); len(pause) > 0 {
		return pause[0]
	}
	return input.PadStart
}

// wayOut names the key or the button that leaves the test area, or is "" for a finger, which needs none.
func (h *HandlingPage) wayOut() string {
	return h.stage.In.Either("Esc", h.stage.In.Tracker.Label(h.padWayOut()))
}

// remark goes in the header, which is in sight however small the screen is and however far it has scrolled.
func (h *HandlingPage) remark() string {
	if h.testing() && h.wayOut() != "" {
		return fmt.Sprintf("%s leaves the test area", h.wayOut())
	}
	if h.seat > 0 {
		return "For player 2"
	}
	return "Classic and Master keep their own"
}

func (h *HandlingPage) keyHints() []paint.Hint {
	if !h.testing() {
		return h.stage.MenuHints("Select", "Back")
	}
	hints := []paint.Hint{{Keys: h.wayOut(), Does: "Leave"}}
	for _, action := range []input.Action{input.MoveLeft, input.MoveRight, input.SoftDrop, input.HardDrop} {
		hints = append(hints, paint.Hint{Keys: h.stage.In.Label(action), Does: action.Label()})
	}
	return hints
}

func (h *HandlingPage) advice() string {
	switch h.stage.In.Device {
	case input.Touch:
		return "Hold its left or right to move, and its middle to soft drop."
	case input.Gamepad:
		return fmt.Sprintf("Move to it, then play as in a game. %s leaves it.", h.wayOut())
	default:
		return "Click it or Tab to it, then play as in a game. Esc leaves it."
	}
}

func (h *HandlingPage) touch(p input.Pointer, r paint.Rect) {
	third := (p.At.X - r.X) / r.W * 3
	switch {
	case third < 1:
		h.finger = tetris.Left
	case third < 2:
		h.finger = tetris.SoftDrop
	default:
		h.finger = tetris.Right
	}
}

func (h *HandlingPage) drawTrial(r paint.Rect, focused bool) {
	c := h.stage.Canvas
	scenery.Blueprint(c, r)
	well := r.Inset(14)
	wellview.DrawWell(c, h.profile.Settings.Get, h.trial.Engine, well)
	// The press looks on from beside the well, if there is room.
	if beside := (well.W - well.H/2) / 2; beside >= 90 {
		face := scenery.Face{Gaze: paint.Point{X: -1}}
		if focused {
			face.Mood = scenery.Pleased
		}
		corner := well.CutRight(beside)
		face.DrawHead(c, corner.CutBottom(80).AtMost(80, 62))
	}
	if focused {
		c.Outline(r, 6, 3.5, c.Accent)
	}
}
