package profile_test

import (
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/store"
	"github.com/conveyor/conveyor/tetris"
)

func TestRefreshTakesInAnotherCopysWork(t *testing.T) {
	for name, file := range savedFiles {
		if strings.HasPrefix(name, "drafts/") {
			continue // Drafts have tests of their own.
		}
		t.Run(name, func(t *testing.T) {
			folder := t.TempDir()
			here, there := open(folder), open(folder)
			file.save(here, 7)
			notices(here)
			want(t, "a change after its own save", here.Refresh(), false)

			file.save(there, 8)
			notices(there)
			want(t, "a change after the other's save", here.Refresh(), true)
			want(t, "version", file.version(here), 8)
			want(t, "a second change", here.Refresh(), false)
		})
	}
}

func TestRefreshKeepsWhatCouldNotBeSaved(t *testing.T) {
	folder := t.TempDir()
	disk := &fullDisk{Files: store.Open(folder)}
	disk.full.Store(true)
	here, there := profile.Open(disk), open(folder)
	finish(here, game(tetris.Config{}, 1, 3))
	mine := game(tetris.Config{}, 2, 3).Snapshot()
	here.SaveUnfinished(mine)
	notices(here)
	finish(there, game(tetris.Config{}, 3, 5))
	there.SaveUnfinished(game(tetris.Config{}, 4, 3).Snapshot())
	notices(there)

	here.Refresh()
	want(t, "scores", len(marathon(here).Entries), 2)
	want(t, "games", gamesOfTetris(here), 2)
	want(t, "on offer", here.Unfinished().ID, mine.ID)
	notices(here)
}

func TestRefreshWithdrawsAGameThatEndedElsewhere(t *testing.T) {
	folder := t.TempDir()
	here, there := open(folder), open(folder)
	played := game(tetris.Config{}, 1, 3)
	there.SaveUnfinished(played.Snapshot())
	notices(there)
	want(t, "on offer at first", here.Unfinished() != nil, true)
	finish(there, played)
	notices(there)
	want(t, "changed", here.Refresh(), true)
	want(t, "on offer afterwards", here.Unfinished(), nil)
}
