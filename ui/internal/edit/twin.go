package edit

import (
	"slices"

	"github.com/conveyor/conveyor/forms"
)

// A twinSearch is what Twin found for one Version and one selected block.
type twinSearch struct {
	made              bool
	version, selected int
	found             int
}

// Twin returns the place of another block of the selected one's shape, up to turning and mirroring, or -1.
func (s *Session) Twin() int {
	last := &s.lastTwin
	if !last.made || last.version != s.Version || last.selected != s.selected {
		*last = twinSearch{made: true, version: s.Version, selected: s.selected, found: s.findTwin()}
	}
	return last.found
}

func (s *Session) findTwin() int {
	if s.OnOrder() {
		return -1
	}
	var alike []forms.Form
	for quarters := range 4 {
		turned := s.Current().Block.Solid().Turn(quarters)
		alike = append(alike, turned, turned.Mirror())
	}
	for i, entry := range s.pack.Entries {
		if i != s.selected && slices.Contains(alike, entry.Block.Solid()) {
			return i
		}
	}
	return -1
}
