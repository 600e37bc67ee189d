//go:build linux

package e2e

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

func TestBrowserPlaysAndRemembers(t *testing.T) {
	b := openTab(t, "").load("")
	want(t, "the menu shows", showsMenu(b.picture()), true)
	b.keys("ArrowDown ArrowDown Enter Space ControlLeft+KeyS Escape ArrowUp Enter Enter ArrowLeft KeyX")
	eventually(t, "the game to be lost", func() bool {
		return len(saved(b.keys("Space").folder()).Scores.Get().Tables) == 1
	})

	b.load("#blocks=" + slotCode)
	var holes image.Point
	look := func() (ok bool) {
		holes, ok = holesIn(b.picture(), beltArea)
		return ok
	}
	eventually(t, "the linked block", look)
	b.mouse(chromedp.MouseMoved, barInBin).mouse(chromedp.MousePressed, barInBin).keys("KeyR")
	eventually(t, "the linked block", look)
	holes.X += 12
	b.mouse(chromedp.MouseMoved, holes).mouse(chromedp.MouseReleased, holes)
	b.key(input.DispatchKeyEventTypeKeyDown, "Space")
	eventually(t, "the point", func() bool { return fmt.Sprint(inPlay(b.folder()).Judged) == "[1]" })

	// After a reload, Enter is Continue; its pause screen then ends the game.
	folder := b.load("").keys("Enter ArrowUp Enter").folder()
	p := saved(folder)
	want(t, "scores", len(p.Scores.Get().Tables), 2)
	want(t, "the edited block", p.ChosenPack().Entries[0].Block.Code(), "0FFF")
	replays := must(filepath.Glob(filepath.Join(folder, "replays", "*")))
	want(t, "replays", len(replays), 2)
	for _, name := range replays {
		out, err := exec.Command(must(installed()), "replay", "check", name).CombinedOutput()
		want(t, "checking on the desktop: "+string(out), err, nil)
	}
}

func TestBrowserOnAPhone(t *testing.T) {
	phone := chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateScale(2))
	b := openTab(t, "").do(phone).load("")
	want(t, "pixels across", evaluate[int](b, `document.querySelector("canvas").width`), 780)
	b.tap(1, 1).tap(195, 369).tap(195, 90).tap(40, 300).tap(335, 745).tap(240, 808)
	eventually(t, "a piece", func() bool { return inPlay(b.folder()).Pieces == 1 })
	text := string(saved(b.folder()).Unfinished().Format())
	want(t, "the taps were seen", strings.Contains(text, " left\n") && strings.Contains(text, " cw\n"), true)

	b.do(chromedp.EmulateViewport(844, 390, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateLandscape))
	b.frames().tap(740, 350)
	eventually(t, "a piece dropped on its side", func() bool { return inPlay(b.folder()).Pieces == 2 })
}

func TestBrowserOfflineAndThenANewVersion(t *testing.T) {
	// Without DecompressionStream, as in the oldest browsers that can run the game.
	b := openTab(t, "delete window.DecompressionStream").load("")
	evaluate[bool](b, "navigator.serviceWorker.ready.then(() => true)")
	t.Logf("the first visit fetched %d bytes", b.site.sent.Load())
	want(t, "at most 5.5 MB", b.site.sent.Load() <= 5_500_000, true)

	const version = `document.querySelector("[data-version]").dataset.version`
	first := evaluate[string](b, version)
	b.site.folder.Store(must(buildSite("2")))
	second := evaluate[string](b.load(""), version)
	want(t, "a new version", second != first, true)
	eventually(t, "the old version to go", func() bool {
		return evaluate[string](b, "caches.keys().then(String)") == "conveyor /games/conveyor/ "+second
	})
	b.site.Close()
	want(t, "offline", showsMenu(b.load("").picture()) && evaluate[string](b, version) == second, true)
}

func TestBrowserFilesAndLinks(t *testing.T) {
	const spies = `window.copied = ""; navigator.clipboard.writeText = async (text) => { copied = text };
		const Real = AudioContext; window.AudioContext = function (options) { return window.sound = new Real(options) }`
	b, files := openTab(t, spies).load("#blocks=8D7"), t.TempDir()
	want(t, "a broken link gets a notice over the menu", b.warns() && showsMenu(b.picture()), true)

	pack := filepath.Join(files, "picked.blocks")
	want(t, "writing", os.WriteFile(pack, []byte("codes: 8D73 F9BF"), 0o600), nil)
	b.do(chromedp.SetUploadFiles("input[type=file]", []string{pack}))
	eventually(t, "the picked pack", func() bool { return saved(b.folder()).ChosenPack().Title == "picked" })
	allow := browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: filepath.Join(files, "in")}
	must(chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, allow))
	downloads := func(pattern string) func() bool {
		return func() bool { return len(must(filepath.Glob(filepath.Join(files, "in", pattern)))) == 1 }
	}
	// The editor's Packs, then Export and Copy link.
	b.click(300, 440).click(730, 50).click(735, 540).click(1075, 540)
	eventually(t, "the exported pack", downloads("picked.blocks"))
	want(t, "link", evaluate[string](b, "copied"), b.site.address()+"#blocks=8D73,F9BF")
	eventually(t, "sound after a click", func() bool { return evaluate[string](b, "sound.state") == "running" })

	recording := must(filepath.Abs("../replay/testdata/classic.replay"))
	dragged := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{recording}, DragOperationsMask: 1}
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		event := input.DispatchDragEventParams{Type: kind, X: 400, Y: 400, Data: dragged}
		must(chromedp.Call(b.ctx, input.DispatchDragEvent, event))
	}
	eventually(t, "the dropped replay to open and export", func() bool {
		b.click(1020, 682).do(chromedp.Sleep(time.Second))
		return downloads("*-tetris-????.replay")()
	})
}

func TestBrowserWithFullOrBlockedStorage(t *testing.T) {
	for name, script := range map[string]string{
		"full": `try { for (let size = 1 << 23, n = 0; size > 0; n++) {
			try { localStorage.setItem(n, "x".repeat(size)) } catch (e) { size >>= 1 }
		} } catch (e) {}`,
		"blocked": `Object.defineProperty(window, "localStorage", {
			get() { throw new DOMException("no", "SecurityError") },
		})`,
	} {
		t.Run(name, func(t *testing.T) {
			b := openTab(t, script).load("").keys("ArrowDown Enter Enter")
			eventually(t, "a notice", b.warns)
			want(t, "the game goes on", b.showsWell(), true)
		})
	}
}

func TestBrowserWithoutWebGL(t *testing.T) {
	b := openTab(t, "HTMLCanvasElement.prototype.getContext = () => null")
	b.do(chromedp.Navigate(b.site.address()))
	want(t, "explained", strings.Contains(evaluate[string](b, "document.body.innerText"), "needs WebGL 2"), true)
	want(t, "the game was fetched in vain", b.site.sent.Load() > 1e6, false)
}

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

func TestFirefox(t *testing.T) {
	need(t, "Xvfb", "xdotool", "firefox-esr")
	home := t.TempDir()
	want(t, "writing", os.WriteFile(filepath.Join(home, "user.js"), []byte(firefoxSettings), 0o600), nil)
	firefox := exec.Command("firefox-esr", "--no-remote", "--profile", home,
		"--width", "1280", "--height", "800", serveSite(t).address())
	firefox.Env = append(os.Environ(), "HOME="+home)
	w := &window{t: t, kill: background(t, firefox)}
	whole := image.Rect(0, 100, 1280, 900)
	var button image.Rectangle
	eventually(t, "the menu", func() bool {
		button = extent(screen(), image.Rect(400, 250, 500, 500), accentColor)
		return button.Dx() > 90 && button.Dy() > 50
	})
	w.do("mousemove 300 %d click 1", button.Max.Y+40)
	w.do("search --onlyvisible --class firefox windowfocus").keys("Return")
	eventually(t, "the well", func() bool { return extent(screen(), whole, holeColor).Dy() > 500 })
	eventually(t, "the game to be lost", func() bool {
		w.keys("space")
		return extent(screen(), whole, holeColor).Min.X < 300
	})
}

func TestLinuxArchivePlaysWhereItIsUnpacked(t *testing.T) {
	need(t, "Xvfb", "xdotool", "tar", "sha256sum")
	out, elsewhere, folder := t.TempDir(), t.TempDir(), t.TempDir()
	err := goTool(nil, "run", "./internal/dist", "-only", "linux/"+runtime.GOARCH, "-version", "9.9", "-out", out)
	want(t, "building", err, nil)
	stem := "conveyor_9.9_linux_" + runtime.GOARCH
	for _, command := range []*exec.Cmd{
		exec.Command("sha256sum", "-c", "checksums.txt"),
		exec.Command("tar", "-xzf", stem+".tar.gz", "-C", elsewhere),
	} {
		command.Dir = out
		want(t, command.Path, command.Run(), nil)
	}
	program := filepath.Join(elsewhere, stem, "conveyor")
	want(t, "version", string(must(exec.Command(program, "--version").Output())), "conveyor 9.9\n")
	licences := string(must(os.ReadFile(filepath.Join(elsewhere, stem, "THIRD_PARTY_LICENSES.txt"))))
	want(t, "the font's licence", strings.Contains(licences, "SIL OPEN FONT"), true)
	want(t, "Ebitengine's licence", strings.Contains(licences, "hajimehoshi/ebiten"), true)
	openProgram(t, exec.Command(program, "tetris", "--data-dir", folder)).keys("space")
	eventually(t, "a piece", func() bool { return inPlay(folder).Pieces == 1 })
}
