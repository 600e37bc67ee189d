package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/store"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/screen"
)

func snapTheBelt() { panic("the belt snapped") }

// brokenKeeper is a screen with a bug in its saving.
type brokenKeeper struct{ screen.Screen }

func (brokenKeeper) Keep() { snapTheBelt() }

func TestBugSavesTheGameAndAReport(t *testing.T) {
	bugs := map[string]func(*testing.T, *supervisor){
		"in a tick": func(_ *testing.T, s *supervisor) { s.use(snapTheBelt) },
		"in a system call": func(_ *testing.T, s *supervisor) {
			s.use(func() { s.waitForSystem(snapTheBelt) })
		},
		"in saving at exit": func(_ *testing.T, s *supervisor) { s.app.stage.Push(brokenKeeper{}) },
		"in a job of the store": func(_ *testing.T, s *supervisor) {
			s.app.profile.Store.Go(store.Job{Run: func() error {
				snapTheBelt()
				return nil
			}})
		},
		"in the background": func(t *testing.T, s *supervisor) {
			// This returns once the goroutine that was spawned has ended.
			synctest.Test(t, func(*testing.T) { s.app.spawn(snapTheBelt) })
		},
	}
	for name, cause := range bugs {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, well(tetris.Config{}, "")).keys("Space").wait(1)
			s := supervise(r.app)
			cause(t, s)
			said := fmt.Sprint(s.finish())

			path := filepath.Join(r.folder, "crash-report.txt")
			want(t, "the error", said, "the game stopped because of a bug (the belt snapped), "+
				"and has saved what it could; there is a report in "+path)
			report, err := os.ReadFile(path)
			want(t, "reading the report", err, nil)
			for _, part := range []string{"Version: ", runtime.GOOS, "Cause: the belt snapped", "ui.snapTheBelt"} {
				if !strings.Contains(string(report), part) {
					t.Errorf("got the report %q, want it to hold %q", report, part)
				}
			}
			game, err := r.restart(Options{}).profile.Unfinished().Check()
			want(t, "checking the saved game", err, nil)
			want(t, "pieces saved", game.(match.TetrisReport).Pieces, 1)
		})
	}
}

func TestNoTickRunsAfterABug(t *testing.T) {
	s := supervise(newRig(t, Options{}).app)
	want(t, "stopping at first", s.stopping(), false)
	s.use(snapTheBelt)
	s.use(func() { t.Error("got another tick, want none") })
	want(t, "stopping", s.stopping(), true)
}

func TestBugIsStillToldWhenItsReportCannotBeSaved(t *testing.T) {
	r := newRig(t, Options{})
	want(t, "putting a folder in the way", os.MkdirAll(filepath.Join(r.folder, "crash-report.txt", "x"), 0o700), nil)
	s := supervise(r.app)
	s.use(snapTheBelt)
	const wanted = "(the belt snapped), and has saved what it could; a report could not be saved: "
	said := fmt.Sprint(s.finish())
	if !strings.Contains(said, wanted) {
		t.Errorf("got %q, want it to hold %q", said, wanted)
	}
}
