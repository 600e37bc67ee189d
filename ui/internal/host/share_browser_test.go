//go:build js

package host

import (
	"syscall/js"
	"testing"
)

// Ebitengine cannot start without a page, so Node runs this with only the files that it tests; see .ci/run.
func TestShare(t *testing.T) {
	const link = "https://example.com/#challenge=CVYC1"
	const refuse = `{share: async () => { throw new DOMException("", "`
	const accept = `{share: async (data) => { globalThis.given = JSON.stringify(data); }}`
	for _, c := range []struct {
		navigator, text string
		outcome         Sharing
		given           string
	}{
		{`undefined`, link, NoSheet, ""},
		{`{}`, link, NoSheet, ""},
		{accept, link, Shared, `{"url":"` + link + `"}`},
		{accept, "Done\n" + link, Shared, `{"text":"Done\n` + link + `"}`},
		{refuse + `AbortError"); }}`, link, SheetClosed, ""},
		{refuse + `NotAllowedError"); }}`, link, NoSheet, ""},
		{`{share: () => Promise.reject()}`, link, NoSheet, ""},
	} {
		js.Global().Set("given", "")
		js.Global().Call("eval",
			`Object.defineProperty(globalThis, "navigator", {configurable: true, value: `+c.navigator+`})`)
		outcome := Share(c.text)
		given := js.Global().Get("given").String()
		if outcome != c.outcome || given != c.given {
			t.Errorf("%s: got outcome %d with %q, want %d with %q", c.navigator, outcome, given, c.outcome, c.given)
		}
	}
}
