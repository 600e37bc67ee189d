//go:build linux

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func gameIn(folder string) string { return must(filepath.Glob(filepath.Join(folder, "*.wasm.gz")))[0] }

// keptGames lists the sizes of the copies of the game that the browser keeps for offline play.
func (b *tab) keptGames() []int64 {
	return evaluate[[]int64](b, `(async () => {
		const sizes = [];
		for (const name of await caches.keys()) {
			const cache = await caches.open(name);
			for (const request of await cache.keys()) {
				if (!request.url.endsWith(".wasm.gz")) continue;
				const response = await cache.match(request);
				const game = await response.blob();
				sizes.push(game.size);
			}
		}
		return sizes;
	})()`)
}

// awaitKept waits until the worker has its files, and the one game that is kept is the intact one.
func (b *tab) awaitKept() {
	b.t.Helper()
	size := must(os.Stat(gameIn(probedSite()))).Size()
	b.awaitScript("navigator.serviceWorker.controller")
	keptSizes := func() string { return fmt.Sprint(b.keptGames()) }
	wantEventually(b.t, "the sizes of the games kept", keptSizes, fmt.Sprint([]int64{size}))
}

func TestBadDownloadIsNamedAndNotKept(t *testing.T) {
	b := openTab(t, "")
	intact := must(os.ReadFile(gameIn(probedSite())))
	altered := slices.Clone(intact)
	altered[len(altered)/2]++
	downloads := map[string][]byte{
		"cut short":        intact[:len(intact)/2],
		"empty":            nil,
		"a page to log in": []byte("<html>Welcome to the hotel</html>"),
		"another program":  []byte("\x00asm\x01\x00\x00\x00"),
		"one byte wrong":   altered,
	}
	path := gameIn(b.site.serveCopy(t))
	for name, download := range downloads {
		writeFile(t, path, download)
		wantWithin(t, name, b.visit(), "arrived damaged")
		want(t, name+": games kept", len(b.keptGames()), 0)
	}
	b.site.serve(probedSite())
	want(t, "once the host is mended", b.visit(), started)
}

func TestSpoiledCacheMendsItself(t *testing.T) {
	onlyWithQuirks(t)
	b := openGame(t, "")
	b.awaitKept()
	b.run(`
		const cache = await caches.open((await caches.keys())[0]);
		const game = document.querySelector("[data-game]").dataset.game;
		const whole = await (await cache.match(game)).blob();
		await cache.put(game, new Response(whole.slice(0, 100000)))`)
	b.load("")
	b.awaitKept()
	b.site.Close()
	want(t, "offline", b.visit(), started)
}

// The page, the loader and the worker in testdata are those of the first release, which kept whatever arrived.
func TestCacheSpoiledByTheFirstReleaseIsReplaced(t *testing.T) {
	onlyWithQuirks(t)
	b := openTab(t, "")
	cutShort := must(os.ReadFile(gameIn(probedSite())))[:100_000]
	b.site.serveFirstRelease(t, cutShort)
	wantWithin(t, "the first release", b.visit(), "too old")
	b.run("await navigator.serviceWorker.ready")

	b.site.serve(probedSite())
	want(t, "this release", b.visit(), started)
	b.awaitKept()
	b.site.Close()
	want(t, "offline", b.visit(), started)
}

func TestWorkerKeepsNoDamagedFile(t *testing.T) {
	const install = `navigator.serviceWorker.register("worker.js").then(({installing}) => new Promise((resolve) => {
		installing.onstatechange = () => resolve(installing.state);
	}))`
	// Without WebGL the page fetches nothing, so the worker has to get every file itself, as it does in an update.
	b := openTab(t, withoutWebGL)
	b.visit()
	// These are in the order in which it gets them, since it does not ask again for one that came whole.
	for _, name := range []string{"index.html", filepath.Base(gameIn(probedSite())), "page.js"} {
		check(t, "cutting", os.Truncate(filepath.Join(b.site.serveCopy(t), name), 100))
		want(t, "the worker, with "+name+" cut short", evaluate[string](b, install), "redundant")
		if t.Failed() {
			return
		}
	}
	b.site.serve(probedSite())
	want(t, "the worker, with an intact site", evaluate[string](b, install), "installed")
}

func TestScriptThatFailsToLoadIsNamed(t *testing.T) {
	onlyWithQuirks(t)
	b := openTab(t, "")
	for _, name := range []string{"wasm_exec.js", "page.js", "load.js"} {
		path := filepath.Join(b.site.serveCopy(t), name)
		check(t, "cutting", os.Truncate(path, must(os.Stat(path)).Size()/2))
		wantWithin(t, name+" cut short", b.visit(), name)
		check(t, "emptying", os.Truncate(path, 0))
		wantWithin(t, name+" empty", b.visit(), name)
		check(t, "removing", os.Remove(path))
		wantWithin(t, name+" missing", b.visit(), name)
	}
}
