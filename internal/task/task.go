// Package task lets long work say how far it has come, and lets another goroutine stop it.
package task

import "sync/atomic"

// A Report is told how far some work has come, from 0 to 1. Work calls it often, and at little cost.
// The call may pause the work, and it does not return if the work has been cancelled. So
// work that reports must hold no lock, and change nothing that outlives it.
type Report func(part float64)

// Unwatched is the Report for work that nobody follows.
func Unwatched(float64) {}

// Between returns the Report for one stage of the work.
func (r Report) Between(from, to float64) Report {
	return func(part float64) { r(from + part*(to-from)) }
}

// Count reports that so many of a number of things are done.
func (r Report) Count(done, all int) { r(float64(done) / float64(max(all, 1))) }

// A Task is one run of some work. The zero Task is ready to run.
type Task struct {
	thousandths atomic.Int32
	cancelled   atomic.Bool
}

// stopped unwinds cancelled work, which spares every loop of the parsers and the playback an error to pass up.
type stopped struct{}

// Run does the work on the calling goroutine, and reports whether it came to its end without being cancelled.
func (t *Task) Run(work func(Report)) (finished bool) {
	defer func() {
		cause := recover()
		if _, wasStopped := cause.(stopped); cause != nil && !wasStopped {
			panic(cause)
		}
	}()
	t.report(0)
	work(t.report)
	return !t.cancelled.Load()
}

func (t *Task) report(part float64) {
	if t.cancelled.Load() {
		panic(stopped{})
	}
	// Progress never goes back, even if the work repeats a stage.
	reached := int32(min(part, 1) * 1000)
	if reached > t.thousandths.Load() {
		t.thousandths.Store(reached)
	}
}

// Part returns how far the work has come, from 0 to 1. Any goroutine may ask.
func (t *Task) Part() float64 { return float64(t.thousandths.Load()) / 1000 }

// Cancel stops the work at its next report. Any goroutine may call it.
func (t *Task) Cancel() { t.cancelled.Store(true) }
