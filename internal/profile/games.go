package profile

import (
	"errors"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/store"
)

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
	Changes: &store.Changes[*replay.Replay]{
		Between: func(from, to *replay.Replay, _ int) ([]byte, bool) { return to.Since(from) },
		Apply:   func(r *replay.Replay, sequel []byte) (*replay.Replay, error) { return r.Extend(string(sequel)) },
	},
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
	if last, found := p.gameJournal.Last(p.Store); found && last.ID == r.ID {
		return p.gameJournal.Add(p.Store, r)
	}
	if p.isOnOffer(r.ID) {
		return p.gameJournal.Start(p.Store, unfinishedFile, r)
	}
	if err := p.putOnOffer(r); err != nil {
		return err
	}
	return p.prune()
}

// putOnOffer writes a game to unfinishedFile, and moves the one that was there to the replays.
func (p *Profile) putOnOffer(r *replay.Replay) error {
	s := p.Store
	old, found, err := unfinishedFile.Load(s)
	switch {
	case errors.Is(err, store.ErrNewer):
		// The slot is not ours to use, but a game among the replays can be continued too.
		return p.writeReplay(r)
	case err == nil && found:
		err = p.writeReplay(old)
	}
	if err == nil {
		err = p.gameJournal.Start(s, unfinishedFile, r)
	}
	if err != nil {
		return err
	}
	// Earlier saves of this same game have nothing that it lacks.
	for _, id := range []string{r.ID, r.Continues} {
		kept := p.recording(id)
		if kept != nil && kept.Unfinished() && !hasMorePlayThan(kept, r) {
			err = errors.Join(err, s.Files.Remove(replayName(id)))
		}
	}
	return err
}

// isOnOffer reports whether unfinishedFile holds a recording.
func (p *Profile) isOnOffer(id string) bool {
	header, err := p.headerOf(unfinishedFile.Name)
	return err == nil && header.ID == id
}

// Finish keeps an ended game: its replay, its score and its statistics.
func (p *Profile) Finish(r *replay.Replay, g match.Game) {
	p.takeOffOffer(r)

	// In this order, a crash never leaves a score without its replay, nor the game with neither score nor save.
	p.Keep(r)
	p.addScoreAndTotals(r, g)
	p.Store.Go(store.Job{What: "save the replay", Retry: true, Run: func() error { return p.dropLastSave(r) }})
	p.Store.Go(store.Job{What: "tidy the replays", Run: p.prune})
}

// dropLastSave takes an ended game off offer. Until its replay is written, that save is all there is of it.
func (p *Profile) dropLastSave(r *replay.Replay) error {
	if !p.isOnOffer(r.ID) {
		return nil
	}
	if err := p.writeReplay(r); err != nil {
		return err
	}
	return unfinishedFile.Remove(p.Store)
}

// Abandon is for a game that its player has restarted. A long one is kept, since the press may
// have been a slip. A short one is forgotten, or a run of restarts would fill the replays.
func (p *Profile) Abandon(r *replay.Replay) {
	if r.Ticks() >= longGameTicks {
		p.SaveUnfinished(r)
		return
	}
	p.takeOffOffer(r)
	p.Store.Go(store.Job{What: "forget the restarted game", Run: func() error {
		if p.isOnOffer(r.ID) {
			return unfinishedFile.Remove(p.Store)
		}
		return nil
	}})
}

// takeOffOffer keeps Continue from offering a game, though its save may still be in the file.
func (p *Profile) takeOffOffer(r *replay.Replay) {
	if waiting := p.Unfinished(); waiting != nil && waiting.ID == r.ID {
		p.offer.game = nil
		p.offer.unsaved.Store(nil)
	}
	p.offer.finished = r.ID
}
