package ui

import (
	"os"
	"runtime/debug"

	"github.com/conveyor/conveyor/ui/internal/host"
)

// These are how far the heap may grow between two collections of garbage, in percent.
const (
	// Collecting would hold up the first picture.
	growthWhileStarting = 400
	// A frame makes little garbage, so a small heap costs little.
	growthInPlay = 30
)

// mayTuneCollector is false if the player has tuned it, and in a browser,
// where a collection stops the game and the memory would not be given back anyway.
func mayTuneCollector() bool { return !host.InBrowser && os.Getenv("GOGC") == "" }

// collectRarely is for the start. Calling restore undoes it, and keepHeapSmall too.
func collectRarely() (restore func()) {
	if !mayTuneCollector() {
		return func() {}
	}
	before := debug.SetGCPercent(growthWhileStarting)
	return func() { debug.SetGCPercent(before) }
}

// keepHeapSmall has garbage collected sooner from now on, and gives back what the start has left.
func keepHeapSmall() {
	if mayTuneCollector() {
		debug.SetGCPercent(growthInPlay)
		go debug.FreeOSMemory()
	}
}
