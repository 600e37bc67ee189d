//go:build js

package host

import (
	"errors"
	"syscall/js"

	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/replay"
)

// InBrowser says which kind of Host this is.
const InBrowser = true

// A Host is the page, which assets/web/page.js speaks for.
type Host struct{}

// call does nothing on a page without that script.
func call(method string, arguments ...any) js.Value {
	if page := js.Global().Get("conveyorPage"); page.Truthy() {
		return page.Call(method, arguments...)
	}
	return js.Undefined()
}

// Poll returns what has happened on the page.
func (*Host) Poll() (e Events) {
	news := call("poll")
	if !news.Truthy() {
		return e
	}
	e.Hidden, e.Link = news.Get("hidden").Bool(), news.Get("link").String()
	e.Touchscreen = news.Get("touchscreen").Truthy()
	for i := range news.Get("files").Length() {
		picked := news.Get("files").Index(i)
		file := File{Name: picked.Get("name").String()}
		if data := picked.Get("data"); data.Truthy() {
			file.Data = make([]byte, data.Length())
			js.CopyBytesToGo(file.Data, data)
		} else {
			file.Err = plaintext.LimitError(replay.MaxBytes)
		}
		e.Files = append(e.Files, file)
	}
	return e
}

var errNoClipboard = errors.New("the browser refused the clipboard")

// await blocks until a promise of text settles.
func await(promise js.Value) (string, error) {
	if !promise.Truthy() {
		return "", errNoClipboard
	}
	settled := make(chan js.Value, 1)
	done := js.FuncOf(func(_ js.Value, results []js.Value) any {
		settled <- results[0]
		return nil
	})
	defer done.Release()
	promise.Call("then", done, done)
	if result := <-settled; result.Type() == js.TypeString {
		return result.String(), nil
	}
	return "", errNoClipboard
}

// Copy puts text on the clipboard. It may block.
func (*Host) Copy(text string) error {
	_, err := await(call("copy", text))
	return err
}

// Paste returns the clipboard's text. It may block.
func (*Host) Paste() (string, error) { return await(call("paste")) }

// Download hands a text file to the player.
func (*Host) Download(name string, data []byte) error {
	call("download", name, string(data))
	return nil
}

// PickFile asks for a file, which comes through Poll.
func (*Host) PickFile() { call("pick") }

// Address returns the page's own, up to any '#'.
func (*Host) Address() string {
	location := js.Global().Get("location")
	return location.Get("origin").String() + location.Get("pathname").String()
}

// Ready takes the loading screen away.
func (*Host) Ready() { call("ready") }

// CanFullScreen reports whether the game can fill the screen. It cannot on an
// iPhone, or in a frame that does not allow it.
func CanFullScreen() bool { return call("canFullScreen").Truthy() }
