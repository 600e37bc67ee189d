package profile

import (
	"errors"
	"slices"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/store"
)

// Besides those of high scores, this many replays are kept, or this many bytes
// in a browser, and beyond them this many long games that can be continued.
const (
	keptReplays     = 100
	keptReplayBytes = 2 << 20
	keptLongGames   = 10
)

// longGameTicks is how long a game must have lasted to count as long.
const longGameTicks = 60 * match.Second

// prune deletes the game's own recordings that were played longest ago.
func (p *Profile) prune() error {
	s := p.Store
	files, err := p.replayFiles()
	if err != nil {
		return err
	}
	scores, _, err := scoresFile.Load(s)
	if errors.Is(err, store.ErrNewer) || p.Scores.Unsaved() {
		return nil // There is no telling which replays the scores need.
	}
	if err != nil {
		return err
	}
	scored := scoredReplays(scores)

	var count, longGames int
	var size int64
	for _, file := range slices.Backward(files) {
		if !recordedID.MatchString(file.id) {
			continue
		}
		count++
		size += file.size
		fits := count <= keptReplays && (!s.Files.SmallQuota() || size <= keptReplayBytes)
		isLatest := count == 1
		if scored[file.id] || isLatest || fits {
			continue
		}
		old := p.recording(file.id)
		if old == nil {
			continue
		}
		// A run of restarts must not push out a long game that is waiting to be continued.
		if old.Unfinished() && old.Result.Ticks >= longGameTicks && longGames < keptLongGames {
			longGames++
			continue
		}
		err = errors.Join(err, s.Files.Remove(replayName(file.id)))
	}
	return err
}

// scoredReplays returns the IDs that the score tables point at.
func scoredReplays(scores Scores) map[string]bool {
	scored := map[string]bool{}
	for _, table := range scores.Tables {
		for _, score := range table.Entries {
			scored[score.Replay] = true
		}
	}
	return scored
}
