//go:build js

package host

import (
	"strings"
	"syscall/js"
)

// Share opens the browser's share sheet on some text or a link, and blocks until it closes.
// A browser opens it only within a moment of a tap, a click or a key.
func Share(text string) Sharing {
	navigator := js.Global().Get("navigator")
	if !navigator.Truthy() || navigator.Get("share").Type() != js.TypeFunction {
		return NoSheet
	}
	// Apps show a link as a card only if it is given as one.
	field := "text"
	if isLink(text) {
		field = "url"
	}
	data := js.Global().Get("Object").New()
	data.Set(field, text)

	outcome := make(chan Sharing, 1)
	shared := js.FuncOf(func(js.Value, []js.Value) any {
		outcome <- Shared
		return nil
	})
	defer shared.Release()
	refused := js.FuncOf(func(_ js.Value, reasons []js.Value) any {
		outcome <- sharingAfter(reasons[0])
		return nil
	})
	defer refused.Release()
	navigator.Call("share", data).Call("then", shared, refused)
	return <-outcome
}

func isLink(text string) bool {
	hasScheme := strings.HasPrefix(text, "https://") || strings.HasPrefix(text, "http://")
	return hasScheme && !strings.ContainsAny(text, " \n")
}

func sharingAfter(refusal js.Value) Sharing {
	if refusal.Type() != js.TypeObject {
		return NoSheet
	}
	// Anything else is a gesture that was too long ago, a frame that may not share, or a sheet that has stuck open.
	if refusal.Get("name").String() == "AbortError" {
		return SheetClosed
	}
	return NoSheet
}
