package profile_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/store"
	"github.com/conveyor/conveyor/internal/task"
	"github.com/conveyor/conveyor/tetris"
)

const firstGamePart = "parts/unfinished.replay.1"

// playAndSave presses so many keys that a few saves fill a part.
func playAndSave(p *profile.Profile, r *replay.Recorder) {
	leftAndRight := []tetris.Buttons{tetris.Left, tetris.Right}
	for tick := range 40 {
		r.Step(holding(leftAndRight[tick%2]))
	}
	p.SaveUnfinished(r.Snapshot())
	p.Store.Flush()
}

// gameInParts saves a game that is big enough for parts, until it has several.
func gameInParts(t *testing.T, files store.Files) (*profile.Profile, *replay.Recorder) {
	p := profile.Open(files)
	played := longGame(5)
	for range 10 {
		playAndSave(p, played)
	}
	want(t, "the game has several parts", countFiles(files, "parts") >= 3, true)
	return p, played
}

func countFiles(files store.Files, folder string) int {
	entries, _ := files.List(folder)
	return len(entries)
}

func wantNoParts(t *testing.T, when string, files store.Files) {
	t.Helper()
	for _, folder := range []string{"parts", "backup/parts", "parts/drafts", "backup/parts/drafts"} {
		want(t, "files in "+folder+" "+when, countFiles(files, folder), 0)
	}
}

func TestKillAfterAnyWriteLosesAtMostOneSave(t *testing.T) {
	files := newMemoryFiles()
	var kills []*memoryFiles
	files.changed = func() { kills = append(kills, files.clone()) }
	p := profile.Open(files)
	played := longGame(5)
	playAndSave(p, played)
	for save := range 20 {
		before := played.Result().Ticks
		kills = nil
		playAndSave(p, played)
		if save%10 == 9 {
			p.FoldParts()
			p.Store.Flush()
			wantNoParts(t, "after folding", files)
		}
		for _, left := range kills {
			restarted := profile.Open(left)
			saved := restarted.Unfinished()
			want(t, "the game is no older than the save before", saved.Ticks() >= before, true)
			want(t, "notices", notices(restarted), "")
		}
		wantSameGame(t, "the finished save", profile.Open(files).Unfinished(), played.Snapshot())
	}
}

func TestPartsLeftByAKillFollowNoOtherGame(t *testing.T) {
	files := newMemoryFiles()
	gameInParts(t, files)
	other := longGame(6).Snapshot()
	files.texts["unfinished.replay"] = other.Format()
	wantSameGame(t, "on offer", profile.Open(files).Unfinished(), other)
}

func TestAnyOneTornFileLosesNothing(t *testing.T) {
	files := newMemoryFiles()
	_, played := gameInParts(t, files)
	for name, text := range files.texts {
		for _, length := range []int{0, len(text) / 2} {
			torn := files.clone()
			torn.texts[name] = text[:length]
			for range 2 {
				p := profile.Open(torn)
				wantSameGame(t, fmt.Sprint(name, " cut to ", length), p.Unfinished(), played.Snapshot())
				notices(p)
			}
		}
	}
}

func TestPartThatIsBeyondRepairIsNamedAndWhatCameBeforeIsKept(t *testing.T) {
	files := newMemoryFiles()
	gameInParts(t, files)
	files.texts["parts/unfinished.replay.2"] = nil
	files.texts["backup/parts/unfinished.replay.2"] = nil
	p := profile.Open(files)
	_, err := replay.Continue(p.Unfinished(), time.Unix(2, 0), task.Unwatched)
	want(t, "continuing", err, nil)
	want(t, "the first part is in the game", p.Unfinished().Ticks() > 5*minute+40, true)
	wantIn(t, "notices", notices(p), "parts/unfinished.replay.2 is damaged")
}

func TestNewerPartIsLeftAlone(t *testing.T) {
	files := newMemoryFiles()
	gameInParts(t, files)
	newer := "conveyor-part 2 of any shape"
	files.texts[firstGamePart] = []byte(newer)
	p := profile.Open(files)
	want(t, "on offer", p.Unfinished(), nil)
	p.SaveUnfinished(game(tetris.Config{}, 2, 1).Snapshot())
	wantIn(t, "notices", notices(p), "newer version")
	want(t, "the part", string(files.texts[firstGamePart]), newer)
}

func TestTwoCopiesSaveLongGamesInTurn(t *testing.T) {
	files := store.Open(t.TempDir())
	one, first := gameInParts(t, files)
	two := profile.Open(files)
	two.Unfinished()
	want(t, "a change while nothing is saved", two.Refresh(), false)
	playAndSave(one, first)
	want(t, "a change after a part is saved", two.Refresh(), true)
	wantSameGame(t, "on offer in the other copy", two.Unfinished(), first.Snapshot())

	second, err := replay.Continue(two.Unfinished(), time.Unix(2, 0), task.Unwatched)
	want(t, "continuing", err, nil)
	for range 2 {
		playAndSave(one, first)
		playAndSave(one, first)
		playAndSave(two, second)
		playAndSave(two, second)
		wantSameGame(t, "on offer", profile.Open(files).Unfinished(), second.Snapshot())
	}
	finish(two, second)
	two.LoadReplay(first.Snapshot().ID, func(r *replay.Replay, _ error) {
		wantSameGame(t, "among the replays", r, first.Snapshot())
	})
	want(t, "notices", notices(two)+notices(one), "")
	wantNoParts(t, "after the game", files)
}

func TestSavingGoesOnAfterItsFilesAreDeleted(t *testing.T) {
	for _, prefix := range []string{"unfinished", "parts"} {
		files := newMemoryFiles()
		p, played := gameInParts(t, files)
		for name := range files.texts {
			if strings.HasPrefix(name, prefix) {
				delete(files.texts, name)
			}
		}
		playAndSave(p, played)
		wantSameGame(t, "without "+prefix, profile.Open(files).Unfinished(), played.Snapshot())
	}
}

// draftInParts flips blocks all over a pack that is big enough for parts, and changes all else that a draft has.
func draftInParts(t *testing.T, p *profile.Profile) (*profile.Edit, conveyor.Pack) {
	edit, _ := p.EditPack("big")
	pack := bigPack(200)
	for block := range 20 {
		pack = flipAndKeep(p, edit, pack, block*10)
	}
	pack.Title = "Renamed"
	pack.Entries = pack.Entries[1:]
	pack.Orders = []conveyor.Order{{Name: "One", Blocks: []conveyor.Block{0x8FFF}}}
	pack = flipAndKeep(p, edit, pack, 0)
	want(t, "the draft has several parts", countFiles(p.Store.Files, "parts/drafts") >= 2, true)
	return edit, pack
}

func wantDraft(t *testing.T, what string, files store.Files, wanted conveyor.Pack) {
	t.Helper()
	got, _ := profile.Open(files).Draft("big")
	want(t, what, fmt.Sprint(got), fmt.Sprint(wanted))
}

func TestDraftInPartsIsPutBackAfterAnotherCopyDropsIt(t *testing.T) {
	files := newMemoryFiles()
	p := profile.Open(files)
	edit, pack := draftInParts(t, p)
	other := profile.Open(files)
	taken, opening := other.EditPack("big")
	want(t, "what the other copy opens", fmt.Sprint(opening.Pack), fmt.Sprint(pack))
	taken.DropDraft()
	notices(other)
	wantNoParts(t, "once the draft is dropped", files)

	edit.KeepAgain()
	notices(p)
	wantDraft(t, "the draft that is put back", files, pack)
}

func TestBackupHasWhatIsInParts(t *testing.T) {
	files := newMemoryFiles()
	p, played := gameInParts(t, files)
	_, pack := draftInParts(t, p)
	text := backUp(t, profile.Open(files))

	elsewhere := store.Open(t.TempDir())
	restore(t, profile.Open(elsewhere), text)
	wantSameGame(t, "the restored game", profile.Open(elsewhere).Unfinished(), played.Snapshot())
	wantDraft(t, "the restored draft", elsewhere, pack)

	result, err := tryRestore(t, p, text)
	want(t, "restoring where it was made", err, nil)
	want(t, "what that brought", result.Contents, profile.Contents{})
}

func TestWholeGameAtAPathTakesInThePartsAndWritesNothing(t *testing.T) {
	folder := t.TempDir()
	files := store.Open(folder)
	_, played := gameInParts(t, files)
	path := files.Where("unfinished.replay")
	text, warnings := profile.WholeGameAt(path)
	want(t, "the text", string(text), string(played.Snapshot().Format()))
	want(t, "warnings", fmt.Sprint(warnings), "[]")

	text, _ = profile.WholeGameAt(files.Where("other.replay"))
	want(t, "the text of another file", string(text), "")

	put(t, folder, "unfinished.replay", "torn")
	text, warnings = profile.WholeGameAt(path)
	want(t, "the text of a damaged file", string(text), "")
	wantIn(t, "warnings", fmt.Sprint(warnings), "are left out")
	want(t, "the damaged file", contents(folder, "unfinished.replay"), "torn")
}
