package painter

import (
	"fmt"
	"maps"
	"slices"

	"github.com/conveyor/conveyor/internal/codes/fumen"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/tetris"
)

// This file is what has been painted, with its undo. It knows nothing of the screen.

const (
	// mostRows is as many as a fumen string holds, so whatever is painted can be copied.
	mostRows  = 23
	mostUndos = 500
	// longestSource is in bytes. A browser has only a few megabytes for all that the player keeps.
	longestSource = 256 << 10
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

// A work is the painting and the versions before it.
type work struct {
	version
	earlier []version
	// underWay is the stroke or the typing that has begun, all of which one undo takes back.
	underWay activity
	unsaved  bool
}

// restore returns the work that was saved. It passes over any part that does not read.
func restore(saved profile.Painting) *work {
	w := &work{version: blank()}
	pages, err := fumen.Read(saved.Source)
	if err == nil {
		w.source = saved.Source
		w.pages = pages
	}
	w.shown = min(max(saved.Page, 0), len(w.pages)-1)
	w.painted = map[int]fumen.Position{}
	for index, code := range saved.Painted {
		page, err := fumen.Read(code)
		if err == nil {
			w.painted[index] = page[0].Position
		}
	}
	return w
}

// toSave returns the work as it is kept. Of a source that is too long, that is only the page that is showing.
func (w *work) toSave() profile.Painting {
	kept := w.version
	if len(w.source) > longestSource {
		kept = version{painted: map[int]fumen.Position{0: w.page().Position}}
	}
	saved := profile.Painting{Source: kept.source, Page: kept.shown, Painted: map[int]string{}}
	for index, position := range kept.painted {
		// No position gets into the work unless it can be written.
		saved.Painted[index], _ = fumen.Write(position)
	}
	return saved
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
		w.earlier = append(w.earlier[forgotten:], w.version)
	}
	w.version = next
	w.underWay = as
	w.unsaved = true
}

// step makes a change that is a whole step.
func (w *work) step(next version) { w.extendStep(next, nothing) }

func (w *work) canUndo() bool { return len(w.earlier) > 0 }

func (w *work) undo() {
	if !w.canUndo() {
		return
	}
	last := len(w.earlier) - 1
	w.version = w.earlier[last]
	w.earlier = w.earlier[:last]
	w.unsaved = true
	w.endStep()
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

// paint fills a cell, or empties it with None. It reports whether that changed anything.
func (w *work) paint(cell tetris.Cell, kind tetris.Kind) bool {
	inWell := cell.X >= 0 && cell.X < tetris.Width && cell.Y >= 0 && cell.Y < mostRows
	if !inWell || w.at(cell) == kind {
		return false
	}
	position := w.page().Position
	board := make([][tetris.Width]tetris.Kind, mostRows)
	copy(board, position.Board)
	board[cell.Y][cell.X] = kind
	position.Board = withoutEmptyTop(board)
	w.extendStep(w.with(position), stroking)
	return true
}

func withoutEmptyTop(board [][tetris.Width]tetris.Kind) [][tetris.Width]tetris.Kind {
	for len(board) > 0 && board[len(board)-1] == [tetris.Width]tetris.Kind{} {
		board = board[:len(board)-1]
	}
	return board
}

// setQueue takes the letters of the pieces to come, the one in play first.
func (w *work) setQueue(letters string) (err error) {
	position := w.page().Position
	position.Queue, err = tetris.ParseKinds(letters)
	if err != nil {
		return err
	}
	return w.setPosition(position)
}

// setHold takes a letter, or none. Of several the last counts, so that typing one replaces the one before.
func (w *work) setHold(letters string) error {
	kinds, err := tetris.ParseKinds(letters)
	if err != nil {
		return err
	}
	position := w.page().Position
	position.Held = tetris.None
	if len(kinds) > 0 {
		position.Held = kinds[len(kinds)-1]
	}
	return w.setPosition(position)
}

// setPosition refuses a position that a fumen string cannot hold, as that could be neither copied nor saved.
func (w *work) setPosition(position fumen.Position) error {
	_, err := fumen.Write(position)
	if err == nil && !samePosition(position, w.page().Position) {
		w.extendStep(w.with(position), typing)
	}
	return err
}

// open replaces the whole painting with a position.
func (w *work) open(position fumen.Position) error {
	_, err := fumen.Write(position)
	if err != nil {
		return err
	}
	position.Board = withoutEmptyTop(position.Board)
	w.step(blank().with(position))
	return nil
}

// paste replaces the painting with a fumen string's pages, or with a typed board, which keeps the pieces.
// After an error the painting is as it was.
func (w *work) paste(text string) error {
	if fumen.IsIn(text) {
		return w.pasteFumen(text)
	}
	board, err := match.ParseBoard(text)
	if err != nil {
		return fmt.Errorf("it is not a fumen string, or a board: %w", err)
	}
	position := w.page().Position
	position.Board = board
	return w.open(position)
}

func (w *work) pasteFumen(text string) error {
	pages, err := fumen.Read(text)
	if err != nil {
		return err
	}
	isAlreadyOpen := text == w.source && len(w.painted) == 0
	if isAlreadyOpen {
		w.turnPage(-w.shown)
	} else {
		w.step(version{source: text, pages: pages})
	}
	return nil
}
