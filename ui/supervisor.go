package ui

import (
	"fmt"
	"os"
	"sync"
	"sync/atomic"

	"github.com/conveyor/conveyor/internal/crash"
	"github.com/conveyor/conveyor/internal/store"
	"github.com/conveyor/conveyor/ui/internal/host"
)

// reportFile is in the data folder, and describes the latest bug.
const reportFile = "crash-report.txt"

// A supervisor sees that the player's work is saved however the app ends: by choice, by a bug or by a signal.
type supervisor struct {
	app *app
	// turn is held by whoever is using the app, so that a signal's goroutine can save it between two ticks.
	turn sync.Mutex
	// bug is the first panic, from any goroutine. Later ones are likely to follow from it.
	bug atomic.Pointer[crash.Bug]
}

// supervise also takes charge of the app's background work.
func supervise(a *app) *supervisor {
	s := &supervisor{app: a}
	a.spawn = func(work func()) { go s.catch(work) }
	return s
}

func (s *supervisor) catch(work func()) {
	if bug := crash.Catch(work); bug != nil {
		s.bug.CompareAndSwap(nil, bug)
	}
}

// use runs work that uses the app, unless there has been a bug.
func (s *supervisor) use(work func()) {
	s.turn.Lock()
	defer s.turn.Unlock()
	if s.bug.Load() == nil {
		s.catch(work)
	}
}

// waitForSystem is called within use. It gives up the turn during a call to the
// window system, which may never answer while the player is logging out.
func (s *supervisor) waitForSystem(call func()) {
	s.turn.Unlock()
	defer s.turn.Lock()
	call()
}

// stopping reports whether the window should close.
func (s *supervisor) stopping() bool {
	s.turn.Lock()
	defer s.turn.Unlock()
	return s.app.quitting || s.bug.Load() != nil
}

// finish saves the app. If there was a bug it saves a report too, and returns an error that says where.
func (s *supervisor) finish() error {
	s.turn.Lock()
	defer s.turn.Unlock()
	s.save()
	if bug := s.bug.Load(); bug != nil {
		return s.report(bug)
	}
	return nil
}

// finishUnseen is for when no window could be opened. Nothing has been played, so there is nothing to save,
// but a damaged file may have been set aside, and the player has to hear of it.
func (s *supervisor) finishUnseen() {
	s.turn.Lock()
	defer s.turn.Unlock()
	s.app.quitting = true
	s.app.profile.Store.Flush()
	for _, notice := range s.app.profile.Store.Poll() {
		fmt.Fprintln(os.Stderr, "conveyor:", notice)
	}
}

func (s *supervisor) save() {
	s.catch(s.app.saveNow)
	s.app.profile.FoldParts()
	// A bug may have cut that short, with writes still queued.
	s.app.profile.Store.Flush()
}

func (s *supervisor) report(bug *crash.Bug) error {
	const stopped = "the game stopped because of a bug (%s), and has saved what it could"
	files := s.app.profile.Store.Files
	report := bug.Report(s.app.now())
	err := files.Write(reportFile, []byte(report))
	if err != nil || host.InBrowser {
		// The page offers what is written here as a file.
		fmt.Fprintln(os.Stderr, report)
	}
	if err != nil {
		return fmt.Errorf(stopped+"; a report could not be saved: %w", bug.Cause, store.Cause(err))
	}
	return fmt.Errorf(stopped+"; there is a report in %s", bug.Cause, files.Where(reportFile))
}
