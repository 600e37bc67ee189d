package host

import (
	"runtime"
	"time"
)

// Rester returns a function for long work in the background to call often. A browser runs every goroutine on one
// thread, and draws nothing until they all wait, so there the function sleeps now and then.
func Rester() (rest func()) {
	const longestStretch = 25 * time.Millisecond
	woke := time.Now()
	return func() {
		if runtime.GOOS == "js" && time.Since(woke) > longestStretch {
			time.Sleep(time.Millisecond)
			woke = time.Now()
		}
	}
}
