package ui

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

// withWrongHashes starts the program again on a saved game of two pieces, whose stored hashes have been changed.
func withWrongHashes(t *testing.T) *rig {
	t.Helper()
	r := newRig(t, Options{}).click("Tetris", "Start").keys("Space Space P").settle()
	const name = "unfinished.replay"
	saved, err := os.ReadFile(filepath.Join(r.folder, name))
	want(t, "reading the saved game", err, nil)
	changed := regexp.MustCompile(`(hash[ =])[0-9a-f]{8}`).ReplaceAllString(string(saved), "${1}0badcafe")
	if changed == string(saved) {
		t.Fatalf("got the saved game %q, want a hash in it", saved)
	}
	r.put(name, changed)
	return r.restart(Options{})
}

func TestContinueWithWrongHashesOffersAnUnrankedGame(t *testing.T) {
	r := withWrongHashes(t).click("Continue").sees("This saved game has been changed")
	want(t, "the offer", r.wordsOn("unranked"), "Go on, unranked")
	r.press("unranked").wait(countdownTicks)
	want(t, "pieces kept", r.tetris().Stats().Pieces, 2)
	want(t, "ranked", r.recorder().Ranked(), false)
	r.keys("Space").press("pause", "end").settle()
	want(t, "score tables", len(r.profile.Scores.Get().Tables), 0)
}

func TestDecliningTheUnrankedGameKeepsTheSave(t *testing.T) {
	r := withWrongHashes(t).click("Continue").press("cancel").lacks("has been changed").settle()
	r.restart(Options{}).click("Continue").sees("Go on, unranked")
}
