package ui

import (
	"testing"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/task"
)

func TestOpenPainterShowsARestoredPainting(t *testing.T) {
	there := openPainter(t).paintRow(0, 0, 8).keys("ControlLeft+C").settle()
	var saved *profile.Backup
	there.profile.BackUp(func(text []byte, err error) {
		want(t, "backing up", err, nil)
		saved, err = profile.ReadBackup(text, task.Unwatched)
		want(t, "reading the backup", err, nil)
	})
	there.settle()

	here := openPainter(t)
	here.profile.Restore(saved, func(_ profile.Restored, err error) { want(t, "restoring", err, nil) })
	here.settle().keys("ControlLeft+C").settle()
	want(t, "the painting", here.onClipboard(), there.onClipboard())
}
