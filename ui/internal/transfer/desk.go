// Package transfer carries text and files between the game and the rest of the player's machine.
package transfer

import (
	"cmp"
	"fmt"

	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/screen"
)

// A Desk hands text and files to the player, and takes them back, saying on the Stage how it went.
type Desk struct {
	Stage     *screen.Stage
	Profile   *profile.Profile
	Host      *host.Host
	Clipboard Clipboard
}

// A Clipboard may block, so it is used in the background.
type Clipboard interface {
	Copy(text string) error
	Paste() (string, error)
}

// Export gives the player a file: a download in a browser, and otherwise one in the data folder.
func (d *Desk) Export(name, extension string, data []byte) {
	if host.InBrowser {
		d.Stage.Report(d.Host.Download(cmp.Or(plaintext.FileStem(name), "conveyor")+extension, data))
		return
	}
	d.Profile.Export(name, extension, data, func(where string, err error) {
		d.Stage.Report(err)
		if err == nil {
			d.Stage.Tell("Saved as " + where)
		}
	})
}

// CopyText uses the clipboard, or a file of that name where there is none. What is a noun such as "the link".
func (d *Desk) CopyText(what, name, text string) {
	d.Stage.InBackground(func() func() {
		if d.Clipboard.Copy(text) != nil {
			return func() {
				d.Stage.Warn(fmt.Sprintf("There is no clipboard to use, so %s went to a file.", what))
				d.Export(name, ".txt", []byte(text+"\n"))
			}
		}
		return func() { d.Stage.Tell(fmt.Sprintf("Copied %s.", what)) }
	})
}

// Paste fetches the clipboard's text, and calls got with it on a later tick.
func (d *Desk) Paste(got func(string)) {
	d.Stage.InBackground(func() func() {
		text, err := d.Clipboard.Paste()
		if err != nil {
			return func() {
				advice := d.Stage.UnlessTouch(" You can drop a file on the window instead.")
				d.Stage.Warn("There is nothing to paste, or no clipboard to use." + advice)
			}
		}
		return func() { got(text) }
	})
}
