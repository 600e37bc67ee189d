package profile_test

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAGameThatWasReadAheadIsNotReadAgainAndStillFollowsItsFile(t *testing.T) {
	folder := t.TempDir()
	put(t, folder, "unfinished.replay", "conveyor-replay 1\ngame: tetris\nid: early\ninput:\n30\n")
	p := open(folder)
	p.ReadUnfinishedAhead()
	p.Store.Flush()
	want(t, "removing", os.Remove(filepath.Join(folder, "unfinished.replay")), nil)
	if game := p.Unfinished(); game == nil || game.ID != "early" {
		t.Fatalf("got %v on offer, want the game that was read ahead", game)
	}
	want(t, "a change", p.Refresh(), true)
	want(t, "the game on offer", p.Unfinished(), nil)
}

func TestUnfinishedWaitsForTheReadingAhead(t *testing.T) {
	folder := t.TempDir()
	put(t, folder, "unfinished.replay", "conveyor-replay 1\ngame: tetris\nid: early\ninput:\n30\n")
	p := open(folder)
	p.ReadUnfinishedAhead()
	want(t, "a game is on offer", p.Unfinished() != nil, true)
	want(t, "notices", len(notices(p)), 0)
}
