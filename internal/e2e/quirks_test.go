//go:build linux

package e2e

import (
	"flag"
	"testing"
)

var quirks = flag.Bool("quirks", false, "also run the slow tests of what only some browsers do")

// onlyWithQuirks skips a test of a rare case in the page's own code. Each needs a browser of its own, and together
// they take minutes, so they are run before a release and after a change to assets/web or ui/internal/host.
func onlyWithQuirks(t *testing.T) {
	t.Helper()
	if !*quirks {
		t.Skip("this test runs with -quirks")
	}
}
