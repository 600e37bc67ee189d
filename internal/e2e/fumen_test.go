//go:build linux

package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"github.com/conveyor/conveyor/internal/codes/fumen"
	"github.com/conveyor/conveyor/tetris"
)

// allowClipboard answers yes to the question that a browser puts to the player.
func (b *tab) allowClipboard() {
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		allow := browser.SetPermissionParams{Permission: &browser.PermissionDescriptor{Name: name}, Setting: "granted"}
		must(chromedp.CallBrowser(b.ctx, browser.SetPermission, allow))
	}
}

func TestBrowserPlaysAPastedFumenAndCopiesIt(t *testing.T) {
	const grey = tetris.Garbage
	oneLine := must(fumen.Write(fumen.Position{
		Board: [][tetris.Width]tetris.Kind{{grey, grey, grey, 0, 0, 0, 0, grey, grey, grey}, {tetris.L}},
		Queue: []tetris.Kind{tetris.I, tetris.T, tetris.S, tetris.Z, tetris.O, tetris.J, tetris.L},
	}))
	b := openGame(t, "")
	b.allowClipboard()
	// Only a page that has the focus may use the clipboard.
	b.clickAt(corner)
	b.run(fmt.Sprintf("await navigator.clipboard.writeText(%q)", oneLine))
	b.chord(controlKey, "KeyV", "v")
	b.click("play")
	b.awaitWords("Zen")
	b.keys("Space")
	wantEventually(t, "the copied position", func() string {
		b.chord(controlKey, "KeyC", "c")
		page := must(fumen.Read(evaluate[string](b, "navigator.clipboard.readText()")))[0]
		return fmt.Sprintf("%v %v", page.Board, page.Queue)
	}, "[[L . . . . . . . . .]] [T S Z O J L]")
}
