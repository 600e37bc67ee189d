//go:build linux

package e2e

import (
	"path/filepath"
	"testing"
)

// faultsReplay has finesse faults at its second piece and its fourth.
var faultsReplay = must(filepath.Abs("../study/testdata/faults.replay"))

func TestFaultIsFoundInAWindow(t *testing.T) {
	w := openWindow(t, newFolder(t), "replay", faultsReplay)
	w.awaitSpot("fault-on")
	w.keys("Home f")
	w.awaitWords("Piece 2: T")
	w.keys("shift+f")
	w.awaitWords("Piece 4: L (hold)")
	w.keys("Prior")
	w.awaitWords("Piece 3: O")
}
