package profile

import (
	"slices"
	"strings"
	"sync/atomic"

	"github.com/conveyor/conveyor/internal/store"
)

// A shelf is what a Profile remembers of the packs and drafts, so as not to read them on every tick.
type shelf struct {
	packs map[string]*shelvedPack
	// listed means that all packs have been asked for, so that a new file is news.
	listed bool
	// listing is the pack folder as it was at the last refresh.
	listing   []store.Entry
	refreshes int

	// dropped has the writers and stamps of the drafts given up in this run, which may still be on disk.
	dropped map[string]bool
}

func newShelf() shelf {
	return shelf{packs: map[string]*shelvedPack{}, dropped: map[string]bool{}}
}

// A shelvedPack is a pack and the version of its file.
type shelvedPack struct {
	// pack is nil if there is no such pack, or if its file does not open.
	pack    *Pack
	version version
	size    int
	// unsaved means that the file is behind. The Store's goroutine clears it.
	unsaved atomic.Bool
	// replaces is what the file may still hold while the pack is unsaved.
	replaces origin
}

// origin returns the versions of the file that a change to this pack may replace.
func (s *shelvedPack) origin() origin {
	if s.unsaved.Load() {
		return s.replaces.with(s.version)
	}
	return origin{s.version}
}

// shelved returns what is known of a pack, reading its file the first time.
func (p *Profile) shelved(id string) *shelvedPack {
	if known := p.shelf.packs[id]; known != nil {
		return known
	}
	// The version is read first. If the file changes in between, a save then keeps a needless copy and loses nothing.
	text, _ := p.packText(id)
	read := &shelvedPack{version: versionOf(text), size: len(text)}
	if own, found := packFile(id).Peek(p.Store); found {
		read.pack = ownPack(id, own)
	} else {
		read.pack = Original(id)
	}
	p.shelf.packs[id] = read
	return read
}

// rereadSaved reads a pack afresh once an Edit has saved it, unless a later change is on its way.
func (p *Profile) rereadSaved(id string, before *shelvedPack) {
	known := p.shelf.packs[id]
	if known != nil && (known == before || !known.unsaved.Load()) {
		delete(p.shelf.packs, id)
		p.shelved(id)
	}
}

// A change that keeps a file's size shows only in its text. For a big pack, that is not read at every refresh.
const (
	bigPackBytes = 64 << 10
	bigPackEvery = 15
)

// refreshPacks rereads the packs that have changed on disk. Those that could not be saved stay as they are.
func (p *Profile) refreshPacks() (changed bool) {
	listing, err := p.Store.Files.List(packFolder)
	if err != nil {
		return false
	}
	p.shelf.refreshes++
	readBigPacks := p.shelf.refreshes%bigPackEvery == 0 || !slices.Equal(listing, p.shelf.listing)
	p.shelf.listing = listing

	var stale []string
	for id, known := range p.shelf.packs {
		if known.unsaved.Load() || known.size > bigPackBytes && !readBigPacks {
			continue
		}
		if text, err := p.packText(id); err == nil && versionOf(text) != known.version {
			stale = append(stale, id)
		}
	}
	for _, entry := range listing {
		id, isPack := strings.CutSuffix(entry.Name, packExtension)
		if isPack && p.shelf.listed && p.shelf.packs[id] == nil {
			stale = append(stale, id)
		}
	}
	for _, id := range stale {
		delete(p.shelf.packs, id)
		p.shelved(id)
	}
	return len(stale) > 0
}
