package store

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/conveyor/conveyor/internal/plaintext"
)

// ErrNewer is what a Decode wraps for a file from a later release.
var ErrNewer = errors.New("it is from a newer version of the game")

// A File is one saved file and its format. Beside it lives a copy of its last good contents.
type File[T any] struct {
	Name  string
	Limit int64
	// Decode may pass notices about parts that it had to skip.
	Decode func(data []byte, notify func(string)) (T, error)
	Encode func(T) ([]byte, error)
}

func (f File[T]) backup() string { return "backup/" + f.Name }

// damage is an error in a file's contents, as opposed to one in reaching it.
type damage struct {
	error
	data []byte
}

func (f File[T]) read(s *Store, name string) (value T, err error) {
	data, err := s.Files.Read(name, f.Limit)
	if limit, ok := errors.AsType[plaintext.LimitError](err); ok {
		return value, &damage{error: limit}
	} else if err != nil {
		return value, err
	}
	decoded, err := f.Decode(data, s.Notify)
	switch {
	case errors.Is(err, ErrNewer):
		return value, err
	case err != nil:
		return value, &damage{err, data}
	}
	return decoded, nil
}

// Peek reads the file without the lock, so it may be called on any goroutine.
// For a damaged file it gives the last good copy and queues the repair. Any
// other trouble becomes a notice.
func (f File[T]) Peek(s *Store) (value T, found bool) {
	value, err := f.read(s, f.Name)
	if _, damaged := errors.AsType[*damage](err); damaged {
		value, err = f.read(s, f.backup())
		s.Go(Job{What: "set aside the damaged " + f.Name, Run: func() error {
			_, _, err := f.Load(s)
			return err
		}})
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.Notify(fmt.Sprintf("Could not open %s, so it is left as it is: %v.", f.Name, Cause(err)))
	}
	return value, err == nil
}

// Load reads the file within a Job, and repairs it if it is damaged. After an
// error the file must be left alone.
func (f File[T]) Load(s *Store) (value T, found bool, err error) {
	value, err = f.read(s, f.Name)
	if errors.Is(err, fs.ErrNotExist) {
		return value, false, nil
	}
	harm, damaged := errors.AsType[*damage](err)
	if !damaged {
		return value, err == nil, err
	}
	aside, err := f.setAside(s, harm.data)
	if err != nil {
		return value, false, err
	}
	notice := fmt.Sprintf("%s was damaged (%v) and is set aside as %s.", f.Name, harm, aside)
	value, err = f.read(s, f.backup())
	switch {
	case errors.Is(err, ErrNewer):
		s.Notify(notice)
		return value, false, err
	case err != nil:
		s.Notify(notice)
		return value, false, s.Files.Remove(f.Name)
	}
	s.Notify(notice + " The last good copy is in use.")
	return value, true, f.Write(s, value)
}

// setAside copies where it can, so that a crash never leaves the file missing and its backup unused.
func (f File[T]) setAside(s *Store, data []byte) (string, error) {
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.damaged-%d", f.Name, n)
		_, err := s.Files.Read(aside, 0)
		if _, taken := errors.AsType[plaintext.LimitError](err); taken || err == nil {
			continue
		}
		if data == nil {
			return aside, s.Files.Rename(f.Name, aside)
		}
		return aside, s.Files.Write(aside, data)
	}
}

// Write stores a value within a Job that has just called Load.
func (f File[T]) Write(s *Store, value T) error {
	data, err := f.Encode(value)
	switch {
	case err != nil:
		return err
	case int64(len(data)) > f.Limit:
		return plaintext.LimitError(f.Limit)
	}
	if err := s.Files.Write(f.Name, data); err != nil {
		return err
	}
	// The value is saved, so failing here would make a Document apply its changes twice.
	if err := s.Files.Write(f.backup(), data); err != nil {
		s.Notify(fmt.Sprintf("Could not keep a spare copy of %s: %v.", f.Name, Cause(err)))
	}
	return nil
}

// Replace is Load and then Write.
func (f File[T]) Replace(s *Store, value T) error {
	if _, _, err := f.Load(s); err != nil {
		return err
	}
	return f.Write(s, value)
}

// Remove deletes the file and its copy within a Job, unless a newer version wrote it.
func (f File[T]) Remove(s *Store) error {
	if _, _, err := f.Load(s); err != nil {
		return err
	}
	return errors.Join(s.Files.Remove(f.backup()), s.Files.Remove(f.Name))
}
