//go:build !unix

package bot

import (
	"testing"
	"time"
)

// processorTime has to make do with the time on the clock here.
func processorTime(b *testing.B) time.Duration { return b.Elapsed() }
