package painter

import (
	"slices"

	"github.com/conveyor/conveyor/internal/codes/fumen"
	"github.com/conveyor/conveyor/internal/profile"
)

// This file is how the painting outlasts the game, along with the last few that it replaced.

const (
	mostReplaced = 8
	// The longest sources are in bytes. A browser has only a few megabytes for all that the player keeps.
	longestSource         = 256 << 10
	longestReplacedSource = 16 << 10
)

// restore returns the work that was saved.
func restore(saved profile.Painting) *work {
	w := &work{version: restoreVersion(saved)}
	for _, replaced := range lastFew(saved.Replaced) {
		w.fromLastRun = append(w.fromLastRun, restoreVersion(replaced))
	}
	return w
}

func lastFew[T profile.Painting | version](all []T) []T { return all[max(0, len(all)-mostReplaced):] }

// restoreVersion passes over any part that does not read.
func restoreVersion(saved profile.Painting) version {
	v := blank()
	pages, err := fumen.Read(saved.Source)
	if err == nil {
		v.source = saved.Source
		v.pages = pages
	}
	v.shown = min(max(saved.Page, 0), len(v.pages)-1)
	v.painted = map[int]fumen.Position{}
	for index, code := range saved.Painted {
		page, err := fumen.Read(code)
		if err == nil {
			v.painted[index] = page[0].Position
		}
	}
	return v
}

// toSave returns the work as it is kept.
func (w *work) toSave() profile.Painting {
	replaced := slices.Clone(w.fromLastRun)
	for _, step := range w.earlier {
		if step.replaced && !step.isBlank() {
			replaced = append(replaced, step.version)
		}
	}
	saved := w.asPainting(longestSource)
	for _, v := range lastFew(replaced) {
		saved.Replaced = append(saved.Replaced, v.asPainting(longestReplacedSource))
	}
	return saved
}

// asPainting keeps only the page that is showing, if the source is longer than a limit.
func (v version) asPainting(limit int) profile.Painting {
	if len(v.source) > limit {
		v = version{painted: map[int]fumen.Position{0: v.page().Position}}
	}
	saved := profile.Painting{Source: v.source, Page: v.shown, Painted: map[int]string{}}
	for index, position := range v.painted {
		// No position gets into the work unless it can be written.
		saved.Painted[index], _ = fumen.Write(position)
	}
	return saved
}
