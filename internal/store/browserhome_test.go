//go:build js

package store

import (
	"strings"
	"syscall/js"
	"testing"
)

// These tests run in Node (see .ci/run), with this in place of a browser's storage.
const fakeStorage = `Object.defineProperty(globalThis, "localStorage", {configurable: true, value: {
	items: new Map(),
	room: Infinity,
	get length() { return this.items.size },
	get used() { return Array.from(this.items).flat().join("").length },
	key(i) { return Array.from(this.items.keys())[i] },
	getItem(key) { return this.items.get(key) ?? null },
	removeItem(key) { this.items.delete(key) },
	setItem(key, text) {
		const growth = text.length + (this.items.has(key) ? -this.items.get(key).length : key.length);
		if (this.used + growth > this.room) throw new DOMException("full", "QuotaExceededError");
		this.items.set(key, text);
	},
}})`

// oldTab is the storage as the first release uses it.
const oldTab = browser("conveyor/")

func emptyStorage() { js.Global().Call("eval", fakeStorage) }

func leaveRoom(characters int) {
	storage := js.Global().Get("localStorage")
	storage.Set("room", storage.Get("used").Int()+characters)
}

// startAt opens the saves of the page at a path, which the worker at another path controls, unless that is empty.
func startAt(path, worker string) Files {
	const origin = "https://example.com"
	navigator := `{}`
	if worker != "" {
		navigator = `{serviceWorker: {controller: {scriptURL: "` + origin + worker + `"}}}`
	}
	js.Global().Call("eval", `globalThis.location = {href: "`+origin+path+`"};
		Object.defineProperty(globalThis, "navigator", {configurable: true, value: `+navigator+`})`)
	return Open("")
}

func saveText(t *testing.T, files Files, name, text string) {
	t.Helper()
	if err := files.Write(name, []byte(text)); err != nil {
		t.Fatalf("writing %s: %v", name, err)
	}
}

// wantText takes a missing file to be empty.
func wantText(t *testing.T, who string, files Files, name, wanted string) {
	t.Helper()
	if got, _ := files.Read(name, 1000); string(got) != wanted {
		t.Errorf("%s of %s: got %q, want %q", name, who, got, wanted)
	}
}

func TestBrowserKeepsEachCopysSavesApart(t *testing.T) {
	emptyStorage()
	paths := []string{"/", "/a/", "/a/packs/", "/a b/"}
	for _, path := range paths {
		wantText(t, path, startAt(path, ""), "packs/mine", "")
		saveText(t, startAt(path, path+"worker.js"), "packs/mine", path)
	}
	for _, path := range paths {
		for _, ending := range []string{"", "index.html", "?from=a/b#c/d"} {
			wantText(t, path+ending, startAt(path+ending, ""), "packs/mine", path)
		}
		if packs, _ := startAt(path, "").List("packs"); len(packs) != 1 {
			t.Errorf("packs of %s: got %v, want one", path, packs)
		}
	}
	wantText(t, "the release", oldTab, "packs/mine", "")
}

func TestBrowserSharesTheReleasedSavesWithAnOldTab(t *testing.T) {
	for _, room := range []int{0, 1000} {
		emptyStorage()
		saveText(t, oldTab, "scores", "1")
		leaveRoom(room)
		wantText(t, "the update", startAt("/a/", ""), "scores", "1")
		saveText(t, startAt("/a/", ""), "scores", "2")
		wantText(t, "the old tab", oldTab, "scores", "2")
		saveText(t, oldTab, "scores", "3")
		leaveRoom(1000)
		wantText(t, "the next start", startAt("/a/index.html", ""), "scores", "3")
	}
}

func TestBrowserWaitsForAnOldTabThatHasSavedNothing(t *testing.T) {
	emptyStorage()
	deeper := startAt("/a/beta/", "/a/worker.js")
	saveText(t, startAt("/a/", "/a/worker.js"), "settings", "new")
	saveText(t, oldTab, "scores", "1")
	wantText(t, "the update", startAt("/a/", "/a/worker.js"), "scores", "1")
	wantText(t, "another copy", deeper, "scores", "")
}

func TestBrowserGivesASecondCopyAllTheReleasedSaves(t *testing.T) {
	emptyStorage()
	long := strings.Repeat("x", 500)
	saveText(t, oldTab, "scores", "1")
	saveText(t, oldTab, "replays/long", long)
	first := startAt("/a/", "")

	leaveRoom(100)
	wantText(t, "a copy with no room", startAt("/b/", ""), "replays/long", long)
	saveText(t, startAt("/b/", ""), "scores", "2")

	leaveRoom(1000)
	second := startAt("/b/", "")
	wantText(t, "a copy with room", second, "replays/long", long)
	wantText(t, "a copy with room", second, "scores", "2")
	saveText(t, first, "scores", "a")
	saveText(t, second, "scores", "b")
	wantText(t, "the first copy", startAt("/a/", ""), "scores", "a")
	wantText(t, "the second copy", startAt("/b/", ""), "scores", "b")
}
