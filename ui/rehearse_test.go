package ui

import (
	"slices"
	"testing"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/store"
)

func TestARehearsalShowsWhatTheMenuWillWithNoDevices(t *testing.T) {
	played := runningBelt(t)
	played.saveNow()
	played.profile.Store.Flush()
	r := newRig(t, Options{DataDir: played.folder}).sees("Continue")

	// Any question to the devices would panic.
	early := newApp(profile.Open(store.Open(played.folder)), nil)
	early.now = r.now
	t.Cleanup(early.profile.Store.Flush)
	early.rehearseMenu()
	if !slices.Equal(early.canvas.Labels, r.canvas.Labels) {
		t.Errorf("got the labels %v, want %v", early.canvas.Labels, r.canvas.Labels)
	}
}
