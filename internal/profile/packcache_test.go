package profile_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/store"
)

func TestRefreshFollowsThePacksOnDisk(t *testing.T) {
	folder := t.TempDir()
	put(t, folder, "packs/mine.blocks", "codes: 8FFF")
	p := open(folder)
	p.Packs()
	p.SavePack("saved", numbered(1), nil)
	notices(p)
	want(t, "a change after its own save", p.Refresh(), false)

	put(t, folder, "packs/mine.blocks", "codes: F9BF")
	want(t, "a change of the same size", p.Refresh(), true)
	want(t, "blocks", codesOf(p.Pack("mine").Pack), "F9BF")

	put(t, folder, "packs/new.blocks", "codes: 8D73")
	want(t, "a new pack", p.Refresh(), true)
	want(t, "nothing new", p.Refresh(), false)

	want(t, "removing", os.Remove(filepath.Join(folder, "packs", "mine.blocks")), nil)
	want(t, "a deleted pack", p.Refresh(), true)
	want(t, "the deleted pack", p.Pack("mine"), nil)
}

func TestRefreshComesRoundToABigPack(t *testing.T) {
	folder := t.TempDir()
	rest := strings.Repeat(" 8D73", 20_000)
	put(t, folder, "packs/big.blocks", "codes: 8FFF"+rest)
	p := open(folder)
	p.Packs()
	p.Refresh()
	put(t, folder, "packs/big.blocks", "codes: F9BF"+rest)
	for range 15 {
		p.Refresh()
	}
	want(t, "first block", p.Pack("big").Entries[0].Block.Code(), "F9BF")
}

func TestRefreshKeepsAPackThatCouldNotBeSaved(t *testing.T) {
	disk := &fullDisk{Files: store.Open(t.TempDir())}
	disk.full.Store(true)
	p := profile.Open(disk)
	p.SavePack("mine", numbered(1), nil)
	notices(p)
	want(t, "changed", p.Refresh(), false)
	want(t, "the pack is there", p.Pack("mine") != nil, true)
}

func TestAPackThatIsStillBeingSavedIsNotTakenForAnotherPersons(t *testing.T) {
	p := open(t.TempDir())
	for i := range 5 {
		p.SavePack("mine", numbered(i+1), nil)
		p.Refresh()
	}
	want(t, "notices", len(notices(p)), 0)
	want(t, "a change after its own saves", p.Refresh(), false)
	files, err := p.Store.Files.List("packs")
	want(t, "listing", err, nil)
	for _, file := range files {
		want(t, "a needless copy in "+file.Name, strings.Contains(file.Name, "elsewhere"), false)
	}
}
