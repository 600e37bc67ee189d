//go:build js

package host

import (
	"fmt"
	"syscall/js"
	"unicode/utf16"

	"github.com/conveyor/conveyor/ui/internal/theme"
)

// inputStyle has a font of over 16 pixels, since iOS zooms the page in on a smaller one.
const inputStyle = "position: fixed; box-sizing: border-box; margin: 0; padding: 0 13px; outline: none; " +
	"border: 1px solid; border-radius: 8px; font: bold 17px system-ui, sans-serif; -webkit-appearance: none"

// An htmlInput is a TextBox that is an input element. It is on the page only while it is open.
type htmlInput struct {
	document, element js.Value

	open bool
	line TextLine
	// expected means that line is to be opened when the finger lifts.
	expected bool
	pasted   string
	end      TypingEnd
}

// NewTextBox returns the browser's text box, or nil where there is no page.
func NewTextBox() TextBox {
	document := js.Global().Get("document")
	if !document.Truthy() {
		return nil
	}
	h := &htmlInput{document: document, element: document.Call("createElement", "input")}
	h.element.Set("type", "text")
	h.element.Get("style").Set("cssText", inputStyle)
	h.element.Call("setAttribute", "enterkeyhint", "done")
	// Names and share codes are not words, so the device must not correct them.
	h.element.Call("setAttribute", "autocomplete", "off")
	h.element.Call("setAttribute", "autocorrect", "off")
	h.element.Call("setAttribute", "spellcheck", "false")

	onEvent(h.element, "keydown", h.keyPressed)
	onEvent(h.element, "paste", h.paste)
	onEvent(h.element, "blur", h.lostFocus)
	onEvent(document, "touchend", h.fingerLifted)
	return h
}

// onEvent adds a listener that lasts as long as the page.
func onEvent(target js.Value, kind string, handle func(event js.Value)) {
	target.Call("addEventListener", kind, js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		handle(arguments[0])
		return nil
	}))
}

func (h *htmlInput) canvas() js.Value { return h.document.Call("querySelector", "canvas") }

func (h *htmlInput) hasFocus() bool { return h.document.Get("activeElement").Equal(h.element) }

func (h *htmlInput) Expect(line TextLine) {
	h.line = line
	h.expected = true
}

func (h *htmlInput) fingerLifted(js.Value) {
	if h.expected {
		h.Open(h.line)
	}
}

func (h *htmlInput) Open(line TextLine) {
	h.line = line
	h.expected = false
	h.pasted = ""
	h.end = StillTyping

	h.element.Set("value", line.Text)
	h.element.Set("placeholder", line.Placeholder)
	h.element.Set("maxLength", line.Limit)
	h.element.Call("setAttribute", "aria-label", line.Label)
	h.element.Get("style").Set("color", cssColor(line.Ink))
	h.element.Get("style").Set("background", cssColor(line.Paper))
	h.Move(line.Place)
	if !h.open {
		h.open = true
		h.document.Get("body").Call("appendChild", h.element)
	}

	h.element.Call("focus")
	if line.Selected {
		h.element.Call("select")
		return
	}
	// JavaScript counts in UTF-16.
	caret := len(utf16.Encode([]rune(line.Text)[:line.Caret]))
	h.element.Call("setSelectionRange", caret, caret)
}

func cssColor(c theme.Color) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func (h *htmlInput) Move(place TextPlace) {
	canvas := h.canvas()
	unit := canvas.Get("clientWidth").Float() / place.Window.W
	set := func(property string, pixels float64) {
		h.element.Get("style").Set(property, fmt.Sprintf("%.1fpx", pixels))
	}
	set("left", canvas.Get("offsetLeft").Float()+place.Area.X*unit)
	set("top", canvas.Get("offsetTop").Float()+place.Area.Y*unit)
	set("width", place.Area.W*unit)
	set("height", place.Area.H*unit)
}

func (h *htmlInput) keyPressed(event js.Value) {
	// Enter and Esc belong to an input method while it is composing. Safari tells of that only by this code.
	const composingCode = 229
	if event.Get("isComposing").Truthy() || event.Get("keyCode").Equal(js.ValueOf(composingCode)) {
		return
	}
	switch event.Get("key").String() {
	case "Enter":
		h.end = Confirmed
	case "Escape":
		h.end = Cancelled
	case "Tab":
		// The browser would move the keys out of the game.
		event.Call("preventDefault")
		h.end = Left
	}
}

// paste takes the clipboard whole, since the element would join its lines.
func (h *htmlInput) paste(event js.Value) {
	if clipboard := event.Get("clipboardData"); h.line.TakesPastes && clipboard.Truthy() {
		event.Call("preventDefault")
		h.pasted = clipboard.Call("getData", "text").String()
	}
}

func (h *htmlInput) lostFocus(js.Value) {
	// A player who has gone to another app, perhaps to copy something, is still typing here.
	if !h.open || h.hasFocus() {
		return
	}
	h.remove()
}

func (h *htmlInput) Poll() Typing {
	typing := Typing{Text: h.element.Get("value").String(), Pasted: h.pasted, End: h.end}
	h.pasted = ""
	return typing
}

func (h *htmlInput) Close() {
	h.expected = false
	if h.open {
		h.remove()
	}
}

// remove takes the element off the page, and gives the keys back to the game.
func (h *htmlInput) remove() {
	h.open = false
	if h.end == StillTyping {
		h.end = Left
	}
	h.canvas().Call("focus")
	h.element.Call("remove")
}
