package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// This file divides the keyboard between two players. It goes by the keys' places, whatever is printed on them.

// leftKeys are those that a typist's left hand has, and the space bar.
var leftKeys = keys{
	ebiten.KeyBackquote, ebiten.KeyDigit1, ebiten.KeyDigit2, ebiten.KeyDigit3, ebiten.KeyDigit4, ebiten.KeyDigit5,
	ebiten.KeyTab, ebiten.KeyQ, ebiten.KeyW, ebiten.KeyE, ebiten.KeyR, ebiten.KeyT,
	ebiten.KeyCapsLock, ebiten.KeyA, ebiten.KeyS, ebiten.KeyD, ebiten.KeyF, ebiten.KeyG,
	ebiten.KeyShiftLeft, ebiten.KeyIntlBackslash, ebiten.KeyZ, ebiten.KeyX, ebiten.KeyC, ebiten.KeyV, ebiten.KeyB,
	ebiten.KeyControlLeft, ebiten.KeyMetaLeft, ebiten.KeyAltLeft, ebiten.KeySpace,
}

// HalfOf returns the half of the keyboard that a key is in. Esc and the function keys are in neither.
func HalfOf(c Control) (half DeviceID, found bool) {
	key := ebiten.Key(c)
	switch {
	case c.OnPad(), key == ebiten.KeyEscape, key >= ebiten.KeyF1 && key <= ebiten.KeyF24:
		return 0, false
	case slices.Contains(leftKeys, key):
		return LeftKeysID, true
	}
	return RightKeysID, true
}

// IsHalf reports whether the device is half of the keyboard.
func (id DeviceID) IsHalf() bool { return id == LeftKeysID || id == RightKeysID }

// IsPad reports whether the device is a gamepad.
func (id DeviceID) IsPad() bool { return id >= 0 }

// half returns what the keyboard does in one of its halves. Typing is for the whole keyboard.
func (d *deviceFrame) half(id DeviceID) deviceFrame {
	part := deviceFrame{id: id}
	for c := range PadA {
		if !d.held[c] && !d.tapped[c] {
			continue
		}
		if half, found := HalfOf(c); found && half == id {
			part.held[c] = d.held[c]
			part.tapped[c] = d.tapped[c]
		}
	}
	return part
}

// halfDefaults has the keys of each half, for the actions that a game for two has.
var halfDefaults = map[DeviceID]map[Action]keys{
	LeftKeysID: {
		MoveLeft:  {ebiten.KeyA},
		MoveRight: {ebiten.KeyD},
		SoftDrop:  {ebiten.KeyS},
		HardDrop:  {ebiten.KeySpace},
		TurnRight: {ebiten.KeyW},
		TurnLeft:  {ebiten.KeyQ},
		HalfTurn:  {ebiten.KeyR},
		Hold:      {ebiten.KeyE, ebiten.KeyShiftLeft},

		PickSingle:    {ebiten.KeyDigit1},
		PickBar:       {ebiten.KeyDigit2},
		PickCorner:    {ebiten.KeyDigit3},
		PickTee:       {ebiten.KeyDigit4},
		NextPart:      {ebiten.KeyF},
		TurnPartRight: {ebiten.KeyE, ebiten.KeyR},
		TurnPartLeft:  {ebiten.KeyQ},
		CursorLeft:    {ebiten.KeyA},
		CursorRight:   {ebiten.KeyD},
		CursorUp:      {ebiten.KeyW},
		CursorDown:    {ebiten.KeyS},
		NextBlock:     {ebiten.KeyTab},
		PlaceOrLift:   {ebiten.KeySpace},
		PutBack:       {ebiten.KeyX},
		Rush:          {ebiten.KeyC},
	},
	RightKeysID: {
		MoveLeft:  {ebiten.KeyArrowLeft},
		MoveRight: {ebiten.KeyArrowRight},
		SoftDrop:  {ebiten.KeyArrowDown},
		HardDrop:  {ebiten.KeyEnter},
		TurnRight: {ebiten.KeyArrowUp},
		TurnLeft:  {ebiten.KeySlash},
		HalfTurn:  {ebiten.KeyComma},
		Hold:      {ebiten.KeyPeriod, ebiten.KeyShiftRight},

		PickSingle:    {ebiten.KeyDigit7},
		PickBar:       {ebiten.KeyDigit8},
		PickCorner:    {ebiten.KeyDigit9},
		PickTee:       {ebiten.KeyDigit0},
		NextPart:      {ebiten.KeyComma},
		TurnPartRight: {ebiten.KeySlash},
		TurnPartLeft:  {ebiten.KeyPeriod},
		CursorLeft:    {ebiten.KeyArrowLeft},
		CursorRight:   {ebiten.KeyArrowRight},
		CursorUp:      {ebiten.KeyArrowUp},
		CursorDown:    {ebiten.KeyArrowDown},
		NextBlock:     {ebiten.KeyQuote},
		PlaceOrLift:   {ebiten.KeyEnter},
		PutBack:       {ebiten.KeyBackspace},
		Rush:          {ebiten.KeyL},
	},
}

// ForTwo reports whether a seat of a game for two has the action. The others are for help, for kits, or for everyone.
func (a Action) ForTwo() bool {
	_, listed := halfDefaults[LeftKeysID][a]
	return listed
}

// NewHalfBindings is NewBindings for half of the keyboard. A key of the other half is a fault.
func NewHalfBindings(half DeviceID, changes map[string][]string) (b *Bindings, faults []string) {
	b = &Bindings{}
	for a, defaults := range halfDefaults[half] {
		for _, key := range defaults {
			b[a] = append(b[a], Key(key))
		}
	}
	// Esc pauses whatever the bindings. It is here for the hints to name.
	b[Pause] = []Control{Key(ebiten.KeyEscape)}
	return b, b.changeAll(changes, half)
}
