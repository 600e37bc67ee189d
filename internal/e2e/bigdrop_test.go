//go:build linux

package e2e

import (
	"path/filepath"
	"strings"
	"testing"
)

// tenHours is a replay that lays O pieces side by side, with six keys a second.
func tenHours() string {
	const rounds = 7200
	var round string
	for _, moves := range []string{"20 left", "20 right", "11 left\n9", "11 right\n9", "20"} {
		round += moves + "\n1 hard\n7\n" + strings.Repeat("4 cw\n4\n", 4)
	}
	const header = "conveyor-replay 1\ngame: tetris\nmode: endless\ngravity: none\nqueue: "
	return header + strings.Repeat("O", 5*rounds+9) + "\ninput:\n" + strings.Repeat(round, rounds)
}

func TestBrowserDrawsWhileItOpensATenHourReplay(t *testing.T) {
	onlyWithQuirks(t)
	path := filepath.Join(t.TempDir(), "long.replay")
	writeFile(t, path, []byte(tenHours()))
	b := openGame(t, "")
	b.run(`
		window.longest = 0;
		new PerformanceObserver((tasks) => {
			longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration));
		}).observe({type: "longtask"})`)
	b.dropFile(path)
	b.awaitWords("Opening the replay…")
	b.awaitSpot("take-over")
	t.Logf("the longest task took %.0f ms", evaluate[float64](b, "longest"))
}
