package input

import (
	"io/fs"
	"runtime"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/conveyor/conveyor/ui/internal/paint"
)

// A Reading is the plain state of the devices. Places are in pixels.
type Reading struct {
	// Tapped is the presses since the last Reading, which may already be over.
	Held, Tapped Controls
	Text         []rune

	Mouse                               paint.Point
	MouseDown, MouseTapped, RightTapped bool
	// Wheel is in notches, and positive away from the player.
	Wheel   float64
	Fingers []Finger

	// Stick is the left stick, from -1 to 1, y down.
	Stick paint.Point
	// Gamepads counts them all, and Joysticks are those of them that have no standard mapping.
	Gamepads  int
	Joysticks []Joystick

	Focused bool
	Dropped fs.FS
}

// down reports whether any of some keys is down, or has been since the last Reading.
func (r *Reading) down(keys ...ebiten.Key) bool {
	return slices.ContainsFunc(keys, func(key ebiten.Key) bool { return r.Held[key] || r.Tapped[key] })
}

// addStick takes in one more gamepad's stick. The one that leans furthest counts.
func (r *Reading) addStick(stick paint.Point) {
	if stick.Distance(paint.Point{}) > r.Stick.Distance(paint.Point{}) {
		r.Stick = stick
	}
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

// Window is the Devices of the real window.
type Window struct {
	keys    []ebiten.Key
	touches []ebiten.TouchID
	pads    []ebiten.GamepadID
}

// Printed asks the system.
func (w *Window) Printed(key ebiten.Key) string { return ebiten.KeyName(key) }

// Read belongs in the game's Update.
func (w *Window) Read() (r Reading) {
	w.keys = inpututil.AppendPressedKeys(w.keys[:0])
	for _, key := range w.keys {
		r.Held[key] = true
	}
	w.keys = inpututil.AppendJustPressedKeys(w.keys[:0])
	for _, key := range w.keys {
		r.Tapped[key] = true
	}
	r.Text = ebiten.AppendInputChars(nil)
	r.Focused = ebiten.IsFocused()
	r.Dropped = ebiten.DroppedFiles()

	r.Mouse.X, r.Mouse.Y = ebiten.CursorPositionF()
	r.MouseDown = ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
	r.MouseTapped = inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	r.RightTapped = inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight)
	_, wheel := ebiten.Wheel()
	r.Wheel = wheel / wheelNotch()

	w.touches = ebiten.AppendTouchIDs(w.touches[:0])
	for _, id := range w.touches {
		x, y := ebiten.TouchPositionF(id)
		r.Fingers = append(r.Fingers, Finger{int(id), paint.Point{X: x, Y: y}})
	}
	w.readPads(&r)
	return r
}

func (w *Window) readPads(r *Reading) {
	w.pads = ebiten.AppendGamepadIDs(w.pads[:0])
	r.Gamepads = len(w.pads)
	for _, id := range w.pads {
		if ebiten.IsStandardGamepadLayoutAvailable(id) {
			readStandardPad(id, r)
		} else {
			r.Joysticks = append(r.Joysticks, readJoystick(id))
		}
	}
}

func readStandardPad(id ebiten.GamepadID, r *Reading) {
	for c := PadA; c <= PadRight; c++ {
		r.Held[c] = r.Held[c] || ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(c-PadA))
	}
	r.addStick(paint.Point{
		X: ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal),
		Y: ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical),
	})
}

func readJoystick(id ebiten.GamepadID) Joystick {
	j := Joystick{ID: int(id), HatsAreButtons: runtime.GOOS != "js"}
	for n := range ebiten.GamepadButtonCount(id) {
		j.Buttons = append(j.Buttons, ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(n)))
	}
	for n := range ebiten.GamepadAxisCount(id) {
		j.Axes = append(j.Axes, ebiten.GamepadAxisValue(id, n))
	}
	return j
}
