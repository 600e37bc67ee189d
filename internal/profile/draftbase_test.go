package profile_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/store"
)

// enoughForABase is a number of blocks.
const enoughForABase = 150

func editSavedPack(t *testing.T, p *profile.Profile, blocks int) (*profile.Edit, conveyor.Pack) {
	p.SavePack("big", bigPack(blocks), func(err error) { want(t, "saving", err, nil) })
	want(t, "notices", notices(p), "")
	edit, opening := p.EditPack("big")
	return edit, opening.Pack
}

func draftOnABase(t *testing.T, files store.Files) (*profile.Profile, *profile.Edit, conveyor.Pack) {
	p := profile.Open(files)
	edit, pack := editSavedPack(t, p, enoughForABase)
	pack = flipAndKeep(p, edit, pack, 7)
	want(t, "bases", countFiles(files, "bases"), 1)
	return p, edit, pack
}

func onlyBase(files store.Files) string {
	entries, _ := files.List("bases")
	return "bases/" + entries[0].Name
}

type linklessDisk struct{ store.Files }

func (linklessDisk) Link(string, string) error { return errors.ErrUnsupported }

func TestDraftOnABaseOutlivesItsPack(t *testing.T) {
	for name, change := range map[string]func(files store.Files){
		"rewritten in place": func(files store.Files) {
			want(t, "writing", os.WriteFile(files.Where("packs/big.blocks"), []byte("codes: 8FFF\n"), 0o600), nil)
		},
		"saved by another copy": func(files store.Files) { editSavedPack(t, profile.Open(files), 3) },
		"deleted by another copy": func(files store.Files) {
			other := profile.Open(files)
			other.DeletePack("big")
			want(t, "notices", notices(other), "")
		},
	} {
		for _, files := range []store.Files{store.Open(t.TempDir()), linklessDisk{store.Open(t.TempDir())}} {
			_, _, pack := draftOnABase(t, files)
			change(files)
			wantDraft(t, name, files, pack)

			p := profile.Open(files)
			edit, opening := p.EditPack("big")
			wantDraft(t, name+", and then changed", files, flipAndKeep(p, edit, opening.Pack, 100))
			edit.DropDraft()
			want(t, "notices", notices(p), "")
			want(t, "bases once the draft is dropped", countFiles(files, "bases"), 0)
		}
	}
}

func TestBaseSharesTheBytesOfTheSpareCopy(t *testing.T) {
	files := store.Open(t.TempDir())
	draftOnABase(t, files)
	base, _ := os.Stat(files.Where(onlyBase(files)))
	spare, _ := os.Stat(files.Where("backup/packs/big.blocks"))
	want(t, "they are one file", os.SameFile(base, spare), true)
}

func TestDraftOfAFileOutlivesThatFileOrItsBase(t *testing.T) {
	for _, lost := range []string{"file", "base"} {
		files := newMemoryFiles()
		path := filepath.Join(t.TempDir(), "big.blocks")
		text, _ := bigPack(enoughForABase).Format()
		want(t, "writing", os.WriteFile(path, text, 0o600), nil)
		p := profile.Open(files)
		edit, opening, _ := p.EditFile(path)
		pack := flipAndKeep(p, edit, opening.Pack, 7)
		if lost == "file" {
			want(t, "removing", os.Remove(path), nil)
		} else {
			delete(files.texts, onlyBase(files))
		}
		_, opening, _ = profile.Open(files).EditFile(path)
		want(t, "the draft without its "+lost, fmt.Sprint(opening.Pack), fmt.Sprint(pack))
	}
}

func TestKillNeverPartsADraftFromItsBase(t *testing.T) {
	files := newMemoryFiles()
	p, edit, pack := draftOnABase(t, files)
	delete(files.texts, "packs/big.blocks")
	var kills []*memoryFiles
	files.changed = func() { kills = append(kills, files.clone()) }
	for flip := range 40 {
		before := pack
		kills = nil
		if flip%30 == 29 {
			p = profile.Open(files)
			edit, _ = p.EditPack("big")
		}
		pack = flipAndKeep(p, edit, pack, flip*5%enoughForABase)
		if flip == 39 {
			p.FoldParts()
			p.Store.Flush()
		}
		for _, left := range kills {
			if got, _ := profile.Open(left).Draft("big"); fmt.Sprint(got) != fmt.Sprint(before) {
				wantDraft(t, "after a kill", left, pack)
			}
		}
	}
	want(t, "bases after quitting", countFiles(files, "bases"), 0)
	wantNoParts(t, "after quitting", files)
	wantDraft(t, "after quitting", files, pack)
}

func TestAnyOneTornFileLeavesADraftOnABase(t *testing.T) {
	files := newMemoryFiles()
	_, _, pack := draftOnABase(t, files)
	for name, text := range files.texts {
		torn := files.clone()
		torn.texts[name] = text[:len(text)/2]
		p := profile.Open(torn)
		got, _ := p.Draft("big")
		notices(p)
		want(t, name+" cut short", fmt.Sprint(got), fmt.Sprint(pack))
		wantDraft(t, name+" after any repair", torn, pack)
	}
}

func TestDraftWithNeitherBaseNorPackIsSetAside(t *testing.T) {
	files := newMemoryFiles()
	draftOnABase(t, files)
	delete(files.texts, onlyBase(files))
	delete(files.texts, "packs/big.blocks")
	p := profile.Open(files)
	_, found := p.Draft("big")
	want(t, "there is a draft", found, false)
	wantIn(t, "notices", notices(p), "is missing or altered, and the pack has changed) and is set aside")
}

type lockedBases struct{ store.Files }

func (l lockedBases) Read(name string, limit int64) ([]byte, error) {
	if strings.HasPrefix(name, "bases/") {
		return nil, fs.ErrPermission
	}
	return l.Files.Read(name, limit)
}

func TestDraftWaitsForABaseThatCannotBeRead(t *testing.T) {
	files := newMemoryFiles()
	_, _, pack := draftOnABase(t, files)
	delete(files.texts, "packs/big.blocks")
	p := profile.Open(lockedBases{files})
	p.Draft("big")
	wantIn(t, "notices", notices(p), "left as it is")
	wantDraft(t, "once it can be read", files, pack)
}

func TestDeletedBaseIsMadeUpForWhileTheEditorIsOpen(t *testing.T) {
	files := newMemoryFiles()
	p, edit, pack := draftOnABase(t, files)
	delete(files.texts, onlyBase(files))
	delete(files.texts, "packs/big.blocks")
	edit.KeepAgain()
	want(t, "notices", notices(p), "")
	wantDraft(t, "the draft", files, pack)
}

func TestBackupOfADraftNeedsNoBase(t *testing.T) {
	p, _, pack := draftOnABase(t, store.Open(t.TempDir()))
	p.DeletePack("big")
	text := backUp(t, p)

	elsewhere := store.Open(t.TempDir())
	restore(t, profile.Open(elsewhere), text)
	wantDraft(t, "the restored draft", elsewhere, pack)
	want(t, "what it brings where it was made", restore(t, p, text).Contents, profile.Contents{})
}
