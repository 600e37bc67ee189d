//go:build linux

package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// history returns the addresses in the tab's history, and the index of the one that it is at.
func (b *tab) history() (addresses []string, index int) {
	history, err := chromedp.Call(b.ctx, page.GetNavigationHistory, cdp.Empty{})
	if err != nil {
		// There is no answer between one page and the next.
		return nil, -1
	}
	for _, entry := range history.Entries {
		addresses = append(addresses, entry.URL)
	}
	return addresses, int(history.CurrentIndex)
}

// awaitEntry waits for the page to settle at an entry of the history.
func (b *tab) awaitEntry(wanted int) {
	b.t.Helper()
	wantEventually(b.t, "the entry in the history", func() int {
		b.awaitPolls(2)
		_, index := b.history()
		return index
	}, wanted)
	b.awaitPolls(2)
}

// back goes back one entry, and waits for the game to hear of it.
func (b *tab) back() {
	b.t.Helper()
	b.run(`await new Promise((resolve) => {
		addEventListener("popstate", resolve, {once: true});
		history.back();
	})`)
	b.awaitPolls(3)
}

func (b *tab) wantBackToLeaveTheSite() {
	b.t.Helper()
	b.run("setTimeout(() => history.back())")
	wantEventually(b.t, "the address after Back", func() string {
		addresses, index := b.history()
		if index < 0 {
			return ""
		}
		return addresses[index]
	}, "about:blank")
}

func TestBrowserBackGoesBackAScreen(t *testing.T) {
	b := openGame(t, "")
	atFirst, menu := b.history()
	b.keys("Enter")
	b.awaitEntry(menu + 1)
	b.keys("Escape")
	b.awaitEntry(menu)
	b.keys("Enter")
	b.awaitEntry(menu + 1)
	b.back()
	b.awaitEntry(menu)
	want(t, "the menu is showing after Back from a page", b.showsMenu(), true)

	b.startTetris()
	b.awaitEntry(menu + 1)
	want(t, "the well is showing", b.showsWell(), true)
	// A browser's own Back button skips entries that were added without a key or a tap.
	b.run(`history.pushState = () => { window.pushed = true }`)
	b.back()
	b.awaitEntry(menu + 1)
	want(t, "the game is paused after one Back", b.says("Paused"), true)
	want(t, "the well is showing after one Back", b.showsWell(), false)
	b.back()
	b.awaitEntry(menu)
	want(t, "the menu is showing after two", b.showsMenu(), true)
	want(t, "Back added an entry", evaluate[bool](b, "Boolean(window.pushed)"), false)
	want(t, "the game that is kept", b.folder().inPlay().Game, "tetris")

	atLast, _ := b.history()
	want(t, "entries", len(atLast), len(atFirst)+1)
	b.wantBackToLeaveTheSite()
}

func TestBrowserBackLeavesTheMenuAfterAReload(t *testing.T) {
	onlyWithQuirks(t)
	b := openGame(t, "")
	_, menu := b.history()
	b.click("conveyor")
	b.awaitEntry(menu + 1)
	b.reload()
	b.wantBackToLeaveTheSite()
}

func TestBrowserKeepsALinkUntilTheGameHasIt(t *testing.T) {
	onlyWithQuirks(t)
	// The first try gets no further than the download.
	const stall = `if (location.protocol === "http:" && !sessionStorage.tried) {
		sessionStorage.tried = true;
		window.fetch = () => new Promise(() => {});
	}`
	b := openTab(t, stall)
	b.do(chromedp.Navigate(b.site.address() + "#blocks=" + slotCode))
	if link := evaluate[string](b, "location.hash"); link != "#blocks="+slotCode {
		t.Fatalf("while loading, the address ends in %q, want the link", link)
	}
	atFirst, menu := b.history()
	b.reload()
	b.awaitEntry(menu + 1)
	blocksInPlay := func() string { return b.folder().keyInPlay("pool") }
	wantEventually(t, "the linked block", blocksInPlay, slotCode)

	// Links that are opened in the same tab leave no pile behind them.
	for _, code := range []string{"8D73", "F9BF"} {
		b.run(`location.hash = "blocks=` + code + `"`)
		wantEventually(t, "the next linked block", blocksInPlay, code)
		b.awaitEntry(menu + 1)
	}
	atLast, _ := b.history()
	want(t, "entries", len(atLast), len(atFirst)+2)
	for _, address := range atLast {
		want(t, address+" holds a link", strings.Contains(address, "#"), false)
	}
}
