package ui

import (
	"fmt"
	"path"
	"strings"

	"github.com/conveyor/conveyor/internal/backup"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/store"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

const (
	backupPrefix = "conveyor-"
	// offeredBackups is how many of the exported backups the Restore dialog lists.
	offeredBackups = 4
)

// backupRows is the part of Settings that backs up and restores all saved data.
func (a *app) backupRows() []widget.Row {
	return []widget.Row{
		{widget.Section("Saved data")},
		{widget.Button{Label: "Back up", Do: a.backUp}, widget.Button{Label: "Restore", Do: a.chooseBackup}},
	}
}

func (a *app) backUp() {
	name := backupPrefix + a.now().Format("2006-01-02-1504")
	a.profile.BackUp(func(text []byte, err error) {
		if err != nil {
			a.report(err)
			return
		}
		a.export(name, profile.BackupExtension, text)
	})
}

// chooseBackup opens a browser's file picker. A desktop has none, so there it lists the backups that it made.
func (a *app) chooseBackup() {
	if host.InBrowser {
		a.host.PickFile()
		return
	}
	names := a.profile.ExportedBackups()
	var choices []widget.Button
	for _, name := range names[:min(len(names), offeredBackups)] {
		label := plaintext.Name(strings.TrimSuffix(name, profile.BackupExtension))
		choices = append(choices, widget.Button{Label: label, Do: func() { a.openExportedBackup(name) }})
	}
	advice := "Drop a backup file on this window."
	if len(choices) > 0 {
		advice = "Drop a backup file on this window, or choose one that was made here."
	}
	a.ask("Restore a backup", advice, choices...)
}

func (a *app) openExportedBackup(name string) {
	a.inBackground(func() func() {
		data, err := a.profile.ReadExport(name)
		return func() { a.offerBackup(host.File{Name: name, Data: data, Err: err}) }
	})
}

// offerBackup asks whether to restore a file, or says what is wrong with it. It leaves any other kind of file alone.
func (a *app) offerBackup(file host.File) (isBackup bool) {
	if !backup.Detect(file.Data) && !strings.EqualFold(path.Ext(file.Name), profile.BackupExtension) {
		return false
	}
	refuse := func(err error) {
		a.warn(fmt.Sprintf("Could not restore %s: %v.", plaintext.Name(file.Name), store.Cause(err)))
	}
	if file.Err != nil {
		refuse(file.Err)
		return true
	}
	a.inBackground(func() func() {
		saved, err := profile.ReadBackup(file.Data)
		if err != nil {
			return func() { refuse(err) }
		}
		return func() { a.askToRestore(saved) }
	})
	return true
}

func (a *app) askToRestore(saved *profile.Backup) {
	a.pauseAnyGame()
	merge := a.closing(widget.Button{Label: "Merge", Primary: true, Do: func() {
		a.profile.Restore(saved, a.showRestored)
	}})
	a.showDialog("Restore this backup?", func() []widget.Row {
		rows := widget.Column(a.note("It is merged with your saved data. Nothing that you have here is lost."))
		rows = append(rows, countRows(saved.Counts())...)
		return append(rows, widget.Row{merge, a.cancel()})
	})
}

func (a *app) showRestored(result profile.Restored, err error) {
	a.rebind()
	clear(a.themes)
	a.pauseAnyGame()
	title := "Restored"
	remarks := restoreRemarks(result)
	switch {
	case err != nil:
		title = "Not all restored"
		remarks = append(remarks, "Restoring it again is safe, and adds what is missing.")
		a.report(err)
	case result.Counts == profile.Counts{} && len(remarks) == 0:
		remarks = []string{"There was nothing new in this backup."}
	}
	a.showDialog(title, func() []widget.Row {
		rows := countRows(result.Counts)
		for _, remark := range remarks {
			rows = append(rows, widget.Row{a.note(remark)})
		}
		return append(rows, widget.Row{widget.Button{Label: "Done", Primary: true, Do: a.pop}})
	})
}

// countRows shows each kind of saved data that there is some of.
func countRows(c profile.Counts) []widget.Row {
	var shown []paint.Figure
	for _, kind := range []struct {
		caption string
		count   int
	}{
		{"Games", c.Games}, {"Scores", c.Scores}, {"Puzzles", c.Puzzles}, {"Replays", c.Replays},
		{"Packs", c.Packs}, {"Drafts", c.Drafts}, {"Themes", c.Themes}, {"Unfinished", c.Unfinished},
	} {
		if kind.count > 0 {
			shown = append(shown, figure(kind.caption, wording.Number(kind.count)))
		}
	}
	return figures(3, 20, shown...)
}

func restoreRemarks(result profile.Restored) (remarks []string) {
	if result.Settings {
		remarks = append(remarks, "Settings that you had not changed here now follow the backup.")
	}
	if result.Unfinished > 0 {
		remarks = append(remarks, "The unfinished game is under Continue, or else under Replays.")
	}
	if renamed := result.Renamed; len(renamed) == 1 {
		remarks = append(remarks, fmt.Sprintf("One file's name was taken, so it came in as %s.", renamed[0]))
	} else if len(renamed) > 1 {
		remarks = append(remarks,
			fmt.Sprintf("%d files came in under new names, such as %s.", len(renamed), renamed[0]))
	}
	if result.NoRoom > 0 {
		remarks = append(remarks,
			fmt.Sprintf("There is no room here for %d of the replays. Keep the file.", result.NoRoom))
	}
	if result.Unknown > 0 {
		remarks = append(remarks, "Part of the backup needs a newer version of the game. Keep the file.")
	}
	return remarks
}
