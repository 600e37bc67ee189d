package profile_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/tetris"
)

// countingFiles counts the bytes that go to and from its Files, and keeps them in memory.
type countingFiles struct {
	*memoryFiles
	written, read int
}

func newCountingFiles() *countingFiles { return &countingFiles{memoryFiles: newMemoryFiles()} }

func (c *countingFiles) Write(name string, data []byte) error {
	c.written += len(data)
	return c.memoryFiles.Write(name, data)
}

func (c *countingFiles) Read(name string, limit int64) ([]byte, error) {
	data, err := c.memoryFiles.Read(name, limit)
	c.read += len(data)
	return data, err
}

func (c *countingFiles) Head(name string, length int) ([]byte, error) {
	data, err := c.memoryFiles.Head(name, length)
	c.read += len(data)
	return data, err
}

// count returns the bytes that some saving writes and reads.
func (c *countingFiles) count(save func()) (written, read int) {
	c.written = 0
	c.read = 0
	save()
	return c.written, c.read
}

const (
	minute = 60 * match.Second
	// saveEvery is the ticks between two saves of the game in play.
	saveEvery = 90
)

// longGame returns a game of Zen in which a key has gone down or up three times a second.
func longGame(minutes int) *replay.Recorder {
	r := game(tetris.Config{Mode: tetris.Zen}, 1, 0)
	inputs := [][]match.Input{holding(tetris.Left), holding(0), holding(tetris.Right), holding(0)}
	for tick := range minutes * minute {
		r.Step(inputs[tick/20%len(inputs)])
	}
	return r
}

func bigPack(blocks int) conveyor.Pack {
	pack := conveyor.Pack{Title: "Big", Entries: make([]conveyor.Entry, blocks)}
	for i := range pack.Entries {
		pack.Entries[i] = conveyor.Entry{Name: fmt.Sprint("Block ", i), Block: 0x8000 | conveyor.Block(i%0x7FFF)}
	}
	return pack
}

func gameOnPack(blocks int) *replay.Recorder {
	config := conveyor.Config{Mode: conveyor.Zen, Pack: bigPack(blocks).Blocks(), Seed: "1"}
	r, err := replay.Record(match.ConveyorSetup(config, "Big"), time.Unix(1, 0))
	if err != nil {
		panic(err)
	}
	return r
}

// idleAndSave plays from one save to the next with no key pressed.
func idleAndSave(p *profile.Profile, r *replay.Recorder) {
	idle := make([]match.Input, 1)
	for range saveEvery {
		r.Step(idle)
	}
	p.SaveUnfinished(r.Snapshot())
	p.Store.Flush()
}

// flipAndKeep flips a cell of one block, in a copy of the pack as the editor does, and keeps that as the draft.
func flipAndKeep(p *profile.Profile, edit *profile.Edit, pack conveyor.Pack, block int) conveyor.Pack {
	pack.Entries = append([]conveyor.Entry(nil), pack.Entries...)
	pack.Entries[block].Block ^= 1
	edit.Keep(pack)
	p.Store.Flush()
	return pack
}

func wantAtMost(t *testing.T, what string, got, most int) {
	t.Helper()
	t.Logf("%s: %d", what, got)
	if got > most {
		t.Errorf("%s: got %d, want at most %d", what, got, most)
	}
}

func TestSavingAGameCostsWhatChanged(t *testing.T) {
	for name, start := range map[string]func() *replay.Recorder{
		"10 minutes":     func() *replay.Recorder { return longGame(10) },
		"10 hours":       func() *replay.Recorder { return longGame(600) },
		"2,000 blocks":   func() *replay.Recorder { return gameOnPack(2_000) },
		"100,000 blocks": func() *replay.Recorder { return gameOnPack(100_000) },
	} {
		t.Run(name, func(t *testing.T) {
			if testing.Short() && name == "10 hours" {
				t.Skip("it plays two million ticks")
			}
			files := newCountingFiles()
			p := profile.Open(files)
			played := start()
			first, _ := files.count(func() { idleAndSave(p, played) })
			t.Logf("bytes written by the first save: %d", first)
			// This is long enough to fill several parts.
			const minutes = 15
			written, read := files.count(func() {
				for range minutes * minute / saveEvery {
					idleAndSave(p, played)
				}
			})
			wantAtMost(t, "bytes written in a minute", written/minutes, 50_000)
			wantAtMost(t, "bytes read in a minute", read/minutes, 70_000)
			wantSameGame(t, "the saved game", profile.Open(files).Unfinished(), played.Snapshot())
		})
	}
}

func TestKeepingADraftCostsWhatChanged(t *testing.T) {
	for _, blocks := range []int{1_000, 100_000} {
		t.Run(fmt.Sprint(blocks, " blocks"), func(t *testing.T) {
			files := newCountingFiles()
			p := profile.Open(files)
			edit, pack := editSavedPack(t, p, blocks)
			first, _ := files.count(func() { pack = flipAndKeep(p, edit, pack, 1) })
			wantAtMost(t, "bytes written by the first flip", first, 1_200)
			for _, block := range []int{0, blocks - 1, blocks / 2} {
				written, read := files.count(func() { pack = flipAndKeep(p, edit, pack, block) })
				wantAtMost(t, "bytes written by a flip", written, 2_200)
				wantAtMost(t, "bytes read by a flip", read, 2_000)
			}
			written, read := files.count(func() {
				edit.KeepAgain()
				p.Store.Flush()
			})
			wantAtMost(t, "bytes written at rest", written, 0)
			wantAtMost(t, "bytes read at rest", read, 2_000)
		})
	}
}

func TestFirstFlipAfterASaveCostsWhatChanged(t *testing.T) {
	files := newCountingFiles()
	p := profile.Open(files)
	edit, pack := editSavedPack(t, p, 1_000)
	pack = flipAndKeep(p, edit, pack, 1)
	edit.Save(pack, func(_ string, err error) { want(t, "saving", err, nil) })
	want(t, "notices", notices(p), "")
	edit.DropDraft()
	written, _ := files.count(func() { pack = flipAndKeep(p, edit, pack, 2) })
	wantAtMost(t, "bytes written", written, 1_200)
	wantDraft(t, "the draft", files, pack)
}

func TestFirstFlipInAPackFromElsewhereCostsOneCopyOfIt(t *testing.T) {
	files := newCountingFiles()
	text, _ := bigPack(1_000).Format()
	files.texts["packs/big.blocks"] = text
	p := profile.Open(files)
	edit, opening := p.EditPack("big")
	written, _ := files.count(func() { flipAndKeep(p, edit, opening.Pack, 1) })
	wantAtMost(t, "bytes written", written, len(text)+1_200)
}

func wantSameGame(t *testing.T, what string, got, wanted *replay.Replay) {
	t.Helper()
	if got == nil {
		t.Fatalf("%s: got none, want %v", what, wanted.Result)
	}
	if string(got.Format()) != string(wanted.Format()) {
		t.Fatalf("%s: got a text that ends at %v, want another that ends at %v", what, got.Result, wanted.Result)
	}
}

func BenchmarkAutosave(b *testing.B) {
	for name, played := range map[string]*replay.Recorder{
		"10 minutes": longGame(10), "10 hours": longGame(600), "100,000 blocks": gameOnPack(100_000),
	} {
		b.Run(name, func(b *testing.B) {
			p := profile.Open(newMemoryFiles())
			idleAndSave(p, played)
			for b.Loop() {
				idleAndSave(p, played)
			}
		})
	}
}

func BenchmarkKeepDraft(b *testing.B) {
	p := profile.Open(newMemoryFiles())
	edit, _ := p.EditPack("big")
	pack := flipAndKeep(p, edit, bigPack(100_000), 0)
	for b.Loop() {
		pack = flipAndKeep(p, edit, pack, 50_000)
	}
}
