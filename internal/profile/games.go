package profile

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/store"
)

const (
	replayFolder    = "replays"
	replayExtension = ".replay"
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

// SaveUnfinished keeps the game in play. Any other game that was waiting moves to the replays.
func (p *Profile) SaveUnfinished(r *replay.Replay) {
	p.offer.game = r
	p.offer.known = true
	p.offer.unsaved.Store(r)
	p.Store.Go(store.Job{What: "save the game in play", Key: r.ID, Run: func() error {
		if err := p.writeUnfinished(r); err != nil {
			return err
		}
		p.offer.unsaved.CompareAndSwap(r, nil)
		return nil
	}})
}

func (p *Profile) writeUnfinished(r *replay.Replay) error {
	s := p.Store
	if old, err := p.headerOf(unfinishedFile.Name); err == nil && old.ID == r.ID {
		return unfinishedFile.Write(s, r)
	}
	old, found, err := unfinishedFile.Load(s)
	switch {
	case errors.Is(err, store.ErrNewer):
		// The slot is not ours to use, but a game among the replays can be continued too.
		return s.Files.Write(replayName(r.ID), r.Format())
	case err == nil && found:
		err = p.shelve(old)
	}
	if err == nil {
		err = unfinishedFile.Write(s, r)
	}
	if err != nil {
		return err
	}
	// Earlier saves of this same game have nothing that it lacks.
	for _, id := range []string{r.ID, r.Continues} {
		if kept, unreadable := p.headerOf(replayName(id)); unreadable == nil && kept.Unfinished() && kept.Result.Ticks <= r.Result.Ticks {
			err = errors.Join(err, s.Files.Remove(replayName(id)))
		}
	}
	return errors.Join(err, p.prune())
}

// ended reports whether a game is among the replays and over.
func (p *Profile) ended(id string) bool {
	kept, err := p.headerOf(replayName(id))
	return err == nil && !kept.Unfinished()
}

// shelve moves a waiting game to the replays, unless another copy of the game has since finished it.
func (p *Profile) shelve(r *replay.Replay) error {
	id := r.ID
	if id == "" {
		id = p.freeName(replayFolder, "unfinished", replayExtension)
	}
	if p.ended(id) {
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
		p.offer.game = nil
		p.offer.unsaved.Store(nil)
	}
	p.offer.finished = r.ID
	s := p.Store
	p.Keep(r)
	p.credit(r, m)
	s.Go(store.Job{What: "tidy the replays", Run: func() error {
		// If the replay could not be written, the last save is all there is of the game.
		if old, err := p.headerOf(unfinishedFile.Name); err == nil && old.ID == r.ID && p.ended(r.ID) {
			if err := unfinishedFile.Remove(s); err != nil {
				return err
			}
		}
		return p.prune()
	}})
}

func (p *Profile) headerOf(name string) (*replay.Replay, error) {
	data, err := p.Store.Files.Read(name, replay.MaxBytes)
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
	p.Store.Go(store.Job{What: "list the replays", Unlocked: true, Done: func(err error) { done(list, err) }, Run: func() error {
		entries, err := p.Store.Files.List(replayFolder)
		for _, entry := range slices.Backward(entries) {
			if id, ok := strings.CutSuffix(entry.Name, replayExtension); ok {
				header, err := p.headerOf(replayFolder + "/" + entry.Name)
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
	p.Store.Go(store.Job{What: what, Unlocked: true, Done: func(err error) { done(r, err) }, Run: func() error {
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
