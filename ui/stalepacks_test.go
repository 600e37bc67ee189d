package ui

import (
	"os"
	"path/filepath"
	"testing"
)

func TestEditorWithNoChangesFollowsThePack(t *testing.T) {
	inBothPlaces(t, func(t *testing.T, place packPlace) {
		r := place.open()
		writePackFile(t, place.file, newerVersion)
		r.catchUp().sees("F9BF", "this is the new version").hasNoDraft()
		r.keys("Space").savePack()
		want(t, "kept versions", place.keptVersions(), "")
	})
}

func TestEditorWithChangesKeepsThemAndTheNewerVersion(t *testing.T) {
	inBothPlaces(t, func(t *testing.T, place packPlace) {
		r := place.open().keys("Space")
		writePackFile(t, place.file, newerVersion)
		r.catchUp().sees("0FFF").savePack().sees("had been changed elsewhere")
		want(t, "the kept version", place.keptVersions(), place.newerAsKept())
	})
}

func TestEditorWithNoChangesLeavesADeletedPack(t *testing.T) {
	place := packInProfile(t)
	r := place.open()
	want(t, "removing", os.Remove(place.file), nil)
	r.catchUp().sees("Starter, 60 blocks", "Mine has been deleted elsewhere")
}

func TestListsShowPacksChangedElsewhere(t *testing.T) {
	place := packInProfile(t)
	list := place.open().click("Packs")
	setUp := newRig(t, Options{DataDir: place.options.DataDir}).click("Conveyor", "Options").sees("1 block")
	writePackFile(t, place.file, "title: Yours\ncodes: 8FFF F9BF")
	writePackFile(t, filepath.Join(filepath.Dir(place.file), "added.blocks"), "title: Added\ncodes: 8D73")
	list.catchUp().sees("Added", "Yours", "2 blocks, open").click("Rename").lacks("Mine")
	setUp.catchUp().sees("Yours", "2 blocks")
}
