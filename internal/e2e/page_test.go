//go:build linux

package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
)

// These tests are of what the page does for the game: files, storage and the whole screen.

func TestBrowserFullScreen(t *testing.T) {
	b := openTab(t, "").load("").keys("F11")
	const filling = `document.fullscreenElement ? document.fullscreenElement.tagName : ""`
	eventually(t, "full screen", func() bool { return evaluate[string](b, filling) != "" })
	// With only the canvas, a text field over it could not be seen.
	want(t, "what fills the screen", evaluate[string](b, filling), "HTML")
	b.ticks(4).keys("F11")
	eventually(t, "the window", func() bool { return evaluate[string](b, filling) == "" })
}

func TestBrowserWithoutFullScreen(t *testing.T) {
	const iPhone = `
		for (const name of ["requestFullscreen", "webkitRequestFullscreen"]) delete Element.prototype[name];
		for (const name of ["fullscreenEnabled", "webkitFullscreenEnabled"]) delete Document.prototype[name]`
	b := openTab(t, iPhone).load("")
	want(t, "offered", evaluate[bool](b, "conveyorPage.canFullScreen()"), false)
	b.keys("F11").ticks(4)
	// The page leaves a real F11 to the browser here. This one reaches the game, as the switch in Settings does.
	b.run(`document.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", {code: "F11"}))`).ticks(4)
}

func TestBrowserInAFrameThatDeniesEverything(t *testing.T) {
	b := openTab(t, "")
	b.do(chromedp.Navigate(b.site.address() + "manifest.json"))
	b.run(`document.body.innerHTML =
		'<iframe src="./" width="1200" height="680" allow="gamepad \'none\'; fullscreen \'none\'"></iframe>'`)
	eventually(t, "the game to load", func() bool {
		return evaluate[bool](b, `Boolean(frames[0].document.querySelector("#cover[hidden]"))`)
	})
	entries := evaluate[int](b, "history.length")
	b.frames().keys("F11 ArrowDown Enter Enter Space")
	eventually(t, "a piece", func() bool { return inPlay(b.folder()).Pieces == 1 })
	want(t, "entries in the outer page's history", evaluate[int](b, "history.length"), entries)
}

func TestBrowserImportsADroppedFileThatIsNotOnDisk(t *testing.T) {
	b := openTab(t, "").load("")
	const drop = `
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(["codes: 8D73 F9BF"], "attached.blocks"));
		const event = new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true});
		document.querySelector("canvas").dispatchEvent(event)`
	b.run(drop).ticks(4)
	eventually(t, "the pack", func() bool { return saved(b.folder()).ChosenPack().Title == "attached" })
	want(t, "blocks", len(saved(b.folder()).ChosenPack().Entries), 2)
	want(t, "a warning", b.warns(), false)

	b.run(`Blob.prototype.arrayBuffer = () => Promise.reject(new DOMException("gone", "NotFoundError"))`).run(drop)
	eventually(t, "a warning about a file that cannot be read", b.warns)
}

// holdTicks lets a test stop the game between two frames, as a browser does when it hides the page.
const holdTicks = `
	const askForFrame = requestAnimationFrame.bind(window);
	window.requestAnimationFrame = (draw) => askForFrame((time) => { if (!window.stopped) draw(time) })`

// pressAndStop presses a key, and lets the game have no frame after the one that sees it.
func (b *tab) pressAndStop(code string) *tab {
	b.run(fmt.Sprintf(`
		for (const type of ["keydown", "keyup"]) {
			document.querySelector("canvas").dispatchEvent(new KeyboardEvent(type, {code: %q, key: "Unidentified"}));
		}
		await new Promise((resolve) => conveyorPage.onPoll(resolve));
		window.stopped = true`, code))
	return b
}

func TestBrowserSavesTheLastMoveOnAReload(t *testing.T) {
	b := openTab(t, holdTicks).load("").startTetris().pressAndStop("Space")
	want(t, "pieces after the reload", inPlay(b.load("").folder()).Pieces, 1)
}

func TestBrowserSavesTheEditorsLastChangeWhenHidden(t *testing.T) {
	b := openTab(t, holdTicks).load("").keys("ArrowDown ArrowDown Enter").pressAndStop("Space")
	// Storage is read before anything else can run, since a hidden page may get no more time at all.
	const hide = `
		Object.defineProperty(document, "visibilityState", {value: "hidden"});
		document.dispatchEvent(new Event("visibilitychange"));
		Object.assign({}, localStorage)`
	folder := b.folderOf(evaluate[map[string]string](b, hide))
	want(t, "there is a draft", saved(folder).HasDraft("starter"), true)
}

func TestBrowserAsksOnceToKeepItsStorage(t *testing.T) {
	const spy = `window.asked = 0; navigator.storage.persist = async () => { asked++; throw new Error("no") }`
	b := openTab(t, spy).load("").startTetris()
	want(t, "requests before the first pause", evaluate[int](b, "asked"), 0)
	b.keys("Escape")
	eventually(t, "the request", func() bool { return evaluate[int](b, "asked") > 0 })
	b.keys("Escape Escape").ticks(10)
	want(t, "requests", evaluate[int](b, "asked"), 1)

	b.load("").run("delete Navigator.prototype.storage").keys("Enter Escape").ticks(10)
}

func TestBrowserShowsWhatAnotherTabSaves(t *testing.T) {
	b := openTab(t, "").load("")
	before := extent(b.picture(), menuButtons, accentColor)
	// A second document of the same site stands for the other tab. The browser tells of its writes alike.
	b.run(`
		const other = document.createElement("iframe");
		other.hidden = true;
		document.body.appendChild(other);
		other.contentWindow.localStorage.setItem("conveyor/settings.toml", 'format = 1\n[look]\ntheme = "retro"\n')`)
	want(t, "the first theme's accent was showing", before.Empty(), false)
	eventually(t, "the other theme", func() bool { return extent(b.picture(), menuButtons, accentColor).Empty() })
}
