package input

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

var padNames = [controls - PadA]string{
	"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "LS", "RS",
	"D-pad up", "D-pad down", "D-pad left", "D-pad right", "Stick up", "Stick down", "Stick left", "Stick right",
}

// String returns the control's name in settings.toml.
func (c Control) String() string {
	if c.OnPad() {
		return padNames[c-PadA]
	}
	return ebiten.Key(c).String()
}

func parseControl(name string, onPad bool) (Control, bool) {
	for c := range controls {
		if c.OnPad() == onPad && name != "" && strings.EqualFold(c.String(), name) {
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
	if c.OnPad() {
		return c.String()
	}
	label, known := t.printed[c]
	if known {
		return label
	}
	name := c.String()
	// A French keyboard prints its digits on the same keys, though they need Shift.
	if label = strings.ToUpper(strings.TrimSpace(t.Devices.Printed(ebiten.Key(c)))); label == "" ||
		strings.HasPrefix(name, "Digit") || strings.HasPrefix(name, "Numpad") {
		label = shortNames.Replace(name)
	}
	if t.printed == nil {
		t.printed = map[Control]string{}
	}
	t.printed[c] = label
	return label
}
