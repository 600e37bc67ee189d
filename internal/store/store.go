// Package store keeps the player's files safe. Writes are atomic and happen off
// the game's goroutine, under a lock shared with other copies of the game. A
// damaged file is set aside, and one from a newer version is left alone.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"sync"
)

// Files is a place to keep documents. Names are slash-separated and relative.
// A missing file is fs.ErrNotExist, except to Remove and List.
type Files interface {
	// Read returns a plaintext.LimitError for a file over the limit.
	Read(name string, limit int64) ([]byte, error)
	// Write leaves either the old contents or the new, whatever happens.
	Write(name string, data []byte) error
	Rename(from, to string) error
	Remove(name string) error
	// List returns a folder's files, sorted by name.
	List(folder string) ([]Entry, error)
	// Lock keeps other copies of the game out until unlock is called.
	Lock() (unlock func(), err error)
	// Where says where a player can find a file.
	Where(name string) string
	// Cramped reports whether there is room for only a few megabytes.
	Cramped() bool
}

// An Entry is a file in a folder.
type Entry struct {
	Name string
	Size int64
}

// A Store runs jobs on Files, one at a time and in order.
type Store struct {
	Files Files

	mu      sync.Mutex
	idle    sync.Cond
	jobs    []Job
	working bool
	// The rest waits for Poll.
	finished []func()
	notices  []string
	told     map[string]bool
}

// A Job is some work on the files.
type Job struct {
	// What completes the sentence "Could not ...". A waiting job with the same
	// What and Key is dropped for this one, unless Key is empty.
	What, Key string
	Run       func() error
	// Done, if set, is called from Poll. Without it an error becomes a notice.
	Done func(error)
	// Unlocked jobs write nothing in the data folder, so they work when it is read-only.
	Unlocked bool
}

// New returns a Store over some Files.
func New(files Files) *Store {
	s := &Store{Files: files, told: map[string]bool{}}
	s.idle.L = &s.mu
	return s
}

// Go queues a job and returns at once.
func (s *Store) Go(job Job) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.jobs = slices.DeleteFunc(s.jobs, func(old Job) bool { return job.Key != "" && old.Key == job.Key && old.What == job.What })
	s.jobs = append(s.jobs, job)
	if !s.working {
		s.working = true
		go s.work()
	}
}

func (s *Store) work() {
	for job, ok := s.take(); ok; job, ok = s.take() {
		err := s.run(job)
		if err != nil {
			err = fmt.Errorf("could not %s: %w", job.What, Cause(err))
		}
		if job.Done != nil {
			s.mu.Lock()
			s.finished = append(s.finished, func() { job.Done(err) })
			s.mu.Unlock()
		} else if err != nil {
			s.Notify("C" + err.Error()[1:] + ".")
		}
	}
}

func (s *Store) take() (job Job, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.working = len(s.jobs) > 0; !s.working {
		s.idle.Broadcast()
		return Job{}, false
	}
	job = s.jobs[0]
	s.jobs = slices.Delete(s.jobs, 0, 1)
	return job, true
}

func (s *Store) run(job Job) error {
	if !job.Unlocked {
		unlock, err := s.Files.Lock()
		if err != nil {
			return err
		}
		defer unlock()
	}
	return job.Run()
}

// Flush waits until every queued job has run.
func (s *Store) Flush() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for s.working {
		s.idle.Wait()
	}
}

// Notify queues a sentence for the player, unless it has been said already: a
// full disk fails every two seconds.
func (s *Store) Notify(notice string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.told[notice] {
		s.told[notice], s.notices = true, append(s.notices, notice)
	}
}

// Poll calls Done for the jobs that have finished, and returns the new notices.
func (s *Store) Poll() []string {
	s.mu.Lock()
	finished, notices := s.finished, s.notices
	s.finished, s.notices = nil, nil
	s.mu.Unlock()
	for _, done := range finished {
		done()
	}
	return notices
}

// Cause strips the system call and the path from a file error.
func Cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		return e.Err
	}
	return err
}
