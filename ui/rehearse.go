package ui

import (
	"image"

	"github.com/conveyor/conveyor/ui/internal/host"
)

// rehearseMeanwhile paints the main menu's letters and pictures on another core while the system opens the window.
// The first frame then finds them in the atlas, unless the window has got another size than it asked for.
func (w *window) rehearseMeanwhile() {
	monitor := monitorSize()
	// A browser has only one thread, and with no monitor there will be no window.
	if host.InBrowser || monitor == (image.Point{}) {
		return
	}
	size := w.remembered
	if w.fullScreen {
		size = monitor
	}
	density := monitorDensity()
	go w.supervisor.use(func() {
		tooLate := w.size != (image.Point{}) || w.quitting
		if !tooLate {
			w.resize(float64(size.X), float64(size.Y), density)
			w.rehearseMenu()
		}
	})
}

// rehearseMenu records a main menu that is never shown. It must ask the devices nothing, since they are not ready.
func (a *app) rehearseMenu() {
	menu := a.menus.Main()
	a.canvas.SetTheme(a.preferences.ThemeInUse(false))
	menu.Enter()
	menu.LayOut()
	a.canvas.Record(menu.Draw)
}
