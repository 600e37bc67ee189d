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

	"github.com/conveyor/conveyor/internal/crash"
)

// Files is a place to keep documents. Names are slash-separated and relative.
// A missing file is fs.ErrNotExist, except to Remove and List.
type Files interface {
	// Read returns a plaintext.LimitError for a file over the limit.
	Read(name string, limit int64) ([]byte, error)
	// Head returns up to so many bytes from a file's start, at a cost that does not grow with the file.
	Head(name string, length int) ([]byte, error)
	// Write leaves either the old contents or the new, whatever happens.
	Write(name string, data []byte) error
	Rename(from, to string) error
	// Link gives a spare copy a second name that is still free, without copying it. Writing
	// or removing the spare leaves the other as it was. Not every place can do this.
	Link(spare, name string) error
	Remove(name string) error
	// List returns a folder's files, sorted by name.
	List(folder string) ([]Entry, error)
	// Lock keeps other copies of the game out until unlock is called.
	Lock() (unlock func(), err error)
	// Where says where a player can find a file.
	Where(name string) string
	// SmallQuota reports whether there is room for only a few megabytes.
	SmallQuota() bool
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
	// failed has the jobs that wait to be tried again.
	failed []Job
	// finished and notices wait for Poll.
	finished []func()
	notices  []string
	// told has every notice so far, so that none is repeated.
	told map[string]bool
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
	// Retry makes a job that failed run again after the next one that works, and
	// at each Flush. It is for work that stays right however late it is done.
	Retry bool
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
	s.jobs = slices.DeleteFunc(s.jobs, job.replaces)
	s.failed = slices.DeleteFunc(s.failed, job.replaces)
	s.jobs = append(s.jobs, job)
	s.startWork()
}

func (j Job) replaces(old Job) bool { return j.Key != "" && old.Key == j.Key && old.What == j.What }

// startWork needs s.mu.
func (s *Store) startWork() {
	if !s.working && len(s.jobs) > 0 {
		s.working = true
		go s.work()
	}
}

// queueFailed needs s.mu.
func (s *Store) queueFailed() {
	s.jobs = append(s.jobs, s.failed...)
	s.failed = nil
}

func (s *Store) work() {
	for job, ok := s.take(); ok; job, ok = s.take() {
		var err error
		bug := crash.Catch(func() { err = s.run(job) })
		if bug != nil {
			// Poll raises it again on the game's goroutine, which saves and reports.
			s.finish(Job{Done: func(error) { panic(bug) }}, errors.New(bug.Cause))
			continue
		}
		if err != nil && job.Done == nil {
			s.Notify(fmt.Sprintf("Could not %s: %v.", job.What, Cause(err)))
		}
		if err != nil {
			err = fmt.Errorf("could not %s: %w", job.What, Cause(err))
		}
		s.finish(job, err)
	}
}

func (s *Store) take() (job Job, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.jobs) == 0 {
		s.working = false
		s.idle.Broadcast()
		return Job{}, false
	}
	job = s.jobs[0]
	s.jobs = slices.Delete(s.jobs, 0, 1)
	return job, true
}

func (s *Store) finish(job Job, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if job.Done != nil {
		s.finished = append(s.finished, func() { job.Done(err) })
	}
	switch {
	case err == nil:
		s.queueFailed()
	case job.Retry && !slices.ContainsFunc(s.jobs, job.replaces):
		s.failed = append(s.failed, job)
	}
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

// Flush gives failed jobs another try, and waits until every queued job has run.
func (s *Store) Flush() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.queueFailed()
	s.startWork()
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
		s.told[notice] = true
		s.notices = append(s.notices, notice)
	}
}

// Poll calls Done for the jobs that have finished, and returns the new notices.
func (s *Store) Poll() []string {
	s.mu.Lock()
	finished := s.finished
	notices := s.notices
	s.finished = nil
	s.notices = nil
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
