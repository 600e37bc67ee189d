package painter

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/codes/fumen"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/tetris"
)

// This file is the changes that a player can make to the painting. Each can be undone.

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
