// Package profile is everything that is kept for a player: settings, scores,
// statistics, progress, packs and replays. It gives each its format, and leaves
// keeping it safe to package store. Use a Profile from one goroutine.
package profile

import (
	"errors"

	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/store"
)

// A Profile is one data folder.
type Profile struct {
	Store    *store.Store
	Settings *store.Document[Settings]
	Scores   *store.Document[Scores]
	Totals   *store.Document[Totals]
	Progress *store.Document[Progress]
	Painting *store.Document[Painting]

	cache   packCache
	offer   offer
	headers knownHeaders
	// borrowed is borrowedTexts as packs, once they have been asked for.
	borrowed      []*Pack
	borrowedTexts *store.Document[borrowedPacks]
	// droppedDrafts has the writers and stamps of the drafts given up in this run, which may still be on disk.
	droppedDrafts map[string]bool

	// These belong to the Store's goroutine.
	gameJournal  store.Journal[*replay.Replay]
	draftJournal store.Journal[draft]
}

// Open returns the profile in some Files. Each part is read when it is first used.
func Open(files store.Files) *Profile {
	s := store.New(files)
	return &Profile{
		Store:    s,
		Settings: store.NewDocument(s, settingsFile, DefaultSettings),
		Scores:   store.NewDocument(s, scoresFile, blank[Scores]),
		Totals:   store.NewDocument(s, totalsFile, blank[Totals]),
		Progress: store.NewDocument(s, progressFile, blank[Progress]),
		Painting: store.NewDocument(s, paintingFile, blank[Painting]),

		cache:         packCache{packs: map[string]*cachedPack{}},
		borrowedTexts: store.NewDocument(s, borrowedFile, blank[borrowedPacks]),
		droppedDrafts: map[string]bool{},
	}
}

// Refresh takes in what another tab or copy of the game has written, and
// reports whether that changed anything. Unsaved changes stay. It is cheap
// enough to call every second.
func (p *Profile) Refresh() (changed bool) {
	parts := []func() bool{
		p.Settings.Refresh, p.Scores.Refresh, p.Totals.Refresh, p.Progress.Refresh, p.refreshOffer, p.refreshPacks,
	}
	for _, refresh := range parts {
		if refresh() {
			changed = true
		}
	}
	return changed
}

// FoldParts writes whole what has been saved in parts, for programs that read only the one file. It is for quitting.
func (p *Profile) FoldParts() {
	// A failure loses nothing, so it needs no notice.
	fold := store.Job{Done: func(error) {}, Run: func() error {
		return errors.Join(p.gameJournal.Fold(p.Store), p.foldDraft())
	}}
	// Taking the lock would make the data folder, so it waits until there is work.
	p.Store.Go(store.Job{Unlocked: true, Run: func() error {
		if p.gameJournal.HasParts() || p.draftNeedsFolding() {
			p.Store.Go(fold)
		}
		return nil
	}})
}

func blank[T any]() (value T) { return value }

// format is the version of the settings and of every JSON file.
const format = 1

func checkFormat(version int) error {
	switch {
	case version > format:
		return store.ErrNewer
	case version < 1:
		return errors.New("it names no format version")
	}
	return nil
}

var errEmpty = errors.New("it is empty")

const exportFolder = "exports"

// Export writes a file for the player to take away, under a name that is still free, and says where.
func (p *Profile) Export(stem, extension string, data []byte, done func(where string, err error)) {
	var name string
	p.Store.Go(store.Job{
		What: "export",
		Run: func() error {
			name = exportFolder + "/" + p.freeName(exportFolder, stem, extension) + extension
			return p.Store.Files.Write(name, data)
		},
		Done: func(err error) { done(p.Store.Files.Where(name), err) },
	})
}
