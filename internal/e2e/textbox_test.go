//go:build linux

package e2e

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/conveyor/conveyor/internal/profile"
)

// textBox is the page's input element, which is there only while a finger edits a field.
const textBox = `document.querySelector("input[type=text]")`

// noteFocusEvents records the event, if any, during which a script gives the box the focus.
const noteFocusEvents = `window.focusedDuring = [];
	HTMLInputElement.prototype.focus = function () {
		focusedDuring.push(window.event ? window.event.type : "no event");
		HTMLElement.prototype.focus.call(this);
	}`

// slowTap rests a finger for some frames, as most real taps do.
func (b *tab) slowTap(at image.Point) *tab {
	touch := func(kind input.DispatchTouchEventType, fingers []*input.TouchPoint) {
		event := input.DispatchTouchEventParams{Type: kind, TouchPoints: fingers}
		must(chromedp.Call(b.ctx, input.DispatchTouchEvent, event))
		b.frames()
	}
	touch("touchStart", []*input.TouchPoint{{X: float64(at.X), Y: float64(at.Y)}})
	touch("touchEnd", []*input.TouchPoint{})
	return b
}

// insertText types as a phone's keyboard does, with no key events.
func (b *tab) insertText(text string) *tab {
	must(chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: text}))
	return b
}

func (b *tab) awaitTextBox() *tab {
	b.t.Helper()
	eventually(b.t, "the text box", func() bool { return evaluate[bool](b, "document.activeElement === "+textBox) })
	return b.frames()
}

func (b *tab) awaitNoTextBox() *tab {
	b.t.Helper()
	eventually(b.t, "the keys to go back to the game", func() bool {
		return evaluate[bool](b, textBox+` === null && document.activeElement.tagName === "CANVAS"`)
	})
	return b.frames()
}

func TestBrowserTypesWithThePhonesOwnKeyboard(t *testing.T) {
	var (
		editor       = image.Pt(195, 449)
		afterL       = image.Pt(84, 565)
		afterName    = image.Pt(240, 565)
		saveButton   = image.Pt(345, 30)
		packsButton  = image.Pt(120, 84)
		newPack      = image.Pt(100, 812)
		importButton = image.Pt(290, 812)
		shareCodes   = image.Pt(195, 420)
	)
	phone := chromedp.EmulateViewport(390, 844,
		chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateScale(2))
	b := openTab(t, noteFocusEvents).do(phone).load("").slowTap(editor)
	savedName := func(wanted string) func() bool {
		return func() bool { return saved(b.folder()).ChosenPack().Entries[0].Name == wanted }
	}
	hasPack := func(title string) func() bool {
		return func() bool {
			packs := saved(b.folder()).Packs()
			return slices.ContainsFunc(packs, func(p *profile.Pack) bool { return p.Title == title })
		}
	}

	b.slowTap(afterL).awaitTextBox()
	want(t, "iOS needs the focus inside the touch", evaluate[string](b, "focusedDuring[0]"), "touchend")
	want(t, "font size", evaluate[string](b, "getComputedStyle("+textBox+").fontSize"), "17px")
	want(t, "it lies over the field", evaluate[bool](b, "document.elementFromPoint(84, 565) === "+textBox), true)
	b.insertText("Уступ棚")
	eventually(t, "the name in the draft", func() bool {
		return strings.Contains(evaluate[string](b, "Object.values(localStorage).join()"), "LУступ棚edge")
	})
	// A tap elsewhere keeps the text, and acts.
	b.slowTap(saveButton).awaitNoTextBox()
	eventually(t, "the saved name", savedName("LУступ棚edge"))

	b.slowTap(afterName).awaitTextBox().insertText("unwanted").frames().keys("Escape").awaitNoTextBox()
	b.slowTap(afterName).awaitTextBox()
	want(t, "after Esc", evaluate[string](b, textBox+".value"), "LУступ棚edge")
	b.insertText("!").keys("Enter").awaitNoTextBox().slowTap(saveButton)
	eventually(t, "the name after Enter", savedName("LУступ棚edge!"))

	// A suggested title is replaced by typing.
	b.slowTap(packsButton).slowTap(newPack).awaitTextBox().insertText("Νύχτα").keys("Enter").awaitNoTextBox()
	eventually(t, "the new pack", hasPack("Νύχτα"))

	// A pack of many lines is pasted whole into the one line for share codes.
	b.slowTap(packsButton).slowTap(importButton).slowTap(shareCodes).awaitTextBox()
	evaluate[bool](b, `{
		const clipboardData = new DataTransfer();
		clipboardData.setData("text", "title: Pasted\n#...\n####\n####\n####");
		document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, cancelable: true}));
	}`)
	eventually(t, "the pasted pack", hasPack("Pasted"))
	b.awaitNoTextBox()
}
