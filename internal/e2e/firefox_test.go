//go:build linux

package e2e

import (
	"encoding/json"
	"image"
	"image/draw"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"testing"
)

// Firefox has no way in that chromedp knows, so this is its real window. It can
// look up no names, so it reaches nothing but the site.
const firefoxSettings = `
user_pref("webgl.force-enabled", true);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("termsofuse.bypassNotification", true);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("browser.shell.checkDefaultBrowser", false);
`

// postFrames is added to the page. It keeps sending the test the game's frame, and where the page is on the screen.
const postFrames = `<script>(async () => {
	for (;;) {
		await new Promise(requestAnimationFrame);
		const Origin = {X: Math.round(mozInnerScreenX), Y: Math.round(mozInnerScreenY)};
		await fetch("/frame", {method: "POST", body: JSON.stringify({Frame: window.conveyorFrame, Origin})});
	}
})()</script>`

// A post is what postFrames sends.
type post struct {
	Frame  string
	Origin image.Point
}

// openFirefox returns the browser's window, whose screen is the page alone, and where that page's corner is.
func openFirefox(t *testing.T) (w *window, origin func() image.Point) {
	need(t, "Xvfb", "xdotool", "firefox-esr")
	host := serveSite(t)
	index := filepath.Join(host.serveCopy(t), "index.html")
	writeFile(t, index, append(must(os.ReadFile(index)), postFrames...))
	var latest atomic.Pointer[post]
	latest.Store(&post{})
	host.routes.HandleFunc("POST /frame", func(_ http.ResponseWriter, r *http.Request) {
		var received post
		// The last one may be cut short as the browser is killed.
		if json.NewDecoder(r.Body).Decode(&received) == nil {
			latest.Store(&received)
		}
	})
	origin = func() image.Point { return latest.Load().Origin }
	latestFrame := func() frame { return parseFrame(latest.Load().Frame) }
	picture := func() image.Image {
		page := image.NewRGBA(latestFrame().Window.rectangle())
		draw.Draw(page, page.Rect, xScreen(), origin(), draw.Src)
		return page
	}

	home := t.TempDir()
	writeFile(t, filepath.Join(home, "user.js"), []byte(firefoxSettings))
	firefox := exec.Command("firefox-esr", "--no-remote", "--profile", home,
		"--width", "1280", "--height", "800", host.address())
	firefox.Env = append(os.Environ(), "HOME="+home)
	return &window{screen: newScreen(t, latestFrame, picture), kill: background(t, firefox)}, origin
}

func TestFirefox(t *testing.T) {
	w, origin := openFirefox(t)
	eventually(t, "the menu", w.showsMenu)
	w.moveMouse(origin().Add(middle(w.awaitSpot("tetris"))))
	w.do("click 1")
	w.awaitSpot("start")
	w.do("search --onlyvisible --class firefox windowfocus")
	w.keys("Return")
	eventually(t, "the well", w.showsWell)
	eventually(t, "the game to be lost", func() bool {
		w.keys("space")
		return w.says("Play again")
	})
}
