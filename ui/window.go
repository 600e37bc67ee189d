package ui

import (
	"cmp"
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// window joins the app to Ebitengine.
type window struct {
	*app
	supervisor *supervisor
	ticks      int

	size, remembered image.Point
	// settled counts the ticks since the size last changed.
	settled    int
	fullScreen bool
	// sinceFocus counts the ticks since focused last changed.
	focused    bool
	sinceFocus int
}

// windowDevices is the real devices, which are read without holding up a signal.
type windowDevices struct {
	input.Window
	supervisor *supervisor
}

func (d *windowDevices) Read() (reading input.Reading) {
	d.supervisor.waitForSystem(func() { reading = d.Window.Read() })
	return reading
}

// newWindow takes a width and a height that were asked for, or zeros.
func newWindow(s *supervisor, width, height int) *window {
	w := &window{app: s.app, supervisor: s}
	last := w.profile.Settings.Get().Window
	fitted := openingSize(image.Pt(last.Width, last.Height), monitorSize())
	w.remembered = image.Pt(cmp.Or(width, fitted.X), cmp.Or(height, fitted.Y))
	w.fullScreen = last.FullScreen && width == 0 && !host.InBrowser
	w.preferences.FullScreen = w.fullScreen
	ebiten.SetWindowTitle("Conveyor")
	ebiten.SetWindowSize(max(w.remembered.X, 1), max(w.remembered.Y, 1))
	ebiten.SetWindowSizeLimits(profile.MinWindow, profile.MinWindow, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false)
	if w.fullScreen {
		ebiten.SetFullscreen(true)
	}
	return w
}

func (w *window) Update() error {
	if w.supervisor.stopping() {
		return ebiten.Termination
	}
	w.supervisor.use(w.tick)
	return nil
}

func (w *window) tick() {
	w.ticks++
	// What can wait until the first picture is up does.
	if w.ticks == 3 {
		w.host.Ready()
		keepHeapSmall()
		w.speaker.Open()
		ebiten.SetWindowIcon([]image.Image{scenery.Icon(16), scenery.Icon(32), scenery.Icon(64)})
	}
	w.update()
	w.followFullScreen()
	w.rememberSize()
	w.repaintIfUncovered()
	followDensity()
}

// repaintIfUncovered has to guess: without a compositor X11 forgets what was
// hidden, and Ebitengine does not say when it comes back into view.
func (w *window) repaintIfUncovered() {
	// In ticks. The second try is for a window that is still being restored, and the rest are rare, to save power.
	const secondTry, unfocusedEvery, focusedEvery = 20, 120, 300
	focused := w.tracker.Focused()
	w.sinceFocus++
	if focused != w.focused {
		w.focused = focused
		w.sinceFocus = 0
	}
	if w.sinceFocus == secondTry || w.sinceFocus%focusedEvery == 0 || !w.focused && w.sinceFocus%unfocusedEvery == 0 {
		w.canvas.Nudge()
	}
}

func (w *window) Draw(screen *ebiten.Image) {
	w.supervisor.use(func() {
		if w.drawFrame(time.Now()) {
			w.canvas.Present(screen)
			probeFrame(&w.canvas, w.ticks)
		}
	})
}

// Layout is never called, since there is LayoutF.
func (w *window) Layout(width, height int) (int, int) { return width, height }

// LayoutF asks for the device's own pixels, and enlarges everything in a big window.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	density := monitorDensity()
	w.supervisor.use(func() {
		if size := image.Pt(int(width), int(height)); size != w.size {
			w.size = size
			w.settled = 0
		}
		width, height = w.resize(width, height, density)
	})
	return width, height
}

// resize takes the window's size in device-independent pixels, and returns it in real ones.
func (a *app) resize(width, height, density float64) (float64, float64) {
	zoom := max(1, min(width/1280, height/720))
	// Below the least size that the layouts are made for, everything shrinks instead.
	zoom = min(zoom, width/profile.MinWindow, height/profile.MinWindow)
	width, height = math.Ceil(width*density), math.Ceil(height*density)
	before := a.canvas.Area
	scaleBefore := a.canvas.Scale()
	a.canvas.Resize(int(width), int(height), density*zoom)
	if a.canvas.Area != before || a.canvas.Scale() != scaleBefore {
		a.rest.wake()
	}
	return width, height
}

func (w *window) followFullScreen() {
	if w.settled == 1 {
		// The system has its own ways in and out.
		w.fullScreen = ebiten.IsFullscreen()
		w.preferences.FullScreen = w.fullScreen
	}
	if w.fullScreen != w.preferences.FullScreen {
		w.fullScreen = w.preferences.FullScreen
		w.supervisor.waitForSystem(func() { ebiten.SetFullscreen(w.fullScreen) })
	}
}
