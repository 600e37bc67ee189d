//go:build linux

package e2e

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

	"github.com/conveyor/conveyor/internal/rng"
)

var (
	botMinutes = flag.Int("bot-minutes", 2, "how long the bot plays while memory is watched")
	changes    = flag.Int("changes", 0, "watch memory through this many changes of screen, theme and size")
)

func residentMB(program *exec.Cmd) int {
	status := must(os.ReadFile(fmt.Sprintf("/proc/%d/status", program.Process.Pid)))
	return must(strconv.Atoi(string(regexp.MustCompile(`VmRSS:\s*(\d+)`).FindSubmatch(status)[1]))) >> 10
}

func TestMemoryWhileTheBotPlays(t *testing.T) {
	folder := t.TempDir()
	g := startGuest(t, folder, 1280, 720, "tetris", "--bot", "--rules", "classic", "--gravity", "retro", "--seed", "1")
	var resident []int
	for second := 1; second <= 60**botMinutes; second++ {
		if g.wait(60).drawn(); second%(10**botMinutes) == 0 {
			resident = append(resident, residentMB(g.process))
		}
	}
	t.Logf("resident MB at each sixth of %d minutes: %v", *botMinutes, resident)
	want(t, "games that ended", len(must(filepath.Glob(filepath.Join(folder, "replays", "*")))), 0)
	want(t, "it grew by over 12 MB", resident[len(resident)-1] > resident[0]+12, false)
}

// A guest's textures belong to its host, so this one needs the real window. It runs only when asked for.
func TestMemoryThroughChanges(t *testing.T) {
	if need(t, "Xvfb", "xdotool"); *changes == 0 {
		t.Skip("give -changes to measure this")
	}
	program := exec.Command(must(installed()), "--data-dir", t.TempDir())
	w, chance := openProgram(t, program).keys("Down Down Down Down Right"), rng.New("changes")
	var resident []int
	// A round opens Settings, changes the theme, resizes and goes back: four changes.
	for round := 1; round <= *changes/4; round++ {
		w.do("key Return sleep 0.1 key Right windowsize %s %d %d", w.id, 400+chance.Below(900), 400+chance.Below(500)).keys("Escape")
		if round%max(1, *changes/20) == 0 {
			w.do("windowsize %s 1280 720 sleep 1", w.id)
			resident = append(resident, residentMB(program))
		}
	}
	t.Logf("resident MB at each fifth of %d changes: %v", *changes, resident)
	want(t, "it grew by over 25 MB", resident[len(resident)-1] > resident[0]+25, false)
}
