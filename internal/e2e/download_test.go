//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// serveCopy has the host serve a copy of the site, which the test may then damage.
func (b *tab) serveCopy() (folder string) {
	folder = b.t.TempDir()
	want(b.t, "copying the site", os.CopyFS(folder, os.DirFS(must(builtSite()))), nil)
	b.site.folder.Store(folder)
	return folder
}

func (b *tab) serveIntactSite() *tab {
	b.site.folder.Store(must(builtSite()))
	return b
}

func gameIn(folder string) string { return must(filepath.Glob(filepath.Join(folder, "*.wasm.gz")))[0] }

// outcome waits until the page has started the game, which gives "started", or has said why it cannot.
func (b *tab) outcome() (said string) {
	b.t.Helper()
	const look = `document.getElementById("cover").hidden ? "started" :
		document.getElementById("bar").hidden ? document.getElementById("status").textContent : ""`
	eventually(b.t, "the page to start the game or to give up", func() bool {
		said = evaluate[string](b, look)
		return said != ""
	})
	return said
}

// visit loads the page and returns its outcome.
func (b *tab) visit() string {
	b.t.Helper()
	return b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(b.site.address())).outcome()
}

func wantWithin(t *testing.T, what, got, part string) {
	t.Helper()
	if !strings.Contains(got, part) {
		t.Errorf("%s: got %q, want it to hold %q", what, got, part)
	}
}

// keptGames lists the sizes of the copies of the game that the browser keeps for offline play.
func (b *tab) keptGames() []int64 {
	return evaluate[[]int64](b, `(async () => {
		const sizes = [];
		for (const name of await caches.keys()) {
			const cache = await caches.open(name);
			for (const request of await cache.keys()) {
				if (request.url.endsWith(".wasm.gz")) sizes.push((await (await cache.match(request)).blob()).size);
			}
		}
		return sizes;
	})()`)
}

// waitUntilKept waits until the worker has its files, and the one game that is kept is the intact one.
func (b *tab) waitUntilKept() {
	b.t.Helper()
	size := must(os.Stat(gameIn(must(builtSite())))).Size()
	eventually(b.t, "the intact game to be kept", func() bool {
		kept := b.keptGames()
		return len(kept) == 1 && kept[0] == size && evaluate[bool](b, "navigator.serviceWorker.controller !== null")
	})
}

func TestBadDownloadIsNamedAndNotKept(t *testing.T) {
	b := openTab(t, "")
	intact := must(os.ReadFile(gameIn(must(builtSite()))))
	altered := append([]byte{}, intact...)
	altered[len(altered)/2]++
	downloads := map[string][]byte{
		"cut short":        intact[:len(intact)/2],
		"empty":            nil,
		"a page to log in": []byte("<html>Welcome to the hotel</html>"),
		"another program":  []byte("\x00asm\x01\x00\x00\x00"),
		"one byte wrong":   altered,
	}
	path := gameIn(b.serveCopy())
	for name, download := range downloads {
		want(t, "writing", os.WriteFile(path, download, 0o600), nil)
		wantWithin(t, name, b.visit(), "arrived damaged")
		want(t, name+": games kept", len(b.keptGames()), 0)
	}
	want(t, "once the host is mended", b.serveIntactSite().visit(), "started")
}

func TestSpoiledCacheMendsItself(t *testing.T) {
	b := openTab(t, "").load("")
	b.waitUntilKept()
	evaluate[bool](b, `(async () => {
		const cache = await caches.open((await caches.keys())[0]);
		const game = document.querySelector("[data-game]").dataset.game;
		const whole = await (await cache.match(game)).blob();
		await cache.put(game, new Response(whole.slice(0, 100000)));
		return true;
	})()`)
	if got := b.visit(); got != "started" {
		t.Fatalf("with a spoiled cache: got %q, want the game to start", got)
	}
	b.waitUntilKept()
	b.site.Close()
	want(t, "offline", b.visit(), "started")
}

// The page, the loader and the worker in testdata are those of the first release, which kept whatever arrived.
func TestCacheSpoiledByTheFirstReleaseIsReplaced(t *testing.T) {
	b := openTab(t, "")
	folder := b.serveCopy()
	for _, name := range []string{"index.html", "load.js", "worker.js"} {
		released := must(os.ReadFile(filepath.Join("testdata", "release-1", name)))
		want(t, "writing", os.WriteFile(filepath.Join(folder, name), released, 0o600), nil)
	}
	cutShort := must(os.ReadFile(gameIn(folder)))[:100_000]
	want(t, "writing", os.WriteFile(filepath.Join(folder, "conveyor-first.wasm.gz"), cutShort, 0o600), nil)
	wantWithin(t, "the first release", b.visit(), "too old")
	evaluate[bool](b, "navigator.serviceWorker.ready.then(() => true)")

	want(t, "this release", b.serveIntactSite().visit(), "started")
	b.waitUntilKept()
	b.site.Close()
	want(t, "offline", b.visit(), "started")
}

func TestWorkerKeepsNoDamagedFile(t *testing.T) {
	const install = `navigator.serviceWorker.register("worker.js").then(({installing}) => new Promise((resolve) => {
		installing.onstatechange = () => resolve(installing.state);
	}))`
	// Without WebGL the page fetches nothing, so the worker has to get every file itself, as it does in an update.
	b := openTab(t, "HTMLCanvasElement.prototype.getContext = () => null")
	b.visit()
	// These are in the order in which it gets them, since it does not ask again for one that came whole.
	for _, name := range []string{"index.html", filepath.Base(gameIn(must(builtSite()))), "page.js"} {
		want(t, "cutting", os.Truncate(filepath.Join(b.serveCopy(), name), 100), nil)
		want(t, "the worker, with "+name+" cut short", evaluate[string](b, install), "redundant")
		if t.Failed() {
			return
		}
	}
	want(t, "the worker, with an intact site", evaluate[string](b.serveIntactSite(), install), "installed")
}

func TestScriptThatFailsToLoadIsNamed(t *testing.T) {
	b := openTab(t, "")
	for _, name := range []string{"wasm_exec.js", "page.js", "load.js"} {
		path := filepath.Join(b.serveCopy(), name)
		want(t, "cutting", os.Truncate(path, must(os.Stat(path)).Size()/2), nil)
		wantWithin(t, name+" cut short", b.visit(), name)
		want(t, "emptying", os.Truncate(path, 0), nil)
		wantWithin(t, name+" empty", b.visit(), name)
		want(t, "removing", os.Remove(path), nil)
		wantWithin(t, name+" missing", b.visit(), name)
	}
}
