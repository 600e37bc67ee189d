package profile

import (
	"errors"
	"io/fs"
	"sync"
	"sync/atomic"

	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/store"
)

// An offer is what a Profile remembers of the game that Continue offers.
type offer struct {
	// game may be nil, and means nothing until known.
	game  *replay.Replay
	known bool
	// read is the game as it was last read from the file, which then had that stamp.
	read  *replay.Replay
	stamp uint32
	// ahead, if set, waits for the reading that ReadUnfinishedAhead began.
	ahead func() (*replay.Replay, uint32)
	// finished is the ID of the last game to end here, whose save may still be in the file.
	finished string
	// unsaved is the game while the file is behind it. The Store's goroutine clears it.
	unsaved atomic.Pointer[replay.Replay]
}

// Unfinished returns the game that Continue offers, or nil.
func (p *Profile) Unfinished() *replay.Replay {
	o := &p.offer
	switch {
	case o.known:
	case o.ahead != nil:
		o.read, o.stamp = o.ahead()
		o.game = o.read
	default:
		o.game = p.readUnfinished()
	}
	o.known = true
	o.ahead = nil
	return o.game
}

// ReadUnfinishedAhead begins to read the saved game on the Store's goroutine, for the first call of Unfinished.
func (p *Profile) ReadUnfinishedAhead() {
	read := sync.OnceValues(func() (*replay.Replay, uint32) {
		stamp := unfinishedFile.Stamp(p.Store)
		game, _ := unfinishedFile.Peek(p.Store)
		return game, stamp
	})
	p.offer.ahead = read
	p.Store.Go(store.Job{Unlocked: true, Run: func() error {
		read()
		return nil
	}})
}

// readUnfinished parses the saved game only if it has changed, since a long one takes several frames.
func (p *Profile) readUnfinished() *replay.Replay {
	// The stamp is taken first, so that a change in between is noticed the next time.
	stamp := unfinishedFile.Stamp(p.Store)
	if p.offer.read == nil || stamp != p.offer.stamp {
		p.offer.read, _ = unfinishedFile.Peek(p.Store)
		p.offer.stamp = stamp
	}
	return p.offer.read
}

// refreshOffer follows another copy of the game that has saved, continued or finished a game.
func (p *Profile) refreshOffer() (changed bool) {
	old := p.offer.game
	if !p.offer.known || p.offer.unsaved.Load() != nil {
		return false
	}
	header, err := p.headerOf(unfinishedFile.Name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		p.offer.game = nil
	case err != nil || header.ID == p.offer.finished:
		return false
	case !samePoint(header, old) || unfinishedFile.HasParts(p.Store):
		// Only the parts say how far a long game has come.
		if saved := p.readUnfinished(); !samePoint(saved, old) {
			p.offer.game = saved
		}
	}
	return p.offer.game != old
}

// samePoint reports whether two replays are one recording, saved at the same point.
func samePoint(a, b *replay.Replay) bool {
	if a == nil || b == nil || a.ID != b.ID {
		return false
	}
	if a.Result == nil || b.Result == nil {
		return a.Result == b.Result
	}
	return *a.Result == *b.Result
}
