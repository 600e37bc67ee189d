//go:build !js

package main

import (
	"bytes"
	"fmt"

	"github.com/spf13/cobra"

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
			return openWindow(*window, "")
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
		fmt.Fprint(command.OutOrStdout(), report.Text())
		return nil
	}
	return command
}
