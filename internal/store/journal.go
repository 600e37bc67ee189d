package store

import (
	"bytes"
	"unicode/utf8"
)

const (
	// smallFile is the size up to which a file is always written whole, since a disk writes no less.
	smallFile = 4096
	// partSize is how far the last part is written again with more in it, which keeps the parts few.
	partSize = 1024
	// headSize is how much of a file's start shows whether anyone else has written it.
	headSize = 1024
)

// A Journal saves one value again and again, at the cost of what has changed. It writes a File
// whole once, and then parts. The File must have Changes, and what tells one of its values
// from another must be near the start of its text. Use a Journal only within Jobs.
type Journal[T any] struct {
	file File[T]
	// head and size are those of the text that was written whole. Without a head, nothing has been.
	head []byte
	size int
	// takesParts is false for a file that must always be written whole.
	takesParts bool
	parts      int
	// last is how things stand, and beforeLast how they stand without the last part.
	last, beforeLast stage[T]
}

// A stage is a value, and the checksum of the text that completes it.
type stage[T any] struct {
	value T
	text  checksum
}

// Start writes a value whole, as File.Write does. The value must not change afterwards.
func (j *Journal[T]) Start(s *Store, file File[T], value T) error {
	text, err := file.write(s, value)
	if err != nil {
		return err
	}
	*j = Journal[T]{
		file: file,
		head: bytes.Clone(text[:min(len(text), headSize)]),
		size: len(text),
		// A browser would store any other text altered, and then no part would follow it.
		takesParts: len(text) > smallFile && utf8.Valid(text),
		last:       stage[T]{value, checksumOf(text)},
	}
	return nil
}

// Last returns the value that was last saved, unless something else has written or removed the file since.
func (j *Journal[T]) Last(s *Store) (value T, found bool) {
	if j.head == nil {
		return none[T]()
	}
	head, err := s.Files.Head(j.file.Name, headSize)
	if err != nil || !bytes.Equal(head, j.head) {
		return none[T]()
	}
	if j.parts > 0 {
		text, err := s.Files.Read(j.file.partName(j.parts), j.file.Limit)
		if err != nil || checksumOf(text) != j.last.text {
			return none[T]()
		}
	}
	return j.last.value, true
}

// Add saves a later value, within a Job in which Last has found one. The value must not change afterwards.
func (j *Journal[T]) Add(s *Store, value T) error {
	switch {
	case j.parts > 0 && j.writePart(s, j.parts, j.beforeLast, value, partSize):
		return nil
	case j.takesParts && j.writePart(s, j.parts+1, j.last, value, j.size):
		return nil
	}
	// This also frees the room that the parts take, if it was for lack of room that one failed.
	return j.Restart(s, value)
}

// writePart saves the change from a stage to a value, if it is within a limit, and reports whether it did.
func (j *Journal[T]) writePart(s *Store, number int, from stage[T], value T, limit int) bool {
	change, ok := j.file.Changes.Between(from.value, value, limit)
	if !ok || len(change) > limit {
		return false
	}
	name := j.file.partName(number)
	text := part{follows: from.text, change: change}.text()
	if s.Files.Write(name, text) != nil {
		return false
	}
	j.file.keepSpare(s, name, text)
	j.parts = number
	j.beforeLast = from
	j.last = stage[T]{value, checksumOf(text)}
	return true
}

// HasParts reports whether there may be something to Fold.
func (j *Journal[T]) HasParts() bool { return j.parts > 0 }

// Fold writes the file whole if it has parts of this Journal's, so that any program can read it.
func (j *Journal[T]) Fold(s *Store) error {
	value, found := j.Last(s)
	if !found || j.parts == 0 {
		return nil
	}
	return j.Restart(s, value)
}

// Restart writes a value whole, within a Job in which Last has found one.
func (j *Journal[T]) Restart(s *Store, value T) error { return j.Start(s, j.file, value) }
