package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"

	"github.com/conveyor/conveyor/internal/plaintext"
)

// ErrNewer is what a Decode wraps for a file from a later release.
var ErrNewer = errors.New("it is from a newer version of the game")

// ErrOutOfReach is what a Decode wraps if another file that it needs is there but cannot be read. That is not damage.
var ErrOutOfReach = errors.New("a file that it needs cannot be read")

// A File is one saved file and its format. Beside it lives a copy of its last good contents.
type File[T any] struct {
	Name  string
	Limit int64
	// HandWritten marks a file that people edit. Reading never moves or changes
	// it, whatever is wrong with it. A faulty text is copied aside only when the
	// game has to write over it.
	HandWritten bool
	// Decode may pass notices about things that lose nothing. If it had to skip
	// part of a HandWritten file, it returns the rest along with PartlyRead.
	Decode func(data []byte, notify func(string)) (T, error)
	Encode func(T) ([]byte, error)
	// Changes is set for a file that a Journal may save in parts. Every reading takes those in.
	Changes *Changes[T]
}

func (f File[T]) backup() string { return SpareOf(f.Name) }

// SpareOf returns the name of the last good copy of a file, or of the folder that has those of a folder.
func SpareOf(name string) string { return "backup/" + name }

// A damageError is an error in a file's contents, as opposed to one in reaching it.
type damageError struct {
	cause error
	// data is nil for a file that is too big to read.
	data []byte
}

func (d *damageError) Error() string { return d.cause.Error() }
func (d *damageError) Unwrap() error { return d.cause }

// read decodes the file or its copy. A value that comes with an error is of use only if it is partly read.
func (f File[T]) read(s *Store, name string) (value T, err error) {
	data, err := s.Files.Read(name, f.Limit)
	if limit, ok := errors.AsType[plaintext.LimitError](err); ok {
		return value, &damageError{cause: limit}
	}
	if err != nil {
		return value, err
	}
	value, err = f.Decode(data, s.Notify)
	switch {
	case errors.Is(err, ErrNewer), errors.Is(err, ErrOutOfReach):
		return value, err
	case err != nil:
		return value, &damageError{cause: err, data: data}
	}
	return f.applyParts(s, value, data)
}

// Read reads the file without the lock, and repairs nothing. It starts again
// if another copy of the game has folded the parts away in the meantime.
func (f File[T]) Read(s *Store) (T, error) {
	if f.Changes == nil {
		return f.read(s, f.Name)
	}
	// A file that cannot be read has no head, and read says why.
	before, _ := s.Files.Head(f.Name, headSize)
	value, err := f.read(s, f.Name)
	after, _ := s.Files.Head(f.Name, headSize)
	if !bytes.Equal(before, after) {
		return f.read(s, f.Name)
	}
	return value, err
}

// Peek reads the file without the lock, so it may be called on any goroutine.
// For a damaged file it gives the last good copy and queues the repair; for a
// HandWritten one, whatever can be read. Any trouble becomes a notice.
func (f File[T]) Peek(s *Store) (value T, found bool) {
	value, err := f.Read(s)
	damaged, isDamaged := errors.AsType[*damageError](err)
	switch {
	case isDamaged && f.HandWritten:
		return f.readWhatRemains(s, value, damaged)
	case isDamaged:
		value, err = f.read(s, f.backup())
		s.Go(Job{What: "set aside the damaged " + f.Name, Run: func() error {
			_, _, err := f.Load(s)
			return err
		}})
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		s.Notify(fmt.Sprintf("Could not open %s, so it is left as it is: %v.", f.Name, Cause(err)))
	}
	if err != nil {
		return none[T]()
	}
	return value, true
}

// none is the result for a file that gives no value.
func none[T any]() (value T, found bool) { return value, false }

// Load reads the file within a Job, and repairs it if it is damaged and not
// HandWritten. After an error the file must be left alone.
func (f File[T]) Load(s *Store) (value T, found bool, err error) {
	read, err := f.read(s, f.Name)
	damaged, isDamaged := errors.AsType[*damageError](err)
	switch {
	case err == nil:
		return read, true, nil
	case errors.Is(err, fs.ErrNotExist):
		return value, false, nil
	case !isDamaged:
		return value, false, err
	case f.HandWritten:
		value, found = f.readWhatRemains(s, read, damaged)
		return value, found, nil
	}
	return f.repair(s, damaged)
}

// repair sets a damaged file aside and puts the last good copy in its place.
func (f File[T]) repair(s *Store, damaged *damageError) (value T, found bool, err error) {
	aside, err := f.setAside(s, damaged.data)
	if err != nil {
		return value, false, err
	}
	notice := fmt.Sprintf("%s was damaged (%v) and is set aside as %s.", f.Name, damaged, aside)
	spare, err := f.read(s, f.backup())
	switch {
	case errors.Is(err, ErrNewer), errors.Is(err, ErrOutOfReach):
		s.Notify(notice)
		return value, false, err
	case err != nil:
		s.Notify(notice)
		return value, false, s.Files.Remove(f.Name)
	}
	s.Notify(notice + " The last good copy is in use.")
	return spare, true, f.Write(s, spare)
}

// setAside copies where it can, so that a crash never leaves the file missing and its backup unused.
func (f File[T]) setAside(s *Store, data []byte) (string, error) {
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.damaged-%d", f.Name, n)
		old, err := s.Files.Read(aside, int64(len(data)))
		_, tooBig := errors.AsType[plaintext.LimitError](err)
		switch {
		case err == nil && data != nil && bytes.Equal(old, data):
			// A write that fails and is tried again must not make a copy each time.
			return aside, nil
		case err == nil || tooBig:
			continue
		case data == nil:
			return aside, s.Files.Rename(f.Name, aside)
		}
		return aside, s.Files.Write(aside, data)
	}
}

// Write stores a value within a Job that has just called Load.
func (f File[T]) Write(s *Store, value T) error {
	_, err := f.write(s, value)
	return err
}

func (f File[T]) write(s *Store, value T) (text []byte, err error) {
	text, err = f.Encode(value)
	switch {
	case err != nil:
		return nil, err
	case int64(len(text)) > f.Limit:
		return nil, plaintext.LimitError(f.Limit)
	}
	if err := f.keepFaultyText(s); err != nil {
		return nil, err
	}
	if err := s.Files.Write(f.Name, text); err != nil {
		return nil, err
	}
	f.removeParts(s)
	f.keepSpare(s, f.Name, text)
	return text, nil
}

// keepSpare copies the file or one of its parts. The value is saved by
// then, so returning an error would make a Document apply its changes twice.
func (f File[T]) keepSpare(s *Store, name string, text []byte) {
	if err := s.Files.Write(SpareOf(name), text); err != nil {
		s.Notify(fmt.Sprintf("Could not keep a spare copy of %s: %v.", f.Name, Cause(err)))
	}
}

// Replace is Load and then Write.
func (f File[T]) Replace(s *Store, value T) error {
	if _, _, err := f.Load(s); err != nil {
		return err
	}
	return f.Write(s, value)
}

// Change makes a change to a fresh reading of the file within a Job, starting from blank if there is no file.
func (f File[T]) Change(s *Store, blank func() T, change func(*T)) (changed bool, err error) {
	_, changed, err = f.change(s, blank, change)
	return changed, err
}

func (f File[T]) change(s *Store, blank func() T, change func(*T)) (value T, changed bool, err error) {
	value, found, err := f.Load(s)
	if err != nil {
		return value, false, err
	}
	if !found {
		value = blank()
	}
	before, err := f.Encode(value)
	if err != nil {
		return value, false, err
	}
	change(&value)
	after, err := f.Encode(value)
	if err != nil {
		return value, false, err
	}
	changed = !bytes.Equal(before, after)
	if found && !changed {
		// Writing would gain nothing, and would cost a person their comments.
		return value, false, nil
	}
	if err := f.Write(s, value); err != nil {
		return value, false, err
	}
	return value, changed, nil
}

// Remove deletes the file, its parts and their copies within a Job, unless a newer version wrote it.
func (f File[T]) Remove(s *Store) error {
	if _, _, err := f.Load(s); err != nil {
		return err
	}
	if err := f.keepFaultyText(s); err != nil {
		return err
	}
	err := errors.Join(s.Files.Remove(f.backup()), s.Files.Remove(f.Name))
	if err == nil {
		f.removeParts(s)
	}
	return err
}

// same reports whether two values would be written alike.
func (f File[T]) same(a, b T) bool {
	textA, errA := f.Encode(a)
	textB, errB := f.Encode(b)
	return errA == nil && errB == nil && bytes.Equal(textA, textB)
}
