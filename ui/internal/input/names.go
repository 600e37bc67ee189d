package input

import (
	"fmt"
	"strings"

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
	case c >= firstAxis && (c-firstAxis)%2 == 0:
		return fmt.Sprintf("Axis %d-", int(c-firstAxis)/2+stickAxes+1)
	case c >= firstAxis:
		return fmt.Sprintf("Axis %d+", int(c-firstAxis)/2+stickAxes+1)
	case c >= firstButton:
		return fmt.Sprintf("Button %d", int(c-firstButton)+standardButtons+1)
	case c < PadA+standardButtons:
		return fmt.Sprintf("Button %d", int(c-PadA)+1)
	default:
		return padNames[c-PadA]
	}
}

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
func (t *Tracker) Label(c Control) string {
	if c.OnPad() && t.numbered {
		return c.numberedName()
	}
	if c.OnPad() {
		return c.String()
	}
	label, known := t.printed[c]
	if known {
		return label
	}
	name := c.String()
	label = strings.ToUpper(strings.TrimSpace(t.Devices.Printed(ebiten.Key(c))))
	// A French keyboard prints its digits on the same keys, though they need Shift.
	if label == "" || strings.HasPrefix(name, "Digit") || strings.HasPrefix(name, "Numpad") {
		label = shortNames.Replace(name)
	}
	if t.printed == nil {
		t.printed = map[Control]string{}
	}
	t.printed[c] = label
	return label
}
