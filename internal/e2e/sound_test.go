//go:build linux

package e2e

import (
	"context"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// openPlainHTTPTab gives the test's own server a made-up name, so that the
// browser trusts it as little as a computer on the same network.
func openPlainHTTPTab(t *testing.T) *tab {
	t.Helper()
	need(t, "chromium")
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath("chromium"),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP conveyor.test 127.0.0.1, MAP * ~NOTFOUND"),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	host := serveSite(t)
	host.URL = strings.Replace(host.URL, "127.0.0.1", "conveyor.test", 1)
	allocator, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stopBrowser)
	ctx, closeTab := chromedp.NewContext(allocator)
	t.Cleanup(closeTab)
	return (&tab{t: t, ctx: ctx, site: host}).do(chromedp.EmulateViewport(1280, 720))
}

// onEachPage runs a script before the page's own, from the next load on.
func (b *tab) onEachPage(script string) *tab {
	params := page.AddScriptToEvaluateOnNewDocumentParams{Source: script}
	must(chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, params))
	return b
}

// waitFor waits until a script is true, and fails at once if the game stops first.
func (b *tab) waitFor(what, script string, meanwhile func()) {
	b.t.Helper()
	eventually(b.t, what, func() bool {
		meanwhile()
		if got := b.outcome(); got != "started" {
			b.t.Fatalf("waiting for %s: got %q, want the game to go on", what, got)
		}
		return evaluate[bool](b, "Boolean("+script+")")
	})
}

// pressDown moves through a menu, which makes a sound.
func (b *tab) pressDown() { b.keys("ArrowDown") }

func TestSoundPlaysOnAPlainHTTPHost(t *testing.T) {
	b := openPlainHTTPTab(t).onEachPage(`{
		const copy = AudioBuffer.prototype.copyToChannel;
		AudioBuffer.prototype.copyToChannel = function (samples, ...rest) {
			if (samples.some((sample) => sample !== 0)) window.heard = true;
			copy.call(this, samples, ...rest);
		};
	}`)
	b.visit()
	want(t, "the browser trusts the host", evaluate[bool](b, "isSecureContext"), false)
	b.waitFor("a sound", "window.heard", b.pressDown)
}

func TestGameOutlivesFaultsInSound(t *testing.T) {
	const refuse = `function () { window.faulted = true; throw new DOMException("no", "NotSupportedError") }`
	faults := map[string]string{
		"no AudioContext":            "delete window.AudioContext; window.faulted = true",
		"AudioContext throws":        "window.AudioContext = " + refuse,
		"the worklet cannot be made": "window.AudioWorkletNode = " + refuse,
		"no way to play": "delete BaseAudioContext.prototype.audioWorklet;" +
			"BaseAudioContext.prototype.createScriptProcessor = " + refuse,
	}
	for name, script := range faults {
		t.Run(name, func(t *testing.T) {
			b := openTab(t, script)
			b.visit()
			b.waitFor("the fault", "window.faulted", func() {})
			want(t, "after the fault", b.keys("ArrowDown ArrowUp").outcome(), "started")
			want(t, "the menu shows", showsMenu(b.picture()), true)
		})
	}
}

func TestSoundResumesAfterTheBrowserSuspendsIt(t *testing.T) {
	b := openTab(t, `window.AudioContext = class extends AudioContext {
		constructor(options) { super(options); window.sound = this }
	}`).load("")
	const running = `window.sound && sound.state === "running" && sound.currentTime > 0.5`
	b.waitFor("the sound to start", running, b.pressDown)
	b.pressDown()
	want(t, "the state", evaluate[string](b, "sound.suspend().then(() => sound.state)"), "suspended")
	b.waitFor("the sound to resume", running, b.pressDown)
}

// countDelays notes, for each key pressed in silence, how many samples went to the device before its sound did.
const countDelays = `{
	window.delays = [];
	window.silentBuffers = 0;
	let waited = null;
	addEventListener("keydown", () => { waited = 0; silentBuffers = 0 }, true);
	const post = MessagePort.prototype.postMessage;
	MessagePort.prototype.postMessage = function (samples, ...rest) {
		if (samples instanceof Float32Array) {
			const first = samples.findIndex((sample) => sample !== 0);
			silentBuffers = first < 0 ? silentBuffers + 1 : 0;
			if (waited !== null && first < 0) {
				waited += samples.length;
			} else if (waited !== null) {
				delays.push(waited + first);
				waited = null;
			}
		}
		post.call(this, samples, ...rest);
	};
}`

// This counts samples, not time. A busy machine can only add to a delay, so the least one is judged.
func TestSoundIsOnlyOneBufferLate(t *testing.T) {
	const oneBuffer, tries, mostTries = 2048 + 16, 9, 40
	b := openTab(t, countDelays).load("")
	b.waitFor("a first sound", "delays.length > 0", b.pressDown)
	var delays []int
	for len(delays) < tries || slices.Min(delays) > oneBuffer && len(delays) < mostTries {
		b.waitFor("silence", "silentBuffers > 5", func() {})
		evaluate[int](b, "delays.length = 0")
		b.pressDown()
		b.waitFor("the key's sound", "delays.length > 0", func() {})
		delays = append(delays, evaluate[int](b, "delays[0]"))
	}
	slices.Sort(delays)
	t.Logf("samples sent to the device between a key and its sound: %d", delays)
	if delays[0] > oneBuffer {
		t.Errorf("the least delay: got %d samples, want at most %d", delays[0], oneBuffer)
	}
}
