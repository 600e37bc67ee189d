//go:build !js

package ui

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

// saveOnSignals has a signal that would end the program save the app first. It lasts until stop is called.
func (s *supervisor) saveOnSignals() (stop func()) {
	signals := make(chan os.Signal, 1)
	for _, fatal := range []os.Signal{syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP} {
		// Listening would undo nohup.
		if !signal.Ignored(fatal) {
			signal.Notify(signals, fatal)
		}
	}
	stopped := make(chan struct{})
	go func() {
		select {
		case received := <-signals:
			// From here on a signal has its usual effect, so a second one ends a save that is stuck.
			signal.Stop(signals)
			s.interrupt(func() { raise(received) })
		case <-stopped:
		}
	}()
	return func() {
		signal.Stop(signals)
		close(stopped)
	}
}

// interrupt saves the app from any goroutine, and calls exit before another tick can run.
func (s *supervisor) interrupt(exit func()) {
	s.turn.Lock()
	defer s.turn.Unlock()
	s.save()
	s.app.quitting = true
	exit()
}

// raise sends a signal to this process, so that its parent sees what ended it. It returns on Windows,
// which cannot send one, and in a program that listens for the signal itself; the window then closes as usual.
func raise(received os.Signal) {
	self, err := os.FindProcess(os.Getpid())
	if err == nil && self.Signal(received) == nil {
		// Another thread may be the one to take it.
		time.Sleep(time.Second)
	}
}
