//go:build linux

package e2e

import (
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

var firstSite = flag.String("first-site", "", "a `folder` with the site as built from the first release")

// serveFirstRelease serves that release's page, loader and worker, around some bytes in place of its game.
func (s *site) serveFirstRelease(t *testing.T, game []byte) {
	folder := s.serveCopy(t)
	for _, name := range []string{"index.html", "load.js", "worker.js"} {
		released := must(os.ReadFile(filepath.Join("testdata", "release-1", name)))
		writeFile(t, filepath.Join(folder, name), released)
	}
	writeFile(t, filepath.Join(folder, "conveyor-first.wasm.gz"), game)
}

// storeReleasedSaves puts the kept data of the first release where that release kept it.
func (b *tab) storeReleasedSaves() (saves map[string]string) {
	saves = map[string]string{}
	kept := os.DirFS("../profile/testdata/release-1")
	check(b.t, "reading the kept data", fs.WalkDir(kept, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			saves[name] = string(must(fs.ReadFile(kept, name)))
		}
		return err
	}))
	b.run(fmt.Sprintf(`for (const [name, text] of Object.entries(%s)) localStorage.setItem(%q + name, text)`,
		must(json.Marshal(saves)), releasedPrefix))
	return saves
}

func (b *tab) cacheNames() string { return evaluate[string](b, "caches.keys().then(String)") }

func (b *tab) version() string {
	return evaluate[string](b, `document.querySelector("[data-version]").dataset.version`)
}

func TestBrowserUpdatesFromTheFirstRelease(t *testing.T) {
	b := openTab(t, "")
	b.site.serveFirstRelease(t, []byte("a stand-in"))
	b.visit()
	b.run("await navigator.serviceWorker.ready")
	saves := b.storeReleasedSaves()
	b.run(fillStorage)

	b.site.serve(probedSite())
	b.load("index.html")
	b.awaitSpot("continue")
	wantEventually(t, "the caches", b.cacheNames, "conveyor "+sitePath+"/ "+b.version())
	folder := b.folder()
	for name, text := range saves {
		want(t, name, folder.read(name), text)
	}

	b.run(`for (const key of Object.keys(localStorage)) if (!key.startsWith("conveyor")) localStorage.removeItem(key)`)
	b.site.Close()
	b.load("")
	b.click("continue")
	b.click("end")
	finished := func() int { return b.folder().gamesFinished("tetris") + b.folder().gamesFinished("conveyor") }
	wantEventually(t, "games finished", finished, folder.gamesFinished("tetris")+folder.gamesFinished("conveyor")+1)
	want(t, "the first score's name", b.folder().topScore().Name, "Ada")
}

// secondTab opens another tab in the same browser, and brings it to the front.
func (b *tab) secondTab() *tab {
	ctx, closeTab := chromedp.NewContext(b.ctx)
	b.t.Cleanup(closeTab)
	other := &tab{ctx: ctx, site: b.site}
	other.screen = newScreen(b.t, other.latestFrame, other.screenshot)
	other.do(chromedp.EmulateViewport(int64(desktopSize.X), int64(desktopSize.Y)))
	return other
}

func (b *tab) bringToFront() { must(chromedp.Call(b.ctx, page.BringToFront, cdp.Empty{})) }

func TestBrowserUpdatesBesideATabOfTheFirstRelease(t *testing.T) {
	if *firstSite == "" {
		t.Skip("this test runs with -first-site")
	}
	old := openTab(t, "")
	old.site.serve(*firstSite)
	old.load("")
	old.awaitScript("navigator.serviceWorker.controller")

	old.site.serve(probedSite())
	b := old.secondTab()
	b.load("")
	wantEventually(t, "the caches", b.cacheNames, "conveyor "+sitePath+"/ "+b.version())

	old.bringToFront()
	old.keys("ArrowDown Enter Enter")
	wantEventually(t, "games that the old tab finished", func() int {
		old.keys("Space")
		return old.folder().gamesFinished("tetris")
	}, 1)

	b.bringToFront()
	b.startTetris()
	wantEventually(t, "games that both finished", func() int {
		b.keys("Space")
		return b.folder().gamesFinished("tetris")
	}, 2)
	want(t, "scores", len(b.folder().scoreTables()[0].Entries), 2)
	want(t, "complaints", b.folder().complaints(), "")
}

func TestBrowserKeepsTwoCopiesApart(t *testing.T) {
	onlyWithQuirks(t)
	const inner = "beta/"
	b := openGame(t, "")
	b.site.routes.Handle(sitePath+"/"+inner, http.StripPrefix(sitePath+"/beta", http.HandlerFunc(b.site.sendFile)))
	b.awaitKept()
	b.startTetris()

	b.load(inner)
	b.awaitSpot("tetris")
	want(t, "the other copy offers Continue", b.says("Continue"), false)
	b.awaitScript(`navigator.serviceWorker.controller.scriptURL.endsWith("/beta/worker.js")`)

	b.site.Close()
	b.load(inner + "index.html")
	b.load("index.html")
	b.awaitSpot("continue")
}
