//go:build linux

package e2e

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/conveyor/conveyor/internal/store"
)

func buildSite(version string) (string, error) {
	out := filepath.Join(scratch, "site-"+version)
	err := goTool(nil, "run", "./internal/dist", "-only", "web", "-version", version, "-out", out)
	return filepath.Join(out, "web"), err
}

var builtSite = sync.OnceValues(func() (string, error) { return buildSite("1") })

// A site is a plain file host on loopback that compresses nothing and lets nothing be cached.
type site struct {
	*httptest.Server
	folder atomic.Value
	sent   atomic.Int64
}

func serveSite(t *testing.T) *site {
	s := &site{}
	s.folder.Store(must(builtSite()))
	serve := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		path := filepath.Join(s.folder.Load().(string), filepath.Clean("/"+r.URL.Path))
		if r.URL.Path == "/" {
			path = filepath.Join(path, "index.html")
		}
		data, err := os.ReadFile(path)
		if err != nil {
			http.NotFound(w, r)
			return
		}
		s.sent.Add(int64(len(data)))
		w.Header().Set("Cache-Control", "no-store")
		http.ServeContent(w, r, path, must(os.Stat(path)).ModTime(), bytes.NewReader(data))
	})
	s.Server = httptest.NewServer(http.StripPrefix("/games/conveyor", serve))
	t.Cleanup(s.Close)
	return s
}

func (s *site) address() string { return s.URL + "/games/conveyor/" }

// A tab is the site in a Chromium of its own.
type tab struct {
	t    *testing.T
	ctx  context.Context
	site *site
}

// openTab starts the browser. A script, if given, runs on each page before the page's own.
func openTab(t *testing.T, script string) *tab {
	t.Helper()
	need(t, "chromium")
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath("chromium"),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	b := &tab{t: t, site: serveSite(t)}
	allocator, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(allocator)
	b.ctx = ctx
	t.Cleanup(func() {
		closeTab()
		stopBrowser()
	})
	want(t, "listening", chromedp.Listen(ctx, func(event any) {
		e, ok := event.(*network.EventRequestWillBeSent)
		if ok && !strings.HasPrefix(strings.TrimPrefix(e.Request.URL, "blob:"), b.site.URL) {
			t.Errorf("the page asked another site for %s", e.Request.URL)
		}
	}), nil)
	first := page.AddScriptToEvaluateOnNewDocumentParams{Source: script + ";"}
	must(chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, first))
	return b.do(chromedp.EmulateViewport(1280, 720))
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) *tab {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, actions...); err != nil {
		b.t.Fatal(err)
	}
	return b
}

func evaluate[T any](b *tab, script string) T {
	return must(chromedp.Run(b.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise)))
}

// frames waits until the game has had time to see what was just done.
func (b *tab) frames() *tab {
	return b.run("for (let i = 0; i < 4; i++) await new Promise(requestAnimationFrame)")
}

// run runs some statements in the page, which may use await.
func (b *tab) run(statements string) *tab {
	evaluate[bool](b, "(async () => {"+statements+"; return true })()")
	return b
}

// ticks waits for the game to run on, and ends the test if it has stopped.
func (b *tab) ticks(count int) *tab {
	b.t.Helper()
	const wait = `new Promise((resolve) => {
		let left = %d;
		conveyorPage.onPoll(() => { if (--left === 0) resolve("") });
		const look = () => {
			if (!document.getElementById("cover").hidden) resolve(document.body.innerText);
			if (left > 0) setTimeout(look, 100);
		};
		look();
	})`
	if message := evaluate[string](b, fmt.Sprintf(wait, count)); message != "" {
		b.t.Fatalf("the game is not running, and the page says %q", message)
	}
	return b
}

func (b *tab) load(link string) *tab {
	return b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(b.site.address()+link)).loaded()
}

func (b *tab) loaded() *tab {
	eventually(b.t, "the game to load", func() bool {
		return evaluate[bool](b, `document.getElementById("cover").hidden`)
	})
	return b.frames()
}

// startTetris starts a game from the main menu, and waits for its first save.
func (b *tab) startTetris() *tab {
	before := saved(b.folder()).Unfinished()
	if before != nil {
		b.keys("ArrowDown")
	}
	b.keys("ArrowDown Enter Enter")
	eventually(b.t, "the game to start", func() bool {
		game := saved(b.folder()).Unfinished()
		return game != nil && (before == nil || game.ID != before.ID)
	})
	return b
}

func (b *tab) showsWell() bool {
	return extent(b.picture(), image.Rect(480, 300, 800, 600), holeColor).Dx() > 300
}

func (b *tab) keys(names string) *tab {
	for name := range strings.FieldsSeq(names) {
		var held []string
		for code := range strings.SplitSeq(name, "+") {
			held = append(held, code)
			b.key(input.DispatchKeyEventTypeKeyDown, code)
		}
		for _, code := range held {
			b.key(input.DispatchKeyEventTypeKeyUp, code)
		}
		b.frames()
	}
	return b
}

func (b *tab) key(kind input.DispatchKeyEventType, code string) {
	key := code
	if letter, ok := strings.CutPrefix(code, "Key"); ok {
		key = strings.ToLower(letter)
	}
	must(chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: code, Key: key}))
}

func (b *tab) mouse(kind input.DispatchMouseEventType, at image.Point) *tab {
	event := chromedp.MouseEvent(kind, float64(at.X), float64(at.Y), chromedp.ButtonLeft, chromedp.ClickCount(1))
	return b.do(event).frames()
}

func (b *tab) click(x, y int) *tab {
	at := image.Pt(x, y)
	return b.mouse(chromedp.MouseMoved, at).mouse(chromedp.MousePressed, at).mouse(chromedp.MouseReleased, at)
}

// tap is quicker than a frame, as a real one can be.
func (b *tab) tap(x, y float64) *tab { return b.do(chromedp.TapXY(x, y)).frames() }

func (b *tab) picture() image.Image {
	return must(png.Decode(bytes.NewReader(must(chromedp.Run(b.ctx, chromedp.CaptureScreenshot())))))
}

// warns reports whether a notice with a red edge is showing.
func (b *tab) warns() bool {
	return extent(b.picture(), image.Rect(300, 700, 980, 715), badColor).Dx() > 200
}

// folder copies the page's local storage to a data folder, which must read the same.
func (b *tab) folder() string {
	return b.folderOf(evaluate[map[string]string](b, `Object.assign({}, localStorage)`))
}

func (b *tab) folderOf(storage map[string]string) string {
	folder := b.t.TempDir()
	for key, text := range storage {
		want(b.t, "copying", store.Open(folder).Write(strings.TrimPrefix(key, "conveyor/"), []byte(text)), nil)
	}
	return folder
}
