//go:build linux

package e2e

import (
	"fmt"
	"image"
	"os/exec"
	"testing"

	"github.com/chromedp/chromedp"
)

// scaleDesktop sets the X server to 150%, which makes its 1400x1000 pixels 933x666 to a program.
func scaleDesktop(t *testing.T) {
	need(t, "Xvfb", "xdotool", "xprop")
	const property = "RESOURCE_MANAGER"
	runCommand(t, exec.Command("xprop", "-root", "-format", property, "8s", "-set", property, "Xft.dpi: 144"))
	t.Cleanup(func() { runCommand(t, exec.Command("xprop", "-root", "-remove", property)) })
}

func TestWindowFitsTheMonitorAndKeepsTheChosenSize(t *testing.T) {
	scaleDesktop(t)
	for _, stored := range []image.Point{{1280, 720}, {2000, 1500}} {
		t.Run(stored.String(), func(t *testing.T) {
			folder := newFolder(t)
			settings := fmt.Sprintf("format = 1\n[window]\nwidth = %d\nheight = %d\n", stored.X, stored.Y)
			folder.write("settings.toml", settings)
			size := openWindow(t, folder, "tetris").pixels()
			// It takes most of the screen, and leaves room for the desktop's bars.
			wantAtMost(t, "the width", size.X, screenWidth)
			wantAtMost(t, "the height", size.Y, screenHeight*9/10)
			wantAtLeast(t, "the height", size.Y, screenHeight*7/10)
			eventually(t, "the size to settle", func() bool { return folder.inPlay().Ticks > ticksPerSecond })
			want(t, "the size in the settings", folder.windowSize(), stored)
		})
	}
}

func TestBrowserZoomKeepsThePictureSharp(t *testing.T) {
	onlyWithQuirks(t)
	b := openGame(t, "")
	// To a page, zooming in is fewer and denser pixels. A denser monitor changes only the density.
	for _, view := range []struct{ width, height, density int64 }{{700, 400, 2}, {700, 400, 1}, {1280, 720, 1}} {
		b.do(chromedp.EmulateViewport(view.width, view.height, chromedp.EmulateScale(float64(view.density))))
		wantEventually(t, "the canvas's width", func() int64 {
			b.awaitPolls(1)
			return b.canvasWidth()
		}, view.width*view.density)
	}
	eventually(t, "the menu", b.showsMenu)
}
