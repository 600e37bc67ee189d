package painter

import (
	"maps"
	"slices"

	"github.com/conveyor/conveyor/internal/codes/fumen"
	"github.com/conveyor/conveyor/tetris"
)

// This file is what has been painted, with its undo. It knows nothing of the screen.

const (
	// mostRows is as many as a fumen string holds, so whatever is painted can be copied.
	mostRows  = 23
	mostUndos = 500
)

// A version is the painting at one moment. Versions share their parts, so none is ever changed in place.
type version struct {
	// pages were read from source. With no source there is one blank page.
	source string
	pages  []fumen.Page
	// shown is an index of pages.
	shown int
	// painted has the positions that replace those of some pages.
	painted map[int]fumen.Position
}

func blank() version { return version{pages: make([]fumen.Page, 1)} }

// An activity is a kind of change that comes in many small parts.
type activity uint8

const (
	nothing activity = iota
	stroking
	typing
)

// An undoStep is the version before a change.
type undoStep struct {
	version
	// replaced says that the change put another painting in its place.
	replaced bool
}

// A work is the painting and the versions before it.
type work struct {
	version
	earlier []undoStep
	// fromLastRun is the paintings that had been replaced when the game was last closed, the oldest first.
	fromLastRun []version
	// underWay is the stroke or the typing that has begun, all of which one undo takes back.
	underWay activity
	unsaved  bool
}

// page returns the page that is showing, with the player's changes.
func (v version) page() fumen.Page {
	page := v.pages[v.shown]
	if position, changed := v.painted[v.shown]; changed {
		page.Position = position
	}
	return page
}

// with returns the version that has another position on the page that is showing.
func (v version) with(position fumen.Position) version {
	painted := map[int]fumen.Position{}
	maps.Copy(painted, v.painted)
	painted[v.shown] = position
	v.painted = painted
	return v
}

func (v version) isBlank() bool {
	return v.source == "" && samePosition(v.page().Position, fumen.Position{})
}

func samePosition(a, b fumen.Position) bool {
	return a.Held == b.Held && slices.Equal(a.Queue, b.Queue) && slices.Equal(a.Board, b.Board)
}

func (v version) at(cell tetris.Cell) tetris.Kind {
	board := v.page().Board
	if cell.Y >= len(board) {
		return tetris.None
	}
	return board[cell.Y][cell.X]
}

// endStep has the next change begin a new step of the undo.
func (w *work) endStep() { w.underWay = nothing }

// extendStep makes a change as part of the step that is under way, if that is of the same activity.
func (w *work) extendStep(next version, as activity) {
	if as == nothing || as != w.underWay {
		forgotten := max(0, len(w.earlier)+1-mostUndos)
		w.earlier = append(w.earlier[forgotten:], undoStep{version: w.version, replaced: as == nothing})
	}
	w.version = next
	w.underWay = as
	w.unsaved = true
}

// step replaces the whole painting.
func (w *work) step(next version) { w.extendStep(next, nothing) }

func (w *work) canUndo() bool { return len(w.earlier) > 0 || len(w.fromLastRun) > 0 }

func (w *work) undo() {
	if !w.canUndo() {
		return
	}
	if last := len(w.earlier) - 1; last >= 0 {
		w.version = w.earlier[last].version
		w.earlier = w.earlier[:last]
	} else {
		w.bringBackReplaced()
	}
	w.unsaved = true
	w.endStep()
}

// bringBackReplaced keeps the present painting among the others, so that one undo too many cannot lose it.
func (w *work) bringBackReplaced() {
	if !w.isBlank() {
		w.fromLastRun = slices.Insert(w.fromLastRun, 0, w.version)
	}
	last := len(w.fromLastRun) - 1
	w.version = w.fromLastRun[last]
	w.fromLastRun = w.fromLastRun[:last]
}

func (w *work) clear() {
	if !w.isBlank() {
		w.step(blank())
	}
}

// turnPage stops at the first page and the last.
func (w *work) turnPage(by int) {
	w.shown = min(max(w.shown+by, 0), len(w.pages)-1)
	w.unsaved = true
	w.endStep()
}
