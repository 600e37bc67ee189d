package profile

import (
	"errors"
	"regexp"
	"slices"

	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/store"
)

// Besides those of high scores, this many replays are kept, or this many bytes
// in a browser, and beyond them this many long games that can be continued.
const (
	keptReplays     = 100
	keptReplayBytes = 2 << 20
	keptWaiting     = 10
)

// ownReplay matches the names that the game gives, so that nothing a player put in the folder is pruned.
var ownReplay = regexp.MustCompile(`^\d{8}-\d{6}-\d{3}-[a-z]+-[0-9a-f]{4}\.replay$`)

func (p *Profile) prune() error {
	s := p.Store
	entries, err := s.Files.List(replayFolder)
	if err != nil {
		return err
	}
	scores, _, err := scoresFile.Load(s)
	if errors.Is(err, store.ErrNewer) || p.Scores.Unsaved() {
		return nil // there is no telling which replays the scores need
	} else if err != nil {
		return err
	}
	scored := map[string]bool{}
	for _, table := range scores.Tables {
		for _, score := range table.Entries {
			scored[score.Replay+replayExtension] = true
		}
	}
	count, size, waiting := 0, int64(0), 0
	for _, entry := range slices.Backward(entries) {
		if !ownReplay.MatchString(entry.Name) {
			continue
		}
		count, size = count+1, size+entry.Size
		if scored[entry.Name] || count == 1 || count <= keptReplays && (!s.Files.Cramped() || size <= keptReplayBytes) {
			continue
		}
		old, unreadable := p.headerOf(replayFolder + "/" + entry.Name)
		if unreadable != nil {
			continue
		}
		// A run of restarts must not push out a long game that is waiting to be continued.
		if old.Unfinished() && old.Result.Ticks >= 60*replay.Second && waiting < keptWaiting {
			waiting++
			continue
		}
		err = errors.Join(err, s.Files.Remove(replayFolder+"/"+entry.Name))
	}
	return err
}
