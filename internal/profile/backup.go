package profile

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/conveyor/conveyor/internal/backup"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/store"
)

// BackupExtension ends the name of a backup.
const BackupExtension = ".backup"

// A fileKind is a folder whose files go into a backup as they are.
type fileKind struct{ folder, extension string }

var (
	packKind   = fileKind{packFolder, packExtension}
	themeKind  = fileKind{"themes", ".toml"}
	draftKind  = fileKind{draftFolder, ".json"}
	replayKind = fileKind{replayFolder, replayExtension}
)

func (k fileKind) name(stem string) string { return k.folder + "/" + stem + k.extension }

// BackUp puts all saved data into one text, and calls done from the Store's Poll.
// It works on a full or read-only disk, and then has the scores and settings that could not be saved.
func (p *Profile) BackUp(done func(text []byte, err error)) {
	p.Refresh()
	totals := tallyOf(*p.Totals.Get())
	files, err := p.filesInMemory()
	// Without its name on disk, the backup still restores.
	p.Store.Go(store.Job{Run: p.nameThisSource, Done: func(error) {}})

	var text []byte
	p.Store.Go(store.Job{
		What: "make a backup", Unlocked: true,
		Run: func() error {
			if err != nil {
				return err
			}
			shares, err := encoded(sharesFile, p.readSources(totals).shares(totals))
			if err != nil {
				return err
			}
			text, err = backup.Format(slices.Concat(files, []backup.File{shares}, p.filesInFolders()))
			return err
		},
		Done: func(err error) { done(text, err) },
	})
}

func encoded[T any](file store.File[T], value T) (backup.File, error) {
	data, err := file.Encode(value)
	return backup.File{Name: file.Name, Data: data}, err
}

func (p *Profile) filesInMemory() (files []backup.File, firstError error) {
	add := func(file backup.File, err error) {
		files = append(files, file)
		if firstError == nil {
			firstError = err
		}
	}
	add(encoded(settingsFile, *p.Settings.Get()))
	add(encoded(scoresFile, *p.Scores.Get()))
	add(encoded(totalsFile, *p.Totals.Get()))
	add(encoded(progressFile, *p.Progress.Get()))
	if painting := *p.Painting.Get(); !painting.Equal(Painting{}) {
		add(encoded(paintingFile, painting))
	}
	if waiting := p.Unfinished(); waiting != nil {
		add(encoded(unfinishedFile, waiting))
	}
	return files, firstError
}

// filesInFolders reads the packs, themes, drafts and replays. One that cannot be read gets a notice.
func (p *Profile) filesInFolders() (files []backup.File) {
	leaveOut := func(name string, err error) {
		p.Store.Notify(fmt.Sprintf("The backup lacks %s: %v.", plaintext.Name(name), store.Cause(err)))
	}
	for _, kind := range []fileKind{packKind, themeKind, draftKind, replayKind} {
		stems, err := p.stemsOf(kind)
		if err != nil {
			leaveOut(kind.folder, err)
		}
		for _, stem := range stems {
			name := kind.name(stem)
			data, err := p.textOf(kind, stem)
			if err != nil {
				leaveOut(name, err)
				continue
			}
			if !fs.ValidPath(name) {
				name = plaintext.Line(name)
			}
			files = append(files, backup.File{Name: name, Data: data})
		}
	}
	return files
}

// textOf reads the whole of a file of some kind.
func (p *Profile) textOf(kind fileKind, stem string) ([]byte, error) {
	if kind == draftKind {
		return p.wholeDraftText(kind.name(stem))
	}
	return p.Store.Files.Read(kind.name(stem), replay.MaxBytes)
}

// stemsOf lists the files of a kind, without their extension. Replays come in the order played.
func (p *Profile) stemsOf(kind fileKind) (stems []string, err error) {
	if kind == replayKind {
		files, err := p.replayFiles()
		for _, file := range files {
			stems = append(stems, file.id)
		}
		return stems, err
	}
	entries, err := p.Store.Files.List(kind.folder)
	for _, entry := range entries {
		if stem, ok := strings.CutSuffix(entry.Name, kind.extension); ok {
			stems = append(stems, stem)
		}
	}
	return stems, err
}

// ExportedBackups lists the backups among the exports, the latest first. They are named by date.
func (p *Profile) ExportedBackups() (names []string) {
	// A folder that cannot be listed has no backups to offer.
	stems, _ := p.stemsOf(fileKind{exportFolder, BackupExtension})
	// With their extensions on, NAME-2 would sort before NAME.
	slices.Sort(stems)
	for _, stem := range slices.Backward(stems) {
		names = append(names, stem+BackupExtension)
	}
	return names
}

// ReadExport reads one of ExportedBackups. It may be called on any goroutine.
func (p *Profile) ReadExport(name string) ([]byte, error) {
	return p.Store.Files.Read(path.Join(exportFolder, name), backup.MaxBytes)
}
