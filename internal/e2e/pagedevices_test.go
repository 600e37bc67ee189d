//go:build linux

package e2e

import (
	"fmt"
	"image"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// These tests are of what the page corrects in the keyboard, the mouse and fingers.

// A modifier is a key such as Control, by its name in the DOM and its bit in Chromium's protocol.
type modifier struct {
	name string
	bit  int64
}

var (
	controlKey = modifier{"Control", 2}
	commandKey = modifier{"Meta", 4}
)

// chord presses a key while a modifier is down. The key is at code, and the layout prints printed on it.
func (b *tab) chord(held modifier, code, printed string) {
	send := func(kind input.DispatchKeyEventType, code, key string) {
		event := input.DispatchKeyEventParams{Type: kind, Code: code, Key: key, Modifiers: held.bit}
		must(chromedp.Call(b.ctx, input.DispatchKeyEvent, event))
	}
	heldCode := held.name + "Left"
	send(input.DispatchKeyEventTypeKeyDown, heldCode, held.name)
	send(input.DispatchKeyEventTypeKeyDown, code, printed)
	// A Mac says nothing of a key that comes up while Command is down.
	if held != commandKey {
		send(input.DispatchKeyEventTypeKeyUp, code, printed)
	}
	b.keyUp(heldCode)
	b.awaitPolls(3)
}

func TestBrowserShortcutsFollowTheLayout(t *testing.T) {
	onlyWithQuirks(t)
	b := openGame(t, "delete Navigator.prototype.keyboard")
	b.click("editor")
	save := func() (firstBlock string) {
		b.keys("ControlLeft+KeyS")
		b.awaitPolls(3)
		return b.folder().firstBlock()
	}
	b.keys("Space")
	undone := save()
	b.keys("ArrowRight Space")
	redone := save()
	if redone == undone {
		t.Errorf("got %s again after the second change, want another block", redone)
	}
	for _, step := range []struct{ what, code, printed, block string }{
		{"German Ctrl+Z", "KeyY", "z", undone},
		{"German Ctrl+Y", "KeyZ", "y", redone},
		{"Dvorak Ctrl+;", "KeyZ", ";", redone},
		{"Dvorak Ctrl+Z", "Slash", "z", undone},
		{"Russian Ctrl+Y", "KeyY", "н", redone},
	} {
		b.chord(controlKey, step.code, step.printed)
		want(t, "the block after "+step.what, save(), step.block)
	}
}

// heldAtTheEnd pauses a game, and returns the buttons that were held on its last tick.
func (b *tab) heldAtTheEnd() string {
	b.awaitPolls(4)
	b.keys("Escape")
	b.awaitWords("Paused")
	lines := b.folder().inputInPlay()
	return strings.Join(lines[len(lines)-1], " ")
}

func TestBrowserLetsGoOfKeysThatCommandHid(t *testing.T) {
	onlyWithQuirks(t)
	b := openGame(t, "")
	b.startTetris()
	b.chord(commandKey, "ArrowLeft", "ArrowLeft")
	want(t, "held after Cmd+Left", b.heldAtTheEnd(), "")

	b.load("")
	b.startTetris()
	// This key goes down before Command does, and comes up unheard.
	b.keyDown("ArrowRight")
	b.keys("MetaLeft")
	want(t, "held after Right and then Cmd", b.heldAtTheEnd(), "")
}

func TestBrowserLeavesATextFieldItsKeys(t *testing.T) {
	onlyWithQuirks(t)
	b := openGame(t, "")
	b.run(`
		const field = document.body.appendChild(document.createElement("input"));
		field.focus();
		window.heard = "";
		field.addEventListener("keydown", (event) => { heard += event.key + " " });
		document.querySelector("canvas").addEventListener("keyup", () => { heard += "canvas " })`)
	b.chord(commandKey, "KeyL", "l")
	want(t, "heard", evaluate[string](b, "heard"), "Meta l ")
}

func TestBrowserLetsGoOfAButtonReleasedOutside(t *testing.T) {
	onlyWithQuirks(t)
	b := openGame(t, "")
	button := b.awaitWords("Conveyor")
	onButton := middle(button)
	atEdge := image.Pt(1, onButton.Y)
	outside := image.Pt(-onButton.X, onButton.Y)
	// With the focus moved on, the menu's first button is lit only for as long as it is pushed.
	pushed := func() bool {
		b.awaitPolls(2)
		return isLit(b.picture(), button)
	}
	push := func() {
		b.mouse(chromedp.MousePressed, onButton)
		b.mouse(chromedp.MouseMoved, atEdge)
		b.keys("ArrowDown")
		want(t, "pushed while the mouse is down", pushed(), true)
	}
	push()
	b.mouse(chromedp.MouseMoved, outside)
	b.mouse(chromedp.MouseReleased, outside)
	want(t, "pushed after a release outside", pushed(), false)

	push()
	// This move says that no button is down.
	b.do(chromedp.MouseEvent(chromedp.MouseMoved, float64(atEdge.X+1), float64(atEdge.Y)))
	want(t, "pushed after a release that the page never heard of", pushed(), false)
}

func TestBrowserTellsApartTwoFingersWithOneID(t *testing.T) {
	onlyWithQuirks(t)
	b := openGame(t, "")
	b.run(`
		const target = document.querySelector("canvas");
		window.touch = (type, clientX, clientY) => {
			const changedTouches = [new Touch({identifier: 0, target, clientX, clientY})];
			const targetTouches = type === "touchend" ? [] : changedTouches;
			target.dispatchEvent(new TouchEvent(type, {changedTouches, targetTouches, bubbles: true}));
		}`)
	touch := func(kind string, at image.Point) string { return fmt.Sprintf("touch(%q, %d, %d);", kind, at.X, at.Y) }
	onButton := middle(b.awaitWords("Conveyor"))
	farCorner := desktopSize.Sub(corner)
	b.run(touch("touchstart", onButton))
	b.awaitPolls(2)
	// Taken for one finger, this would be a drag off the button instead of a tap on it.
	b.run(touch("touchend", onButton) + touch("touchstart", farCorner))
	b.awaitPolls(2)
	b.run(touch("touchend", farCorner))
	b.awaitSpot("mode/arcade")
}

// roll sends the page wheel events three frames apart, in the unit of a DOM deltaMode.
func (b *tab) roll(deltaMode int, deltas string) {
	b.run(fmt.Sprintf(`
		for (const deltaY of [%s]) {
			const event = new WheelEvent("wheel", {deltaY, deltaMode: %d, bubbles: true});
			document.querySelector("canvas").dispatchEvent(event);
			for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
		}`, deltas, deltaMode))
}

func TestBrowserWheelCountsNotchesInEitherUnit(t *testing.T) {
	onlyWithQuirks(t)
	const pixels, lines = 0, 1
	b := openTab(t, "")
	b.load("#blocks=" + slotCode)
	// Take the bar, turn it by five notches, place it, and pause to save.
	b.keys("Digit2")
	b.roll(pixels, "120, 120")
	b.roll(lines, "3, 3, 3")
	b.keys("Enter KeyP")
	placed := regexp.MustCompile(`place \d+ bar (\d)`)
	var found []string
	eventually(t, "the part to be saved", func() bool {
		found = placed.FindStringSubmatch(b.folder().unfinished())
		return found != nil
	})
	want(t, "quarter turns after five notches", found[1], "1")
}
