package menus

import (
	"fmt"
	"slices"
	"strings"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/preferences"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// controlsInARow is how many keys, or buttons, fit beside an action's name. The rest are named under it.
const controlsInARow = 3

// controls shows and changes the bindings of one game on one device.
type controls struct {
	stage       *screen.Stage
	profile     *profile.Profile
	preferences *preferences.Preferences
	games       catalog.Games
	// handling opens that page.
	handling func()

	// game is a place in games, and set is one of sets.
	game int
	set  preferences.BindingSet
	sets []preferences.BindingSet
	// forSeat means that the page is for one seat of a game for two.
	forSeat bool
}

var setNames = map[preferences.BindingSet]string{
	preferences.WholeKeyboard: "Keyboard",
	preferences.FirstGamepad:  "Gamepad",
	preferences.LeftKeys:      "Left keys",
	preferences.RightKeys:     "Right keys",
	preferences.SecondGamepad: "Gamepad 2",
}

func (m *Menus) controls() screen.Screen {
	c := m.newControls(preferences.WholeKeyboard, preferences.FirstGamepad)
	if m.Stage.In.Device == input.Gamepad {
		c.set = preferences.FirstGamepad
	}
	return c.page()
}

// SeatControls returns the page for the bindings with which one seat plays its side of a game for two.
func (m *Menus) SeatControls(set preferences.BindingSet, scope input.Scope) screen.Screen {
	c := m.newControls(set)
	c.forSeat = true
	c.game = slices.IndexFunc(c.games, func(game catalog.Entry) bool { return game.Scope == scope })
	return c.page()
}

func (m *Menus) newControls(sets ...preferences.BindingSet) *controls {
	return &controls{
		stage: m.Stage, profile: m.Profile, preferences: m.Preferences, games: m.Games, handling: m.Routes.Handling,
		set: sets[0], sets: sets,
	}
}

func (c *controls) page() screen.Screen {
	page := c.stage.NewPage("Controls", c.describe)
	page.Hints = func() []paint.Hint {
		clearing := paint.Hint{Keys: c.stage.In.Either("Delete", "X"), Does: "Clear"}
		return slices.Insert(c.stage.MenuHints("Add or remove", "Back"), 2, clearing)
	}
	return page
}

func (c *controls) actions() (all []input.Action) {
	for action := range input.Actions {
		if action.In(c.games[c.game].Scope) && (action.ForTwo() || !c.forSeat) {
			all = append(all, action)
		}
	}
	return all
}

func (c *controls) bound(action input.Action) []input.Control {
	return c.preferences.Bindings(c.set).On(action, c.set.OnPad())
}

func (c *controls) describe(body paint.Rect) []widget.Panel {
	const gap, leastForPress = 20, 150
	canvas := c.stage.Canvas
	if body.W < widget.TwoColumns {
		both := func(r paint.Rect) []widget.Row { return append(c.choices(r), c.captures(r)...) }
		return []widget.Panel{widget.Hung(canvas, scenery.Console, &body, both)}
	}
	left, right := body.Column(0, 2, gap), body.Column(1, 2, gap)
	panels := []widget.Panel{
		widget.Hung(canvas, scenery.Console, &left, c.choices),
		widget.Hung(canvas, scenery.Paperwork, &right, c.captures),
	}
	if left.H >= leastForPress {
		left.H = min(left.H, 400)
		panels = append(panels, widget.Scene(left, func(r paint.Rect) {
			scenery.IdlePress(canvas, r, scenery.Face{Gaze: paint.Point{X: 1, Y: -0.6}})
		}))
	}
	return panels
}

func (c *controls) choices(paint.Rect) []widget.Row {
	device := widget.Choice{Option: widget.Option{ID: "device", Label: "Device"}, Value: setNames[c.set]}
	if len(c.sets) > 1 {
		device.Step = func(by int) { c.set = widget.Cycle(c.sets, c.set, by) }
	}
	rows := widget.Column(
		widget.Choice{
			Option: widget.Option{ID: "game", Label: "Game"}, Value: c.games[c.game].Title,
			Step: func(by int) { c.game = (c.game + by + len(c.games)) % len(c.games) },
		},
		device,
		c.stage.Note("Choose an action and press a key to add it, or one that it has to remove it. "+
			"The menus' own keys never change."),
	)
	reset := widget.Button{ID: "reset-these-controls", Label: "Reset these controls", Do: c.reset}
	if c.forSeat {
		return append(rows, widget.Row{reset})
	}
	handling := widget.Button{ID: "handling", Label: "Tetris handling", Do: c.handling}
	return append(rows, widget.Row{c.stage.Note(c.games[c.game].PointerHelp)}, widget.Row{reset, handling})
}

func (c *controls) captures(paint.Rect) (rows []widget.Row) {
	for _, action := range c.actions() {
		rows = append(rows, widget.Row{c.capture(action)})
	}
	return rows
}

func (c *controls) capture(action input.Action) widget.Capture {
	bound := c.bound(action)
	item := widget.Capture{
		Option: widget.Option{ID: action.ID(), Label: action.Label()},
		OnPad:  c.set.OnPad(),
		Got:    func(control input.Control) { c.addOrRemove(action, control) },
		Clear:  func() { c.bind(action, nil) },
	}
	var labels, notes []string
	for _, control := range bound {
		label := c.stage.In.Tracker.Label(control)
		labels = append(labels, label)
		if other, clashes := c.preferences.Bindings(c.set).Clash(action, control); clashes {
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
	if !c.set.Takes(control) {
		c.stage.Tell(fmt.Sprintf("%s is not in this half of the keyboard.", c.stage.In.Tracker.Label(control)))
		return
	}
	bound := c.bound(action)
	if i := slices.Index(bound, control); i >= 0 {
		c.bind(action, slices.Delete(bound, i, i+1))
	} else {
		c.bind(action, slices.Insert(bound, 0, control))
	}
}

func (c *controls) bind(action input.Action, bound []input.Control) {
	set := c.set
	names := []string{}
	for _, control := range bound {
		names = append(names, control.String())
	}
	c.profile.Settings.Update(func(s *profile.Settings) { set.ChangesIn(s)[action.ID()] = slices.Clone(names) })
	c.preferences.Rebind()
}

func (c *controls) reset() {
	actions := c.actions()
	set := c.set
	c.profile.Settings.Update(func(s *profile.Settings) {
		for _, action := range actions {
			delete(set.ChangesIn(s), action.ID())
		}
	})
	c.preferences.Rebind()
	c.stage.Tell("The controls are back to their defaults.")
}
