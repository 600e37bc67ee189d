package input

import (
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/conveyor/conveyor/ui/internal/paint"
)

// A Reading is the plain state of the devices. Places are in pixels.
type Reading struct {
	// Held is the keys that are down. Tapped is the presses since the last Reading, which may already be over.
	Held, Tapped Controls
	Text         []rune

	Mouse                               paint.Point
	MouseDown, MouseTapped, RightTapped bool
	// Wheel is in notches, and positive away from the player.
	Wheel   float64
	Fingers []Finger

	// Each gamepad is in one of these lists.
	Pads      []Pad
	Joysticks []Joystick
	// Made-up devices may give gamepad 0 in short instead: its buttons in Held, and its stick in Stick.
	// It counts as plugged in while Gamepads is more than the number in the lists.
	Stick    paint.Point
	Gamepads int

	Focused bool
	Dropped fs.FS
}

// A Pad is a gamepad with the standard layout.
type Pad struct {
	ID   DeviceID
	Held Controls
	// Stick is the left stick, from -1 to 1, y down.
	Stick paint.Point
}

// A Finger is a touch that is down.
type Finger struct {
	ID int
	At paint.Point
}

// Devices is where Readings come from.
type Devices interface {
	Read() Reading
	// Printed returns what the keyboard's layout prints on a key, or "".
	Printed(key ebiten.Key) string
}
