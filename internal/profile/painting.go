package profile

import (
	"maps"
	"slices"
)

var paintingFile = jsonFile[Painting]("painting.json")

// A Painting is what is in the board painter.
type Painting struct {
	// Source is the text with the fumen string whose pages are open, if there is one.
	Source string `json:"source,omitempty"`
	// Page is the one that is showing, counted from 0.
	Page int `json:"page,omitempty"`
	// Painted has each page that the player has changed, as a fumen string of its own.
	Painted map[int]string `json:"painted,omitempty"`
	// Replaced is the last few paintings that others took the place of, the oldest first.
	Replaced []Painting `json:"replaced,omitempty"`
}

// Equal reports whether two paintings would be saved alike.
func (p Painting) Equal(other Painting) bool {
	return p.hasPagesOf(other) && p.Page == other.Page && slices.EqualFunc(p.Replaced, other.Replaced, Painting.Equal)
}

func (p Painting) hasPagesOf(other Painting) bool {
	return p.Source == other.Source && maps.Equal(p.Painted, other.Painted)
}

func (p Painting) isBlank() bool { return p.hasPagesOf(Painting{}) }

// merge adds a backup's paintings as older than ours, and returns how many were new. A blank easel takes the latest.
func (p *Painting) merge(other Painting) (added int) {
	theirLatest := other
	theirLatest.Replaced = nil
	for _, theirs := range slices.Backward(append(slices.Clip(other.Replaced), theirLatest)) {
		if theirs.isBlank() || p.hasPagesOf(theirs) || slices.ContainsFunc(p.Replaced, theirs.hasPagesOf) {
			continue
		}
		added++
		if p.isBlank() && theirs.hasPagesOf(theirLatest) {
			theirs.Replaced = p.Replaced
			*p = theirs
		} else {
			p.Replaced = slices.Insert(p.Replaced, 0, theirs)
		}
	}
	return added
}
