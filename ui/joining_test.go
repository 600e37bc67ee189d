package ui

import (
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/input"
)

// toJoining opens the screen for joining a game, from the main menu.
func (r *rig) toJoining(game string) *rig {
	r.t.Helper()
	return r.home().press("two-players", "game/"+game)
}

// wantSeats checks all the devices that each seat plays with.
func (r *rig) wantSeats(when string, first, second []input.DeviceID) *rig {
	r.t.Helper()
	want(r.t, "the seats "+when, fmt.Sprint(r.sofa.DevicesOf(0), r.sofa.DevicesOf(1)), fmt.Sprint(first, second))
	return r
}

func devices(all ...input.DeviceID) []input.DeviceID { return all }

var (
	leftKeys, rightKeys = devices(input.LeftKeysID), devices(input.RightKeysID)
	keyboardAndMouse    = devices(input.KeyboardID, input.PointersID)
)

func TestTwoJoinAtOneKeyboardWithTheLeftHalfOnTheLeft(t *testing.T) {
	for _, presses := range []string{"Space Enter", "Enter Space", "W L", "Space Space A Enter"} {
		r := newRig(t, Options{}).toJoining("versus").keys(presses)
		r.wantSeats("after "+presses, leftKeys, rightKeys).sees("Space Hard drop", "Enter Hard drop")
		want(t, "the game", r.keys("Enter").recorder().Setup().Name(), "Versus")
	}
}

func TestGamepadsJoinLeaveAndSwap(t *testing.T) {
	r := newRig(t, Options{}).plug(firstPad).plug(secondPad).toJoining("team")
	r.press("start").sees("Press to join")
	r.padOf(secondPad, input.PadA, input.PadA).wantSeats("after one has joined", devices(secondPad), nil)
	r.padOf(firstPad, input.PadStart).wantSeats("after both", devices(secondPad), devices(firstPad))
	r.press("swap").wantSeats("after a swap", devices(firstPad), devices(secondPad))
	r.padOf(firstPad, input.PadB).wantSeats("after B", nil, devices(secondPad))
	r.keys("Enter").wantSeats("with the keyboard", keyboardAndMouse, devices(secondPad))
	r.press("leave/2").padOf(firstPad, input.PadB).sees("Well against well")
}

func TestOneDeviceSteeringDoesNotStopAnotherJoining(t *testing.T) {
	r := newRig(t, Options{}).plug(firstPad).toJoining("versus").keys("Space Down")
	r.padOf(firstPad, input.PadA).wantSeats("", keyboardAndMouse, devices(firstPad))
}

func TestKeysAloneCanAddABotWithoutJoining(t *testing.T) {
	r := newRig(t, Options{}).toJoining("versus").keys("Right Down Enter").sees("Bot, level 2")
	want(t, "the opponent", r.keys("Enter").recorder().Setup().Opponent(), 2)
}

func TestEveryLevelOfBotCanBeChosen(t *testing.T) {
	r := newRig(t, Options{}).toJoining("versus").press("add-bot")
	for _, level := range []match.Opponent{3, 4, 5, 6, 1, 2} {
		r.keys("Up Right").press("start")
		want(t, "the opponent", r.recorder().Setup().Opponent(), level)
		r.press("pause", "end").wait(quietTicks).press("players")
	}
}

func TestAFingerTakesAWellAndPlaysOnlyThat(t *testing.T) {
	r := newRig(t, Options{Width: 1024, Height: 768}).plug(firstPad)
	r.byTouch = true
	r.toJoining("versus").padOf(firstPad, input.PadA).press("join/2", "start").wait(countdownTicks).click("Drop")
	want(t, "the pieces after a tap on Drop", r.piecesOfBoth(), [...]int{0, 1})
}

func TestTheMouseTakesABeltButNeverAWell(t *testing.T) {
	r := newRig(t, Options{}).toJoining("duel").keys("Space").press("join/1", "swap")
	r.wantSeats("in a duel", devices(input.PointersID), devices(input.KeyboardID))
	r.toJoining("versus").wantSeats("on going to Versus", nil, keyboardAndMouse)
	r.press("join/1").wantSeats("after a click on a well", leftKeys, rightKeys)
}

func TestAPhonePlaysTheBotInThreeTaps(t *testing.T) {
	r := newRig(t, Options{Width: 390, Height: 844})
	r.byTouch = true
	r.press("two-players", "game/versus", "start")
	want(t, "the opponent", r.recorder().Setup().Opponent(), 2)
}

func TestTheLastChoicesForTwoAreRemembered(t *testing.T) {
	r := newRig(t, Options{}).toJoining("duel")
	usual := match.DuelSetup(match.Person).Resolved().Get(match.HandicapKey)
	r.press("add-bot").wait(input.DoubleClickTicks).press("level").keys("Right Right Right")
	r.press("handicap").keys("Right Right").press("friend", "add-bot", "start")
	chosen := r.recorder().Setup()
	if chosen.Opponent() == 2 || chosen.Resolved().Get(match.HandicapKey) == usual {
		t.Fatalf("got %v, want another level and handicap", chosen.Header())
	}
	again := r.restart(Options{}).press("two-players").keys("Enter Enter").recorder().Setup()
	want(t, "the game after a restart", again.Table().Detail, chosen.Table().Detail)
}

func TestEachSeatHasItsOwnBindingsAndHandling(t *testing.T) {
	r := newRig(t, Options{}).toJoining("versus").keys("Space Enter")
	r.press("controls/2").click("Hard drop").keys("G").sees("not in this half")
	r.click("Hard drop").keys("P Escape")
	r.press("handling/2").keys("Left Left Escape")
	saved := r.restart(Options{}).settings()
	want(t, "the right half", fmt.Sprint(saved.RightKeys), "map[tetris-hard:[P Enter]]")
	want(t, "the other bindings", len(saved.Keys)+len(saved.LeftKeys), 0)
	wantAbove(t, "the first DAS over the second", saved.Handling.DAS, saved.SecondHandling.DAS)

	r.press("start").wait(countdownTicks).keys("P").lacks("Paused")
	want(t, "the pieces after P", r.piecesOfBoth(), [...]int{0, 1})
	for seat := range match.MostSeats {
		config, _ := match.TetrisConfig(r.wellOf(seat).Setup())
		want(t, "a well's handling", *config.Handling, *saved.HandlingOf(seat).ForGame())
	}
}
