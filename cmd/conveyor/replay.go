//go:build !js

package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/tetris"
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
	check := &cobra.Command{Use: "check FILE", Short: "Play a replay without a window, and print its result", Args: needs("FILE, or - for standard input")}
	asJSON := check.Flags().Bool("json", false, "print JSON")
	check.RunE = func(_ *cobra.Command, args []string) error {
		r, err := readReplay(args[0])
		if err != nil {
			return err
		}
		report, err := r.Check()
		switch {
		case err != nil:
			return failed(args[0], err)
		case *asJSON:
			return printJSON(report)
		}
		printReport(report)
		return nil
	}
	command.AddCommand(check)
	return command
}

func printReport(r replay.Report) {
	fmt.Printf("%s: score %d after %d ticks, %s\n", r.Game, r.Score, r.Ticks, cmp.Or(r.Reason, "not over"))
	if c := r.ConveyorReport; c != nil {
		fmt.Printf("judged: %s\nrefused: %d\nbelt: %s\n", strings.Trim(fmt.Sprint(c.Judged), "[]"), c.Refused, strings.Join(c.Belt, " "))
		return
	}
	fmt.Printf("lines: %d\nlevel: %d\npieces: %d\n", r.Lines, r.Level, r.Pieces)
	for _, line := range [...][2]string{{"grade: ", r.Grade}, {"code: ", r.Code}, {"board:\n", strings.Join(r.Board, "\n")}} {
		if line[1] != "" {
			fmt.Println(line[0] + line[1])
		}
	}
}

// longestPerft keeps the count within 64 bits. Even this many would take years.
const longestPerft = 12

func perftCommand() *cobra.Command {
	return &cobra.Command{
		Use: "perft QUEUE", Short: "Count the sequences of placements for a queue such as TIOLJ", Args: needs("QUEUE such as TIOLJ, or - for standard input"),
		RunE: func(_ *cobra.Command, args []string) error {
			letters := args[0]
			if letters == "-" {
				if err := withFile(letters, func(r io.Reader) error {
					data, err := plaintext.ReadAll(r, 1<<20)
					letters = plaintext.Decode(data)
					return err
				}); err != nil {
					return err
				}
			}
			queue, err := tetris.ParseKinds(letters)
			if err == nil && (len(queue) == 0 || len(queue) > longestPerft) {
				err = errors.New("a queue is 1 to 12 of the pieces I, J, L, O, S, T and Z")
			}
			if err == nil {
				fmt.Println(tetris.Perft(queue), "placement sequences")
			}
			return err
		},
	}
}
