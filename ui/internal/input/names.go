package input

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
)

var padNames = [firstButton - PadA]string{
	"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "LS", "RS",
	"D-pad up", "D-pad down", "D-pad left", "D-pad right", "Stick up", "Stick down", "Stick left", "Stick right",
}

// String returns the control's name in settings.toml.
func (c Control) String() string {
	switch {
	case c >= firstButton:
		return c.numberedName()
	case c.OnPad():
		return padNames[c-PadA]
	default:
		return ebiten.Key(c).String()
	}
}

// numberedName returns the name that a gamepad's control has on a Joystick, counting from 1.
func (c Control) numberedName() string {
	switch {
	case c >= firstAxis:
		return c.axisName()
	case c >= firstButton:
		return fmt.Sprintf("Button %d", int(c-firstButton)+standardButtons+1)
	case c < PadA+standardButtons:
		return fmt.Sprintf("Button %d", int(c-PadA)+1)
	default:
		return padNames[c-PadA]
	}
}

// axisName is the reverse of numberedAxis, but counts from 1.
func (c Control) axisName() string {
	n := stickAxes + int(c-firstAxis)/2
	if minus, _ := numberedAxis(n); c == minus {
		return fmt.Sprintf("Axis %d-", n+1)
	}
	return fmt.Sprintf("Axis %d+", n+1)
}

// parseControl finds a key or a gamepad's control by its name, in either case.
func parseControl(name string, onPad bool) (Control, bool) {
	for c := range controls {
		if c.OnPad() != onPad || name == "" {
			continue
		}
		if strings.EqualFold(c.String(), name) || onPad && strings.EqualFold(c.numberedName(), name) {
			return c, true
		}
	}
	return 0, false
}

var shortNames = strings.NewReplacer(
	"ArrowLeft", "←", "ArrowRight", "→", "ArrowUp", "↑", "ArrowDown", "↓",
	"Digit", "", "Escape", "Esc", "Numpad", "Keypad ",
	"ShiftLeft", "Left Shift", "ShiftRight", "Right Shift", "ControlLeft", "Left Ctrl", "ControlRight", "Right Ctrl",
	"AltLeft", "Left Alt", "AltRight", "Right Alt",
)

// Label returns what is printed on a control, by the player's own keyboard layout.
func (t *Tracker) Label(c Control) string { return t.labelIn(t.everyone.Frame(), c) }

// labelIn is Label for the devices of one seat.
func (t *Tracker) labelIn(f *Frame, c Control) string {
	switch {
	case !c.OnPad():
		return t.keyLabel(c)
	case f.numbered:
		return c.numberedName()
	default:
		return c.String()
	}
}

func (t *Tracker) keyLabel(c Control) string {
	if label, known := t.keyLabels[c]; known {
		return label
	}
	name := c.String()
	label := strings.ToUpper(strings.TrimSpace(t.Devices.Printed(ebiten.Key(c))))
	// A French keyboard prints its digits on the same keys, though they need Shift.
	if label == "" || strings.HasPrefix(name, "Digit") || strings.HasPrefix(name, "Numpad") {
		label = shortNames.Replace(name)
	}
	if t.keyLabels == nil {
		t.keyLabels = map[Control]string{}
	}
	t.keyLabels[c] = label
	return label
}

// letter returns the Latin letter printed on a key, or for other scripts the one at its US position, or 0.
func (t *Tracker) letter(c Control) rune {
	if c.OnPad() {
		return 0
	}
	name := strings.ToLower(t.keyLabel(c))
	if first, _ := utf8.DecodeRuneInString(name); first > unicode.MaxLatin1 {
		name = strings.ToLower(c.String())
	}
	if len(name) == 1 && name[0] >= 'a' && name[0] <= 'z' {
		return rune(name[0])
	}
	return 0
}
