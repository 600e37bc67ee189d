package input

import (
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/conveyor/conveyor/ui/internal/paint"
)

// A DeviceID names one device: the keyboard, half of it, the pointers or a gamepad.
//
// A gamepad's is the ID of its Pad or Joystick, which is never negative. It stays the same while the
// gamepad is plugged in, and may afterwards be given to the next one that is plugged in.
type DeviceID int

// The devices that are always there. The pointers are the mouse and the fingers together.
const (
	KeyboardID DeviceID = -1
	PointersID DeviceID = -2
	// Each key of the halves is the whole keyboard's too.
	LeftKeysID  DeviceID = -3
	RightKeysID DeviceID = -4
)

// A deviceFrame is what one device does on one tick, or the merge of what several do.
// It says what is down. Whether that is a new press or a repeat is for each Seat to say.
type deviceFrame struct {
	id           DeviceID
	held, tapped Controls
	text         []rune
	stick        paint.Point
	// pointers is nil for any other device.
	pointers *pointerFrame
	// gamepads counts those that are plugged in, and joysticks those of them that have no standard mapping.
	gamepads, joysticks int
}

// A pointerFrame is what the mouse and the fingers do on one tick. Places are in layout units.
type pointerFrame struct {
	mouse                               paint.Point
	mouseDown, mouseTapped, rightTapped bool
	fingers                             []Finger
	// wheel and scroll are as in a Frame.
	wheel  int
	scroll float64
	// dropped is here because it is a pointer that drags a file onto the window.
	dropped fs.FS
}

// merge adds what another device does. Of two sticks, the one that leans further counts.
func (d *deviceFrame) merge(other *deviceFrame) {
	d.held.add(&other.held)
	d.tapped.add(&other.tapped)
	if other.text != nil {
		d.text = other.text
	}
	var middle paint.Point
	if other.stick.Distance(middle) > d.stick.Distance(middle) {
		d.stick = other.stick
	}
	if other.pointers != nil {
		d.pointers = other.pointers
	}
	d.gamepads += other.gamepads
	d.joysticks += other.joysticks
}

// anyDown reports whether any of some keys is down, or has been since the last tick.
func (d *deviceFrame) anyDown(keys ...ebiten.Key) bool {
	for _, key := range keys {
		if d.held[key] || d.tapped[key] {
			return true
		}
	}
	return false
}

// A splitter splits each Reading into one frame for each device.
type splitter struct {
	frames []deviceFrame

	pointers pointerFrame
	wheel    wheel
	axes     joystickAxes
}

// split fills frames. Scale is the pixels in a layout unit.
func (s *splitter) split(r *Reading, scale float64) {
	keyboard := keyboardFrame(r)
	s.frames = append(s.frames[:0], keyboard, keyboard.half(LeftKeysID), keyboard.half(RightKeysID))
	s.frames = append(s.frames, s.pointersFrame(r, scale), unlistedPadFrame(r))
	for _, pad := range r.Pads {
		s.frames = append(s.frames, deviceFrame{id: pad.ID, held: pad.Held, stick: pad.Stick, gamepads: 1})
	}
	if s.axes == nil {
		s.axes = joystickAxes{}
	}
	s.axes.forgetUnplugged(r.Joysticks)
	for _, joystick := range r.Joysticks {
		s.frames = append(s.frames, joystick.frame(s.axes.of(joystick)))
	}
}

func keyboardFrame(r *Reading) deviceFrame {
	frame := deviceFrame{id: KeyboardID, held: r.Held.keys(), tapped: r.Tapped.keys(), text: r.Text}
	mergeTwinKeys(&frame.held)
	mergeTwinKeys(&frame.tapped)
	return frame
}

// mergeTwinKeys leaves one Control for each key that a player would call one.
func mergeTwinKeys(set *Controls) {
	// Ebitengine reports these beside the left and right keys, which are the ones to bind.
	for _, either := range [...]ebiten.Key{ebiten.KeyShift, ebiten.KeyControl, ebiten.KeyAlt, ebiten.KeyMeta} {
		set[either] = false
	}
	set[ebiten.KeyEnter] = set[ebiten.KeyEnter] || set[ebiten.KeyNumpadEnter]
	set[ebiten.KeyNumpadEnter] = false
}

func (s *splitter) pointersFrame(r *Reading, scale float64) deviceFrame {
	inUnits := func(p paint.Point) paint.Point { return paint.Point{X: p.X / scale, Y: p.Y / scale} }
	fingers := s.pointers.fingers[:0]
	for _, finger := range r.Fingers {
		fingers = append(fingers, Finger{ID: finger.ID, At: inUnits(finger.At)})
	}
	s.pointers = pointerFrame{
		mouse:       inUnits(r.Mouse),
		mouseDown:   r.MouseDown,
		mouseTapped: r.MouseTapped,
		rightTapped: r.RightTapped,
		fingers:     fingers,
		wheel:       s.wheel.step(r.Wheel),
		scroll:      r.Wheel,
		dropped:     r.Dropped,
	}
	return deviceFrame{id: PointersID, pointers: &s.pointers}
}

// unlistedPadFrame is gamepad 0, as far as a Reading gives it in short and not in a list.
func unlistedPadFrame(r *Reading) deviceFrame {
	listed := len(r.Pads) + len(r.Joysticks)
	return deviceFrame{
		held:     r.Held.buttons(),
		tapped:   r.Tapped.buttons(),
		stick:    r.Stick,
		gamepads: max(0, r.Gamepads-listed),
	}
}
