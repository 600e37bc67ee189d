package play

import (
	"fmt"

	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file hands over an ended game as the code that its own players pass around, as HATETRIS's do.

// findCode plays the game again to make its code, and on a desktop writes that to a file.
func (r *results) findCode() {
	r.stage.InBackground(func() func() {
		report, err := r.record.CheckReporting(host.Rester())
		return func() {
			if err != nil {
				r.stage.Report(err)
				return
			}
			r.code = report.Shared()
			if r.code != "" && !host.InBrowser {
				r.profile.Export(r.codeName(), ".txt", []byte(r.code+"\n"), r.codeWritten)
			}
		}
	})
}

func (r *results) codeWritten(where string, err error) {
	r.stage.Report(err)
	if err == nil {
		r.codeNote = "The game's code is in " + where
	}
}

func (r *results) codeName() string { return fmt.Sprint("hatetris-", r.record.Result.Score) }

func (r *results) codeButtons() widget.Row {
	if r.code == "" {
		return nil
	}
	copyCode := func() { r.desk.CopyText("the code", r.codeName(), r.code) }
	saveCode := func() { r.desk.Export(r.codeName(), ".txt", []byte(r.code+"\n")) }
	return widget.Row{
		r.stage.Once(widget.Button{ID: "copy-code", Label: "Copy code", Do: copyCode}),
		r.stage.Once(widget.Button{ID: "save-code", Label: "Save code", Do: saveCode}),
	}
}
