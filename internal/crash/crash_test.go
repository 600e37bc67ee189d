package crash

import (
	"runtime"
	"strings"
	"testing"
	"time"
)

func breakDown() { panic("the belt snapped") }

func TestWorkThatEndsWellIsNoBug(t *testing.T) {
	ran := false
	bug := Catch(func() { ran = true })
	if bug != nil || !ran {
		t.Errorf("got bug %v and ran %v, want nil and true", bug, ran)
	}
}

func TestReportHasTheFirstStackOfABugThatWasHandedOn(t *testing.T) {
	version = "7.1"
	t.Cleanup(func() { version = "" })
	first := Catch(breakDown)
	handedOn := Catch(func() { panic(first) })
	report := handedOn.Report(time.Date(2026, 3, 4, 5, 6, 7, 0, time.UTC))
	for _, part := range []string{
		"Version: 7.1\n",
		"Platform: " + runtime.GOOS + "/" + runtime.GOARCH,
		"Time: 2026-03-04T05:06:07Z\n",
		"Cause: the belt snapped\n",
		"crash.breakDown",
	} {
		if !strings.Contains(report, part) {
			t.Errorf("got %q, want it to hold %q", report, part)
		}
	}
}
