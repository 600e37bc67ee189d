package ui

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
)

// These are pieces of packs as the game writes them.
const (
	ordersTitle = "format: 2\ntitle: Mine\n"
	looseBlock  = "\n#...\n####\n####\n####\n"
	oneOrder    = "\n// Easy.\norder: First\nkit: bar, pair\n#...  ####\n####  #..#\n####  ####\n####  ####\n"
)

func TestOrdersOutliveEditingADraftAndSaving(t *testing.T) {
	inBothPlaces(t, func(t *testing.T, place packPlace) {
		writePackFile(t, place.file, ordersTitle+looseBlock+oneOrder)
		place.open().sees("Mine, 1 block, 1 order").paintAndDraft("Space")
		place.open().sees("Mine, 1 block, 1 order, changed").savePack()
		painted := strings.Replace(looseBlock, "#...", "....", 1)
		want(t, "file", readPackFile(t, place.file), ordersTitle+painted+oneOrder)
		want(t, "versions kept", place.keptVersions(), "")
	})
}

func TestAPackOfOrdersGainsABlockOnlyWhenOneIsAdded(t *testing.T) {
	place := packOutside(t)
	r := place.open()
	writePackFile(t, place.file, ordersTitle+oneOrder)
	r.catchUp().sees("Mine, 1 order").lacks("deleted", "Block 1").savePack()
	want(t, "file", readPackFile(t, place.file), ordersTitle+oneOrder)

	r.press("new-block").savePack().sees("Mine, 1 block, 1 order")
	want(t, "file", readPackFile(t, place.file), ordersTitle+"\n####\n#..#\n#.##\n####\n"+oneOrder)

	// Taking the block back is unsaved work too.
	r.press("delete").wait(draftEvery).settle()
	place.open().sees("Mine, 1 order, changed").savePack()
	want(t, "file", readPackFile(t, place.file), ordersTitle+oneOrder)
}

func TestAPackOfOrdersIsImportedRenamedSharedAndTested(t *testing.T) {
	r := newRig(t, Options{}).drop("a.blocks", ordersTitle+oneOrder).sees("Imported Mine, 1 order.").settle()
	want(t, "Mixed is still on the belt", r.profile.MixedIsChosen(), true)
	r.workshop.Open()
	r.wait(1).sees("Mine, 1 order").click("Test").lacks("On the belt").click("The orders")
	order, _ := r.conveyor().Order()
	want(t, "the order in play", order.ID(), "8FFF F9FF with bar, pair")

	r.click("Pause", "Quit").hold(control("ShiftLeft")).write("T").release(control("ShiftLeft"))
	want(t, "the mode of the shortcut's test", r.conveyorConfig().Mode, conveyor.Orders)

	r.click("Pause", "Quit", "Packs").press("put-on-the-belt")
	want(t, "Mixed is still on the belt", r.profile.MixedIsChosen(), true)
	r.click("Rename").write("Ours").keys("Enter").settle().click("Export").settle()
	renamed := strings.Replace(ordersTitle, "Mine", "Ours", 1) + oneOrder
	want(t, "file", readPackFile(t, filepath.Join(r.folder, "packs", "mine.blocks")), renamed)
	want(t, "export", readPackFile(t, filepath.Join(r.folder, "exports", "ours.blocks")), renamed)

	r.click("Copy codes").wait(2).settle()
	copied, err := r.desk.Clipboard.Paste()
	want(t, "pasting", err, nil)
	want(t, "codes", copied, "order: First\nkit: bar, pair\ncodes: 8FFF F9FF")
	r.keys("Escape ControlLeft+V").wait(2).sees("Pasted 1 order.", "Ours, 2 orders").keys("ControlLeft+Z").hasNoDraft()
	r.click("Packs", "Import").keys("ControlLeft+V").wait(2).sees("Imported Shared blocks, 1 order.")
}

func TestAPackOfOrdersIsNeverOnTheBelt(t *testing.T) {
	// The player has rewritten the chosen pack by hand, and the copies of two built-in ones.
	r := newRig(t, Options{})
	r.profile.ChoosePack("mine")
	r.settle()
	for _, id := range []string{"mine", profile.StarterPack, profile.PuzzlePack} {
		writePackFile(t, filepath.Join(r.folder, "packs", id+".blocks"), "format: 2\ntitle: Own "+id+"\n"+oneOrder)
	}
	r = r.restart(Options{}).click("Conveyor").sees("Own starter").press("options")
	for range len(r.profile.Packs()) {
		r.press("pack").lacks("Own mine")
	}
	r.profile.ChoosePack("mine")
	sources := map[conveyor.Mode]string{conveyor.Zen: profile.StarterPack, conveyor.Puzzles: profile.PuzzlePack}
	for mode, id := range sources {
		game := r.settle().restart(Options{Conveyor: &conveyor.Config{Mode: mode}})
		want(t, "blocks of "+id, len(game.conveyorConfig().Pack), len(profile.Original(id).Entries))
	}
}

func TestThePlayersPackMayShareTheCampaignsName(t *testing.T) {
	r := newRig(t, Options{})
	packs := len(r.profile.Packs())
	r.drop("a.blocks", "title: Orders\ncodes: 8FFF").sees("Imported Orders, 1 block").settle()
	r.profile.DeletePack("orders")
	want(t, "packs once it is deleted", len(r.settle().profile.Packs()), packs)
}
