package ui

import (
	"cmp"

	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/ui/internal/host"
)

// A clipboard may block, so it is used in the background.
type clipboard interface {
	Copy(text string) error
	Paste() (string, error)
}

// export gives the player a file: a download in a browser, and otherwise one in the data folder.
func (a *app) export(name, extension string, data []byte) {
	if host.InBrowser {
		a.report(a.host.Download(cmp.Or(plaintext.FileStem(name), "conveyor")+extension, data))
		return
	}
	a.profile.Export(name, extension, data, func(where string, err error) {
		a.report(err)
		if err == nil {
			a.tell("Saved as " + where)
		}
	})
}

// copyText uses the clipboard, or a file of that name where there is none.
func (a *app) copyText(what, name, text string) {
	a.inBackground(func() func() {
		if a.clipboard.Copy(text) != nil {
			return func() {
				a.warn("There is no clipboard to use, so " + what + " went to a file.")
				a.export(name, ".txt", []byte(text+"\n"))
			}
		}
		return func() { a.tell("Copied " + what + ".") }
	})
}

func (a *app) paste(got func(string)) {
	a.inBackground(func() func() {
		text, err := a.clipboard.Paste()
		if err != nil {
			return func() {
				advice := a.unlessTouch(" You can drop a file on the window instead.")
				a.warn("There is nothing to paste, or no clipboard to use." + advice)
			}
		}
		return func() { got(text) }
	})
}
