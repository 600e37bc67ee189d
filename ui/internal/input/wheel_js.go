package input

import (
	"sync"
	"syscall/js"
)

// What browsers report for one notch, in each of the units that they may count in.
const (
	notchInPixels = 100
	notchInLines  = 3
	notchInPages  = 1
)

// lastNotch is a notch in the unit of the latest wheel event.
var lastNotch float64 = notchInPixels

// watchWheelUnit is needed because Ebitengine passes on the browser's number without its unit.
var watchWheelUnit = sync.OnceFunc(func() {
	listener := js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		const lineMode, pageMode = 1, 2
		switch arguments[0].Get("deltaMode").Int() {
		case lineMode:
			lastNotch = notchInLines
		case pageMode:
			lastNotch = notchInPages
		default:
			lastNotch = notchInPixels
		}
		return nil
	})
	// On the window it runs after Ebitengine's. Firefox changes to lines if the unit is asked for first.
	js.Global().Call("addEventListener", "wheel", listener)
})

// wheelNotch returns what Ebitengine reports for one notch of a wheel.
func wheelNotch() float64 {
	watchWheelUnit()
	return lastNotch
}
