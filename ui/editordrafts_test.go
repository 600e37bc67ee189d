package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestDraftKeepsAVersionThatCameAfterIt(t *testing.T) {
	inBothPlaces(t, func(t *testing.T, place packPlace) {
		place.open().paintAndDraft("Space")
		writePackFile(t, place.file, newerVersion)
		// The draft must not lose its origin when it is written again.
		place.open().paintAndDraft("Down Space")
		r := place.open().sees("07FF").savePack()
		want(t, "the kept version", place.keptVersions(), place.newerAsKept())
		r.sees("Saved.", "is kept as")
		r.keys("Space").savePack()
		want(t, "the kept versions after another save", place.keptVersions(), place.newerAsKept())
	})
}

func TestDraftSaysThatThePackHasMovedOn(t *testing.T) {
	inBothPlaces(t, func(t *testing.T, place packPlace) {
		place.open().paintAndDraft("Space")
		place.open().sees("unsaved changes").lacks("elsewhere")
		writePackFile(t, place.file, newerVersion)
		place.open().sees("unsaved changes", "changed elsewhere since")
	})
}

func TestDraftOfAnUnchangedPackMakesNoCopy(t *testing.T) {
	inBothPlaces(t, func(t *testing.T, place packPlace) {
		place.open().keys("Space").savePack().paintAndDraft("Down Space")
		place.open().sees("07FF").savePack().sees("Saved.")
		want(t, "kept versions", place.keptVersions(), "")
		want(t, "drafts", place.draftFiles(), 0)
	})
}

func TestReleasedDraftOpensAndKeepsWhatItReplaces(t *testing.T) {
	place := packInProfile(t)
	released := os.DirFS("../internal/profile/testdata/release-1/drafts")
	want(t, "copying", os.CopyFS(filepath.Join(place.options.DataDir, "drafts"), released), nil)
	place.open().sees("unsaved changes", "Faucet", "3 blocks").paintAndDraft("Space")
	want(t, "drafts after a change", place.draftFiles(), 1)
	r := place.open().savePack()
	want(t, "the kept version", place.keptVersions(), firstVersion)
	r.sees("may have been changed elsewhere")
	want(t, "drafts after saving", place.draftFiles(), 0)
}

func TestAnotherCopysDraftOutlivesASaveOrADiscard(t *testing.T) {
	skipIfShort(t)
	endings := map[string]func(*rig) *rig{"save": (*rig).savePack, "discard": (*rig).discardChanges}
	for name, finish := range endings {
		t.Run(name, func(t *testing.T) {
			inBothPlaces(t, func(t *testing.T, place packPlace) {
				one := place.open()
				two := place.open()
				one.paintAndDraft("Space")
				finish(two.paintAndDraft("Down Space"))
				place.open().sees("unsaved changes", "0FFF").discardChanges()
				place.open().hasNoDraft()
				want(t, "drafts", place.draftFiles(), 0)
			})
		})
	}
}

func TestEachCopysDraftIsOfferedInTurn(t *testing.T) {
	skipIfShort(t)
	inBothPlaces(t, func(t *testing.T, place packPlace) {
		one := place.open()
		two := place.open()
		one.paintAndDraft("Space")
		two.paintAndDraft("Down Space")
		var offered []string
		for range 2 {
			r := place.open().sees("unsaved changes from last time")
			for _, code := range []string{"0FFF", "87FF"} {
				if strings.Contains(r.text(), code) {
					offered = append(offered, code)
				}
			}
			r.discardChanges()
		}
		slices.Sort(offered)
		want(t, "drafts offered", strings.Join(offered, " "), "0FFF 87FF")
		place.open().hasNoDraft()
	})
}

func TestOpenEditorPutsBackADraftThatAnotherCopyTook(t *testing.T) {
	skipIfShort(t)
	for name, goOn := range map[string]func(*rig){
		"while open": func(r *rig) { r.catchUp() },
		"on closing": func(r *rig) { r.saveNow() },
	} {
		t.Run(name, func(t *testing.T) {
			place := packInProfile(t)
			one := place.open().paintAndDraft("Space")
			place.open().sees("0FFF").discardChanges()
			goOn(one)
			place.open().sees("unsaved changes", "0FFF")
		})
	}
}

func TestDraftsNeitherPileUpNorComeBack(t *testing.T) {
	skipIfShort(t)
	inBothPlaces(t, func(t *testing.T, place packPlace) {
		for range 3 {
			place.open().paintAndDraft("Space")
		}
		want(t, "drafts after three crashes", place.draftFiles(), 1)
		onlooker := place.open().sees("0FFF")
		place.open().discardChanges()
		onlooker.catchUp().saveNow()
		want(t, "drafts after one copy discards it", place.draftFiles(), 0)

		author := place.open().paintAndDraft("Space")
		place.open().savePack()
		author.saveNow()
		place.open().sees("0FFF").hasNoDraft().settle()
		want(t, "drafts after another copy saves it", place.draftFiles(), 0)
	})
}

func TestDraftOutlivesItsPackBeingDeletedElsewhere(t *testing.T) {
	place := packInProfile(t)
	one := place.open()
	two := place.open()
	one.paintAndDraft("Space")
	two.click("Packs", "Delete").press("confirm").settle()
	one.catchUp().click("Packs").sees("Mine", "1 block, open")
	place.open().sees("Mine", "unsaved changes", "0FFF").savePack()
	place.open().sees("Mine", "0FFF").hasNoDraft()
}

func TestDeletingAPackThatIsNotOpenDropsItsDraft(t *testing.T) {
	place := packInProfile(t)
	r := place.open().click("Packs", "Workshop", "Edit")
	place.open().paintAndDraft("Space")
	r.click("Packs").sees("unsaved changes").click("Mine", "Delete").press("confirm").settle()
	want(t, "drafts", place.draftFiles(), 0)
}

func TestRenamingAPackWithADraftMakesNoCopy(t *testing.T) {
	place := packInProfile(t)
	r := place.open().click("Packs", "Workshop", "Edit")
	place.open().paintAndDraft("Space")
	r.click("Packs", "Mine", "Rename").keys("ControlLeft+A").write("Shed").keys("Enter").settle()
	place.open().sees("Shed, 1 block, changed", "0FFF").savePack()
	want(t, "kept versions", place.keptVersions(), "")
}
