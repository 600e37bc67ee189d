package profile

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/internal/store"
)

// A draft is the editor's unsaved work. It is not in the pack format, which
// cannot hold a block that is not yet playable.
type draft struct {
	Title  string       `json:"title"`
	Author string       `json:"author"`
	Header []string     `json:"header,omitempty"`
	Footer []string     `json:"footer,omitempty"`
	Blocks []draftBlock `json:"blocks"`
}

type draftBlock struct {
	Name     string   `json:"name,omitempty"`
	Solid    uint16   `json:"solid"`
	Comments []string `json:"comments,omitempty"`
}

// draftFile names a draft by what it is a draft of: a pack's ID, or a file's full path.
func draftFile(of string) store.File[draft] {
	return jsonFile[draft](fmt.Sprintf("drafts/%016x.json", uint64(rng.New(of))))
}

// Draft returns the unsaved work on a pack, if there is any.
func (p *Profile) Draft(of string) (conveyor.Pack, bool) {
	if pack, known := p.shelf.drafts[of]; pack != nil {
		return *pack, true
	} else if known {
		return conveyor.Pack{}, false
	}
	d, found := draftFile(of).Peek(p.Store)
	pack := conveyor.Pack{Title: plaintext.Name(d.Title), Author: plaintext.Name(d.Author), Header: d.Header, Footer: d.Footer}
	for _, b := range d.Blocks {
		pack.Entries = append(pack.Entries, conveyor.Entry{Name: plaintext.Name(b.Name), Block: conveyor.Block(b.Solid), Comments: b.Comments})
	}
	return pack, found && len(pack.Entries) > 0
}

// HasDraft reports whether there is unsaved work on a pack.
func (p *Profile) HasDraft(id string) bool {
	_, found := p.Draft(id)
	return found
}

// PackToEdit returns a pack with unsaved work, the one on the belt before any other, or else the one on the belt.
func (p *Profile) PackToEdit() *Pack {
	chosen := p.ChosenPack()
	for _, id := range slices.Insert(p.packIDs(), 0, chosen.ID) {
		if p.HasDraft(id) && p.Pack(id) != nil {
			return p.Pack(id)
		}
	}
	return chosen
}

// SaveDraft keeps unsaved work. The pack must not change afterwards.
func (p *Profile) SaveDraft(of string, pack conveyor.Pack) {
	p.shelf.drafts[of] = &pack
	p.Store.Go(store.Job{What: "keep the editor's draft", Key: of, Run: func() error {
		d := draft{pack.Title, pack.Author, pack.Header, pack.Footer, make([]draftBlock, len(pack.Entries))}
		for i, entry := range pack.Entries {
			d.Blocks[i] = draftBlock{entry.Name, uint16(entry.Block), entry.Comments}
		}
		return draftFile(of).Replace(p.Store, d)
	}})
}

// DropDraft forgets unsaved work.
func (p *Profile) DropDraft(of string) {
	p.shelf.drafts[of] = nil
	p.Store.Go(store.Job{What: "keep the editor's draft", Key: of, Run: func() error { return draftFile(of).Remove(p.Store) }})
}
