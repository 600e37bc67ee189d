//go:build linux

package e2e

import (
	"strings"
	"testing"
	"time"
)

// logRates plays a piece each second for some seconds, and logs how many frames and ticks passed in each.
func (b *tab) logRates(game string, seconds int) {
	first := b.frame()
	began := time.Now()
	for range seconds {
		b.keys("Space")
		time.Sleep(time.Second)
	}
	last := b.frame()
	took := time.Since(began).Seconds()
	frames := float64(last.Number-first.Number) / took
	ticks := float64(last.Ticks-first.Ticks) / took
	b.t.Logf("%s: %.1f frames and %.1f ticks a second", game, frames, ticks)
}

// With -v, this gives the figures in docs/performance.md.
func TestABrowserPlaysTheTopBot(t *testing.T) {
	onlyWithQuirks(t)
	const seconds, countdownTicks = 6, 200
	b := openGame(t, "")
	b.startTetris()
	b.awaitTicks(countdownTicks)
	b.logRates("alone", seconds)

	b.reload()
	b.click("two-players")
	b.click("game/versus")
	b.click("add-bot")
	b.keys("ArrowUp ArrowRight ArrowRight ArrowRight ArrowRight")
	b.click("start")
	b.awaitWords("Bot, level 6")
	b.awaitTicks(countdownTicks)
	b.logRates("against level 6", seconds)

	bySeat := b.folder().wordsBySeat()
	byPlayer, byBot, _ := strings.Cut(bySeat, "] [")
	wantWithin(t, "the player's buttons", byPlayer, "hard")
	wantWithin(t, "the bot's buttons", byBot, "hard")
}
