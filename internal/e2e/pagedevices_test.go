//go:build linux

package e2e

import (
	"image"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/conveyor/conveyor/internal/replay"
)

// These tests are of what the page corrects in the keyboard, the mouse and fingers.

// The bits of two modifier keys, in Chromium's protocol.
const (
	withControl = 2
	withCommand = 4
)

// chord presses a key while Control or Command is down. The key is at code, and the layout prints key on it.
func (b *tab) chord(modifier int64, code, key string) *tab {
	name := "Control"
	if modifier == withCommand {
		name = "Meta"
	}
	held := name + "Left"
	send := func(kind input.DispatchKeyEventType, code, key string) {
		event := input.DispatchKeyEventParams{Type: kind, Code: code, Key: key, Modifiers: modifier}
		must(chromedp.Call(b.ctx, input.DispatchKeyEvent, event))
	}
	send(input.DispatchKeyEventTypeKeyDown, held, name)
	send(input.DispatchKeyEventTypeKeyDown, code, key)
	// A Mac says nothing of a key that comes up while Command is down.
	if modifier != withCommand {
		send(input.DispatchKeyEventTypeKeyUp, code, key)
	}
	b.key(input.DispatchKeyEventTypeKeyUp, held)
	return b.ticks(3)
}

func TestBrowserShortcutsFollowTheLayout(t *testing.T) {
	b := openTab(t, "delete Navigator.prototype.keyboard").load("").keys("ArrowDown ArrowDown Enter")
	save := func() string {
		return saved(b.keys("ControlLeft+KeyS").ticks(3).folder()).ChosenPack().Entries[0].Block.Code()
	}
	b.keys("Space")
	undone := save()
	b.keys("ArrowRight Space")
	redone := save()
	want(t, "the second change was saved", redone != undone, true)
	for _, step := range []struct{ what, code, key, block string }{
		{"German Ctrl+Z", "KeyY", "z", undone},
		{"German Ctrl+Y", "KeyZ", "y", redone},
		{"Dvorak Ctrl+;", "KeyZ", ";", redone},
		{"Dvorak Ctrl+Z", "Slash", "z", undone},
		{"Russian Ctrl+Y", "KeyY", "н", redone},
	} {
		b.chord(withControl, step.code, step.key)
		want(t, "the block after "+step.what, save(), step.block)
	}
}

// heldAtTheEnd pauses a game, and returns the buttons that were held on its last tick.
func (b *tab) heldAtTheEnd() replay.Buttons {
	player := must(replay.NewPlayer(saved(b.ticks(4).keys("Escape").folder()).Unfinished()))
	var last replay.Input
	for !player.Done() {
		last, _ = player.Step()
	}
	return last.Held
}

func TestBrowserLetsGoOfKeysThatCommandHid(t *testing.T) {
	b := openTab(t, "").load("").startTetris().chord(withCommand, "ArrowLeft", "ArrowLeft")
	want(t, "held after Cmd+Left", b.heldAtTheEnd(), 0)

	// This key goes down before Command does, and comes up unheard.
	b.load("").startTetris().key(input.DispatchKeyEventTypeKeyDown, "ArrowRight")
	want(t, "held after Right and then Cmd", b.keys("MetaLeft").heldAtTheEnd(), 0)
}

func TestBrowserLeavesATextFieldItsKeys(t *testing.T) {
	b := openTab(t, "").load("").run(`
		const field = document.body.appendChild(document.createElement("input"));
		field.focus();
		window.heard = "";
		field.addEventListener("keydown", (event) => { heard += event.key + " " });
		document.querySelector("canvas").addEventListener("keyup", () => { heard += "canvas " })`)
	b.chord(withCommand, "KeyL", "l")
	want(t, "heard", evaluate[string](b, "heard"), "Meta l ")
}

func TestBrowserLetsGoOfAButtonReleasedOutside(t *testing.T) {
	b := openTab(t, "").load("")
	firstButton, outside := image.Pt(300, 290), image.Pt(-40, 290)
	// With the focus moved on, the menu's first button is lit only for as long as it is pushed.
	pushed := func() bool { return showsMenu(b.ticks(2).picture()) }
	push := func() {
		b.mouse(chromedp.MousePressed, firstButton).mouse(chromedp.MouseMoved, image.Pt(5, 290)).keys("ArrowDown")
		want(t, "pushed while the mouse is down", pushed(), true)
	}
	push()
	b.mouse(chromedp.MouseMoved, outside).mouse(chromedp.MouseReleased, outside)
	want(t, "pushed after a release outside", pushed(), false)

	push()
	b.do(chromedp.MouseEvent(chromedp.MouseMoved, 6, 290))
	want(t, "pushed after a release that the page never heard of", pushed(), false)
}

func TestBrowserTellsApartTwoFingersWithOneID(t *testing.T) {
	b := openTab(t, "").load("").run(`
		const target = document.querySelector("canvas");
		window.touch = (type, clientX, clientY) => {
			const changedTouches = [new Touch({identifier: 0, target, clientX, clientY})];
			const targetTouches = type === "touchend" ? [] : changedTouches;
			target.dispatchEvent(new TouchEvent(type, {changedTouches, targetTouches, bubbles: true}));
		}`)
	b.run(`touch("touchstart", 300, 290)`).ticks(2)
	// Taken for one finger, this would be a drag off the button instead of a tap on it.
	b.run(`touch("touchend", 300, 290); touch("touchstart", 1270, 710)`).ticks(2)
	b.run(`touch("touchend", 1270, 710)`).ticks(2)
	// A key brings back the highlight that showsMenu looks for.
	want(t, "the menu is still showing", showsMenu(b.keys("ShiftLeft").picture()), false)
}
