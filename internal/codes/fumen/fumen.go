// Package fumen reads and writes the strings in which Tetris players pass positions around.
//
// A string is a version, such as "v115@", and then digits of base 64. They hold pages, and each page is a field,
// an action and perhaps a comment. A field is stored as its difference from what the page before it left behind.
package fumen

import (
	"errors"
	"fmt"

	"github.com/conveyor/conveyor/tetris"
)

// A Position is a well with the pieces to come.
type Position struct {
	// Board is the bottom rows of the well, the floor's first.
	Board [][tetris.Width]tetris.Kind
	Held  tetris.Kind
	// Queue starts with the piece in play.
	Queue []tetris.Kind
}

// A Page is one step of a string. Its Position is from before its Piece locks, and has pieces only if there is a quiz.
type Page struct {
	Position
	// Piece is the one that the page shows in the well. Its Kind is None if there is no such piece.
	Piece tetris.Piece
	// Comment is the author's text, without the quiz. It stands until a later page has another.
	Comment string
}

// ErrNotFound is the error for a text that has no fumen string in it.
var ErrNotFound = errors.New(`there is no fumen string here; one starts with "v115@"`)

// mostPages keeps a string from filling the memory. It is far more than the editors of fumen allow.
const mostPages = 10_000

// Read returns the pages of the first string in a text. The string
// may be inside an address or a message, and may be wrapped over lines.
func Read(text string) ([]Page, error) {
	found, err := find(text)
	if err != nil {
		return nil, err
	}
	pages, err := readPages(found.rows, found.digits)
	if err == nil {
		return pages, nil
	}
	// What seemed to be more of the string may be the message going on.
	for _, end := range found.beforeWords {
		pages, errShorter := readPages(found.rows, found.digits[:end])
		if errShorter == nil {
			return pages, nil
		}
	}
	return nil, err
}

// A pageReader holds what one page passes on to the next.
type pageReader struct {
	digits digits
	field  field
	// sameFields is how many of the coming pages store no field.
	sameFields int
	comment    string
	quiz       quiz
}

func readPages(rows int, all digits) (pages []Page, err error) {
	if len(all) == 0 {
		return nil, errors.New("the fumen string has nothing after its @")
	}
	r := pageReader{digits: all, field: field{rows: rows}}
	for len(r.digits) > 0 {
		if len(pages) == mostPages {
			return nil, fmt.Errorf("the fumen string has more than %d pages", mostPages)
		}
		page, err := r.readPage()
		if err != nil {
			return nil, fmt.Errorf("page %d of the fumen string %w", len(pages)+1, err)
		}
		pages = append(pages, page)
	}
	if r.sameFields > 0 {
		return nil, fmt.Errorf("page %d of the fumen string %w", len(pages)+1, errCutShort)
	}
	return pages, nil
}

func (r *pageReader) readPage() (Page, error) {
	if err := r.readField(); err != nil {
		return Page{}, err
	}
	action, err := readAction(&r.digits, r.field.rows)
	if err != nil {
		return Page{}, err
	}
	if action.hasComment {
		text, err := readComment(&r.digits)
		if err != nil {
			return Page{}, err
		}
		r.quiz, r.comment = splitQuiz(text)
	}
	page := Page{
		Position: Position{Board: r.field.board(), Held: r.quiz.held, Queue: r.quiz.queue},
		Piece:    action.piece,
		Comment:  r.comment,
	}
	if action.locks {
		r.field.apply(action)
		r.quiz = r.quiz.after(action.piece.Kind)
	}
	return page, nil
}

func (r *pageReader) readField() error {
	if r.sameFields > 0 {
		r.sameFields--
		return nil
	}
	unchanged, err := r.field.read(&r.digits)
	if err == nil && unchanged {
		r.sameFields, err = r.digits.take(1)
	}
	return err
}

// Write returns a position as a string of one page. The held piece and the queue become its quiz.
func Write(p Position) (string, error) {
	field, err := fieldOf(p.Board)
	if err != nil {
		return "", err
	}
	comment := quiz{held: p.Held, queue: p.Queue}.String()
	var all digits
	field.write(&all)
	writeEmptyAction(&all, comment != "")
	if comment != "" {
		err = writeComment(&all, comment)
	}
	if err != nil {
		return "", err
	}
	return "v115@" + all.String(), nil
}
