package profile_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/conveyor/conveyor/internal/backup"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/store"
	"github.com/conveyor/conveyor/internal/task"
	"github.com/conveyor/conveyor/tetris"
)

func backUp(t *testing.T, p *profile.Profile) (text []byte) {
	t.Helper()
	p.BackUp(func(made []byte, err error) {
		want(t, "backing up", err, nil)
		text = made
	})
	notices(p)
	return text
}

func tryRestore(t *testing.T, p *profile.Profile, text []byte) (result profile.Restored, err error) {
	t.Helper()
	saved, err := profile.ReadBackup(text, task.Unwatched)
	if err != nil {
		t.Fatal(err)
	}
	p.Restore(saved, func(restored profile.Restored, failure error) {
		result = restored
		err = failure
	})
	notices(p)
	return result, err
}

// restore also does it a second time, which must change nothing.
func restore(t *testing.T, p *profile.Profile, text []byte) profile.Restored {
	t.Helper()
	result, err := tryRestore(t, p, text)
	want(t, "restoring", err, nil)
	before := folderText(t, p.Store.Files.Where(""))
	again, err := tryRestore(t, p, text)
	want(t, "restoring again", err, nil)
	want(t, "what a second restore brought", again.Contents, profile.Contents{})
	want(t, "the folder after a second restore", folderText(t, p.Store.Files.Where("")), before)
	return result
}

func folderText(t *testing.T, folder string) string {
	t.Helper()
	var all strings.Builder
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, _ fs.DirEntry, err error) error {
		fmt.Fprintf(&all, "%s:\n%s\n", name, contents(folder, name))
		return err
	})
	want(t, "walking the folder", err, nil)
	return all.String()
}

func backupOf(t *testing.T, files ...backup.File) []byte {
	t.Helper()
	text, err := backup.Format(files)
	want(t, "making a backup", err, nil)
	return text
}

func points(p *profile.Profile) (all []int64) {
	for _, score := range marathon(p).Entries {
		all = append(all, score.Score)
	}
	return all
}

func TestRestoreLosesNothingOnEitherSide(t *testing.T) {
	hereFolder, thereFolder := t.TempDir(), t.TempDir()
	here, there := open(hereFolder), open(thereFolder)
	for i := range 6 {
		finish(here, game(tetris.Config{}, i, 2*i+1))
		finish(there, game(tetris.Config{}, 100+i, 2*i+2))
	}
	finish(there, game(tetris.Config{Mode: tetris.Endless}, 110, 3))
	mine, theirs := game(tetris.Config{}, 50, 3).Snapshot(), game(tetris.Config{}, 150, 4).Snapshot()
	here.SaveUnfinished(mine)
	there.SaveUnfinished(theirs)
	here.Progress.Update(func(p *profile.Progress) { p.Stars = map[string]int{"A": 3, "B": 1} })
	there.Progress.Update(func(p *profile.Progress) { p.Stars = map[string]int{"A": 1, "B": 2, "C": 1} })
	clashing := []string{"packs/mine%s.blocks", "themes/sea%s.toml", "drafts/0123456789abcdef%s.json"}
	for _, name := range clashing {
		put(t, hereFolder, fmt.Sprintf(name, ""), "from here")
		put(t, thereFolder, fmt.Sprintf(name, ""), "from there")
	}
	put(t, hereFolder, "packs/same.blocks", "codes: 8D73\n")
	put(t, thereFolder, "packs/same.blocks", "codes: 8D73\r\n")
	notices(here)

	result := restore(t, here, backUp(t, there))
	want(t, "what came in", result.Contents,
		profile.Contents{Games: 7, Scores: 6, Puzzles: 2, Packs: 1, Themes: 1, Drafts: 1, Replays: 7, Unfinished: 1})
	want(t, "points", fmt.Sprint(points(here)), "[12 11 10 9 8 7 6 5 4 3]")
	want(t, "tables", len(here.Scores.Get().Tables), 2)
	want(t, "games", gamesOfTetris(here), 13)
	want(t, "stars", fmt.Sprint(here.Progress.Get().Stars), "map[A:3 B:2 C:1]")
	for _, name := range clashing {
		want(t, name, contents(hereFolder, fmt.Sprintf(name, "")), "from here")
		want(t, name+" beside it", contents(hereFolder, fmt.Sprintf(name, "-2")), "from there")
	}
	want(t, "on offer", here.Unfinished().ID, mine.ID)
	want(t, "their game", contents(hereFolder, "replays/"+theirs.ID+".replay"), string(theirs.Format()))
	want(t, "replays", replays(hereFolder), 14)
}

func TestRestoreFillsOnlyUntouchedSettings(t *testing.T) {
	here, there := open(t.TempDir()), open(t.TempDir())
	here.Settings.Update(func(s *profile.Settings) {
		s.Sound.Music = 10
		s.Keys["tetris-hard"] = []string{"J"}
	})
	there.Settings.Update(func(s *profile.Settings) {
		s.Sound.Music = 20
		s.Sound.Effects = 30
		s.Window.Width = 4000
		s.Keys["tetris-hold"] = []string{"J"}
		s.Tetris["rules"] = "classic"
	})
	want(t, "settings came in", restore(t, here, backUp(t, there)).Settings, true)
	s := here.Settings.Get()
	want(t, "settings", fmt.Sprint(s.Sound.Music, s.Sound.Effects, s.Window.Width, s.Keys, s.Tetris),
		"10 30 1280 map[tetris-hard:[J]] map[rules:classic]")
}

func TestStatisticsCountEachGameOnceHoweverTheyTravel(t *testing.T) {
	folder := t.TempDir()
	desk, phone, laptop := open(folder), open(t.TempDir()), open(t.TempDir())
	second := 0
	play := func(p *profile.Profile, games int) {
		for range games {
			second++
			finish(p, game(tetris.Config{}, second, 1))
		}
	}
	wantGames := func(what string, p *profile.Profile, games int64) {
		t.Helper()
		want(t, what, gamesOfTetris(p), games)
	}
	play(desk, 1)
	oldest := backUp(t, desk)
	restore(t, phone, oldest)
	play(desk, 2)
	play(phone, 4)
	restore(t, desk, backUp(t, phone))
	wantGames("there and back", desk, 7)
	restore(t, laptop, backUp(t, phone))
	restore(t, laptop, backUp(t, desk))
	restore(t, laptop, oldest)
	wantGames("by two ways", laptop, 7)

	latest := backUp(t, desk)
	want(t, "deleting the statistics", os.Remove(filepath.Join(folder, "statistics.json")), nil)
	desk = open(folder)
	play(desk, 1)
	restore(t, desk, latest)
	wantGames("after they were deleted", desk, 8)
}

// numberedCounts gives each of a kind's statistics a value of its own.
func numberedCounts(kind match.Kind) profile.Counts {
	counts := profile.Counts{profile.GamesKey: 1}
	for i, count := range match.BlankCounts(kind) {
		counts[count.Key] = int64(i + 2)
	}
	return counts
}

func TestEveryStatisticIsRestored(t *testing.T) {
	here, there := open(t.TempDir()), open(t.TempDir())
	there.Totals.Update(func(all *profile.Totals) {
		all.Tetris = numberedCounts(match.TetrisKind)
		all.Conveyor = numberedCounts(match.ConveyorKind)
		all.Duel = numberedCounts(match.DuelKind)
	})
	restore(t, here, backUp(t, there))
	want(t, "totals", fmt.Sprint(*here.Totals.Get()), fmt.Sprint(*there.Totals.Get()))
}

func TestRestoreFollowsAnUnfinishedGameButNeverBackwards(t *testing.T) {
	here, there := open(t.TempDir()), open(t.TempDir())
	played := game(tetris.Config{}, 1, 3)
	there.SaveUnfinished(played.Snapshot())
	early := backUp(t, there)
	played.Step(holding(0))
	there.SaveUnfinished(played.Snapshot())
	late := backUp(t, there)
	finish(there, played)
	ended := backUp(t, there)

	for _, text := range [][]byte{early, late, early} {
		restore(t, here, text)
	}
	want(t, "the game on offer", here.Unfinished().Ticks(), played.Result().Ticks)
	restore(t, here, ended)
	want(t, "on offer once it has ended there", here.Unfinished(), nil)
	want(t, "replays", len(listedReplays(t, here)), 1)

	third := open(t.TempDir())
	restore(t, third, early)
	continued, err := replay.Continue(third.Unfinished(), time.Unix(9, 0), task.Unwatched)
	want(t, "continuing", err, nil)
	third.SaveUnfinished(continued.Snapshot())
	finish(third, continued)
	restore(t, third, late)
	want(t, "on offer once it has ended here", third.Unfinished(), nil)
}

func TestBackupHasWhatAFullDiskRefusedAndRestoreCanBeRepeated(t *testing.T) {
	full := &fullDisk{Files: store.Open(t.TempDir())}
	full.full.Store(true)
	there := profile.Open(full)
	finish(there, game(tetris.Config{}, 1, 3))
	text := backUp(t, there)

	disk := &refusingDisk{Files: store.Open(t.TempDir()), refused: "statistics.json"}
	here := profile.Open(disk)
	earlier := open(disk.Where(""))
	finish(earlier, game(tetris.Config{}, 2, 5))
	notices(earlier)
	_, err := tryRestore(t, here, text)
	want(t, "error", fmt.Sprint(err), "could not restore everything: statistics.json: "+syscall.ENOSPC.Error())
	disk.refused = ""
	restore(t, here, text)
	want(t, "points", fmt.Sprint(points(here)), "[5 3]")
	want(t, "games", gamesOfTetris(here), 2)
}

type refusingDisk struct {
	store.Files
	refused string
}

func (d *refusingDisk) Write(name string, data []byte) error {
	if name == d.refused {
		return syscall.ENOSPC
	}
	return d.Files.Write(name, data)
}

type smallDisk struct{ store.Files }

func (smallDisk) SmallQuota() bool { return true }

func TestBrowserTakesTheScoredAndLatestReplaysThatFit(t *testing.T) {
	folder := t.TempDir()
	for _, id := range []string{"a", "b", "c", "d"} {
		put(t, folder, "replays/"+id+".replay", strings.Repeat(id, 1<<20))
	}
	there := open(folder)
	there.Scores.Update(func(s *profile.Scores) {
		s.Tables = []profile.Table{{Entries: []profile.Score{{Replay: "a"}}}}
	})
	here := profile.Open(smallDisk{store.Open(t.TempDir())})
	want(t, "left out", restore(t, here, backUp(t, there)).NoRoom, 1)
	want(t, "replays", fmt.Sprint(listedReplays(t, here)), "[d c a]")
}

func TestNamesInABackupStayInTheirFolder(t *testing.T) {
	folder := t.TempDir()
	var files []backup.File
	for _, name := range []string{
		`packs/..\..\a.blocks`, "packs/C:b.blocks", "packs/NUL.blocks", "packs/starter?.blocks",
		"packs/Good one.blocks", "backup/scores.json", ".lock", "packs/run.exe",
	} {
		files = append(files, backup.File{Name: name, Data: []byte(name)})
	}
	result := restore(t, open(folder), backupOf(t, files...))
	want(t, "renamed", fmt.Sprint(result.Renamed),
		"[packs/a.blocks packs/c-b.blocks packs/my-nul.blocks packs/starter-2.blocks]")
	want(t, "a good name", contents(folder, "packs/Good one.blocks"), "packs/Good one.blocks")
	want(t, "unknown files", result.Unknown, 3)
}

func TestBackupWithABadFileInItIsRefused(t *testing.T) {
	for text, reason := range map[string]string{
		`{"format": 2}`: "it is from a newer version of the game",
		`{"format": 1`:  "it is damaged, in scores.json: line 1: the text stops too soon",
	} {
		_, err := profile.ReadBackup(backupOf(t, backup.File{Name: "scores.json", Data: []byte(text)}), task.Unwatched)
		want(t, "error", fmt.Sprint(err), reason)
	}
}

// The sample is a backup of testdata/release-1 and a theme. It must always restore, and is never written again.
func TestKeptBackupRestores(t *testing.T) {
	text, err := os.ReadFile("testdata/format-1.backup")
	if err != nil {
		t.Fatal(err)
	}
	p := open(t.TempDir())
	want(t, "what came in", restore(t, p, text).Contents,
		profile.Contents{Games: 8, Scores: 1, Puzzles: 1, Packs: 1, Themes: 1, Drafts: 1, Replays: 1, Unfinished: 1})
	for name, file := range savedFiles {
		want(t, name, file.version(p), 7)
	}
}
