package transfer

import "github.com/conveyor/conveyor/ui/internal/host"

// Share sends text or a link through the browser's share sheet or, where none opens, does as CopyText does.
// Call it on the tick of the player's press, with the text ready, since a browser wants a recent gesture.
func (d *Desk) Share(what, name, text string) {
	d.Stage.InBackground(func() func() {
		outcome := host.Share(text)
		return func() {
			// The sheet speaks for itself, whether it sent the text or was closed.
			if outcome == host.NoSheet {
				d.CopyText(what, name, text)
			}
		}
	})
}
