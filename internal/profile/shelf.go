package profile

import "github.com/conveyor/conveyor/conveyor"

// A shelf is what a Profile remembers of the packs and drafts, so as not to read them on every tick.
type shelf struct {
	packs map[string]*Pack
	// drafts has those saved or, as nil, dropped in this run, for which the disk may be behind.
	drafts map[string]*conveyor.Pack
}

func newShelf() shelf {
	return shelf{packs: map[string]*Pack{}, drafts: map[string]*conveyor.Pack{}}
}
