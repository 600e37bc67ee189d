//go:build linux

package e2e

import (
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/conveyor/conveyor/internal/codes"
)

// withoutWebGL is a script that makes the browser too poor for the game.
const withoutWebGL = "HTMLCanvasElement.prototype.getContext = () => null"

func TestBrowserPlaysAndRemembers(t *testing.T) {
	b := openGame(t, "")
	want(t, "the menu shows", b.showsMenu(), true)
	b.click("editor")
	b.keys("Space ControlLeft+KeyS Escape")
	b.click("tetris")
	b.click("start")
	b.keys("ArrowLeft KeyX")
	wantEventually(t, "score tables after a lost game", func() int {
		b.keys("Space")
		return len(b.folder().scoreTables())
	}, 1)

	b.load("#blocks=" + slotCode)
	bar := middle(b.awaitSpot("bin/bar"))
	b.mouse(chromedp.MouseMoved, bar)
	b.mouse(chromedp.MousePressed, bar)
	b.keys("KeyR")
	slot := b.aimAtSlot()
	b.mouse(chromedp.MouseMoved, slot)
	b.mouse(chromedp.MouseReleased, slot)
	b.keyDown("Space")
	wantEventually(t, "the saved points", func() string { return b.folder().pointsInPlay() }, "[1]")

	b.load("")
	b.click("continue")
	b.click("end")
	folder := b.folder()
	want(t, "games of Conveyor ended", folder.gamesFinished("conveyor"), 1)
	// Stopping costs more than the one point, so only Tetris has a table.
	want(t, "score tables", len(folder.scoreTables()), 1)
	want(t, "the edited block", folder.firstBlock(), "0FFF")
	replays := folder.list("replays/*")
	want(t, "replays", len(replays), 2)
	// The desktop's program must agree with the browser's about each game.
	for _, name := range replays {
		checkReplay(t, folder.read(name))
	}
}

func TestBrowserOnAPhone(t *testing.T) {
	b := openGameOnPhone(t, "")
	want(t, "pixels across", b.canvasWidth(), int64(2*phoneSize.X))
	b.tapAt(corner)
	b.tap("tetris")
	b.tap("start")
	// A tap on the left third of the game moves the piece.
	b.tapAt(image.Pt(phoneSize.X/10, phoneSize.Y/2))
	b.tapWords("Turn right")
	b.tapWords("Drop")
	wantEventually(t, "pieces saved", b.piecesInPlay, 1)
	buttons := slices.Concat(b.folder().inputInPlay()...)
	want(t, "the taps' buttons", strings.Join(buttons, " "), "left cw hard")

	width, height := phoneSize.Y, phoneSize.X
	b.do(chromedp.EmulateViewport(int64(width), int64(height),
		chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateLandscape))
	wantEventually(t, "the game's width on its side", func() int { return int(b.frame().Window.W) }, width)
	b.tapWords("Drop")
	wantEventually(t, "pieces saved on its side", b.piecesInPlay, 2)
}

func TestBrowserOfflineAndThenANewVersion(t *testing.T) {
	// Without DecompressionStream, as in the oldest browsers that can run the game.
	b := openGame(t, "delete window.DecompressionStream")
	b.run("await navigator.serviceWorker.ready")
	t.Logf("the first visit fetched %d bytes", b.site.bytesSent.Load())
	wantAtMost(t, "bytes fetched by the first visit", b.site.bytesSent.Load(), 5_500_000)
	first := b.version()
	// The released site will not say where its words are.
	firstButton := b.awaitWords("Conveyor")

	b.site.serve(releasedSite())
	b.load("")
	second := b.version()
	if second == first {
		t.Errorf("got version %s again, want a new one", second)
	}
	want(t, "frames that the released site told of", b.frame().Number, 0)
	wantEventually(t, "the caches", b.cacheNames, "conveyor "+sitePath+"/ "+second)

	b.site.Close()
	b.load("")
	want(t, "the menu shows offline", isLit(b.picture(), firstButton), true)
	want(t, "the version offline", b.version(), second)
}

// dropFile drags a file from the disk to the middle of the page.
func (b *tab) dropFile(path string) {
	const copying = 1
	dragged := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: copying}
	at := desktopSize.Div(2)
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		event := input.DispatchDragEventParams{Type: kind, X: float64(at.X), Y: float64(at.Y), Data: dragged}
		must(chromedp.Call(b.ctx, input.DispatchDragEvent, event))
	}
}

func TestBrowserFilesAndLinks(t *testing.T) {
	const spyOnClipboard = `window.copied = ""; navigator.clipboard.writeText = async (text) => { copied = text };`
	b := openTab(t, spyOnSound+spyOnClipboard)
	b.load("#blocks=8D7")
	b.awaitWarning("This link is broken")
	want(t, "the menu shows under the warning", b.showsMenu(), true)

	pack := filepath.Join(t.TempDir(), "picked.blocks")
	writeFile(t, pack, []byte("codes: 8D73 F9BF"))
	b.do(chromedp.SetUploadFiles("input[type=file]", []string{pack}))
	b.click("keep")
	wantEventually(t, "the chosen pack", b.chosenPackTitle, "picked")

	downloads := b.allowDownloads()
	awaitDownload := func(pattern string) {
		t.Helper()
		count := func() int { return len(must(filepath.Glob(filepath.Join(downloads, pattern)))) }
		wantEventually(t, "downloads named "+pattern, count, 1)
	}
	b.click("editor")
	b.click("packs")
	b.click("export")
	b.click("share")
	b.click("send")
	awaitDownload("picked.blocks")
	linked := func() string {
		link := evaluate[string](b, "copied")
		return codes.ShareCodes(codes.Recognize(link).Pack, ",")
	}
	wantEventually(t, "the blocks of the link", linked, "8D73,F9BF")
	wantEventually(t, "sound after a click", func() string { return evaluate[string](b, "sound.state") }, "running")

	b.dropFile(must(filepath.Abs("../replay/testdata/classic.replay")))
	b.awaitWords("Take over")
	b.click("export")
	awaitDownload("*-tetris-????.replay")
}

// fillStorage is a script that stores ever smaller pieces, until not one character more fits.
const fillStorage = `for (let size = 1 << 23, n = 0; size > 0; n++) {
	try { localStorage.setItem(n, "x".repeat(size)) } catch (full) { size >>= 1 }
}`

func TestBrowserWithFullOrBlockedStorage(t *testing.T) {
	need(t, "chromium")
	for name, script := range map[string]string{
		"full": fillStorage,
		"blocked": `Object.defineProperty(window, "localStorage", {
			get() { throw new DOMException("no", "SecurityError") },
		})`,
	} {
		t.Run(name, func(t *testing.T) {
			b := openGame(t, script)
			b.click("tetris")
			b.click("start")
			b.awaitWarning("Could not")
			want(t, "the game goes on", b.showsWell(), true)
		})
	}
}

func TestBrowserWithoutWebGL(t *testing.T) {
	b := openTab(t, withoutWebGL)
	b.navigate("")
	wantWithin(t, "the page", b.pageText(), "needs WebGL 2")
	wantAtMost(t, "bytes fetched, which should not include the game", b.site.bytesSent.Load(), 1_000_000)
}
