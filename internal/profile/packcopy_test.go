package profile_test

import "testing"

func TestKeptVersionTakesAFreeTitle(t *testing.T) {
	for elsewhere, wanted := range map[string]string{
		"title: Mine\ncodes: F9BF":                 "Mine 3",
		"// title: Mine\ntitle: Mine\ncodes: F9BF": "Mine 3",
		"title:   mine\ncodes: F9BF":               "mine 3",
		"title: Starter\ncodes: F9BF":              "Starter 2",
		"title: Renamed\ncodes: F9BF":              "Renamed",
		"codes: F9BF":                              "",
	} {
		folder := t.TempDir()
		put(t, folder, "packs/mine.blocks", "title: Mine\ncodes: 8FFF")
		put(t, folder, "packs/other.blocks", "title: Mine 2\ncodes: 8D73")
		p := open(folder)
		known := p.Pack("mine").Pack
		put(t, folder, "packs/mine.blocks", elsewhere)
		p.SavePack("mine", known, nil)
		wantIn(t, "notices", notices(p), "changed elsewhere")
		kept := open(folder).Pack("mine-changed-elsewhere")
		want(t, "the title kept for "+elsewhere, kept.Title, wanted)
		want(t, "the block kept for "+elsewhere, kept.Entries[0].Block.Code(), "F9BF")
	}
}
