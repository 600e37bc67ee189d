//go:build linux

package e2e

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/rng"
)

var monkeyTicks = flag.Int("monkey-ticks", 20_000, "how long the random player goes on")

var likelyKeys = []ebiten.Key{
	ebiten.KeyEnter, ebiten.KeyEnter, ebiten.KeySpace, ebiten.KeySpace, ebiten.KeyTab,
	ebiten.KeyDigit1, ebiten.KeyDigit3, ebiten.KeyH,
	ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight,
}

// fidget queues one random thing.
func (g *guest) fidget(chance *rng.Source) {
	size := g.screen.Bounds().Size()
	x, y := float64(chance.Below(size.X)), float64(chance.Below(size.Y))
	ticks := 1 + chance.Below(4)
	press := func(keys ...ebiten.Key) {
		for _, key := range keys {
			g.PressKey(key)
			defer g.ReleaseKey(key)
		}
		g.AdvanceTicks(ticks)
	}
	switch roll := chance.Below(1000); {
	case roll < 400:
		press(likelyKeys[chance.Below(len(likelyKeys))])
	case roll < 420:
		press(ebiten.KeyEscape)
	case roll < 500:
		g.TypeRune(rune(chance.Below(0x180)))
		press(ebiten.Key(chance.Below(int(ebiten.KeyZ) + 60)))
	case roll < 520:
		press(ebiten.KeyControlLeft, []ebiten.Key{ebiten.KeyS, ebiten.KeyZ, ebiten.KeyY}[chance.Below(3)])
	case roll < 570:
		g.MoveCursor(x, y)
		for range 2 {
			g.PressMouseButton(ebiten.MouseButtonLeft)
			g.AdvanceTicks(ticks)
			g.ReleaseMouseButton(ebiten.MouseButtonLeft)
			g.AdvanceTicks(ticks)
		}
	case roll < 740:
		g.MoveCursor(x, y)
		g.PressMouseButton(ebiten.MouseButtonLeft)
		g.AdvanceTicks(1)
		if chance.Below(3) == 0 {
			g.MoveCursor(x+float64(chance.Below(400)-200), y-float64(chance.Below(300)))
		}
		g.AdvanceTicks(ticks - 1)
		g.ReleaseMouseButton(ebiten.MouseButtonLeft)
	case roll < 920:
		g.PressTouch(1, x, y)
		g.AdvanceTicks(1)
		g.MoveTouch(1, x, y+float64(chance.Below(3)/2*(chance.Below(400)-200)))
		g.AdvanceTicks(ticks - 1)
		g.ReleaseTouch(1)
	case roll < 990:
		g.holdPad(padButtons[chance.Below(len(padButtons))])
		g.ScrollWheel(0, float64(chance.Below(3)-1))
		g.AdvanceTicks(ticks)
		g.holdPad()
	case roll < 993:
		g.resize(320+chance.Below(1100), 320+chance.Below(600))
	default:
		g.AdvanceTicks(chance.Below(200))
	}
	g.AdvanceTicks(1)
}

// drawn draws a frame, and reports whether the game is still running.
func (g *guest) drawn() bool {
	g.AdvanceFrame()
	return g.WaitFrame() && g.CompositeFrame()
}

func TestMonkey(t *testing.T) {
	folder := t.TempDir()
	chance := rng.New("monkey")
	starts := 0
	for ticks := 0; ticks < *monkeyTicks; starts++ {
		g := startGuest(t, folder, 1280, 720)
		// Esc on the main menu quits, which is the only way that the game may end.
		for running := true; running && ticks < *monkeyTicks; running = g.drawn() {
			for range 12 {
				g.fidget(&chance)
			}
			g.WaitTicks()
			if ticks+g.ProcessedTicks() >= *monkeyTicks {
				break
			}
		}
		if err := g.Err(); err != nil && !errors.Is(err, ebiten.Termination) {
			t.Fatalf("after %d ticks: %v\n%s", ticks, err, &g.stderr)
		}
		ticks += g.ProcessedTicks()
		g.stop()
	}

	p := saved(folder)
	totals := p.Totals.Get()
	_, _, _, _, _ = p.Settings.Get(), p.Scores.Get(), p.Progress.Get(), p.Packs(), p.Unfinished()
	p.Store.Flush()
	want(t, "notices on opening everything", strings.Join(p.Store.Poll(), "\n"), "")
	replays := must(filepath.Glob(filepath.Join(folder, "replays", "*")))
	for _, name := range replays {
		_, err := must(replay.Parse(string(must(os.ReadFile(name))))).Check()
		want(t, name, err, nil)
	}
	want(t, "files set aside", len(must(filepath.Glob(filepath.Join(folder, "*damaged*")))), 0)
	want(t, "it played", len(replays) > 0, true)
	t.Logf("%d ticks over %d starts: %d games of Tetris and %d of Conveyor finished, %d replays, %d packs",
		*monkeyTicks, starts, totals.Tetris.Games, totals.Conveyor.Games, len(replays), len(p.Packs()))
}
