package ui

import (
	"github.com/conveyor/conveyor/ui/internal/input"
)

// collect takes in whatever has happened away from the keyboard.
func (a *app) collect() {
	for _, text := range a.profile.Store.Poll() {
		a.warn(text)
	}
	for len(a.finished) > 0 {
		(<-a.finished)()
	}
	events := a.host.Poll()
	if events.Hidden {
		a.tracker.Restart().Interrupted = true
	}
	if events.Touchscreen {
		a.in.Device = input.Touch
	}
	if events.Link != "" {
		a.followLink(events.Link)
	}
	for _, file := range events.Files {
		a.receive(file)
	}
	if a.in.Dropped != nil {
		a.readDropped(a.in.Dropped)
	}
}

// close saves what the screens hold, and waits for the disk.
func (a *app) close() {
	for _, s := range a.screens {
		if k, ok := s.(keeper); ok {
			k.keep()
		}
	}
	// A finished job may queue another, as a saved pack drops its draft.
	for range 2 {
		a.profile.Store.Flush()
		a.profile.Store.Poll()
	}
}
