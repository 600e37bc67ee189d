package ui

import (
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// followDensity keeps the picture sharp when the page is zoomed, or moved to another monitor.
// Ebitengine reads devicePixelRatio only while its monitor is a zero value, and sizes the canvas only on "resize".
func followDensity() {
	page := js.Global()
	monitor := ebiten.Monitor()
	density := page.Get("devicePixelRatio")
	if !density.Truthy() || density.Float() == monitor.DeviceScaleFactor() {
		return
	}
	*monitor = ebiten.MonitorType{}
	// The event waits for this frame's end, since the frame was laid out for the old canvas.
	page.Call("setTimeout", page.Get("dispatchEvent").Call("bind", page, page.Get("Event").New("resize")))
}
