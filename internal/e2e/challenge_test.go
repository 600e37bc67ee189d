//go:build linux

package e2e

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// spyOnSharing stands in for the share sheet, which a headless browser does not have.
const spyOnSharing = `window.shared = ""; navigator.share = async (data) => { shared = data.url };`

// A correspondent is a player who sends and receives, in a browser or on the desktop.
type correspondent struct {
	screen
	clickAt func(image.Point)
	// sent returns what the last press of Send has handed over.
	sent func() string
}

func (p correspondent) click(id string) {
	p.t.Helper()
	p.clickAt(middle(p.awaitSpot(id)))
}

func inBrowser(b *tab) correspondent {
	// Frames are slow without a graphics card, so these tests ask for less motion and wait only once for a click.
	b.preferMotion("reduce")
	clickAt := func(at image.Point) {
		b.do(chromedp.MouseClickXY(float64(at.X), float64(at.Y)))
		b.awaitFrames()
	}
	return correspondent{screen: b.screen, clickAt: clickAt, sent: func() string {
		b.awaitScript(`shared !== ""`)
		link := evaluate[string](b, "shared")
		b.run(`shared = ""`)
		wantWithin(b.t, "the link", link, b.site.address()+"#")
		return link
	}}
}

// onDesktop relies on the test's X server having no clipboard, so that what is sent goes to a file.
func onDesktop(w *window, folder dataFolder) correspondent {
	clickAt := func(at image.Point) {
		w.moveMouse(at)
		w.do("click 1")
	}
	return correspondent{screen: w.screen, clickAt: clickAt, sent: func() string {
		const pattern = "exports/*.txt"
		wantEventually(w.t, "exported files", func() int { return len(folder.list(pattern)) }, 1)
		name := folder.list(pattern)[0]
		code := strings.TrimSpace(folder.read(name))
		check(w.t, "removing the file", os.Remove(filepath.Join(folder.path, name)))
		return code
	}}
}

// fragmentOf returns a link from its '#' on.
func fragmentOf(link string) string {
	_, fragment, _ := strings.Cut(link, "#")
	return "#" + fragment
}

// followLink changes the address of a page that is already open.
func (b *tab) followLink(fragment string) { b.run(fmt.Sprintf("location.hash = %q", fragment)) }

// holes has the column of the one hole of each order, in its top row.
var holes = []int{1, 2}

// makePack makes a pack of two orders in the editor, and returns its link.
func (p correspondent) makePack() string {
	for _, id := range []string{"editor", "packs", "new-pack", "confirm"} {
		p.click(id)
	}
	for _, column := range holes {
		for _, id := range []string{"new-order", "drop-block", "kit-single"} {
			p.click(id)
		}
		p.clickAt(cellOf(p.awaitSpot("cells-1"), column, 0))
	}
	for _, id := range []string{"save", "packs", "share", "send"} {
		p.click(id)
	}
	return p.sent()
}

// solveOrder waits for one of the pack's orders, which count from 1, and fills its hole.
func (p correspondent) solveOrder(number int) {
	p.t.Helper()
	p.awaitPart(fmt.Sprint("Order ", number))
	p.click("bin/single")
	p.clickAt(cellOf(p.awaitSpot(fmt.Sprint("block/", number)), holes[number-1], 0))
}

// awaitPart waits until the screen says something, even within other words or over two lines.
func (s screen) awaitPart(words string) {
	s.t.Helper()
	eventually(s.t, "the words "+words, func() bool {
		return strings.Contains(strings.Join(s.frame().words(), " "), words)
	})
}

// playPack plays the pack that has just come by a link, and returns the challenge that its results make.
func (p correspondent) playPack() string {
	p.click("play/orders")
	p.solveOrder(1)
	p.solveOrder(2)
	return p.share()
}

func (p correspondent) share() string {
	p.click("share")
	p.click("send")
	return p.sent()
}

// giveUpHalfway races the challenge on the screen, and returns the reply.
func (p correspondent) giveUpHalfway() string {
	p.awaitPart("Player challenges you")
	p.click("race")
	p.awaitSpot("lane/rival")
	p.solveOrder(1)
	p.awaitSpot("block/2")
	p.click("pause")
	p.click("end")
	p.awaitPart("You lost by 1 puzzle.")
	return p.share()
}

func TestPackAndChallengeGoBetweenTwoBrowsers(t *testing.T) {
	onlyWithQuirks(t)
	annsTab := openTab(t, spyOnSharing)
	ann := inBrowser(annsTab)
	annsTab.load("")
	pack := ann.makePack()

	bobsTab := openTabFor(t, annsTab.site, spyOnSharing)
	bob := inBrowser(bobsTab)
	bobsTab.load(fragmentOf(pack))
	annsTab.followLink(fragmentOf(bob.playPack()))
	bobsTab.followLink(fragmentOf(ann.giveUpHalfway()))
	bob.awaitPart("You won by 1 puzzle.")
}

func TestPackAndChallengeGoBetweenTheDesktopAndABrowser(t *testing.T) {
	folder := newFolder(t)
	editing := openWindow(t, folder)
	pack := onDesktop(editing, folder).makePack()
	editing.kill()

	bobsTab := openTab(t, spyOnSharing)
	bob := inBrowser(bobsTab)
	bobsTab.load("#pack=" + pack)
	ann := onDesktop(openWindow(t, folder, "replay", bob.playPack()), folder)
	bobsTab.followLink("#challenge=" + ann.giveUpHalfway())
	bob.awaitPart("You won by 1 puzzle.")
}
