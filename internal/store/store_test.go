package store_test

import (
	"errors"
	"io/fs"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/conveyor/conveyor/internal/store"
)

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// notices waits for the jobs, and returns what the player is told.
func notices(s *store.Store) string {
	s.Flush()
	return strings.Join(s.Poll(), "\n")
}

var errFull = errors.New("the disk is full")

func TestJobsRunInOrderAndALaterOneReplacesItsLike(t *testing.T) {
	s := store.New(store.Open(t.TempDir()))
	gate := make(chan struct{})
	s.Go(store.Job{Run: func() error {
		<-gate
		return nil
	}})
	var ran []string
	for _, job := range []struct{ name, key string }{{"a", "x"}, {"b", ""}, {"c", ""}, {"d", "x"}, {"e", "y"}} {
		s.Go(store.Job{What: "work", Key: job.key, Run: func() error {
			ran = append(ran, job.name)
			return nil
		}})
	}
	close(gate)
	s.Flush()
	want(t, "jobs", strings.Join(ran, ""), "bcde")
}

func TestFailureIsToldOnceOrGoesToDone(t *testing.T) {
	s := store.New(store.Open(t.TempDir()))
	fail := func() error { return &fs.PathError{Op: "write", Path: "/somewhere", Err: errFull} }
	s.Go(store.Job{What: "save", Run: fail})
	s.Go(store.Job{What: "save", Run: fail})
	var got error
	s.Go(store.Job{What: "export", Run: fail, Done: func(err error) { got = err }})
	want(t, "notices", notices(s), "Could not save: the disk is full.")
	want(t, "the error given to Done", errors.Is(got, errFull), true)
}

func TestFailedJobIsTriedAgainUntilItWorks(t *testing.T) {
	s := store.New(store.Open(t.TempDir()))
	var room atomic.Bool
	written := make(chan struct{}, 10)
	s.Go(store.Job{What: "save", Retry: true, Run: func() error {
		if !room.Load() {
			return errFull
		}
		written <- struct{}{}
		return nil
	}})
	s.Flush()
	want(t, "writes to a full disk", len(written), 0)

	room.Store(true)
	s.Go(store.Job{Run: func() error { return nil }})
	<-written
	s.Flush()
	want(t, "writes after the one that worked", len(written), 0)
}
