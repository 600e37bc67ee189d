//go:build linux

package e2e

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// textBox is the page's input element, which is there only while a finger edits a field.
const textBox = `document.querySelector("input[type=text]")`

// noteFocusEvents records the event, if any, during which a script gives the box the focus.
const noteFocusEvents = `window.focusedDuring = [];
	HTMLInputElement.prototype.focus = function () {
		focusedDuring.push(window.event ? window.event.type : "no event");
		HTMLElement.prototype.focus.call(this);
	}`

// slowTapAt rests a finger for some frames, as most real taps do.
func (b *tab) slowTapAt(at image.Point) {
	touch := func(kind input.DispatchTouchEventType, fingers []*input.TouchPoint) {
		event := input.DispatchTouchEventParams{Type: kind, TouchPoints: fingers}
		must(chromedp.Call(b.ctx, input.DispatchTouchEvent, event))
		b.awaitFrames()
	}
	touch("touchStart", []*input.TouchPoint{{X: float64(at.X), Y: float64(at.Y)}})
	touch("touchEnd", []*input.TouchPoint{})
}

func (b *tab) slowTap(id string) {
	b.t.Helper()
	b.slowTapAt(middle(b.awaitSpot(id)))
}

// editAtEndOf taps just after the words in a field.
func (b *tab) editAtEndOf(words string) {
	b.t.Helper()
	place := b.awaitWords(words)
	b.slowTapAt(image.Pt(place.Max.X+place.Dy(), middle(place).Y))
	b.awaitTextBox()
}

// insertText types as a phone's keyboard does, with no key events.
func (b *tab) insertText(text string) {
	must(chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: text}))
}

func (b *tab) awaitTextBox() {
	b.t.Helper()
	b.awaitScript("document.activeElement === " + textBox)
	b.awaitFrames()
}

// awaitNoTextBox waits for the keys to go back to the game.
func (b *tab) awaitNoTextBox() {
	b.t.Helper()
	b.awaitScript(textBox + ` === null && document.activeElement.tagName === "CANVAS"`)
	b.awaitFrames()
}

// closeTextBox presses the key that closes the box.
func (b *tab) closeTextBox(code string) {
	b.t.Helper()
	b.keys(code)
	b.awaitNoTextBox()
}

func (b *tab) awaitPack(title string) {
	b.t.Helper()
	var titles []string
	saved := poll(func() bool {
		titles = b.folder().packTitles()
		return slices.Contains(titles, title)
	})
	if !saved {
		b.t.Fatalf("got the packs %q, want %q among them", titles, title)
	}
}

func TestBrowserTypesWithThePhonesOwnKeyboard(t *testing.T) {
	onlyWithQuirks(t)
	const oldName, newName = "Ledge", "LУступ棚edge"
	b := openGameOnPhone(t, noteFocusEvents)
	savedName := func() string { return b.folder().chosenPack().Entries[0].Name }
	b.slowTap("editor")

	name := b.awaitWords(oldName)
	afterL := image.Pt(name.Min.X+name.Dx()/len(oldName), middle(name).Y)
	b.slowTapAt(afterL)
	b.awaitTextBox()
	want(t, "iOS needs the focus inside the touch", evaluate[string](b, "focusedDuring[0]"), "touchend")
	want(t, "font size", evaluate[string](b, "getComputedStyle("+textBox+").fontSize"), "17px")
	underFinger := fmt.Sprintf("document.elementFromPoint(%d, %d)", afterL.X, afterL.Y)
	want(t, "the box lies over the field", evaluate[bool](b, underFinger+" === "+textBox), true)
	b.insertText("Уступ棚")
	eventually(t, "the name in the draft", func() bool {
		return strings.Contains(evaluate[string](b, "Object.values(localStorage).join()"), newName)
	})
	// A tap elsewhere keeps the text, and acts.
	b.slowTap("save")
	b.awaitNoTextBox()
	wantEventually(t, "the saved name", savedName, newName)

	b.editAtEndOf(newName)
	b.insertText("unwanted")
	b.awaitFrames()
	b.closeTextBox("Escape")
	b.editAtEndOf(newName)
	want(t, "the name after Esc", evaluate[string](b, textBox+".value"), newName)
	b.insertText("!")
	b.closeTextBox("Enter")
	b.slowTap("save")
	wantEventually(t, "the name after Enter", savedName, newName+"!")

	// A suggested title is replaced by typing.
	b.slowTap("packs")
	b.slowTap("new-pack")
	b.awaitTextBox()
	b.insertText("Νύχτα")
	b.closeTextBox("Enter")
	b.awaitPack("Νύχτα")

	// A pack of many lines is pasted whole into the one line for share codes, which shows an example.
	b.slowTap("packs")
	b.slowTap("import")
	b.slowTap("share-codes")
	b.awaitTextBox()
	b.run(`
		const clipboardData = new DataTransfer();
		clipboardData.setData("text", "title: Pasted\n#...\n####\n####\n####");
		document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, cancelable: true}))`)
	b.awaitPack("Pasted")
	b.awaitNoTextBox()
}
