package profile

import (
	"slices"
	"strings"
	"sync/atomic"

	"github.com/conveyor/conveyor/internal/store"
)

// A packCache is what a Profile remembers of the packs, so as not to read them on every tick.
type packCache struct {
	packs map[string]*cachedPack
	// listed means that all packs have been asked for, so that a new file counts as a change.
	listed bool
	// listing is the pack folder as it was at the last refresh.
	listing   []store.Entry
	refreshes int
}

// A cachedPack is a pack and the version of its file.
type cachedPack struct {
	// pack is nil if there is no such pack, or if its file does not open.
	pack *Pack
	// measure is a function so that a pack that is being saved need not be formatted on the game's goroutine.
	measure func() textMeasure
	// unsaved means that the file is behind. The Store's goroutine clears it.
	unsaved atomic.Bool
	// replaces is what the file may still hold while the pack is unsaved.
	replaces origin
}

// A textMeasure is what the cache needs to know of a pack's text.
type textMeasure struct {
	version version
	size    int
}

// measured returns the measure of a text that is already at hand.
func measured(text []byte) func() textMeasure {
	measure := textMeasure{versionOf(text), len(text)}
	return func() textMeasure { return measure }
}

func (s *cachedPack) version() version { return s.measure().version }

func (s *cachedPack) isBig() bool { return s.measure().size > bigPackBytes }

// origin returns the versions of the file that a change to this pack may replace.
func (s *cachedPack) origin() origin {
	if s.unsaved.Load() {
		return s.replaces.with(s.version())
	}
	return origin{s.version()}
}

// cachedPack returns what is known of a pack, reading its file the first time.
func (p *Profile) cachedPack(id string) *cachedPack {
	if known := p.cache.packs[id]; known != nil {
		return known
	}
	// The version is read first. If the file changes in between, a save then keeps a needless copy and loses nothing.
	text, _ := p.packText(id)
	read := &cachedPack{measure: measured(text)}
	if own, found := packFile(id).Peek(p.Store); found {
		read.pack = ownPack(id, own)
	} else {
		read.pack = packWithNoFile(id)
	}
	p.cache.packs[id] = read
	return read
}

// rereadSaved reads a pack afresh once an Edit has saved it, unless a later change is on its way.
func (p *Profile) rereadSaved(id string, before *cachedPack) {
	known := p.cache.packs[id]
	if known != nil && (known == before || !known.unsaved.Load()) {
		delete(p.cache.packs, id)
		p.cachedPack(id)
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
	p.cache.refreshes++
	readBigPacks := p.cache.refreshes%bigPackEvery == 0 || !slices.Equal(listing, p.cache.listing)
	p.cache.listing = listing

	var stale []string
	for id, known := range p.cache.packs {
		if known.unsaved.Load() || (known.isBig() && !readBigPacks) {
			continue
		}
		if text, err := p.packText(id); err == nil && versionOf(text) != known.version() {
			stale = append(stale, id)
		}
	}
	for _, entry := range listing {
		id, isPack := strings.CutSuffix(entry.Name, packExtension)
		if isPack && p.cache.listed && p.cache.packs[id] == nil {
			stale = append(stale, id)
		}
	}
	for _, id := range stale {
		delete(p.cache.packs, id)
		p.cachedPack(id)
	}
	return len(stale) > 0
}
