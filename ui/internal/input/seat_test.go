package input

import (
	"fmt"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/conveyor/conveyor/ui/internal/paint"
)

// The IDs are neither in order nor side by side, as after some plugging and unplugging.
const (
	firstPad  DeviceID = 3
	secondPad DeviceID = 1
)

func newDeskWithTwoPads() *desk {
	d := newDesk()
	d.now.Pads = []Pad{{ID: firstPad}, {ID: secondPad}}
	return d.wait(1)
}

// seat returns a Player with some devices and the default bindings.
func (d *desk) seat(devices ...DeviceID) Player {
	return Player{Frame: d.Tracker.AddSeat(devices...).Frame(), Bindings: d.Bindings, Tracker: d.Tracker}
}

// pad returns a gamepad that is plugged in, to be worked.
func (d *desk) pad(id DeviceID) *Pad {
	for i := range d.now.Pads {
		if d.now.Pads[i].ID == id {
			return &d.now.Pads[i]
		}
	}
	return nil
}

// wantSilence checks that nothing at all has reached a player on this tick.
func wantSilence(t *testing.T, who string, p Player) {
	t.Helper()
	want(t, who+" holds", names(p.Held), "")
	want(t, who+" presses", names(p.Pressed), "")
	want(t, who+" commands", p.Nav, 0)
	want(t, who+" is interrupted", p.Interrupted, false)
	for a := range Actions {
		want(t, who+" does "+a.ID(), p.Holds(a) || p.Repeats(a), false)
	}
}

func TestPressReachesOnlyItsOwnSeat(t *testing.T) {
	d := newDeskWithTwoPads()
	one := d.seat(firstPad)
	two := d.seat(secondPad)
	typist := d.seat(KeyboardID)

	d.pad(firstPad).Held[PadA] = true
	d.wait(1)
	want(t, "the first turns", one.Presses(TurnRight), true)
	want(t, "the seat of every device turns", d.Presses(TurnRight), true)
	wantSilence(t, "the second", two)
	wantSilence(t, "the typist", typist)

	d.pad(secondPad).Held[PadA] = true
	d.wait(1)
	want(t, "the second turns while the first holds", two.Presses(TurnRight), true)
	want(t, "the first turns again", one.Presses(TurnRight), false)

	d.now.Pads = []Pad{{ID: firstPad}, {ID: secondPad}}
	d.hold(keySpace)
	want(t, "the typist drops", typist.Presses(HardDrop), true)
	wantSilence(t, "the first", one)
	wantSilence(t, "the second", two)
}

func TestEachSeatRepeatsInItsOwnTime(t *testing.T) {
	d := newDeskWithTwoPads()
	players := []Player{d.seat(firstPad), d.seat(secondPad), d.seat(KeyboardID)}
	moves := make([][]int, len(players))
	for tick := range 28 {
		d.pad(firstPad).Held[PadLeft] = true
		d.pad(secondPad).Held[PadLeft] = tick >= 3
		d.now.Held[keyLeft] = tick >= 6
		d.wait(1)
		for i, p := range players {
			want(t, fmt.Sprintf("seat %d's menu on tick %d", i, tick), p.Nav.Has(Left), p.Repeats(CursorLeft))
			if p.Repeats(CursorLeft) {
				moves[i] = append(moves[i], tick)
			}
		}
	}
	want(t, "the ticks of each seat's moves", fmt.Sprint(moves), "[[0 18 22 26] [3 21 25] [6 24]]")
}

func TestEachSeatHasItsOwnStick(t *testing.T) {
	d := newDeskWithTwoPads()
	one := d.seat(firstPad)
	two := d.seat(secondPad)

	// This lean would keep a direction that was down already, but is too little to press one.
	d.pad(firstPad).Stick = paint.Point{X: 1}
	d.pad(secondPad).Stick = paint.Point{X: 0.4}
	d.wait(2)
	want(t, "the first", names(one.Held), "Stick right")
	wantSilence(t, "the second", two)

	d.pad(secondPad).Stick = paint.Point{X: -0.6}
	d.wait(1)
	want(t, "the second, leaning less than the first", names(two.Held), "Stick left")
	want(t, "the seat of every device", names(d.Held), "Stick right")
}

func TestAnotherSeatsThumbIsNoRoll(t *testing.T) {
	d := newDeskWithTwoPads()
	one := d.seat(firstPad)
	two := d.seat(secondPad)
	d.pad(firstPad).Held[PadLeft] = true
	d.wait(1)
	d.pad(firstPad).Held[PadUp] = true
	d.pad(secondPad).Held[PadUp] = true
	d.wait(1)
	want(t, "the one who rolled drops", one.Presses(HardDrop), false)
	want(t, "the one who came from the middle drops", two.Presses(HardDrop), true)
}

func TestUnpluggingInterruptsOnlyItsOwnSeat(t *testing.T) {
	d := newDeskWithTwoPads()
	one := d.seat(firstPad)
	two := d.seat(secondPad)
	typist := d.seat(KeyboardID)
	want(t, "gamepads at first", fmt.Sprint(d.Tracker.Gamepads()), "[1 3]")
	d.pad(firstPad).Held[PadLeft] = true
	d.pad(secondPad).Held[PadA] = true
	d.hold(keyZ)

	d.now.Pads = d.now.Pads[1:]
	d.wait(1)
	want(t, "gamepads afterwards", fmt.Sprint(d.Tracker.Gamepads()), "[1]")
	want(t, "the first is interrupted", one.Interrupted, true)
	want(t, "the seat of every device is interrupted", d.Interrupted, true)
	want(t, "another seat is interrupted", two.Interrupted || typist.Interrupted, false)
	want(t, "the second still holds", names(two.Held), "A")
	want(t, "the typist still holds", names(typist.Held), "Z")
	d.wait(1)
	wantSilence(t, "the first, a tick later,", one)
}

func TestLostFocusInterruptsEverySeat(t *testing.T) {
	d := newDeskWithTwoPads()
	one := d.seat(firstPad)
	typist := d.seat(KeyboardID)
	d.now.Focused = false
	d.wait(1)
	want(t, "the gamepad's seat", one.Interrupted, true)
	want(t, "the keyboard's seat", typist.Interrupted, true)
}

func TestChangeOfScreenReachesEverySeat(t *testing.T) {
	d := newDeskWithTwoPads()
	one := d.seat(firstPad)
	two := d.seat(secondPad)
	d.pad(firstPad).Held[PadLeft] = true
	d.pad(secondPad).Held[PadA] = true
	d.wait(2).changeScreen().wait(1)
	want(t, "the first goes on moving", one.Holds(MoveLeft), true)
	wantSilence(t, "the second", two)
}

func TestButtonOnTwoPadsOfOneSeatIsOnePress(t *testing.T) {
	d := newDeskWithTwoPads()
	both := d.seat(firstPad, secondPad)
	d.pad(firstPad).Held[PadA] = true
	d.wait(1)
	want(t, "at first", names(both.Pressed), "A")
	d.pad(secondPad).Held[PadA] = true
	d.pad(secondPad).Held[PadB] = true
	d.wait(1)
	want(t, "when the other pad follows", names(both.Pressed), "B")
}

func TestTypingAndPointingStayWithTheirDevices(t *testing.T) {
	d := newDeskWithTwoPads()
	one := d.seat(firstPad)
	typist := d.seat(KeyboardID)
	pointer := d.seat(PointersID)
	heard := func(p Player) string {
		return fmt.Sprintf("text %q, shift %v, %d pointers, wheel %d, file %v",
			string(p.Text), p.Shift, len(p.Pointers), p.Wheel, p.Dropped != nil)
	}
	d.now.Text = []rune("A")
	d.now.Wheel = 1
	d.now.Fingers = []Finger{finger(1, 9, 9)}
	d.now.Dropped = fstest.MapFS{}
	d.hold(keyShift, keyA)
	want(t, "the gamepad", heard(one), `text "", shift false, 0 pointers, wheel 0, file false`)
	want(t, "the keyboard", heard(typist), `text "A", shift true, 0 pointers, wheel 0, file false`)
	want(t, "the pointers", heard(pointer), `text "", shift false, 2 pointers, wheel 1, file true`)
}

func TestEachSeatHasItsOwnBindingsAndLabels(t *testing.T) {
	const joystickID = 2
	d := newDeskWithTwoPads()
	joystick := Joystick{ID: joystickID, Buttons: make([]bool, 10)}
	d.now.Joysticks = []Joystick{joystick}
	one := d.seat(firstPad)
	two := d.seat(joystickID)
	two.Bindings, _ = NewBindings(nil, map[string][]string{"tetris-hard": {"Button 1"}})

	joystick.Buttons[0] = true
	d.wait(1)
	want(t, "the joystick drops", two.Presses(HardDrop), true)
	wantSilence(t, "the standard pad", one)
	want(t, "the joystick's label", two.Label(TurnLeft), "Button 2")
	want(t, "the standard pad's label", one.Label(TurnLeft), "B")
}

func TestSeatHearsNothingFromBeforeItWasAddedOrAfterItIsRemoved(t *testing.T) {
	d := newDeskWithTwoPads()
	d.pad(firstPad).Held[PadA] = true
	d.wait(1)
	seat := d.Tracker.AddSeat(firstPad)
	d.pad(firstPad).Held[PadB] = true
	d.wait(1)
	want(t, "pressed once added", names(seat.Frame().Pressed), "B")

	d.Tracker.RemoveSeat(seat)
	d.pad(firstPad).Held[PadX] = true
	d.wait(1)
	want(t, "held once removed", names(seat.Frame().Held), "")
}

func TestTickDoesNotAllocate(t *testing.T) {
	d := newDeskWithTwoPads()
	d.seat(firstPad)
	d.seat(KeyboardID, PointersID)
	d.pad(firstPad).Held[PadLeft] = true
	d.now.Held[ebiten.KeyA] = true
	d.now.Fingers = []Finger{finger(1, 9, 9)}
	want(t, "allocations", testing.AllocsPerRun(10, func() { d.wait(1) }), 0)
}
