//go:build linux

package e2e

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/store"
)

// A dataFolder is where the game saves. Every method reads it afresh, and where it can, as another program would.
type dataFolder struct {
	t    *testing.T
	path string
}

func newFolder(t *testing.T) dataFolder { return dataFolder{t, t.TempDir()} }

// folderWithPack returns a folder whose chosen pack is some share codes, and whose player has had the lesson.
func folderWithPack(t *testing.T, codes string) dataFolder {
	folder := newFolder(t)
	folder.write("packs/starter.blocks", "codes: "+codes)
	folder.write("settings.toml", "[conveyor]\npack = \"starter\"\n")
	folder.skipLesson()
	return folder
}

func (f dataFolder) skipLesson() {
	f.write("progress.json", `{"format": 1, "data": {"lesson_seen": true}}`)
}

func writeFile(t *testing.T, path string, data []byte) {
	t.Helper()
	check(t, "making a folder", os.MkdirAll(filepath.Dir(path), 0o700))
	check(t, "writing a file", os.WriteFile(path, data, 0o600))
}

func (f dataFolder) write(name, text string) {
	f.t.Helper()
	writeFile(f.t, filepath.Join(f.path, name), []byte(text))
}

// read returns "" for a file that is not there.
func (f dataFolder) read(name string) string {
	f.t.Helper()
	data, err := os.ReadFile(filepath.Join(f.path, name))
	if !errors.Is(err, fs.ErrNotExist) {
		check(f.t, "reading a saved file", err)
	}
	return string(data)
}

// list returns the names that match a pattern, such as "replays/*".
func (f dataFolder) list(pattern string) []string { return must(fs.Glob(os.DirFS(f.path), pattern)) }

// savedJSON returns the data in one of the game's JSON files, or a zero value if the file is not there.
func savedJSON[T any](f dataFolder, name string) T {
	f.t.Helper()
	var file struct{ Data T }
	if text := f.read(name); text != "" {
		check(f.t, "reading "+name, json.Unmarshal([]byte(text), &file))
	}
	return file.Data
}

// A report is what "conveyor replay check --json" prints.
type report struct {
	Game, Reason         string
	Over                 bool
	Ticks, Lines, Pieces int
	Score                int64
	Judged               []int
	Belt                 []string
	// Players is the seats of Versus or Duel.
	Players []struct{ Wins, Pieces int }
}

// checkReplay has the installed program play a replay through, and ends the test if it finds a fault.
func checkReplay(t *testing.T, text string) report {
	t.Helper()
	return reportOn[report](t, text)
}

// reportOn is checkReplay for a report of any shape.
func reportOn[Report any](t *testing.T, text string) Report {
	t.Helper()
	var complaint bytes.Buffer
	command := exec.Command(installed(), "replay", "check", "-", "--json")
	command.Stdin = strings.NewReader(text)
	command.Stderr = &complaint
	out, err := command.Output()
	if err != nil {
		t.Fatalf("checking a replay: %v: %s\n%s", err, &complaint, text)
	}
	var r Report
	check(t, "reading a replay's report", json.Unmarshal(out, &r))
	return r
}

// unfinished returns the text of the game in play as it was last saved, with its parts, or "".
func (f dataFolder) unfinished() string {
	if whole, _ := profile.WholeGameAt(filepath.Join(f.path, "unfinished.replay")); whole != nil {
		return string(whole)
	}
	return f.read("unfinished.replay")
}

func (f dataFolder) awaitFirstSave() {
	f.t.Helper()
	eventually(f.t, "the game's first save", func() bool { return f.unfinished() != "" })
}

// inPlay reports on the game in play as it was last saved. If there is none, the report is empty.
func (f dataFolder) inPlay() report {
	f.t.Helper()
	text := f.unfinished()
	if text == "" {
		return report{}
	}
	return checkReplay(f.t, text)
}

func (f dataFolder) piecesInPlay() int { return f.inPlay().Pieces }

// pointsInPlay lists the points of the blocks that have been judged, as in "[1 -1]".
func (f dataFolder) pointsInPlay() string { return fmt.Sprint(f.inPlay().Judged) }

// keyInPlay returns the value of a key in the header of the game in play, or "".
func (f dataFolder) keyInPlay(key string) string {
	for line := range strings.Lines(f.unfinished()) {
		if value, ok := strings.CutPrefix(line, key+":"); ok {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

// inputInPlay returns, for each line of input of the game in play, the words that follow its number of ticks.
func (f dataFolder) inputInPlay() (lines [][]string) {
	_, input, _ := strings.Cut(f.unfinished(), "input:\n")
	// An exclamation mark only says that a button was pressed anew.
	for line := range strings.Lines(strings.ReplaceAll(input, "!", "")) {
		words := strings.Fields(line)
		if len(words) > 0 && words[0] != "hash" {
			lines = append(lines, words[1:])
		}
	}
	return lines
}

// wordsBySeat lists what each seat has done in the game in play, as it was last saved.
func (f dataFolder) wordsBySeat() string {
	var seats [match.MostSeats][]string
	for _, line := range f.inputInPlay() {
		for seat, words := range strings.Split(strings.Join(line, " "), "|") {
			seats[seat] = append(seats[seat], strings.Fields(words)...)
		}
	}
	return fmt.Sprint(seats)
}

// awaitFinished reports on the newest game in the replays, once that is one which is over.
func (f dataFolder) awaitFinished() (newest report) {
	f.t.Helper()
	eventually(f.t, "a finished game", func() bool {
		for _, name := range f.list("replays/*.replay") {
			newest = checkReplay(f.t, f.read(name))
		}
		return newest.Over
	})
	return newest
}

// gamesFinished returns the count in the statistics for "tetris" or "conveyor".
func (f dataFolder) gamesFinished(game string) int {
	statistics := savedJSON[struct{ Tetris, Conveyor struct{ Games int } }](f, "statistics.json")
	if game == "tetris" {
		return statistics.Tetris.Games
	}
	return statistics.Conveyor.Games
}

type scoreTable struct{ Entries []scoreEntry }

type scoreEntry struct {
	Name  string
	Score int64
}

func (f dataFolder) scoreTables() []scoreTable {
	return savedJSON[struct{ Tables []scoreTable }](f, "scores.json").Tables
}

// topScore returns the first entry of the first table, once there is one.
func (f dataFolder) topScore() scoreEntry {
	f.t.Helper()
	eventually(f.t, "a score to be saved", func() bool { return len(f.scoreTables()) > 0 })
	return f.scoreTables()[0].Entries[0]
}

// draftedBlock returns the code of the first block in the folder's one draft, or "" if there is no draft.
func (f dataFolder) draftedBlock() string {
	type draft struct{ Blocks []struct{ Solid uint16 } }
	names := f.list("drafts/*.json")
	if len(names) == 0 {
		return ""
	}
	return conveyor.Block(savedJSON[draft](f, names[0]).Blocks[0].Solid).Code()
}

// The rest are questions that only the game's own storage code can answer.

func (f dataFolder) profile() *profile.Profile { return profile.Open(store.Open(f.path)) }

func (f dataFolder) chosenPack() conveyor.Pack { return f.profile().ChosenPack().Pack }

func (f dataFolder) firstBlock() string { return f.chosenPack().Entries[0].Block.Code() }

func (f dataFolder) hasDraftOf(packID string) bool { return f.profile().HasDraft(packID) }

func (f dataFolder) packTitles() (titles []string) {
	for _, pack := range f.profile().Packs() {
		titles = append(titles, pack.Title)
	}
	return titles
}

func (f dataFolder) windowSize() image.Point {
	window := f.profile().Settings.Get().Window
	return image.Pt(window.Width, window.Height)
}

// complaints opens everything in the folder, and returns what the player would be told is wrong with it.
func (f dataFolder) complaints() string {
	p := f.profile()
	p.Settings.Get()
	p.Scores.Get()
	p.Totals.Get()
	p.Progress.Get()
	p.Packs()
	p.Unfinished()
	p.Store.Flush()
	return strings.Join(p.Store.Poll(), "\n")
}

// lock keeps the game from saving until the test ends, as another copy of it does for a moment.
func (f dataFolder) lock() { f.t.Cleanup(must(store.Open(f.path).Lock())) }
