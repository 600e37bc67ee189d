package profile

import (
	"slices"

	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/store"
	"github.com/conveyor/conveyor/internal/task"
)

// A SavedReplay is a file among the replays. Header is nil if it is not in the replay format.
type SavedReplay struct {
	ID     string
	Header *replay.Replay
}

// knownHeaders has the headers of the ended games that have been listed, which the game never writes again.
// Only the Store's goroutine uses it.
type knownHeaders map[replayFile]*replay.Replay

// ListReplays finds the kept games, the last played first, and calls done from the Store's Poll.
// If the Task that it returns is cancelled in time, done is not called.
func (p *Profile) ListReplays(done func([]SavedReplay, error)) *task.Task {
	var list []SavedReplay
	var finished bool
	listing := new(task.Task)
	p.Store.Go(store.Job{
		What: "list the replays", Unlocked: true,
		Run: func() (err error) {
			finished = listing.Run(func(report task.Report) { list, err = p.readHeaders(report) })
			return err
		},
		Done: func(err error) {
			if finished {
				done(list, err)
			}
		},
	})
	return listing
}

func (p *Profile) readHeaders(report task.Report) (list []SavedReplay, err error) {
	files, err := p.replayFiles()
	known := knownHeaders{}
	for _, file := range slices.Backward(files) {
		report.Count(len(list), len(files))
		header := p.headers[file]
		if header == nil {
			// A file that is no replay is listed all the same, with no header.
			header, _ = p.headerOf(replayName(file.id))
		}
		if header != nil && recordedID.MatchString(file.id) && !header.Unfinished() {
			known[file] = header
		}
		list = append(list, SavedReplay{file.id, header})
	}
	p.headers = known
	return list, err
}
