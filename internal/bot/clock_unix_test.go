//go:build unix

package bot

import (
	"syscall"
	"testing"
	"time"
)

// processorTime returns the user and system time of this process, which other work on the machine does not add to.
func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	if err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
