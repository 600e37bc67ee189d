package ui

import (
	"runtime"
	"slices"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / (1 << 20)
}

func TestMemoryStaysFlat(t *testing.T) {
	skipIfShort(t)
	r := newRig(t, Options{})
	chance := rng.New("changes")
	var heaps []float64
	for change := range 1000 {
		r.resize(float64(320+chance.Below(1600)), float64(390+chance.Below(800)), 1)
		id := pick(&chance, theme.BuiltIn()...)
		r.profile.Settings.Update(func(s *profile.Settings) { s.Look.Theme = id })
		r.home()
		switch change % 4 {
		case 0:
			r.workshop.Open()
		case 1:
			r.stage.Push(r.menus.Settings())
		case 2:
			r.workshop.Test(match.ConveyorSetup(conveyor.Config{}, ""), conveyor.Pack{})
		case 3:
			r.start(Options{Tetris: &tetris.Config{Rules: tetris.Classic}, Bot: true})
		}
		r.wait(20)
		if change%200 == 199 {
			r.resize(1280, 720, 1)
			r.profile.Settings.Update(func(s *profile.Settings) { s.Look.Theme = "factory" })
			r.home().settle()
			heaps = append(heaps, liveHeap())
		}
	}
	t.Logf("live heap in MB after each 200 changes: %.1f", heaps)
	if growth := slices.Max(heaps) - heaps[0]; growth > 2 {
		t.Errorf("the live heap grew by %.1f MB, want at most 2", growth)
	}
}
