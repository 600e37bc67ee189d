//go:build !js

package host

import (
	"errors"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"
)

// InBrowser says which kind of Host this is.
const InBrowser = false

// A Host is the desktop.
type Host struct {
	// Focused, if set, is asked instead of the window whether the game has the focus.
	Focused func() bool

	wasFocused, stale bool
}

// Poll watches the focus and returns nothing: a desktop's events come through the window.
func (h *Host) Poll(Game) Events {
	isFocused := h.Focused
	if isFocused == nil {
		isFocused = ebiten.IsFocused
	}
	focused := isFocused()
	if focused && !h.wasFocused {
		h.stale = true
	}
	h.wasFocused = focused
	return Events{}
}

// TakeStale reports whether saved data may have been changed from outside since the last call.
// On a desktop that is when the player has come back from another window.
func (h *Host) TakeStale() bool {
	stale := h.stale
	h.stale = false
	return stale
}

// Copy puts text on the clipboard. It may block.
func (*Host) Copy(text string) error { return clipboard.WriteAll(text) }

// Paste returns the clipboard's text. It may block.
func (*Host) Paste() (string, error) { return clipboard.ReadAll() }

// Download always fails, since only a browser has downloads.
func (*Host) Download(string, []byte) error { return errors.ErrUnsupported }

// PickFile does nothing; on a desktop, files are dropped on the window.
func (*Host) PickFile() {}

// Address returns "", since a desktop has no page.
func (*Host) Address() string { return "" }

// Ready does nothing, since only a browser has a loading screen.
func (*Host) Ready() {}

// CanFullScreen reports whether the game can fill the screen, as it can on any desktop.
func CanFullScreen() bool { return true }

// ShowLicences does nothing, since a download has its licences in a file beside the program.
func ShowLicences() {}
