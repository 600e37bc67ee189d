// Package seating says who is in each seat of a game for two, and which devices they have.
package seating

import (
	"slices"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/preferences"
)

// A Sofa is the two seats for people. They stay in them from one match to the next.
type Sofa struct {
	// everyone has every device. It is the player of a person who is alone against a bot.
	everyone    *input.Player
	preferences *preferences.Preferences
	places      [match.MostSeats]place
	tally       tally
}

// A place is one seat of the Sofa.
type place struct {
	// unplugged means that the seat is empty because its gamepad has gone.
	taken, unplugged bool
	// joinedWith is a gamepad, the pointers or half of the keyboard.
	joinedWith input.DeviceID
	// byTouch means that those pointers were fingers.
	byTouch bool
	// seat has that device, and any that come with it.
	seat   *input.Seat
	player input.Player
}

// NewSofa returns an empty one.
func NewSofa(everyone *input.Player, chosen *preferences.Preferences) *Sofa {
	s := &Sofa{everyone: everyone, preferences: chosen}
	s.dealDevices()
	return s
}

// Join gives a seat to the person with a device.
func (s *Sofa) Join(seat int, device input.DeviceID) {
	p := &s.places[seat]
	p.taken = true
	p.unplugged = false
	p.joinedWith = device
	p.byTouch = device == input.PointersID && s.everyone.Device == input.Touch
	s.dealDevices()
}

// Leave empties a seat. Whoever takes it next starts a new tally.
func (s *Sofa) Leave(seat int) {
	s.places[seat].taken = false
	s.tally = tally{}
	s.dealDevices()
}

// Swap has the two people change places.
func (s *Sofa) Swap() {
	s.places[0], s.places[1] = s.places[1], s.places[0]
	s.tally.swap()
	s.dealDevices()
}

// DeviceOf returns the device with which a seat was taken, if it has been.
func (s *Sofa) DeviceOf(seat int) (device input.DeviceID, taken bool) {
	return s.places[seat].joinedWith, s.places[seat].taken
}

// SeatOf returns the seat that was taken with a device, or match.Nobody.
func (s *Sofa) SeatOf(device input.DeviceID) int {
	for seat, p := range s.places {
		if p.taken && p.joinedWith == device {
			return seat
		}
	}
	return match.Nobody
}

// HasMouse reports whether a seat was taken with it.
func (s *Sofa) HasMouse(seat int) bool {
	return s.SeatOf(input.PointersID) == seat && !s.places[seat].byTouch
}

// HasOnlyPointers reports whether a seat has no keys or buttons at all.
func (s *Sofa) HasOnlyPointers(seat int) bool {
	return slices.Equal(s.DevicesOf(seat), []input.DeviceID{input.PointersID})
}

// DropUnplugged empties each seat whose gamepad has gone, and reports whether there was one.
func (s *Sofa) DropUnplugged() (dropped bool) {
	for seat := range s.places {
		p := &s.places[seat]
		if p.taken && p.joinedWith.IsPad() && !slices.Contains(s.everyone.Tracker.Gamepads(), p.joinedWith) {
			p.taken = false
			p.unplugged = true
			dropped = true
		}
	}
	if dropped {
		s.dealDevices()
	}
	return dropped
}

// WasUnplugged reports whether that is why a seat is empty.
func (s *Sofa) WasUnplugged(seat int) bool { return s.places[seat].unplugged }

// ReadyFor reports whether everyone whom a game needs is here. A game for one, or against a bot, needs no joining.
func (s *Sofa) ReadyFor(setup match.Setup) bool { return s.Full() || !NeedsTwoPeople(setup) }

// Full reports whether both seats are taken.
func (s *Sofa) Full() bool { return s.places[0].taken && s.places[1].taken }

// DevicesOf returns all that a seat plays with. The keyboard and the mouse go together unless both seats want them.
func (s *Sofa) DevicesOf(seat int) []input.DeviceID {
	own, other := s.places[seat], s.places[match.OtherSeat(seat)]
	switch {
	case !own.taken:
		return nil
	case own.joinedWith.IsPad():
		return []input.DeviceID{own.joinedWith}
	case !other.taken || other.joinedWith.IsPad():
		return []input.DeviceID{input.KeyboardID, input.PointersID}
	case own.joinedWith.IsHalf() && !other.joinedWith.IsHalf():
		return []input.DeviceID{input.KeyboardID}
	}
	return []input.DeviceID{own.joinedWith}
}

// dealDevices gives each seat its devices afresh, since what one has depends on the other.
func (s *Sofa) dealDevices() {
	tracker := s.everyone.Tracker
	for seat := range s.places {
		p := &s.places[seat]
		if p.seat != nil {
			tracker.RemoveSeat(p.seat)
			p.seat = nil
		}
		p.player = input.Player{Frame: &input.Frame{}, Tracker: tracker}
		if p.taken {
			p.seat = tracker.AddSeat(s.DevicesOf(seat)...)
			p.player.Frame = p.seat.Frame()
		}
		if p.byTouch {
			// Its view must have buttons for fingers before the first one lands.
			p.player.Device = input.Touch
		}
	}
}

// BindingSetOf returns the bindings that a seat plays by.
func (s *Sofa) BindingSetOf(seat int) preferences.BindingSet {
	devices := s.DevicesOf(seat)
	switch {
	case slices.Contains(devices, input.LeftKeysID):
		return preferences.LeftKeys
	case slices.Contains(devices, input.RightKeysID):
		return preferences.RightKeys
	case !slices.ContainsFunc(devices, input.DeviceID.IsPad):
		return preferences.WholeKeyboard
	case seat == 0:
		return preferences.FirstGamepad
	}
	return preferences.SecondGamepad
}

var noBindings input.Bindings

// Player returns a seat's input. That of an empty seat does nothing.
func (s *Sofa) Player(seat int) *input.Player {
	player := &s.places[seat].player
	player.Bindings = s.preferences.Bindings(s.BindingSetOf(seat))
	if s.HasOnlyPointers(seat) {
		// Its view must not name keys that are the other seat's.
		player.Bindings = &noBindings
	}
	return player
}

// Sitters returns who plays each seat of a game.
func (s *Sofa) Sitters(setup match.Setup) [match.MostSeats]catalog.Sitter {
	sitters := Unmanned(setup)
	if HasBot(setup) {
		sitters[0] = catalog.Sitter{Name: You, Player: s.everyone}
		return sitters
	}
	for seat := range sitters {
		sitters[seat].Player = s.Player(seat)
	}
	return sitters
}
