//go:build linux

package e2e

import (
	"reflect"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// preferMotion sets what the browser asks of pages: "reduce" or "no-preference".
func (b *tab) preferMotion(value string) {
	features := []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: value}}
	must(chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}))
}

// isStill reports whether the game's picture stays the same for a moment.
func (b *tab) isStill() bool {
	before := b.picture()
	b.awaitTicks(20)
	return reflect.DeepEqual(before, b.picture())
}

func TestBrowserThatAsksForReducedMotionGetsCalm(t *testing.T) {
	onlyWithQuirks(t)
	b := openTab(t, "")
	b.preferMotion("reduce")
	b.load("")
	wantEventually(t, "the menu is still", b.isStill, true)

	b.preferMotion("no-preference")
	wantEventually(t, "the menu is still once the browser stops asking", b.isStill, false)
}
