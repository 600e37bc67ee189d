package profile_test

import (
	"strings"
	"testing"
	"time"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/store"
	"github.com/conveyor/conveyor/internal/task"
	"github.com/conveyor/conveyor/tetris"
)

func listedReplays(t *testing.T, p *profile.Profile) (ids []string) {
	t.Helper()
	p.ListReplays(func(list []profile.SavedReplay, err error) {
		want(t, "listing the replays", err, nil)
		for _, kept := range list {
			ids = append(ids, kept.ID)
		}
	})
	notices(p)
	return ids
}

func TestClockSetBackPrunesTheFirstPlayed(t *testing.T) {
	folder := t.TempDir()
	// These are as the first release left them, with no record of their order.
	var played []string
	for second := range 100 {
		old := game(tetris.Config{}, 5000+second, 0)
		old.Quit()
		r := old.Snapshot()
		put(t, folder, "replays/"+r.ID+".replay", string(r.Format()))
		played = append(played, r.ID)
	}
	for _, second := range []int{30, 20, 10} {
		p := open(folder)
		latest := game(tetris.Config{}, second, 0)
		finish(p, latest)
		want(t, "notices", notices(p), "")
		played = append(played, latest.Snapshot().ID)
	}

	ids := listedReplays(t, open(folder))
	want(t, "replays", len(ids), 100)
	want(t, "the top of the list", strings.Join(ids[:3], " "), played[102]+" "+played[101]+" "+played[100])
	want(t, "the end of the list", ids[len(ids)-1], played[3])
}

// practiceGame returns an unfinished game to which a person has given an ID.
func practiceGame(points int) *replay.Replay {
	r := game(tetris.Config{}, 1, points).Snapshot()
	r.ID = "practice"
	return r
}

func TestContinueLeavesThePlayersOwnFile(t *testing.T) {
	folder := t.TempDir()
	practice := practiceGame(3)
	put(t, folder, "replays/practice.replay", string(practice.Format()))
	p := open(folder)
	continued, err := replay.Continue(practice, time.Unix(10, 0), task.Unwatched)
	want(t, "continuing", err, nil)
	p.SaveUnfinished(continued.Snapshot())
	finish(p, continued)
	want(t, "notices", notices(p), "")
	want(t, "the player's file", contents(folder, "replays/practice.replay"), string(practice.Format()))
}

func TestMovingAGameToTheReplaysLeavesThePlayersOwnFile(t *testing.T) {
	ended := practiceGame(3)
	ended.Result.Reason = match.Quit
	for kind, own := range map[string][]byte{
		"unfinished": practiceGame(3).Format(),
		"ended":      ended.Format(),
		"notes":      []byte("my notes"),
	} {
		t.Run(kind, func(t *testing.T) {
			folder := t.TempDir()
			waiting := practiceGame(5).Format()
			put(t, folder, "replays/practice.replay", string(own))
			put(t, folder, "unfinished.replay", string(waiting))
			p := open(folder)
			p.SaveUnfinished(game(tetris.Config{}, 2, 1).Snapshot())
			want(t, "notices", notices(p), "")
			want(t, "the player's file", contents(folder, "replays/practice.replay"), string(own))
			want(t, "the waiting game", contents(folder, "replays/practice-2.replay"), string(waiting))
		})
	}
}

func TestReplayThatCouldNotBeWrittenIsWrittenLater(t *testing.T) {
	folder := t.TempDir()
	disk := &fullDisk{Files: store.Open(folder)}
	p := profile.Open(disk)
	played := game(tetris.Config{}, 1, 3)
	p.SaveUnfinished(played.Snapshot())
	notices(p)
	disk.full.Store(true)
	finish(p, played)
	wantIn(t, "notices", notices(p), "Could not save the replay")

	disk.full.Store(false)
	p.Settings.Update(func(s *profile.Settings) { s.Sound.Mute = true })
	notices(p)
	r := played.Snapshot()
	want(t, "the replay", contents(folder, "replays/"+r.ID+".replay"), string(r.Format()))
	want(t, "the score's place", marathon(open(folder)).Rank(r.ID), 1)
	want(t, "on offer", open(folder).Unfinished(), nil)
}
