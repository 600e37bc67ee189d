//go:build linux

package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// place returns the address that the tab is at, its number in the history, and how many entries there are.
func (b *tab) place() (address string, index, entries int) {
	history, err := chromedp.Call(b.ctx, page.GetNavigationHistory, cdp.Empty{})
	if err != nil {
		// There is no answer between one page and the next.
		return "", -1, 0
	}
	return history.Entries[history.CurrentIndex].URL, int(history.CurrentIndex), len(history.Entries)
}

// settlesAt waits for the page to reach an entry of the history.
func (b *tab) settlesAt(wanted int) *tab {
	b.t.Helper()
	eventually(b.t, "the history to settle", func() bool {
		_, index, _ := b.ticks(2).place()
		return index == wanted
	})
	return b.ticks(2)
}

// back goes back one entry, and waits for the game to hear of it.
func (b *tab) back() *tab {
	b.t.Helper()
	return b.run(`await new Promise((resolve) => {
		addEventListener("popstate", resolve, {once: true});
		history.back();
	})`).ticks(3)
}

func (b *tab) backLeavesTheSite() {
	b.t.Helper()
	b.run("setTimeout(() => history.back())")
	eventually(b.t, "the page before the site", func() bool {
		address, _, _ := b.place()
		return address == "about:blank"
	})
}

func TestBrowserBackGoesBackAScreen(t *testing.T) {
	b := openTab(t, "").load("")
	_, menu, entries := b.place()
	b.keys("Enter").settlesAt(menu + 1).keys("Escape").settlesAt(menu)
	b.keys("Enter").settlesAt(menu + 1).back().settlesAt(menu)
	want(t, "the menu is showing after Back from a page", showsMenu(b.picture()), true)

	b.startTetris().settlesAt(menu + 1)
	want(t, "the well is showing", b.showsWell(), true)
	// A browser's own Back button skips entries that were added without a key or a tap.
	b.run(`history.pushState = () => { window.pushed = true }`)
	b.back().settlesAt(menu + 1)
	want(t, "the well is showing after one Back", b.showsWell(), false)
	want(t, "the menu is showing after one Back", showsMenu(b.picture()), false)
	b.back().settlesAt(menu)
	want(t, "the menu is showing after two", showsMenu(b.picture()), true)
	want(t, "Back added an entry", evaluate[bool](b, "Boolean(window.pushed)"), false)
	want(t, "the game is kept", saved(b.folder()).Unfinished() != nil, true)

	_, _, now := b.place()
	want(t, "entries", now, entries+1)
	b.backLeavesTheSite()
}

func TestBrowserBackLeavesTheMenuAfterAReload(t *testing.T) {
	b := openTab(t, "").load("")
	_, menu, _ := b.place()
	b.keys("Enter").settlesAt(menu + 1).do(chromedp.Reload()).loaded().backLeavesTheSite()
}

func TestBrowserKeepsALinkUntilTheGameHasIt(t *testing.T) {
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
	_, menu, entries := b.place()
	b.do(chromedp.Reload()).loaded().settlesAt(menu + 1)
	plays := func(code string) func() bool {
		return func() bool {
			game := saved(b.folder()).Unfinished()
			return game != nil && game.Conveyor.Pack[0].Code() == code
		}
	}
	eventually(t, "the linked block", plays(slotCode))

	// Links that are opened in the same tab leave no pile behind them.
	for _, code := range []string{"8D73", "F9BF"} {
		b.run(`location.hash = "blocks=` + code + `"`)
		eventually(t, "the next linked block", plays(code))
		b.settlesAt(menu + 1)
	}
	history := must(chromedp.Call(b.ctx, page.GetNavigationHistory, cdp.Empty{}))
	want(t, "entries", len(history.Entries), entries+2)
	for _, entry := range history.Entries {
		want(t, entry.URL+" holds a link", strings.Contains(entry.URL, "#"), false)
	}
}
