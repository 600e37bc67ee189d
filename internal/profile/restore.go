package profile

import (
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/conveyor/conveyor/internal/backup"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/store"
	"github.com/conveyor/conveyor/internal/task"
)

// A Backup is saved data that has been read and checked, and is ready to restore.
type Backup struct {
	settings   Settings
	scores     Scores
	totals     Totals
	shares     shares
	progress   Progress
	painting   Painting
	unfinished *replay.Replay
	files      map[fileKind][]folderFile
	// unknown counts the files of kinds that a later release has added.
	unknown int
}

// A folderFile is a pack, theme, draft or replay in a Backup.
type folderFile struct {
	stem string
	data []byte
}

// Contents says how much there is of each kind of saved data.
type Contents struct {
	// Games is those in the statistics, and Puzzles the solved puzzles and orders, daily ones too.
	Games, Scores, Puzzles         int
	Packs, Themes, Drafts, Replays int
	Unfinished, Paintings          int
}

// Restored says what a restore brought in.
type Restored struct {
	Contents
	Settings bool
	// Renamed has the files that came in under a new name, as theirs was taken.
	Renamed []string
	// NoRoom counts the replays that were left out for lack of room, and Unknown the files of unknown kinds.
	NoRoom, Unknown int
}

// ReadBackup checks the whole of a backup, so that a bad one changes nothing. It may be called on any goroutine.
func ReadBackup(text []byte, report task.Report) (*Backup, error) {
	files, err := backup.Parse(text, report.Between(0, 0.8))
	if err != nil {
		return nil, err
	}
	b := &Backup{settings: DefaultSettings(), files: map[fileKind][]folderFile{}}
	for i, file := range files {
		report.Between(0.8, 1).Count(i, len(files))
		err := b.take(file)
		if errors.Is(err, store.ErrNewer) {
			return nil, backup.ErrNewer
		}
		if err != nil {
			return nil, fmt.Errorf("%w, in %s: %w", backup.ErrDamaged, file.Name, err)
		}
	}
	return b, nil
}

func (b *Backup) take(file backup.File) (err error) {
	ignoreNotice := func(string) {}
	switch file.Name {
	case settingsFile.Name:
		b.settings, err = settingsFile.Decode(file.Data, ignoreNotice)
		if store.IsPartlyRead(err) {
			// A later release may have more settings.
			return nil
		}
	case scoresFile.Name:
		b.scores, err = scoresFile.Decode(file.Data, ignoreNotice)
	case totalsFile.Name:
		b.totals, err = totalsFile.Decode(file.Data, ignoreNotice)
	case sharesFile.Name:
		b.shares, err = sharesFile.Decode(file.Data, ignoreNotice)
	case progressFile.Name:
		b.progress, err = progressFile.Decode(file.Data, ignoreNotice)
	case paintingFile.Name:
		b.painting, err = paintingFile.Decode(file.Data, ignoreNotice)
	case unfinishedFile.Name:
		b.unfinished, err = unfinishedFile.Decode(file.Data, ignoreNotice)
	default:
		b.takeFolderFile(file)
	}
	return err
}

func (b *Backup) takeFolderFile(file backup.File) {
	folder, name := path.Split(file.Name)
	kind := fileKind{strings.TrimSuffix(folder, "/"), path.Ext(name)}
	switch kind {
	case packKind, themeKind, draftKind, replayKind:
		b.files[kind] = append(b.files[kind], folderFile{strings.TrimSuffix(name, kind.extension), file.Data})
	default:
		b.unknown++
	}
}

// Contents says what a Backup holds.
func (b *Backup) Contents() Contents {
	c := Contents{
		Games: b.totals.games(), Puzzles: len(b.progress.Stars) + b.progress.DaysSolved(),
		Packs: len(b.files[packKind]), Themes: len(b.files[themeKind]),
		Drafts: len(b.files[draftKind]), Replays: len(b.files[replayKind]),
	}
	for _, table := range b.scores.Tables {
		c.Scores += len(table.Entries)
	}
	c.Paintings = new(Painting).merge(b.painting)
	if b.unfinished != nil {
		c.Unfinished = 1
	}
	return c
}

// A restorer merges one Backup into a Profile, within a Job.
type restorer struct {
	*Profile
	from   *Backup
	result Restored
	// offered means that Continue now has the backup's game, in a file with that stamp.
	offered      bool
	offeredStamp uint32
}

// Restore merges a backup with the saved data, and calls done from the Store's
// Poll. Nothing that is here is lost, and doing it again changes nothing, so
// after an error it can simply be repeated.
func (p *Profile) Restore(b *Backup, done func(Restored, error)) {
	r := &restorer{Profile: p, from: b, result: Restored{Unknown: b.unknown}}
	p.Store.Go(store.Job{What: "restore everything", Run: r.run, Done: func(err error) {
		if r.offered {
			// This spares the game's goroutine from parsing it again.
			p.offer.read = b.unfinished
			p.offer.stamp = r.offeredStamp
		}
		p.Refresh()
		// Refresh leaves the painting out, or two copies of the game would take each other's easel.
		p.Painting.Refresh()
		done(r.result, err)
	}})
}

func (r *restorer) run() (firstError error) {
	steps := []struct {
		name string
		run  func() error
	}{
		{scoresFile.Name, r.mergeScores},
		{progressFile.Name, r.mergeProgress},
		{totalsFile.Name, r.mergeTotals},
		{settingsFile.Name, r.mergeSettings},
		{paintingFile.Name, r.mergePainting},
		{packKind.folder, func() error { return r.addAll(packKind, &r.result.Packs) }},
		{draftKind.folder, func() error { return r.addAll(draftKind, &r.result.Drafts) }},
		{themeKind.folder, func() error { return r.addAll(themeKind, &r.result.Themes) }},
		// The replays come last, as they are the most likely to fill a browser's storage.
		{replayKind.folder, r.addGames},
	}
	for _, step := range steps {
		err := step.run()
		if err != nil && firstError == nil {
			firstError = fmt.Errorf("%s: %w", step.name, store.Cause(err))
		}
	}
	return firstError
}
