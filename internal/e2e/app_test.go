//go:build linux

package e2e

import (
	"context"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/inspector"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// These tests are of the site as an app on a phone.

func TestBrowserCanInstallTheSite(t *testing.T) {
	onlyWithQuirks(t)
	b := openGame(t, `window.open = (address) => window.opened = address`)
	for _, fault := range must(chromedp.Call(b.ctx, page.GetInstallabilityErrors, cdp.Empty{})).InstallabilityErrors {
		t.Errorf("got the fault %q, want a site that can be installed", fault.ErrorID)
	}
	want(t, "the app's id", must(chromedp.Call(b.ctx, page.GetAppID, cdp.Empty{})).AppID, b.site.address())
	b.run(`
		const manifest = await (await fetch("manifest.json")).json();
		const apple = document.querySelector("[rel=apple-touch-icon]").href;
		const preview = document.querySelector("[property='og:image']").content;
		for (const picture of [apple, preview, ...manifest.icons.map((icon) => icon.src)]) {
			await createImageBitmap(await (await fetch(picture)).blob());
		}`)

	b.click("settings")
	b.click("licences")
	b.awaitScript("window.opened")
	wantWithin(t, "the licences", evaluate[string](b, "fetch(opened).then((r) => r.text())"), "hajimehoshi/ebiten")
}

// A phone hides a page and freezes it, and later ends its process without a word to it.
func TestBrowserContinuesAfterAPhoneDiscardsTheTab(t *testing.T) {
	onlyWithQuirks(t)
	b := openGameOnPhone(t, holdTicks)
	b.tapAt(corner)
	b.tap("tetris")
	b.tap("start")
	b.tapWords("Drop")
	wantEventually(t, "pieces saved", b.piecesInPlay, 1)
	// No tick follows this move, so only the hiding can save it.
	b.pressAndStop("Space")

	must(chromedp.Call(b.ctx, page.SetWebLifecycleState, page.SetWebLifecycleStateParams{State: "frozen"}))
	eventually(t, "the first tab to be hidden", func() bool { return evaluate[bool](b, "document.hidden") })
	b.crash()

	later := b.secondTab()
	later.load("")
	want(t, "pieces after the discard", later.piecesInPlay(), 2)
	later.click("continue")
	later.click("resume")
	wantEventually(t, "the game goes on", func() bool {
		later.keys("Space")
		return later.piecesInPlay() > 2
	}, true)
	want(t, "complaints", later.folder().complaints(), "")
}

// crash ends the page's process, so that it gets no event.
func (b *tab) crash() {
	ctx, stop := context.WithTimeout(b.ctx, patience)
	defer stop()
	check(b.t, "listening", chromedp.Listen(ctx, func(event any) {
		if _, ok := event.(*inspector.EventTargetCrashed); ok {
			stop()
		}
	}))
	// A page that has crashed cannot answer, so this always ends in an error.
	_, _ = chromedp.Call(ctx, page.Crash, cdp.Empty{})
	<-ctx.Done()
	want(b.t, "what ended the wait for the crash", ctx.Err(), context.Canceled)
}
