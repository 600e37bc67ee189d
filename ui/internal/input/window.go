package input

import (
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/conveyor/conveyor/ui/internal/paint"
)

// Window is the Devices of the real window.
type Window struct {
	keys    []ebiten.Key
	touches []ebiten.TouchID
	padIDs  []ebiten.GamepadID
	pads    []Pad
}

// Printed asks the system what the keyboard's layout prints on a key.
func (w *Window) Printed(key ebiten.Key) string { return ebiten.KeyName(key) }

// Read must be called from the game's Update. The Reading is good until the next call.
func (w *Window) Read() Reading {
	r := Reading{Focused: ebiten.IsFocused(), Dropped: ebiten.DroppedFiles()}
	w.readKeyboard(&r)
	w.readPointers(&r)
	w.readGamepads(&r)
	return r
}

func (w *Window) readKeyboard(r *Reading) {
	w.keys = inpututil.AppendPressedKeys(w.keys[:0])
	for _, key := range w.keys {
		r.Held[key] = true
	}
	w.keys = inpututil.AppendJustPressedKeys(w.keys[:0])
	for _, key := range w.keys {
		r.Tapped[key] = true
	}
	r.Text = ebiten.AppendInputChars(nil)
}

func (w *Window) readPointers(r *Reading) {
	r.Mouse.X, r.Mouse.Y = ebiten.CursorPositionF()
	r.MouseDown = ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
	r.MouseTapped = inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	r.RightTapped = inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight)
	_, wheel := ebiten.Wheel()
	r.Wheel = wheel / wheelNotch()

	w.touches = ebiten.AppendTouchIDs(w.touches[:0])
	for _, id := range w.touches {
		x, y := ebiten.TouchPositionF(id)
		r.Fingers = append(r.Fingers, Finger{ID: int(id), At: paint.Point{X: x, Y: y}})
	}
}

func (w *Window) readGamepads(r *Reading) {
	w.padIDs = ebiten.AppendGamepadIDs(w.padIDs[:0])
	w.pads = w.pads[:0]
	for _, id := range w.padIDs {
		if ebiten.IsStandardGamepadLayoutAvailable(id) {
			w.pads = append(w.pads, readPad(id))
		} else {
			r.Joysticks = append(r.Joysticks, readJoystick(id))
		}
	}
	r.Pads = w.pads
}

func readPad(id ebiten.GamepadID) Pad {
	p := Pad{ID: DeviceID(id)}
	for c := PadA; c <= PadRight; c++ {
		p.Held[c] = ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(c-PadA))
	}
	p.Stick.X = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal)
	p.Stick.Y = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
	return p
}

func readJoystick(id ebiten.GamepadID) Joystick {
	j := Joystick{ID: DeviceID(id), HatsAreButtons: runtime.GOOS != "js"}
	for n := range ebiten.GamepadButtonCount(id) {
		j.Buttons = append(j.Buttons, ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(n)))
	}
	for n := range ebiten.GamepadAxisCount(id) {
		j.Axes = append(j.Axes, ebiten.GamepadAxisValue(id, n))
	}
	return j
}
