package painter

import (
	"fmt"
	"maps"
	"slices"

	"github.com/conveyor/conveyor/internal/codes/fumen"
	"github.com/conveyor/conveyor/internal/match"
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
	// shelved is the paintings that had been replaced when the game was last closed, the oldest first.
	shelved []version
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

func (w *work) canUndo() bool { return len(w.earlier) > 0 || len(w.shelved) > 0 }

func (w *work) undo() {
	if !w.canUndo() {
		return
	}
	if last := len(w.earlier) - 1; last >= 0 {
		w.version = w.earlier[last].version
		w.earlier = w.earlier[:last]
	} else {
		w.takeFromShelf()
	}
	w.unsaved = true
	w.endStep()
}

// takeFromShelf shelves the present painting in turn, so that one undo too many cannot lose it.
func (w *work) takeFromShelf() {
	if !w.isBlank() {
		w.shelved = slices.Insert(w.shelved, 0, w.version)
	}
	last := len(w.shelved) - 1
	w.version = w.shelved[last]
	w.shelved = w.shelved[:last]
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
