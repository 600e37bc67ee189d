// Package crash turns a panic into a report that a player can pass on.
package crash

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"time"
)

// version is set by the linker in a release.
var version string

// A Bug is a panic that was caught.
type Bug struct {
	// Cause is the panic's value, as text.
	Cause string
	// Stack is that of the goroutine which panicked, as it was then.
	Stack string
}

// Catch runs work, and returns its panic, or nil if there was none. To hand a
// Bug to another goroutine's Catch, panic with it there; it keeps its first stack.
func Catch(work func()) (bug *Bug) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *Bug:
			bug = cause
		default:
			bug = &Bug{Cause: fmt.Sprint(cause), Stack: string(debug.Stack())}
		}
	}()
	work()
	return nil
}

// Report returns all that is needed to look for the bug.
func (b *Bug) Report(when time.Time) string {
	const layout = "Conveyor met a bug.\n\nVersion: %s\nPlatform: %s/%s, %s\nTime: %s\nCause: %s\n\n%s"
	return fmt.Sprintf(layout,
		programVersion(), runtime.GOOS, runtime.GOARCH, runtime.Version(), when.Format(time.RFC3339), b.Cause, b.Stack)
}

func programVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "unknown"
}
