package profile_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/internal/store"
	"github.com/conveyor/conveyor/internal/task"
	"github.com/conveyor/conveyor/tetris"
)

// A savedFile can be given a version number through the Profile, and asked for it. A missing one has 0.
type savedFile struct {
	save    func(p *profile.Profile, n int)
	version func(p *profile.Profile) int
}

func numbered(n int) conveyor.Pack {
	entries := slices.Repeat([]conveyor.Entry{{Name: "Faucet", Block: 0x8D73}}, 3)
	return conveyor.Pack{Title: fmt.Sprint(n), Entries: entries}
}

func numberOf(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

var savedFiles = map[string]savedFile{
	"settings.toml": {
		func(p *profile.Profile, n int) {
			p.Settings.Update(func(s *profile.Settings) { s.Conveyor["pack"] = fmt.Sprint(n) })
		},
		func(p *profile.Profile) int { return numberOf(p.Settings.Get().Conveyor["pack"]) },
	},
	"scores.json": {
		func(p *profile.Profile, n int) {
			p.Scores.Update(func(s *profile.Scores) {
				s.Tables = []profile.Table{{Entries: []profile.Score{{Score: int64(n)}}}}
			})
		},
		func(p *profile.Profile) (n int) {
			for _, table := range p.Scores.Get().Tables {
				n = int(table.Entries[0].Score)
			}
			return n
		},
	},
	"statistics.json": {
		func(p *profile.Profile, n int) {
			p.Totals.Update(func(t *profile.Totals) { t.Conveyor = profile.Counts{profile.GamesKey: int64(n)} })
		},
		func(p *profile.Profile) int { return int(p.Totals.Get().Conveyor[profile.GamesKey]) },
	},
	"progress.json": {
		func(p *profile.Profile, n int) {
			p.Progress.Update(func(v *profile.Progress) { v.Stars = map[string]int{"8D73": n} })
		},
		func(p *profile.Profile) int { return p.Progress.Get().Stars["8D73"] },
	},
	"packs/mine.blocks": {
		func(p *profile.Profile, n int) { p.SavePack("mine", numbered(n), nil) },
		func(p *profile.Profile) int {
			if pack := p.Pack("mine"); pack != nil && len(pack.Entries) == 3 {
				return numberOf(pack.Title)
			}
			return 0
		},
	},
	fmt.Sprintf("drafts/%016x.json", uint64(rng.New("mine"))): {
		func(p *profile.Profile, n int) { p.SaveDraft("mine", numbered(n)) },
		func(p *profile.Profile) int {
			draft, _ := p.Draft("mine")
			return numberOf(draft.Title)
		},
	},
	"unfinished.replay": {
		func(p *profile.Profile, n int) {
			r := game(tetris.Config{Mode: tetris.Zen}, 1, 0)
			leftAndRight := []tetris.Buttons{tetris.Left, tetris.Right}
			for i := range n {
				r.Step(holding(leftAndRight[i%2]))
			}
			p.SaveUnfinished(r.Snapshot())
		},
		func(p *profile.Profile) int {
			if r := p.Unfinished(); r != nil {
				return r.Ticks()
			}
			return 0
		},
	},
}

// TestMain also serves as the other copy of the game that some tests need.
func TestMain(m *testing.M) {
	job, folder, _ := strings.Cut(os.Getenv("PROFILE_TEST_JOB"), " ")
	from := numberOf(os.Getenv("PROFILE_TEST_FROM"))
	switch job {
	case "save":
		saveForEver(open(folder), from)
	case "score":
		scoreGames(open(folder), from)
	default:
		os.Exit(m.Run())
	}
}

// saveForEver gives every file one version after another, and prints each once it is on the disk.
func saveForEver(p *profile.Profile, from int) {
	for version := from; ; version++ {
		for _, file := range savedFiles {
			file.save(p, version)
		}
		p.Store.Flush()
		fmt.Println(version)
	}
}

const gamesPerCopy = 50

// scoreGames spreads its games over ten levels, so that two copies' scores all fit in the tables.
func scoreGames(p *profile.Profile, from int) {
	for n := from; n < from+gamesPerCopy; n++ {
		finish(p, game(tetris.Config{Level: new(1 + n%10)}, n, 1))
		p.Store.Flush()
	}
}

func otherCopy(job, folder string, from int) *exec.Cmd {
	command := exec.Command(os.Args[0])
	command.Env = append(os.Environ(), "PROFILE_TEST_JOB="+job+" "+folder, fmt.Sprint("PROFILE_TEST_FROM=", from))
	return command
}

// killWhileSaving kills another copy at a chance moment after its first save. It returns the last version it finished.
func killWhileSaving(t *testing.T, folder string, from int, chance *rng.Source) (saved int) {
	t.Helper()
	saver := otherCopy("save", folder, from)
	out, err := saver.StdoutPipe()
	if err == nil {
		err = saver.Start()
	}
	if err != nil {
		t.Fatal("starting the saver: ", err)
	}
	started := time.Now()
	lines := bufio.NewScanner(out)
	lines.Scan()
	saved = numberOf(lines.Text())
	oneSave := min(time.Since(started), 40*time.Millisecond)
	time.Sleep(time.Duration(chance.Below(int(oneSave))))
	want(t, "killing", saver.Process.Kill(), nil)
	for lines.Scan() {
		saved = numberOf(lines.Text())
	}
	want(t, "the saver was killed", saver.Wait() != nil, true)
	return saved
}

func TestKilledWhileSaving(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts and kills hundreds of processes")
	}
	const kills = 200
	folder := t.TempDir()
	chance := rng.New("kills")
	var saved, midway int
	for range kills {
		// Some files may already have the version after the last whole save.
		saved = killWhileSaving(t, folder, saved+2, &chance)
		p := open(folder)
		filesAhead := 0
		for name, file := range savedFiles {
			version := file.version(p)
			if version != saved && version != saved+1 {
				t.Fatalf("%s has version %d, want %d or the next", name, version, saved)
			}
			filesAhead += version - saved
		}
		want(t, "notices", notices(p), "")
		if filesAhead > 0 && filesAhead < len(savedFiles) {
			midway++
		}
	}
	t.Logf("%d of %d kills came between two files of one save", midway, kills)
	want(t, "some kills came midway", midway > 0, true)
}

func TestTwoCopiesLoseNoScore(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for the disk a hundred times")
	}
	folder := t.TempDir()
	copies := []*exec.Cmd{otherCopy("score", folder, 0), otherCopy("score", folder, gamesPerCopy)}
	for _, c := range copies {
		want(t, "starting a copy", c.Start(), nil)
	}
	for _, c := range copies {
		want(t, "running a copy", c.Wait(), nil)
	}
	p := open(folder)
	scores := 0
	for _, table := range p.Scores.Get().Tables {
		scores += len(table.Entries)
	}
	want(t, "scores", scores, 2*gamesPerCopy)
	want(t, "games", gamesOfTetris(p), 2*gamesPerCopy)
	want(t, "replays", replays(folder), 2*gamesPerCopy)
}

func savedOnce(t *testing.T, file savedFile) (folder string) {
	folder = t.TempDir()
	p := open(folder)
	file.save(p, 7)
	want(t, "notices", notices(p), "")
	return folder
}

func TestDamagedFileIsSetAsideAndTheLastGoodCopyUsed(t *testing.T) {
	for name, file := range savedFiles {
		if name == "settings.toml" || strings.HasPrefix(name, "packs/") {
			continue // People edit these, so they are left in place.
		}
		for kind, damage := range map[string]func(string) string{
			"empty":   func(string) string { return "" },
			"garbage": func(string) string { return "\x00\xff{{ ]] what" },
			// Cut within a value or a row, as a file that ends between two is a shorter good one.
			"truncated": func(text string) string {
				start := regexp.MustCompile(`(?s)^.*("\w|#\n\.|left\n)`).FindString(text)
				return strings.TrimSuffix(start, "1 left\n")
			},
		} {
			t.Run(name+"/"+kind, func(t *testing.T) {
				folder := savedOnce(t, file)
				damaged := damage(contents(folder, name))
				put(t, folder, name, damaged)
				p := open(folder)
				want(t, "version", file.version(p), 7)
				wantIn(t, "notices", notices(p), name+" was damaged")
				_, err := os.Stat(filepath.Join(folder, name+".damaged-1"))
				want(t, "finding what was set aside", err, nil)
				want(t, "what was set aside", contents(folder, name+".damaged-1"), damaged)
				want(t, "version at the next start", file.version(open(folder)), 7)
			})
		}
	}
}

func TestNewerFileIsNeverOverwritten(t *testing.T) {
	for name, file := range savedFiles {
		t.Run(name, func(t *testing.T) {
			folder := savedOnce(t, file)
			version := regexp.MustCompile(`(format"?:? =? ?|conveyor-replay )1`)
			newer := version.ReplaceAllString(contents(folder, name), "${1}9") + "\n"
			put(t, folder, name, newer)
			p := open(folder)
			want(t, "version", file.version(p), 0)
			file.save(p, 8)
			wantIn(t, "notices", notices(p), "newer version")
			if !strings.HasPrefix(name, "drafts") {
				want(t, "in memory", file.version(p), 8)
			}
			want(t, "on disk", contents(folder, name), newer)
		})
	}
}

func TestOversizeSettingsAreRefusedByName(t *testing.T) {
	folder := t.TempDir()
	put(t, folder, "settings.toml", strings.Repeat("#", 1<<20+1))
	p := open(folder)
	want(t, "DAS", p.Settings.Get().Handling.DAS, 10)
	wantIn(t, "notices", notices(p), "over the limit of 1 MiB")
}

type fullDisk struct {
	store.Files
	full atomic.Bool
}

func (d *fullDisk) Write(name string, data []byte) error {
	if d.full.Load() {
		return syscall.ENOSPC
	}
	return d.Files.Write(name, data)
}

func TestFailedWriteIsToldAndHarmsNothing(t *testing.T) {
	for name, file := range savedFiles {
		folder := savedOnce(t, file)
		disk := &fullDisk{Files: store.Open(folder)}
		disk.full.Store(true)
		p := profile.Open(disk)
		file.save(p, 8)
		wantIn(t, name+": notices", notices(p), syscall.ENOSPC.Error())
		want(t, name+" on disk", file.version(open(folder)), 7)
	}
}

func TestScoreThatCouldNotBeWrittenIsWrittenLater(t *testing.T) {
	folder := t.TempDir()
	disk := &fullDisk{Files: store.Open(folder)}
	p := profile.Open(disk)
	for i, full := range []bool{true, false} {
		disk.full.Store(full)
		finish(p, game(tetris.Config{}, i, 3))
		notices(p)
	}
	want(t, "scores", len(marathon(open(folder)).Entries), 2)
}

func TestFolderThatCannotBeMade(t *testing.T) {
	folder := t.TempDir()
	put(t, folder, "file", "")
	p := open(filepath.Join(folder, "file", "data"))
	finish(p, game(tetris.Config{}, 1, 3))
	wantIn(t, "notices", notices(p), "Could not save scores.json")
	want(t, "the game goes on", len(marathon(p).Entries), 1)
}

func TestTwoCopiesGoOnFromOneSave(t *testing.T) {
	folder := t.TempDir()
	one, two := open(folder), open(folder)
	one.SaveUnfinished(game(tetris.Config{}, 1, 3).Snapshot())
	notices(one)
	saves := []*replay.Replay{one.Unfinished(), two.Unfinished()}
	for i, p := range []*profile.Profile{one, two} {
		continued, err := replay.Continue(saves[i], time.Unix(int64(10+i), 0), task.Unwatched)
		if err != nil {
			t.Fatal(err)
		}
		p.SaveUnfinished(continued.Snapshot())
		finish(p, continued)
		want(t, "notices", notices(p), "")
	}
	want(t, "scores and replays", fmt.Sprint(len(marathon(open(folder)).Entries), replays(folder)), "1 2")
}

func TestLastSaveStaysIfTheReplayCannotBeWritten(t *testing.T) {
	folder := t.TempDir()
	disk := &fullDisk{Files: store.Open(folder)}
	p := profile.Open(disk)
	played := game(tetris.Config{}, 1, 3)
	p.SaveUnfinished(played.Snapshot())
	notices(p)
	disk.full.Store(true)
	finish(p, played)
	notices(p)
	want(t, "a game to continue", open(folder).Unfinished() != nil, true)
}

func TestRestartsDoNotPushOutALongGame(t *testing.T) {
	if testing.Short() {
		t.Skip("it saves over a hundred games")
	}
	folder := t.TempDir()
	p := open(folder)
	long := game(tetris.Config{Mode: tetris.Zen}, 0, 0)
	for range 4000 {
		long.Step(holding(0))
	}
	saved := long.Snapshot()
	p.SaveUnfinished(saved)
	for second := range 120 {
		p.SaveUnfinished(game(tetris.Config{}, 1+second, 1).Snapshot())
	}
	notices(p)
	want(t, "replays", replays(folder), 101)
	want(t, "the long game", contents(folder, "replays/"+saved.ID+".replay"), string(saved.Format()))
}

func TestPackChangedElsewhereIsKept(t *testing.T) {
	folder := t.TempDir()
	put(t, folder, "packs/Mine.blocks", "codes: 8FFF")
	p := open(folder)
	want(t, "an ID that differs by more than case", p.NewPackID("Mine"), "mine-2")
	known := p.Pack("Mine").Pack
	put(t, folder, "packs/Mine.blocks", "codes: F9BF")
	p.SavePack("Mine", numbered(1), nil)
	wantIn(t, "notices", notices(p), "changed elsewhere")
	want(t, "the other version", open(folder).Pack("mine-changed-elsewhere").Entries[0].Block.Code(), "F9BF")

	want(t, "saving in place", p.SaveInPlace(filepath.Join(folder, "packs/Mine.blocks"), known, numbered(2)), nil)
	aside, _ := filepath.Glob(filepath.Join(folder, "packs/Mine.blocks.changed-*"))
	want(t, "versions kept beside the file", len(aside), 1)
}
