package host

import (
	"runtime"
	"time"

	"github.com/conveyor/conveyor/internal/task"
)

// Rester returns the Report for long work in the background. A browser runs every goroutine on one
// thread, and draws nothing until they all wait, so there the Report sleeps now and then. The first call
// always sleeps, so that the frame that announces the work is shown.
func Rester() task.Report {
	const longestStretch = 12 * time.Millisecond
	var woke time.Time
	return func(float64) {
		if runtime.GOOS == "js" && time.Since(woke) > longestStretch {
			time.Sleep(time.Millisecond)
			woke = time.Now()
		}
	}
}
