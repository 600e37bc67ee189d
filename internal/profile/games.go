package profile

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/store"
)

const (
	replayFolder    = "replays"
	replayExtension = ".replay"
	// Besides those of high scores, this many replays are kept, or this many bytes in a browser.
	keptReplays     = 100
	keptReplayBytes = 2 << 20
)

func replayName(id string) string { return replayFolder + "/" + id + replayExtension }

var unfinishedFile = store.File[*replay.Replay]{
	Name: "unfinished.replay", Limit: replay.MaxBytes,
	Decode: func(data []byte, _ func(string)) (*replay.Replay, error) {
		r, err := replay.Parse(plaintext.Decode(data))
		switch {
		case errors.Is(err, replay.ErrNewer):
			return nil, store.ErrNewer
		case err == nil && r.Result != nil && r.Result.Ticks != r.Ticks():
			return nil, errors.New("it is cut short")
		}
		return r, err
	},
	Encode: func(r *replay.Replay) ([]byte, error) { return r.Format(), nil },
}

// Unfinished returns the game that Continue offers, or nil.
func (p *Profile) Unfinished() *replay.Replay {
	if !p.lookedForGame {
		p.unfinished, _ = unfinishedFile.Peek(p.Store)
		p.lookedForGame = true
	}
	return p.unfinished
}

// SaveUnfinished keeps the game in play. Any other game that was waiting moves to the replays.
func (p *Profile) SaveUnfinished(r *replay.Replay) {
	p.unfinished, p.lookedForGame = r, true
	s := p.Store
	s.Go(store.Job{What: "save the game in play", Key: r.ID, Run: func() error {
		old, found, err := unfinishedFile.Load(s)
		switch {
		case errors.Is(err, store.ErrNewer):
			// The slot is not ours to use, but a game among the replays can be continued too.
			return s.Files.Write(replayName(r.ID), r.Format())
		case err != nil:
			return err
		case found && old.ID == r.ID:
			return unfinishedFile.Write(s, r)
		case found:
			if err := p.shelve(old); err != nil {
				return err
			}
		}
		if err := unfinishedFile.Write(s, r); err != nil {
			return err
		}
		return errors.Join(s.Files.Remove(replayName(r.ID)), p.prune())
	}})
}

// shelve moves a waiting game to the replays, unless another copy of the game has since finished it.
func (p *Profile) shelve(r *replay.Replay) error {
	id := r.ID
	if id == "" {
		id = p.freeName(replayFolder, "unfinished", replayExtension)
	}
	if kept, err := p.header(id + replayExtension); err == nil && kept.Result != nil && kept.Result.Reason != "" {
		return nil
	}
	return p.Store.Files.Write(replayName(id), r.Format())
}

// Keep saves a replay and nothing else, as for a game of the bot's.
func (p *Profile) Keep(r *replay.Replay) {
	p.Store.Go(store.Job{What: "save the replay", Run: func() error { return p.Store.Files.Write(replayName(r.ID), r.Format()) }})
}

// Finish keeps an ended game: its replay, its score and its statistics.
func (p *Profile) Finish(r *replay.Replay, m *replay.Match) {
	if waiting := p.Unfinished(); waiting != nil && waiting.ID == r.ID {
		p.unfinished = nil
	}
	s := p.Store
	p.Keep(r)
	p.enter(r, m)
	p.count(m)
	s.Go(store.Job{What: "tidy the replays", Run: func() error {
		if old, found, err := unfinishedFile.Load(s); err == nil && found && old.ID == r.ID {
			if err := unfinishedFile.Remove(s); err != nil {
				return err
			}
		}
		return p.prune()
	}})
}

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
	count, size := 0, int64(0)
	for _, entry := range slices.Backward(entries) {
		if !ownReplay.MatchString(entry.Name) {
			continue
		}
		count, size = count+1, size+entry.Size
		if scored[entry.Name] || count == 1 || count <= keptReplays && (!s.Files.Cramped() || size <= keptReplayBytes) {
			continue
		}
		if _, unreadable := p.header(entry.Name); unreadable == nil {
			err = errors.Join(err, s.Files.Remove(replayFolder+"/"+entry.Name))
		}
	}
	return err
}

func (p *Profile) header(file string) (*replay.Replay, error) {
	data, err := p.Store.Files.Read(replayFolder+"/"+file, replay.MaxBytes)
	if err != nil {
		return nil, err
	}
	return replay.ParseHeader(plaintext.Decode(data))
}

// A Shelved is a file among the replays. Header is nil if it is not in the replay format.
type Shelved struct {
	ID     string
	Header *replay.Replay
}

// ListReplays finds the kept games, newest first, and calls done from the Store's Poll.
func (p *Profile) ListReplays(done func([]Shelved, error)) {
	var list []Shelved
	p.Store.Go(store.Job{What: "list the replays", ReadOnly: true, Done: func(err error) { done(list, err) }, Run: func() error {
		entries, err := p.Store.Files.List(replayFolder)
		for _, entry := range slices.Backward(entries) {
			if id, ok := strings.CutSuffix(entry.Name, replayExtension); ok {
				header, err := p.header(entry.Name)
				if err != nil {
					header = nil
				}
				list = append(list, Shelved{id, header})
			}
		}
		return err
	}})
}

// LoadReplay reads a kept game, and calls done from the Store's Poll.
func (p *Profile) LoadReplay(id string, done func(*replay.Replay, error)) {
	var r *replay.Replay
	what := "open " + plaintext.Name(id) + replayExtension
	p.Store.Go(store.Job{What: what, ReadOnly: true, Done: func(err error) { done(r, err) }, Run: func() error {
		if strings.ContainsAny(id, `/\`) {
			return fmt.Errorf("%q is not a replay's name", id)
		}
		data, err := p.Store.Files.Read(replayName(id), replay.MaxBytes)
		if err == nil {
			r, err = replay.Read(strings.NewReader(string(data)))
		}
		return err
	}})
}
