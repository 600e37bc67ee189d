//go:build linux

package e2e

import (
	"fmt"
	"regexp"
	"testing"
)

// roll sends the page wheel events three frames apart, in the unit of a DOM deltaMode.
func (b *tab) roll(deltaMode int, deltas string) *tab {
	evaluate[bool](b, fmt.Sprintf(`(async () => {
		for (const deltaY of [%s]) {
			const event = new WheelEvent("wheel", { deltaY, deltaMode: %d, bubbles: true });
			document.querySelector("canvas").dispatchEvent(event);
			for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
		}
		return true;
	})()`, deltas, deltaMode))
	return b
}

func TestBrowserWheelCountsNotchesInEitherUnit(t *testing.T) {
	const pixels, lines = 0, 1
	b := openTab(t, "").load("#blocks=" + slotCode)
	b.keys("Digit2").roll(pixels, "120, 120").roll(lines, "3, 3, 3")
	placed := regexp.MustCompile(`place \d+ bar (\d)`)
	b.keys("Enter KeyP")
	var found [][]byte
	eventually(t, "the part to be saved", func() bool {
		if game := saved(b.folder()).Unfinished(); game != nil {
			found = placed.FindSubmatch(game.Format())
		}
		return found != nil
	})
	want(t, "quarter turns after five notches", string(found[1]), "1")
}
