package profile

import (
	"cmp"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"time"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/store"
)

// An Edit is one editor's hold on a pack. It remembers which version of the file
// the work grew from, so that saving never destroys another, and which draft is
// its own, so that copies of the game never lose each other's work.
type Edit struct {
	// Either ID names a pack in the profile, or Path is a file that is saved in place.
	ID, Path string

	profile *Profile
	// version is the file's, when it was last read or saved. For a Path, info is from the last look at it.
	version version
	info    fs.FileInfo
	origin  origin
	// saving counts the saves that the disk has yet to answer.
	saving int

	claim claim
	// unsaved is the work as last kept, or nil.
	unsaved *keptWork
}

// keptWork is a draft whose blocks are filled in off the game's goroutine.
type keptWork struct {
	draft draft
	pack  conveyor.Pack
	// file is the Edit's Path.
	file string
}

// An Opening is what an Edit starts with.
type Opening struct {
	Pack conveyor.Pack
	// Saved means that Pack is as it is stored, and Restored that it comes from a draft.
	Saved, Restored bool
	// Outdated means that the file has changed since the draft was begun.
	Outdated bool
	// OtherDrafts counts the drafts that wait for a later opening.
	OtherDrafts int
	// ReadOnly and Warnings are about a file that is saved in place.
	ReadOnly bool
	Warnings []*conveyor.PackError
}

// EditPack starts work on a pack in the profile, from its newest draft if it has one.
func (p *Profile) EditPack(id string) (*Edit, Opening) {
	known := p.cachedPack(id)
	e := &Edit{ID: id, profile: p, version: known.version(), origin: known.origin()}
	var opening Opening
	if known.pack != nil {
		opening = Opening{Pack: known.pack.Pack, Saved: true}
	}
	e.takeOverDraft(&opening)
	return e, opening
}

// takeOverDraft opens the newest draft, and also claims those that have been saved, to clear them away.
func (e *Edit) takeOverDraft(opening *Opening) {
	e.claim = claim{stem: draftStem(cmp.Or(e.Path, e.ID)), writer: uniqueName()}
	for _, d := range e.profile.readDrafts(e.profile.draftNames(e.claim.stem)) {
		switch {
		case d.savedAs(e.version):
			e.claim.taken = append(e.claim.taken, d.Stamp)
		case opening.Restored:
			opening.OtherDrafts++
		default:
			e.claim.taken = append(e.claim.taken, d.Stamp)
			e.origin = d.Origin
			opening.Pack = d.pack()
			opening.Saved = false
			opening.Restored = true
			opening.Outdated = e.version != noFile && len(d.Origin) > 0 && !slices.Contains(d.Origin, e.version)
		}
	}
}

// uniqueName returns a name that no other copy of the game has.
func uniqueName() string { return fmt.Sprintf("%016x", rand.Uint64()) }

// Keep writes unsaved work as this Edit's draft. The pack must not change afterwards.
func (e *Edit) Keep(pack conveyor.Pack) {
	e.unsaved = &keptWork{
		draft: draft{PackID: e.ID, Origin: e.origin, Writer: e.claim.writer, Stamp: uniqueName(), Time: time.Now()},
		pack:  pack,
		file:  e.Path,
	}
	e.KeepAgain()
}

// KeepAgain writes the draft if it is not on disk: the write may have failed, or
// another copy of the game may have taken the draft for one left by a crash.
func (e *Edit) KeepAgain() {
	if e.unsaved == nil {
		return
	}
	work := *e.unsaved
	claimed := e.claim
	e.queueDraftJob(func() error { return e.profile.keepWork(claimed, work) })
}

// DropDraft forgets this Edit's unsaved work, and nobody else's.
func (e *Edit) DropDraft() {
	claimed := e.claim
	if e.unsaved == nil && len(claimed.taken) == 0 {
		return
	}
	e.queueDraftJob(func() error { return e.profile.removeDrafts(e.profile.claimedDrafts(claimed)) })
	e.profile.droppedDrafts[claimed.writer] = true
	for _, stamp := range claimed.taken {
		e.profile.droppedDrafts[stamp] = true
	}
	e.claim = claim{stem: claimed.stem, writer: uniqueName()}
	e.unsaved = nil
}

// queueDraftJob queues some work on the draft, in the place of any that is still waiting.
func (e *Edit) queueDraftJob(run func() error) {
	e.profile.Store.Go(store.Job{What: "keep the editor's draft", Key: e.claim.writer, Run: run})
}

// Save writes the pack, and calls done from the Store's Poll. If the file held a
// version that the work did not grow from, the notice says where that is kept.
// The game goes on using the old pack unless the save succeeds.
func (e *Edit) Save(pack conveyor.Pack, done func(notice string, err error)) {
	// A pack with no text is refused, with the reason, when it is written.
	text, _ := pack.Format()
	written := versionOf(text)
	from := e.origin
	// Until the disk answers, the file may hold either version.
	e.origin = from.with(written)
	e.saving++
	cachedBefore := e.profile.cache.packs[e.ID]

	var notice string
	job := store.Job{What: "save the pack"}
	if e.Path != "" {
		job = store.Job{What: "save " + filepath.Base(e.Path), Unlocked: true}
	}
	job.Run = func() (err error) {
		notice, err = e.write(from, pack)
		return err
	}
	job.Done = func(err error) {
		e.saving--
		if err == nil {
			e.profile.rereadSaved(e.ID, cachedBefore)
			e.version = written
		}
		if err == nil && e.saving == 0 {
			e.origin = origin{written}
		}
		done(notice, err)
	}
	e.profile.Store.Go(job)
}

func (e *Edit) write(from origin, pack conveyor.Pack) (notice string, err error) {
	if e.Path != "" {
		return writeInPlace(e.Path, from, pack)
	}
	return e.profile.writePack(e.ID, from, pack)
}

// Reread starts afresh from the stored pack, if that has changed elsewhere. It
// is for an editor with no changes. A pack that is gone comes with no blocks and no orders.
func (e *Edit) Reread() (pack conveyor.Pack, changed bool) {
	if e.saving > 0 {
		return pack, false
	}
	if e.Path != "" {
		return e.rereadFile()
	}
	known := e.profile.cachedPack(e.ID)
	if known.version() == e.version {
		return pack, false
	}
	e.version = known.version()
	e.origin = known.origin()
	if known.pack != nil {
		pack = known.pack.Pack
	}
	return pack, true
}
