package input

import (
	"io/fs"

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
	Wheel                               float64
	Fingers                             []Finger

	// Stick is the left stick, from -1 to 1, y down.
	Stick    paint.Point
	Gamepads int
	Focused  bool
	Dropped  fs.FS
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
	r.Text, r.Focused, r.Dropped = ebiten.AppendInputChars(nil), ebiten.IsFocused(), ebiten.DroppedFiles()

	r.Mouse.X, r.Mouse.Y = ebiten.CursorPositionF()
	r.MouseDown = ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
	r.MouseTapped = inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	r.RightTapped = inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight)
	_, r.Wheel = ebiten.Wheel()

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
		for c := PadA; c <= PadRight; c++ {
			r.Held[c] = r.Held[c] || ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(c-PadA))
		}
		stick := paint.Point{
			X: ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal),
			Y: ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical),
		}
		if stick.Distance(paint.Point{}) > r.Stick.Distance(paint.Point{}) {
			r.Stick = stick
		}
	}
}
