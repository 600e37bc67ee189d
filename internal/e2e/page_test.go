//go:build linux

package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
)

// These tests are of what the page does for the game: files, storage and the whole screen.

func TestBrowserFullScreen(t *testing.T) {
	b := openGame(t, "")
	filling := func() string {
		return evaluate[string](b, `document.fullscreenElement ? document.fullscreenElement.tagName : "nothing"`)
	}
	b.keys("F11")
	// With only the canvas, a text field over it could not be seen.
	wantEventually(t, "what fills the screen", filling, "HTML")
	b.awaitPolls(4)
	b.keys("F11")
	wantEventually(t, "what fills the screen after F11 again", filling, "nothing")
}

func TestBrowserWithoutFullScreen(t *testing.T) {
	onlyWithQuirks(t)
	const iPhone = `
		for (const name of ["requestFullscreen", "webkitRequestFullscreen"]) delete Element.prototype[name];
		for (const name of ["fullscreenEnabled", "webkitFullscreenEnabled"]) delete Document.prototype[name]`
	b := openGame(t, iPhone)
	want(t, "full screen is offered", evaluate[bool](b, "conveyorPage.canFullScreen()"), false)
	b.keys("F11")
	b.awaitPolls(4)
	// The page leaves a real F11 to the browser here. This one reaches the game, as the switch in Settings does.
	b.run(`document.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", {code: "F11"}))`)
	b.awaitPolls(4)
}

func TestBrowserInAFrameThatDeniesEverything(t *testing.T) {
	onlyWithQuirks(t)
	b := openTab(t, "")
	// Any document of the same site will do as the outer page. It passes on the game's frames.
	b.do(chromedp.Navigate(b.site.address() + "manifest.json"))
	b.run(`
		document.body.innerHTML =
			'<iframe src="./" width="1200" height="680" allow="gamepad \'none\'; fullscreen \'none\'"></iframe>';
		Object.defineProperty(window, "conveyorFrame", {get: () => frames[0].conveyorFrame})`)
	eventually(t, "the game to load", func() bool {
		return evaluate[bool](b, `Boolean(frames[0].document.querySelector("#cover[hidden]"))`)
	})
	entries := evaluate[int](b, "history.length")
	b.awaitFrames()
	b.keys("F11 ArrowDown Enter")
	b.awaitWords("Start")
	b.keys("Enter Space")
	wantEventually(t, "pieces saved", b.piecesInPlay, 1)
	want(t, "entries in the outer page's history", evaluate[int](b, "history.length"), entries)
}

func TestBrowserImportsADroppedFileThatIsNotOnDisk(t *testing.T) {
	onlyWithQuirks(t)
	const drop = `
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(["codes: 8D73 F9BF"], "attached.blocks"));
		const event = new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true});
		document.querySelector("canvas").dispatchEvent(event)`
	b := openGame(t, "")
	b.run(drop)
	b.click("keep")
	wantEventually(t, "the chosen pack", b.chosenPackTitle, "attached")
	want(t, "blocks", len(b.folder().chosenPack().Entries), 2)
	want(t, "the warning", b.warning(), "")

	b.run(`Blob.prototype.arrayBuffer = () => Promise.reject(new DOMException("gone", "NotFoundError"))`)
	b.run(drop)
	b.awaitWarning("Could not open attached.blocks")
}

// holdTicks lets a test stop the game between two frames, as a browser does when it hides the page.
const holdTicks = `
	const askForFrame = requestAnimationFrame.bind(window);
	window.requestAnimationFrame = (draw) => askForFrame((time) => { if (!window.stopped) draw(time) })`

// pressAndStop presses a key, and lets the game have no frame after the one that sees it.
func (b *tab) pressAndStop(code string) {
	b.run(fmt.Sprintf(`
		for (const type of ["keydown", "keyup"]) {
			document.querySelector("canvas").dispatchEvent(new KeyboardEvent(type, {code: %q, key: "Unidentified"}));
		}
		await new Promise((resolve) => conveyorPage.onPoll(resolve));
		window.stopped = true`, code))
}

func TestBrowserSavesTheLastMoveOnAReload(t *testing.T) {
	b := openGame(t, holdTicks)
	b.startTetris()
	b.pressAndStop("Space")
	b.load("")
	want(t, "pieces after the reload", b.piecesInPlay(), 1)
}

func TestBrowserSavesTheEditorsLastChangeWhenHidden(t *testing.T) {
	onlyWithQuirks(t)
	b := openGame(t, holdTicks)
	b.click("editor")
	b.pressAndStop("Space")
	// Storage is read before anything else can run, since a hidden page may get no more time at all.
	const hide = `
		Object.defineProperty(document, "visibilityState", {value: "hidden"});
		document.dispatchEvent(new Event("visibilitychange"));
		Object.assign({}, localStorage)`
	folder := folderOf(t, evaluate[map[string]string](b, hide))
	want(t, "there is a draft", folder.hasDraftOf("starter"), true)
}

func TestBrowserAsksOnceToKeepItsStorage(t *testing.T) {
	onlyWithQuirks(t)
	const spy = `window.asked = 0; navigator.storage.persist = async () => { asked++; throw new Error("no") }`
	b := openGame(t, spy)
	requests := func() int { return evaluate[int](b, "asked") }
	b.startTetris()
	want(t, "requests before the first pause", requests(), 0)
	b.keys("Escape")
	wantEventually(t, "requests after it", requests, 1)
	b.click("resume")
	b.keys("Escape")
	b.awaitWords("Paused")
	b.awaitPolls(10)
	want(t, "requests after the second pause", requests(), 1)

	// The game also goes on in a browser that cannot be asked.
	b.load("")
	b.run("delete Navigator.prototype.storage")
	b.click("continue")
	b.click("resume")
	b.awaitPolls(10)
}

func TestBrowserShowsWhatAnotherTabSaves(t *testing.T) {
	b := openGame(t, "")
	firstButton := b.awaitWords("Conveyor")
	hasFirstTheme := func() bool { return isLit(b.picture(), firstButton) }
	want(t, "the first theme is showing", hasFirstTheme(), true)
	// A second document of the same site stands for the other tab. The browser tells of its writes alike.
	b.run(`
		const other = document.createElement("iframe");
		other.hidden = true;
		document.body.appendChild(other);
		const key = "` + ownPrefix + `settings.toml";
		other.contentWindow.localStorage.setItem(key, 'format = 1\n[look]\ntheme = "retro"\n')`)
	wantEventually(t, "the first theme is showing", hasFirstTheme, false)
}
