package ui

import (
	"os"
	"path/filepath"
	"testing"
)

func TestGoodSaveAfterAFailedOneMakesNoCopy(t *testing.T) {
	inBothPlaces(t, func(t *testing.T, place packPlace) {
		r := place.open()
		allow := place.refuseSaves(r)
		r.keys("Space").savePack().sees("not save")
		allow()
		r.keys("Down Space").savePack().sees("Saved.").lacks("not save")
		want(t, "kept versions", place.keptVersions(), "")
	})
}

func TestFailedSavesKeepANewerVersionOnlyOnce(t *testing.T) {
	inBothPlaces(t, func(t *testing.T, place packPlace) {
		r := place.open().keys("Space")
		writePackFile(t, place.file, newerVersion)
		allow := place.refuseSaves(r)
		r.savePack().savePack().sees("not save")
		allow()
		r.savePack()
		want(t, "kept versions", place.keptVersions(), place.newerAsKept())
	})
}

func TestDiscardAfterAFailedSaveDropsTheChange(t *testing.T) {
	place := packInProfile(t)
	r := place.open()
	place.refuseSaves(r)
	r.keys("Space").savePack().sees("not save").discardChanges()
	want(t, "the block on the belt", r.profile.ChosenPack().Entries[0].Block.Code(), "8FFF")
}

func TestUndoDuringASaveIsAnUnsavedChange(t *testing.T) {
	place := packInProfile(t)
	r := place.open()
	stuck := make(chan struct{})
	r.stallDisk(stuck)
	r.keys("Space ControlLeft+S ControlLeft+Z").wait(draftEvery)
	close(stuck)
	r.settle().wait(draftEvery).settle().sees("8FFF", ", changed")
	place.open().sees("unsaved changes", "8FFF").savePack()
	want(t, "kept versions", place.keptVersions(), "")
}

func TestReadOnlyFileIsLeftAndTheWorkKept(t *testing.T) {
	place := packOutside(t)
	want(t, "making it read-only", os.Chmod(place.file, 0o444), nil)
	r := place.open().sees("This file is read-only").keys("Space").savePack()
	r.sees("could not save mine.blocks", "read-only. Your changes are still here", ", changed")
	want(t, "the file", readPackFile(t, place.file), firstVersion)

	place.open().sees("unsaved changes", "0FFF").click("Packs", "Export").settle()
	exported := readPackFile(t, filepath.Join(r.folder, "exports", "mine.blocks"))
	want(t, "the export", exported, "format: 1\ntitle: Mine\n\n....\n####\n####\n####\n")
}

func TestPackWithATypoIsEditedAndItsTextKept(t *testing.T) {
	const text = firstVersion + "\n#...\n##?#\n####\n####\n"
	place := packInProfile(t)
	writePackFile(t, place.file, text)
	r := place.open().sees("Mine, 1 block", "line 5")
	want(t, "the file", readPackFile(t, place.file), text)
	r.keys("Space").savePack().sees("Saved.", "kept as packs/mine.blocks.damaged-1")
	want(t, "the kept text", place.keptVersions(), text)
}

func TestWarningLapsesWhenAPasteOrAnImportWorks(t *testing.T) {
	r := editing(t)
	paste := func(text string) *rig {
		want(t, "copying", r.desk.Clipboard.Copy(text), nil)
		return r.keys("ControlLeft+V").wait(2)
	}
	paste("nonsense").sees("Could not paste")
	paste("8D73").lacks("Could not paste").sees("Pasted 1 block.")
	r.click("Packs", "Import")
	paste("nonsense").sees("Could not import")
	paste("8D73").lacks("Could not import").sees("Imported")
}
