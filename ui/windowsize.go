package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/host"
)

// Every size in this file is in device-independent pixels.

// monitorSize is zero if there is no monitor.
func monitorSize() image.Point {
	if monitor := ebiten.Monitor(); monitor != nil {
		return image.Pt(monitor.Size())
	}
	return image.Point{}
}

// monitorDensity returns the real pixels in a device-independent one.
func monitorDensity() float64 {
	if monitor := ebiten.Monitor(); monitor != nil {
		return monitor.DeviceScaleFactor()
	}
	return 1
}

// openingSize returns the size in the settings, made to fit a monitor.
func openingSize(stored, monitor image.Point) image.Point {
	// Ebitengine does not say how much the window's frame and the desktop's bars take.
	const besideWindow, aboveAndBelowWindow = 32, 112
	usual := profile.DefaultSettings().Window
	chosen := stored != image.Pt(usual.Width, usual.Height)
	onMonitor := stored.X <= monitor.X && stored.Y <= monitor.Y
	if monitor == (image.Point{}) || chosen && onMonitor {
		return stored
	}
	width := min(stored.X, monitor.X-besideWindow)
	height := min(stored.Y, monitor.Y-aboveAndBelowWindow)
	return allowedSize(image.Pt(width, height))
}

func allowedSize(size image.Point) image.Point {
	allowed := func(side int) int { return min(max(side, profile.MinWindow), profile.MaxWindow) }
	return image.Pt(allowed(size.X), allowed(size.Y))
}

// rememberSize saves a size that the player has given the window, once it has settled.
func (w *window) rememberSize() {
	const settlingTicks = 30
	w.settled++
	// At a scale such as 150%, a window can be a pixel off the size that was asked for.
	rounding := image.Rect(-1, -1, 2, 2)
	resized := !w.size.Sub(w.remembered).In(rounding)
	if w.settled != settlingTicks || !resized || w.fullScreen || host.InBrowser {
		return
	}
	w.remembered = w.size
	size := allowedSize(w.size)
	w.profile.Settings.Update(func(s *profile.Settings) { s.Window.Width, s.Window.Height = size.X, size.Y })
}
