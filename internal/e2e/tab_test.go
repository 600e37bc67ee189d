//go:build linux

package e2e

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// A tab is the site in a Chromium of its own.
type tab struct {
	screen
	ctx  context.Context
	site *site
}

// untrustedHost is a made-up name for the test's own server. The browser can look up no other.
const untrustedHost = "conveyor.test"

// openTab starts the browser on an empty page. A script, if given, runs on each page before the page's own.
func openTab(t *testing.T, script string) *tab {
	t.Helper()
	need(t, "chromium")
	return openTabFor(t, serveSite(t), script)
}

func openTabFor(t *testing.T, host *site, script string) *tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath("chromium"),
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP "+untrustedHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	allocator, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stopBrowser)
	ctx, closeTab := chromedp.NewContext(allocator)
	t.Cleanup(closeTab)
	b := &tab{ctx: ctx, site: host}
	b.screen = newScreen(t, b.latestFrame, b.screenshot)
	check(t, "listening", chromedp.Listen(ctx, b.forbidOtherSites))
	first := page.AddScriptToEvaluateOnNewDocumentParams{Source: script + ";"}
	must(chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, first))
	b.do(chromedp.EmulateViewport(int64(desktopSize.X), int64(desktopSize.Y)))
	return b
}

// openGame is openTab, and then loads the game.
func openGame(t *testing.T, script string) *tab {
	t.Helper()
	b := openTab(t, script)
	b.load("")
	return b
}

// openGameOnPhone is openGame on an upright touchscreen with two pixels to each of the page's.
func openGameOnPhone(t *testing.T, script string) *tab {
	t.Helper()
	b := openTab(t, script)
	b.do(chromedp.EmulateViewport(int64(phoneSize.X), int64(phoneSize.Y),
		chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateScale(2)))
	b.load("")
	return b
}

func (b *tab) forbidOtherSites(event any) {
	request, ok := event.(*network.EventRequestWillBeSent)
	if !ok {
		return
	}
	address := strings.TrimPrefix(request.Request.URL, "blob:")
	if !strings.HasPrefix(address, b.site.URL) {
		b.t.Errorf("the page asked another site for %s", address)
	}
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	check(b.t, "driving the browser", chromedp.Do(b.ctx, actions...))
}

// evaluate returns the value of a script in the page, or what that value promises.
func evaluate[T any](b *tab, script string) T {
	return must(chromedp.Run(b.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise)))
}

// run runs some statements in the page, which may use await.
func (b *tab) run(statements string) {
	evaluate[bool](b, "(async () => {"+statements+"; return true })()")
}

// awaitScript waits until a script is true, and fails at once if the game stops first.
func (b *tab) awaitScript(script string) {
	b.t.Helper()
	eventually(b.t, script, func() bool { return b.isTrueInPlay(script) })
}

func (b *tab) isTrueInPlay(script string) bool {
	b.t.Helper()
	if got := b.outcome(); got != started {
		b.t.Fatalf("waiting for %s: got %q, want the game to go on", script, got)
	}
	return evaluate[bool](b, "Boolean("+script+")")
}

func (b *tab) latestFrame() frame {
	return parseFrame(evaluate[string](b, `window.conveyorFrame || ""`))
}

func (b *tab) screenshot() image.Image {
	data := must(chromedp.Run(b.ctx, chromedp.CaptureScreenshot()))
	return must(png.Decode(bytes.NewReader(data)))
}

// pageText is what the page itself says, outside the game's canvas.
func (b *tab) pageText() string { return evaluate[string](b, "document.body.innerText") }

func (b *tab) canvasWidth() int64 {
	return evaluate[int64](b, `document.querySelector("canvas").width`)
}

// awaitFrames waits until the game has had time to see what was just done.
func (b *tab) awaitFrames() {
	b.run("for (let i = 0; i < 4; i++) await new Promise(requestAnimationFrame)")
}

// awaitPolls waits for the game to ask the page for news, which it does once a tick. If the game has
// stopped, it ends the test.
func (b *tab) awaitPolls(count int) {
	b.t.Helper()
	const wait = `new Promise((resolve) => {
		let left = %d;
		conveyorPage.onPoll(() => {
			left--;
			if (left === 0) resolve("");
		});
		const look = () => {
			if (!document.getElementById("cover").hidden) resolve(document.body.innerText);
			if (left > 0) setTimeout(look, 100);
		};
		look();
	})`
	if message := evaluate[string](b, fmt.Sprintf(wait, count)); message != "" {
		b.t.Fatalf("the game is not running, and the page says %q", message)
	}
}

// started is the outcome of a page whose game is running.
const started = "started"

// outcome waits until the page has started the game, or has said why it cannot.
func (b *tab) outcome() (said string) {
	b.t.Helper()
	const look = `(() => {
		if (document.getElementById("cover").hidden) return "` + started + `";
		const stillLoading = !document.getElementById("bar").hidden;
		return stillLoading ? "" : document.getElementById("status").textContent;
	})()`
	eventually(b.t, "the page to start the game or to give up", func() bool {
		said = evaluate[string](b, look)
		return said != ""
	})
	return said
}

// navigate opens the site afresh, with a link such as "#blocks=8D73" or with none.
func (b *tab) navigate(link string) {
	b.t.Helper()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(b.site.address()+link))
}

// visit opens the site and returns its outcome.
func (b *tab) visit() string {
	b.t.Helper()
	b.navigate("")
	return b.outcome()
}

// load opens the site, and ends the test unless the game starts.
func (b *tab) load(link string) {
	b.t.Helper()
	b.navigate(link)
	b.awaitGame()
}

func (b *tab) reload() {
	b.t.Helper()
	b.do(chromedp.Reload())
	b.awaitGame()
}

func (b *tab) awaitGame() {
	b.t.Helper()
	if got := b.outcome(); got != started {
		b.t.Fatalf("got %q, want the game to start", got)
	}
	b.awaitFrames()
}

// startTetris starts a game from the main menu, and waits for its first save.
func (b *tab) startTetris() {
	b.t.Helper()
	earlier := b.folder().keyInPlay("id")
	b.click("tetris")
	b.click("start")
	eventually(b.t, "the game's first save", func() bool {
		id := b.folder().keyInPlay("id")
		return id != "" && id != earlier
	})
}

// keys presses and releases some keys in turn, by their codes in the DOM. Codes joined by + go down together.
func (b *tab) keys(names string) {
	for name := range strings.FieldsSeq(names) {
		codes := strings.Split(name, "+")
		for _, code := range codes {
			b.keyDown(code)
		}
		for _, code := range codes {
			b.keyUp(code)
		}
		b.awaitFrames()
	}
}

func (b *tab) keyDown(code string) { b.sendKey(input.DispatchKeyEventTypeKeyDown, code) }
func (b *tab) keyUp(code string)   { b.sendKey(input.DispatchKeyEventTypeKeyUp, code) }

func (b *tab) sendKey(kind input.DispatchKeyEventType, code string) {
	key := code
	if letter, ok := strings.CutPrefix(code, "Key"); ok {
		key = strings.ToLower(letter)
	}
	must(chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: code, Key: key}))
}

func (b *tab) mouse(kind input.DispatchMouseEventType, at image.Point) {
	b.do(chromedp.MouseEvent(kind, float64(at.X), float64(at.Y), chromedp.ButtonLeft, chromedp.ClickCount(1)))
	b.awaitFrames()
}

func (b *tab) clickAt(at image.Point) {
	b.mouse(chromedp.MousePressed, at)
	b.mouse(chromedp.MouseReleased, at)
}

func (b *tab) click(id string) {
	b.t.Helper()
	b.clickAt(middle(b.awaitSpot(id)))
}

// tapAt is quicker than a frame, as a real tap can be.
func (b *tab) tapAt(at image.Point) {
	b.do(chromedp.TapXY(float64(at.X), float64(at.Y)))
	b.awaitFrames()
}

func (b *tab) tap(id string) {
	b.t.Helper()
	b.tapAt(middle(b.awaitSpot(id)))
}

// tapWords is for the buttons that a game draws for fingers, which are not widgets and have no ids.
func (b *tab) tapWords(words string) {
	b.t.Helper()
	b.tapAt(middle(b.awaitWords(words)))
}

// allowDownloads returns the new folder that downloads go to from now on.
func (b *tab) allowDownloads() string {
	folder := b.t.TempDir()
	allow := browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder}
	must(chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, allow))
	return folder
}

// The keys of the site's saves start with ownPrefix, unless it has found those of the first release.
const (
	ownPrefix      = "conveyor " + sitePath + "/ "
	releasedPrefix = "conveyor/"
)

// folder copies the page's local storage to a data folder, which must read the same.
func (b *tab) folder() dataFolder {
	return folderOf(b.t, evaluate[map[string]string](b, `Object.assign({}, localStorage)`))
}

func folderOf(t *testing.T, storage map[string]string) dataFolder {
	folder := newFolder(t)
	for key, text := range storage {
		for _, prefix := range []string{releasedPrefix, ownPrefix} {
			if name, _ := strings.CutPrefix(key, prefix); name != key && name != "" {
				folder.write(name, text)
			}
		}
	}
	return folder
}

func (b *tab) piecesInPlay() int { return b.folder().piecesInPlay() }

func (b *tab) chosenPackTitle() string { return b.folder().chosenPack().Title }
