package ui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// controlsInARow is how many keys, or buttons, fit beside an action's name. The rest are named under it.
const controlsInARow = 3

// controls shows and changes the bindings of one game on one device.
type controls struct {
	*app
	game  string
	onPad bool
}

var pointerNotes = map[string]string{
	"Conveyor": "Mouse: drag a part, or click it and click again. The wheel or a right click turns it. " +
		"Touch: drag, and tap a second finger to turn.",
	"Tetris": "Touch: tap the left or right third, or drag sideways, to move. " +
		"Swipe down to soft drop and up to hard drop. Double-tap the middle to turn.",
}

func (a *app) controlsPage() *page {
	c := &controls{app: a, game: "Conveyor", onPad: a.in.Device == input.Gamepad}
	p := a.newPage("Controls", c.describe)
	p.hints = func() []paint.Hint {
		clearing := paint.Hint{Keys: a.in.Either("Delete", "X"), Does: "Clear"}
		return slices.Insert(a.menuHints("Add or remove", "Back"), 2, clearing)
	}
	return p
}

func (c *controls) actions() (all []input.Action) {
	scope := input.InConveyor
	if c.game == "Tetris" {
		scope = input.InTetris
	}
	for action := range input.Actions {
		if action.In(scope) {
			all = append(all, action)
		}
	}
	return all
}

func (c *controls) describe(body paint.Rect) []widget.Panel {
	device := "Keyboard"
	if c.onPad {
		device = "Gamepad"
	}
	left := widget.Column(
		choice("Game", c.game, []string{"Conveyor", "Tetris"}, nil, func(game string) { c.game = game }),
		widget.Choice{Option: widget.Option{Label: "Device"}, Value: device, Step: func(int) { c.onPad = !c.onPad }},
		c.note("Choose an action and press a key to add it, or one that it has to remove it. "+
			"The menus' own keys never change."),
		c.note(pointerNotes[c.game]),
		widget.Button{Label: "Reset these controls", Do: c.reset},
		widget.Button{Label: "Tetris handling", Do: func() { c.push(c.handlingPage()) }},
	)
	var right []widget.Row
	for _, action := range c.actions() {
		right = append(right, widget.Row{c.capture(action)})
	}
	return columns(body, left, right)
}

func (c *controls) capture(action input.Action) widget.Capture {
	bound := c.in.Bindings.On(action, c.onPad)
	item := widget.Capture{
		Option: widget.Option{Label: action.Label()},
		OnPad:  c.onPad,
		Got:    func(control input.Control) { c.addOrRemove(action, control) },
		Clear:  func() { c.bind(action, nil) },
	}
	var labels, notes []string
	for _, control := range bound {
		label := c.tracker.Label(control)
		labels = append(labels, label)
		if other, clashes := c.in.Bindings.Clash(action, control); clashes {
			item.Clash = true
			notes = append(notes, fmt.Sprintf("Clash: %s is also %s.", label, other.Label()))
		}
	}
	item.Controls = labels[:min(len(labels), controlsInARow)]
	if rest := labels[len(item.Controls):]; len(rest) > 0 {
		notes = slices.Insert(notes, 0, fmt.Sprintf("It also has %s.", strings.Join(rest, ", ")))
	}
	item.Note = strings.Join(notes, " ")
	return item
}

// addOrRemove puts a new control first, where the hints will name it, and takes away one that the action has.
func (c *controls) addOrRemove(action input.Action, control input.Control) {
	bound := c.in.Bindings.On(action, c.onPad)
	if i := slices.Index(bound, control); i >= 0 {
		c.bind(action, slices.Delete(bound, i, i+1))
	} else {
		c.bind(action, slices.Insert(bound, 0, control))
	}
}

func bindingsIn(s *settings, onPad bool) map[string][]string {
	if onPad {
		return s.Gamepad
	}
	return s.Keys
}

func (c *controls) bind(action input.Action, bound []input.Control) {
	onPad := c.onPad
	names := []string{}
	for _, control := range bound {
		names = append(names, control.String())
	}
	c.change(func(s *settings) { bindingsIn(s, onPad)[action.ID()] = slices.Clone(names) })
	c.rebind()
}

func (c *controls) reset() {
	actions := c.actions()
	onPad := c.onPad
	c.change(func(s *settings) {
		for _, action := range actions {
			delete(bindingsIn(s, onPad), action.ID())
		}
	})
	c.rebind()
	c.tell("The controls are back to their defaults.")
}
