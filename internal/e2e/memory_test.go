//go:build linux

package e2e

import (
	"flag"
	"fmt"
	"image"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/rng"
)

var (
	botMinutes = flag.Int("bot-minutes", 2, "how long the bot plays while memory is watched")
	changes    = flag.Int("changes", 0, "watch memory through this many changes of screen, theme and size")
)

func residentMB(program *exec.Cmd) int {
	status := must(os.ReadFile(fmt.Sprintf("/proc/%d/status", program.Process.Pid)))
	_, resident, _ := strings.Cut(string(status), "VmRSS:")
	var kilobytes int
	must(fmt.Sscan(resident, &kilobytes))
	return kilobytes / 1024
}

func growth(readings []int) int { return readings[len(readings)-1] - readings[0] }

func TestMemoryWhileTheBotPlays(t *testing.T) {
	const readings = 6
	folder := newFolder(t)
	g := startGuest(t, folder, desktopSize,
		"tetris", "--bot", "--rules", "classic", "--gravity", "retro", "--seed", "1")
	secondsBetween := *botMinutes * 60 / readings
	var resident []int
	for range readings {
		for range secondsBetween {
			g.play(ticksPerSecond)
			g.mustDraw()
		}
		resident = append(resident, residentMB(g.process))
	}
	t.Logf("resident MB at each sixth of %d minutes: %v", *botMinutes, resident)
	want(t, "games that ended", len(folder.list("replays/*")), 0)
	wantAtMost(t, "the growth in MB", growth(resident), 12)
}

// A guest's textures belong to its host, so this one needs the real window. It runs only when asked for.
func TestMemoryThroughChanges(t *testing.T) {
	const readings, changesPerRound = 5, 4
	if *changes == 0 {
		t.Skip("give -changes to measure this")
	}
	w := openWindow(t, newFolder(t))
	w.click("settings")
	w.parkMouse()
	w.keys("Escape")
	resize := func(size image.Point) { w.do("windowsize %s %d %d", w.id, size.X, size.Y) }
	chance := rng.New("changes")
	var resident []int
	for range readings {
		// A round opens Settings, changes the theme, resizes and goes back.
		for range max(1, *changes/changesPerRound/readings) {
			w.keys("Return")
			w.awaitWords("Theme")
			w.keys("Right")
			resize(image.Pt(400+chance.Below(900), 400+chance.Below(500)))
			w.keys("Escape")
		}
		resize(desktopSize)
		w.awaitTicks(ticksPerSecond)
		resident = append(resident, residentMB(w.command))
	}
	t.Logf("resident MB at each fifth of %d changes: %v", *changes, resident)
	wantAtMost(t, "the growth in MB", growth(resident), 25)
}
