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
type Host struct {
	// save lasts as long as the page, so it is never released.
	save js.Func
}

// call calls one of that script's functions. It does nothing on a page without the script.
func call(method string, arguments ...any) js.Value {
	if page := js.Global().Get("conveyorPage"); page.Truthy() {
		return page.Call(method, arguments...)
	}
	return js.Undefined()
}

// Poll tells the page how the game stands, and returns what has happened on the page.
func (h *Host) Poll(game Game) Events {
	if h.save.IsUndefined() {
		h.save = js.FuncOf(func(js.Value, []js.Value) any {
			game.Save()
			return nil
		})
		call("onLeaving", h.save)
	}
	report := call("poll", game.CanGoBack, game.WorthKeeping)
	if !report.Truthy() {
		return Events{}
	}
	e := Events{
		Hidden:      report.Get("hidden").Bool(),
		Touchscreen: report.Get("touchscreen").Truthy(),
		Back:        report.Get("back").Bool(),
		Link:        report.Get("link").String(),
	}
	if said := report.Get("reducedMotion"); !said.IsUndefined() {
		reduced := said.Bool()
		e.ReducedMotion = &reduced
	}
	if key := []rune(report.Get("commandKey").String()); len(key) == 1 {
		e.CommandKey = key[0]
	}
	files := report.Get("files")
	for i := range files.Length() {
		e.Files = append(e.Files, fileFrom(files.Index(i)))
	}
	return e
}

var errUnreadable = errors.New("the browser cannot read it; it may be a folder, or have been moved")

// fileFrom takes in a file that the page has read, or has tried to.
func fileFrom(read js.Value) File {
	file := File{Name: read.Get("name").String()}
	switch data := read.Get("data"); {
	case data.Truthy():
		file.Data = make([]byte, data.Length())
		js.CopyBytesToGo(file.Data, data)
	case read.Get("tooLarge").Truthy():
		file.Err = plaintext.LimitError(replay.MaxBytes)
	default:
		file.Err = errUnreadable
	}
	return file
}

// TakeStale reports whether saved data may have been changed from outside since the last call.
// In a browser that is when another tab has written to storage.
func (*Host) TakeStale() bool { return call("takeStale").Truthy() }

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
	// Anything but text is the reason for a refusal.
	result := <-settled
	if result.Type() == js.TypeString {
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

// Address returns the page's address, up to any '#'.
func (*Host) Address() string {
	location := js.Global().Get("location")
	return location.Get("origin").String() + location.Get("pathname").String()
}

// Ready takes the loading screen away.
func (*Host) Ready() { call("ready") }

// CanFullScreen reports whether the game can fill the screen. It cannot on an
// iPhone, or in a frame that does not allow it.
func CanFullScreen() bool { return call("canFullScreen").Truthy() }

// ShowLicences opens the licences of what the site includes.
func ShowLicences() { call("showLicences") }
