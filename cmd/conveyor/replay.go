//go:build !js

package main

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/ui"
)

func replayCommand(window *ui.Options) *cobra.Command {
	command := &cobra.Command{
		Use: "replay FILE", Short: "Watch a replay or a HATETRIS code", Args: needs("FILE"),
		RunE: func(_ *cobra.Command, args []string) error {
			r, err := readReplay(args[0])
			if err != nil {
				return err
			}
			window.Replay = bytes.NewReader(r.Format())
			return run(*window, "")
		},
	}
	command.AddCommand(replayCheckCommand())
	return command
}

func replayCheckCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "check FILE",
		Short: "Play a replay without a window, and print its result",
		Args:  needs("FILE, or - for standard input"),
	}
	asJSON := command.Flags().Bool("json", false, "print JSON")
	command.RunE = func(_ *cobra.Command, args []string) error {
		r, err := readReplay(args[0])
		if err != nil {
			return err
		}
		meter := startProgress("Checking")
		report, err := r.Check()
		meter.stop()
		switch {
		case err != nil:
			return failed(args[0], err)
		case *asJSON:
			return printJSON(command.OutOrStdout(), report)
		}
		printReport(command.OutOrStdout(), report)
		return nil
	}
	return command
}

func printReport(out io.Writer, r replay.Report) {
	fmt.Fprintf(out, "%s: score %d after %d ticks, %s\n", r.Game, r.Score, r.Ticks, cmp.Or(r.Reason, "not over"))
	if c := r.ConveyorReport; c != nil {
		judged := strings.Trim(fmt.Sprint(c.Judged), "[]")
		fmt.Fprintf(out, "judged: %s\nrefused: %d\nbelt: %s\n", judged, c.Refused, strings.Join(c.Belt, " "))
		return
	}
	fmt.Fprintf(out, "lines: %d\nlevel: %d\npieces: %d\n", r.Lines, r.Level, r.Pieces)
	if r.Grade != "" {
		fmt.Fprintf(out, "grade: %s\n", r.Grade)
	}
	if r.Code != "" {
		fmt.Fprintf(out, "code: %s\n", r.Code)
	}
	if len(r.Board) > 0 {
		fmt.Fprintf(out, "board:\n%s\n", strings.Join(r.Board, "\n"))
	}
}
