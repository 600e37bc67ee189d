package ui

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/ui/internal/host"
)

// openFile takes in a file as if it had been dropped on the window. What is wrong with its
// contents is said there, because a player who came from a file manager has no terminal.
func (a *app) openFile(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	a.stage.InBackground(func() func() {
		data, err := plaintext.ReadAll(file, replay.MaxBytes)
		whole, warnings := profile.WholeGameAt(path)
		if whole != nil {
			data = whole
		}
		for _, warning := range warnings {
			a.profile.Store.Notify(warning)
		}
		read := host.File{Name: filepath.Base(path), Data: data, Err: errors.Join(err, file.Close())}
		return func() { a.receive(read) }
	})
	return nil
}
