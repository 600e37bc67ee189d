package menus

import (
	"fmt"
	"path"
	"strings"
	"time"

	"github.com/conveyor/conveyor/internal/backup"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/store"
	"github.com/conveyor/conveyor/internal/task"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/preferences"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/transfer"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

const (
	backupPrefix = "conveyor-"
	// offeredBackups is how many of the exported backups the Restore dialog lists.
	offeredBackups = 4
)

// backups is the buttons and dialogs that back up and restore all saved data.
type backups struct {
	stage       *screen.Stage
	profile     *profile.Profile
	preferences *preferences.Preferences
	desk        *transfer.Desk
	now         func() time.Time
}

func (m *Menus) backups() *backups {
	return &backups{stage: m.Stage, profile: m.Profile, preferences: m.Preferences, desk: m.Desk, now: m.Now}
}

// OfferBackup asks whether to restore a file, or says what is wrong with it. It leaves any other kind of file alone.
func (m *Menus) OfferBackup(file host.File) (isBackup bool) { return m.backups().offer(file) }

// rows is the part of Settings that backs up and restores all saved data.
func (b *backups) rows() []widget.Row {
	backUp := b.stage.Once(widget.Button{ID: "back-up", Label: "Back up", Do: b.backUp})
	restore := b.stage.Once(widget.Button{ID: "restore", Label: "Restore", Do: b.chooseBackup})
	where := b.stage.Note(fmt.Sprintf("Your data is in %s.", b.profile.Store.Files.Where("")))
	return []widget.Row{{widget.Section("Saved data")}, {backUp, restore}, {where}}
}

func (b *backups) backUp() {
	name := backupPrefix + b.now().Format("2006-01-02-1504")
	b.profile.BackUp(func(text []byte, err error) {
		if err != nil {
			b.stage.Report(err)
			return
		}
		b.desk.Export(name, profile.BackupExtension, text)
	})
}

// chooseBackup opens a browser's file picker. A desktop has none, so there it lists the backups that it made.
func (b *backups) chooseBackup() {
	if host.InBrowser {
		b.desk.Host.PickFile()
		return
	}
	names := b.profile.ExportedBackups()
	var choices []widget.Button
	for _, name := range names[:min(len(names), offeredBackups)] {
		label := plaintext.Name(strings.TrimSuffix(name, profile.BackupExtension))
		choices = append(choices, widget.Button{ID: name, Label: label, Do: func() { b.openExportedBackup(name) }})
	}
	advice := "Drop a backup file on this window."
	if len(choices) > 0 {
		advice = "Drop a backup file on this window, or choose one that was made here."
	}
	b.stage.Ask("Restore a backup", advice, choices...)
}

func (b *backups) openExportedBackup(name string) {
	b.stage.InBackground(func() func() {
		data, err := b.profile.ReadExport(name)
		return func() { b.offer(host.File{Name: name, Data: data, Err: err}) }
	})
}

func (b *backups) offer(file host.File) (isBackup bool) {
	if !backup.Detect(file.Data) && !strings.EqualFold(path.Ext(file.Name), profile.BackupExtension) {
		return false
	}
	refuse := func(err error) {
		b.stage.Warn(fmt.Sprintf("Could not restore %s: %v.", plaintext.Name(file.Name), store.Cause(err)))
	}
	if file.Err != nil {
		refuse(file.Err)
		return true
	}
	b.stage.Interrupt()
	b.stage.Await("Checking the backup…", func(report task.Report) func() {
		saved, err := profile.ReadBackup(file.Data, report)
		if err != nil {
			return func() { refuse(err) }
		}
		return func() { b.askToRestore(saved) }
	})
	return true
}

func (b *backups) askToRestore(saved *profile.Backup) {
	merge := b.stage.Closing(widget.Button{ID: "merge", Label: "Merge", Primary: true, Do: func() {
		b.profile.Restore(saved, b.showRestored)
	}})
	b.stage.ShowDialog("Restore this backup?", func() []widget.Row {
		rows := widget.Column(b.stage.Note("It is merged with your saved data. Nothing that you have here is lost."))
		rows = append(rows, countRows(saved.Contents())...)
		return append(rows, widget.Row{merge, b.stage.Cancel()})
	})
}

func (b *backups) showRestored(result profile.Restored, err error) {
	b.preferences.Rebind()
	b.preferences.ForgetThemes()
	b.stage.Interrupt()
	title := "Restored"
	remarks := restoreRemarks(result)
	switch {
	case err != nil:
		title = "Not all restored"
		remarks = append(remarks, "Restoring it again is safe, and adds what is missing.")
		b.stage.Report(err)
	case result.Contents == profile.Contents{} && len(remarks) == 0:
		remarks = []string{"There was nothing new in this backup."}
	}
	b.stage.ShowDialog(title, func() []widget.Row {
		rows := countRows(result.Contents)
		for _, remark := range remarks {
			rows = append(rows, widget.Row{b.stage.Note(remark)})
		}
		return append(rows, widget.Row{widget.Button{ID: "done", Label: "Done", Primary: true, Do: b.stage.Pop}})
	})
}

// countRows shows each kind of saved data that there is some of.
func countRows(c profile.Contents) []widget.Row {
	var shown []paint.Figure
	for _, kind := range []struct {
		caption string
		count   int
	}{
		{"Games", c.Games}, {"Scores", c.Scores}, {"Puzzles", c.Puzzles}, {"Replays", c.Replays},
		{"Packs", c.Packs}, {"Drafts", c.Drafts}, {"Themes", c.Themes}, {"Unfinished", c.Unfinished},
		{"Paintings", c.Paintings},
	} {
		if kind.count > 0 {
			shown = append(shown, widget.Captioned(kind.caption, wording.Number(kind.count)))
		}
	}
	return widget.Figures(3, 20, shown...)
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
