package twomenus

import (
	"slices"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/seating"
)

// A portrait shows who is in a seat: a picture, its title, and under them either their keys or a few words.
type portrait struct {
	picture     func(*paint.Canvas, paint.Rect)
	title, note string
	// player has the keys for the actions. Each lights up while it is held, so that it can be tried.
	player  *input.Player
	actions []input.Action
}

// shownActions has those that a seat needs most first, since a small window shows only some.
var shownActions = map[input.Scope][]input.Action{
	input.InTetris: {
		input.MoveLeft, input.MoveRight, input.TurnRight, input.HardDrop,
		input.TurnLeft, input.SoftDrop, input.Hold, input.HalfTurn,
	},
	input.InConveyor: {
		input.NextPart, input.PlaceOrLift, input.TurnPartRight, input.NextBlock,
		input.CursorLeft, input.CursorRight, input.CursorUp, input.CursorDown,
	},
}

// botNotes describe each level, from the lowest.
var botNotes = [match.TopBot]string{
	"Slow, and makes mistakes.",
	"Steady, with a slip now and then.",
	"A fair match for a keen player.",
	"Quick, and hits back.",
	"Fast, and wastes little.",
	"Full strength. Good luck.",
}

func (j *joining) portraitOf(seat int) portrait {
	switch {
	case j.hasBot() && seat == seating.BotSeat:
		return botPortrait(j.setup.Opponent().Level())
	case j.hasBot():
		return j.personPortrait(seat, j.stage.In, j.loneDevice(seat))
	case j.isFree(seat):
		return j.emptyPortrait(seat)
	}
	return j.personPortrait(seat, j.sofa.Player(seat), j.deviceIn(seat))
}

func botPortrait(level int) portrait {
	moods := [match.TopBot]scenery.Mood{
		scenery.Dozing, scenery.Worried, scenery.Watchful, scenery.Watchful, scenery.Pleased, scenery.Pleased,
	}
	face := scenery.Face{Mood: moods[level-1], Gaze: paint.Point{X: -1}}
	return portrait{title: "The press", note: botNotes[level-1], picture: func(c *paint.Canvas, r paint.Rect) {
		const headShape = 1.25
		height := min(r.H, r.W/headShape)
		face.DrawHead(c, r.AtMost(height*headShape, height))
	}}
}

// loneDevice is the one that a person who has them all is likeliest to play with.
func (j *joining) loneDevice(seat int) scenery.Device {
	switch inUse := j.stage.In.Device; {
	case inUse == input.Gamepad:
		return scenery.Gamepad
	case inUse == input.Touch:
		return scenery.TouchScreen
	case j.game.hasWell(seat):
		return scenery.Keyboard
	}
	return scenery.Mouse
}

func (j *joining) deviceIn(seat int) scenery.Device {
	device, _ := j.sofa.DeviceOf(seat)
	switch {
	case device.IsPad():
		return scenery.Gamepad
	case j.sofa.HasMouse(seat):
		return scenery.Mouse
	case device == input.PointersID:
		return scenery.TouchScreen
	case slices.Contains(j.sofa.DevicesOf(seat), input.KeyboardID):
		return scenery.Keyboard
	case device == input.LeftKeysID:
		return scenery.LeftKeys
	}
	return scenery.RightKeys
}

var deviceNames = map[scenery.Device]string{
	scenery.Keyboard: "Keyboard", scenery.LeftKeys: "Left of the keyboard", scenery.RightKeys: "Right of the keyboard",
	scenery.Gamepad: "Gamepad", scenery.Mouse: "Mouse", scenery.TouchScreen: "Touch",
}

func (j *joining) personPortrait(seat int, player *input.Player, device scenery.Device) portrait {
	p := portrait{title: deviceNames[device], picture: func(c *paint.Canvas, r paint.Rect) {
		device.Draw(c, r, scenery.SeatColor(c.Base(), seat))
	}}
	switch {
	case device == scenery.Mouse:
		p.note = "Drag a part to a block. The wheel turns it."
	case device == scenery.TouchScreen && j.game.hasWell(seat):
		p.note = "Use the buttons, or swipe on your well."
	case device == scenery.TouchScreen:
		p.note = "Drag a part to a block. A second finger turns it."
	default:
		p.player = player
		p.actions = shownActions[j.game.Scopes[seat]]
	}
	return p
}

func (j *joining) emptyPortrait(seat int) portrait {
	p := portrait{title: "Press to join", note: j.waysToJoin(seat), picture: scenery.SpareDevices}
	if j.sofa.WasUnplugged(seat) {
		p.title = "Gamepad unplugged"
		p.note = "Press a button on it, or on another device."
	}
	return p
}

// waysToJoin names only what is still free.
func (j *joining) waysToJoin(seat int) string {
	isFree := func(device input.DeviceID) bool { return j.sofa.SeatOf(device) == match.Nobody }
	key := "Space or Enter"
	if !isFree(input.LeftKeysID) {
		key = "Enter"
	} else if !isFree(input.RightKeysID) {
		key = "Space"
	}
	switch {
	case isFree(input.PointersID) && j.stage.In.Device == input.Touch:
		return "Tap here, or press a key or a gamepad's button."
	case isFree(input.PointersID) && !j.game.hasWell(seat):
		return "Click here, or press " + key + ", or A on a gamepad."
	}
	return key + " on the keyboard, or A on a gamepad."
}
