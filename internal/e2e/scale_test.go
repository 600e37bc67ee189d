//go:build linux

package e2e

import (
	"fmt"
	"image"
	"os/exec"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/conveyor/conveyor/internal/store"
)

// scaleDesktop sets the X server to 150%, which makes its 1400x1000 pixels 933x666 to a program.
func scaleDesktop(t *testing.T) {
	need(t, "Xvfb", "xdotool", "xprop")
	const property = "RESOURCE_MANAGER"
	set := exec.Command("xprop", "-root", "-format", property, "8s", "-set", property, "Xft.dpi: 144")
	want(t, "setting the scale", set.Run(), nil)
	t.Cleanup(func() { want(t, "unsetting it", exec.Command("xprop", "-root", "-remove", property).Run(), nil) })
}

// pixels returns the window's size on the screen.
func (w *window) pixels() (size image.Point) {
	out := must(exec.Command("xdotool", "getwindowgeometry", "--shell", w.id).Output())
	var other int
	const layout = "WINDOW=%d\nX=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d"
	must(fmt.Sscanf(string(out), layout, &other, &other, &other, &size.X, &size.Y))
	return size
}

func TestWindowFitsTheMonitorAndKeepsTheChosenSize(t *testing.T) {
	scaleDesktop(t)
	for _, stored := range []image.Point{{1280, 720}, {2000, 1500}} {
		t.Run(stored.String(), func(t *testing.T) {
			folder := t.TempDir()
			settings := fmt.Appendf(nil, "format = 1\n[window]\nwidth = %d\nheight = %d\n", stored.X, stored.Y)
			want(t, "writing the settings", store.Open(folder).Write("settings.toml", settings), nil)
			w := openWindow(t, folder, "tetris")
			if size := w.pixels(); size.X > 1400 || size.Y > 900 || size.Y < 700 {
				t.Errorf("got a window of %v, want most of a screen of 1400x1000, less room for its bars", size)
			}
			eventually(t, "the size to settle", func() bool { return inPlay(folder).Ticks > 60 })
			kept := saved(folder).Settings.Get().Window
			want(t, "the size in the settings", image.Pt(kept.Width, kept.Height), stored)
		})
	}
}

func TestBrowserZoomKeepsThePictureSharp(t *testing.T) {
	b := openTab(t, "").load("")
	// To a page, zooming in is fewer and denser pixels. A denser monitor changes only the density.
	for _, view := range []struct{ width, height, density int64 }{{700, 400, 2}, {700, 400, 1}, {1280, 720, 1}} {
		b.do(chromedp.EmulateViewport(view.width, view.height, chromedp.EmulateScale(float64(view.density))))
		sharp := fmt.Sprint(`document.querySelector("canvas").width === `, view.width*view.density)
		b.waitFor(sharp, sharp, func() {})
	}
	eventually(t, "the menu", func() bool { return showsMenu(b.picture()) })
}
