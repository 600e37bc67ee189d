package profile_test

import (
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/store"
)

func codesOf(pack conveyor.Pack) string {
	var codes []string
	for _, block := range pack.Blocks() {
		codes = append(codes, block.Code())
	}
	return strings.Join(codes, " ")
}

// filesIn names the files in one folder of a profile.
func filesIn(t *testing.T, folder, name string) string {
	t.Helper()
	entries, err := store.Open(folder).List(name)
	want(t, "listing "+name, err, nil)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name)
	}
	return strings.Join(names, " ")
}

func wantIn(t *testing.T, what, got, wanted string) {
	t.Helper()
	if !strings.Contains(got, wanted) {
		t.Errorf("%s: got %q, want it to hold %q", what, got, wanted)
	}
}

func TestPackWithATypoStaysInPlaceAndIsKeptOnSaving(t *testing.T) {
	const text = "#...\n####\n####\n####\n\n#...\n##?#\n####\n####\n\ncodes: F9BF\n"
	folder := t.TempDir()
	put(t, folder, "packs/mine.blocks", text)
	p := open(folder)
	pack := p.Pack("mine")
	if pack == nil {
		t.Fatalf("got no pack, want its two good blocks; notices: %s", notices(p))
	}
	want(t, "blocks", codesOf(pack.Pack), "8FFF F9BF")
	wantIn(t, "notices", notices(p), "In packs/mine.blocks, line 7")
	want(t, "files after reading", filesIn(t, folder, "packs"), "mine.blocks")
	want(t, "the file after reading", contents(folder, "packs/mine.blocks"), text)

	p.SavePack("mine", pack.Pack, nil)
	wantIn(t, "notices", notices(p), "kept as packs/mine.blocks.damaged-1")
	want(t, "files after saving", filesIn(t, folder, "packs"), "mine.blocks mine.blocks.damaged-1")
	want(t, "the kept text", contents(folder, "packs/mine.blocks.damaged-1"), text)
}

func TestGoodSaveOfAPackAfterAFailedOneMakesNoCopy(t *testing.T) {
	folder := t.TempDir()
	put(t, folder, "packs/mine.blocks", "codes: 8FFF")
	disk := &fullDisk{Files: store.Open(folder)}
	p := profile.Open(disk)
	disk.full.Store(true)
	p.SavePack("mine", numbered(1), nil)
	wantIn(t, "notices", notices(p), "Could not save the pack")
	disk.full.Store(false)
	p.SavePack("mine", numbered(2), nil)
	want(t, "notices", notices(p), "")
	want(t, "files", filesIn(t, folder, "packs"), "mine.blocks")
}
