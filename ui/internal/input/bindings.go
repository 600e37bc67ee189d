package input

import (
	"fmt"
	"maps"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// An Action is something that a control can be bound to.
type Action int

// The actions.
const (
	MoveLeft Action = iota
	MoveRight
	SoftDrop
	HardDrop
	TurnRight
	TurnLeft
	HalfTurn
	Hold
	UndoPiece
	HintPiece

	PickSingle
	PickBar
	PickCorner
	PickTee
	PreviousPart
	NextPart
	TurnPartRight
	TurnPartLeft
	CursorLeft
	CursorRight
	CursorUp
	CursorDown
	NextBlock
	PlaceOrLift
	PutBack
	Rush
	UndoPart
	HintPart

	Pause
	Restart
	Mute
	Actions
)

// A Scope says which games an action belongs to.
type Scope uint8

// The scopes.
const (
	InTetris Scope = 1 << iota
	InConveyor
	InBoth = InTetris | InConveyor
)

type keys = []ebiten.Key

var actions = [Actions]struct {
	id, label string
	scope     Scope
	keys      keys
	pad       []Control
}{
	MoveLeft:  {"tetris-left", "Move left", InTetris, keys{ebiten.KeyArrowLeft, ebiten.KeyA}, []Control{PadLeft, StickLeft}},
	MoveRight: {"tetris-right", "Move right", InTetris, keys{ebiten.KeyArrowRight, ebiten.KeyD}, []Control{PadRight, StickRight}},
	SoftDrop:  {"tetris-soft", "Soft drop", InTetris, keys{ebiten.KeyArrowDown, ebiten.KeyS}, []Control{PadDown, StickDown}},
	HardDrop:  {"tetris-hard", "Hard drop", InTetris, keys{ebiten.KeySpace}, []Control{PadUp}},
	TurnRight: {"tetris-cw", "Turn right", InTetris, keys{ebiten.KeyArrowUp, ebiten.KeyW, ebiten.KeyX}, []Control{PadA}},
	TurnLeft:  {"tetris-ccw", "Turn left", InTetris, keys{ebiten.KeyZ}, []Control{PadB}},
	HalfTurn:  {"tetris-flip", "Half turn", InTetris, keys{ebiten.KeyV}, []Control{PadY}},
	Hold:      {"tetris-hold", "Hold", InTetris, keys{ebiten.KeyC, ebiten.KeyShiftLeft, ebiten.KeyShiftRight}, []Control{PadLeftBumper, PadRightBumper}},
	UndoPiece: {"tetris-undo", "Undo", InTetris, keys{ebiten.KeyU}, []Control{PadX}},
	HintPiece: {"tetris-hint", "Hint", InTetris, keys{ebiten.KeyH}, []Control{PadRightTrigger}},

	PickSingle:    {"conveyor-single", "Pick the single", InConveyor, keys{ebiten.KeyDigit1}, nil},
	PickBar:       {"conveyor-bar", "Pick the bar", InConveyor, keys{ebiten.KeyDigit2}, nil},
	PickCorner:    {"conveyor-corner", "Pick the corner", InConveyor, keys{ebiten.KeyDigit3}, nil},
	PickTee:       {"conveyor-tee", "Pick the tee", InConveyor, keys{ebiten.KeyDigit4}, nil},
	PreviousPart:  {"conveyor-previous-part", "Previous part", InConveyor, nil, []Control{PadX}},
	NextPart:      {"conveyor-next-part", "Next part", InConveyor, nil, []Control{PadY}},
	TurnPartRight: {"conveyor-cw", "Turn right", InConveyor, keys{ebiten.KeyR, ebiten.KeyE}, []Control{PadRightBumper}},
	TurnPartLeft:  {"conveyor-ccw", "Turn left", InConveyor, keys{ebiten.KeyQ}, []Control{PadLeftBumper}},
	CursorLeft:    {"conveyor-left", "Move left", InConveyor, keys{ebiten.KeyArrowLeft}, []Control{PadLeft, StickLeft}},
	CursorRight:   {"conveyor-right", "Move right", InConveyor, keys{ebiten.KeyArrowRight}, []Control{PadRight, StickRight}},
	CursorUp:      {"conveyor-up", "Move up", InConveyor, keys{ebiten.KeyArrowUp}, []Control{PadUp, StickUp}},
	CursorDown:    {"conveyor-down", "Move down", InConveyor, keys{ebiten.KeyArrowDown}, []Control{PadDown, StickDown}},
	NextBlock:     {"conveyor-block", "Choose a block", InConveyor, keys{ebiten.KeyTab}, []Control{PadLeftTrigger}},
	PlaceOrLift:   {"conveyor-place", "Place or lift", InConveyor, keys{ebiten.KeyEnter}, []Control{PadA}},
	PutBack:       {"conveyor-put-back", "Put back", InConveyor, nil, []Control{PadB}},
	Rush:          {"conveyor-rush", "Rush", InConveyor, keys{ebiten.KeySpace}, []Control{PadRightTrigger}},
	UndoPart:      {"conveyor-undo", "Undo", InConveyor, keys{ebiten.KeyU}, []Control{PadLeftStick}},
	HintPart:      {"conveyor-hint", "Hint", InConveyor, keys{ebiten.KeyH}, []Control{PadRightStick}},

	Pause:   {"pause", "Pause", InBoth, keys{ebiten.KeyP}, []Control{PadStart}},
	Restart: {"restart", "Restart (hold)", InBoth, keys{ebiten.KeyBackspace}, []Control{PadBack}},
	Mute:    {"mute", "Mute", InBoth, keys{ebiten.KeyM}, nil},
}

// ID returns the action's name in settings.toml.
func (a Action) ID() string { return actions[a].id }

// Label returns the action's name on screen.
func (a Action) Label() string { return actions[a].label }

// In reports whether the action belongs to a game.
func (a Action) In(scope Scope) bool { return actions[a].scope&scope != 0 }

// Bindings gives each action its controls, keys first.
type Bindings [Actions][]Control

// NewBindings lays a player's changes over the defaults. It leaves out what it
// cannot understand, and says so in a sentence each.
func NewBindings(keys, pad map[string][]string) (b *Bindings, faults []string) {
	b = &Bindings{}
	for a, action := range actions {
		for _, key := range action.keys {
			b[a] = append(b[a], Key(key))
		}
		b[a] = append(b[a], action.pad...)
	}
	for i, changes := range [...]map[string][]string{keys, pad} {
		for _, id := range slices.Sorted(maps.Keys(changes)) {
			if err := b.change(id, changes[id], i == 1); err != nil {
				faults = append(faults, fmt.Sprintf("In settings.toml, %v, so it is ignored.", err))
			}
		}
	}
	return b, faults
}

func (b *Bindings) change(id string, names []string, onPad bool) error {
	for a := range Actions {
		if a.ID() != id {
			continue
		}
		changed := b.On(a, !onPad)
		for _, name := range names {
			c, ok := parseControl(name, onPad)
			if !ok {
				return fmt.Errorf("%.40q for %s is not a key or a button", name, id)
			}
			changed = append(changed, c)
		}
		b[a] = changed
		return nil
	}
	return fmt.Errorf("%.40q is not an action", id)
}

// On returns an action's controls on the gamepad or on the keyboard.
func (b *Bindings) On(a Action, onPad bool) []Control {
	return slices.DeleteFunc(slices.Clone(b[a]), func(c Control) bool { return c.OnPad() != onPad })
}

// Clash returns another action of the same game that shares a control.
func (b *Bindings) Clash(a Action, c Control) (Action, bool) {
	for other := range Actions {
		if other != a && other.In(actions[a].scope) && slices.Contains(b[other], c) {
			return other, true
		}
	}
	return 0, false
}

// UseControl reports whether a game has an action on a Control key.
func (b *Bindings) UseControl(scope Scope) bool {
	for a := range Actions {
		if a.In(scope) && (slices.Contains(b[a], Key(ebiten.KeyControlLeft)) || slices.Contains(b[a], Key(ebiten.KeyControlRight))) {
			return true
		}
	}
	return false
}

// A Player is one tick's Frame, read through the player's bindings.
type Player struct {
	*Frame
	Bindings *Bindings
	Tracker  *Tracker
}

// Holds reports whether one of an action's controls is down.
func (p Player) Holds(a Action) bool { return p.Held.Any(p.Bindings[a]...) }

// Presses reports whether one of an action's controls has just gone down.
func (p Player) Presses(a Action) bool { return p.Pressed.Any(p.Bindings[a]...) }

// Repeats is Presses, and again and again while the control is held.
func (p Player) Repeats(a Action) bool { return p.Presses(a) || p.Tracker.Repeats(p.Bindings[a]...) }

// Escapes reports a press of Esc, which goes back whatever the bindings.
func (p Player) Escapes() bool { return p.Pressed[ebiten.KeyEscape] }

// Label names an action's first control on the device last used, or "".
func (p Player) Label(a Action) string {
	for _, c := range p.Bindings[a] {
		if deviceOf(c) == p.Device {
			return p.Tracker.Label(c)
		}
	}
	return ""
}

// Either returns the first text for a keyboard and the second for a gamepad, and "" for touch.
func (f *Frame) Either(keyboard, gamepad string) string {
	return [...]string{keyboard, gamepad, ""}[f.Device]
}
