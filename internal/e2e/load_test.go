//go:build linux

package e2e

import (
	"flag"
	"image"
	"slices"
	"testing"
	"time"
)

var visits = flag.Int("visits", 0, "time this many first visits to the site, each in a new browser")

// TestTimeToTheMenu is a measurement, so it runs only when asked for. The page's clock starts as it is asked for.
func TestTimeToTheMenu(t *testing.T) {
	const stopwatch = `new MutationObserver((changes) => {
		if (changes.some((change) => change.target.id === "cover")) window.shown = performance.now()
	}).observe(document, {subtree: true, attributeFilter: ["hidden"]})`
	if *visits == 0 {
		t.Skip("give -visits to measure this")
	}
	// The released site is the one to time, but it will not say where its words are.
	var firstButton image.Rectangle
	t.Run("layout", func(t *testing.T) { firstButton = openGame(t, "").awaitWords("Conveyor") })
	var times []float64
	for range *visits {
		t.Run("visit", func(t *testing.T) {
			b := openTab(t, stopwatch)
			b.site.serve(releasedSite())
			// The browser's own start-up is not the site's, and nothing tells when it is over.
			time.Sleep(2 * time.Second)
			b.load("")
			times = append(times, evaluate[float64](b, "shown"))
			want(t, "the menu shows", isLit(b.picture(), firstButton), true)
		})
	}
	slices.Sort(times)
	t.Logf("milliseconds to the menu: %.0f", times)
}
