//go:build !js

package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/tetris"
)

// longestPerft keeps the count within 64 bits. Even this many would take years.
const longestPerft = 12

func perftCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "perft QUEUE",
		Short: "Count the sequences of placements for a queue such as TIOLJ",
		Args:  needs("QUEUE such as TIOLJ, or - for standard input"),
		RunE: func(command *cobra.Command, args []string) error {
			queue, err := readQueue(args[0])
			if err != nil {
				return err
			}
			meter := startProgress("Counting")
			count := tetris.PerftWithProgress(queue, meter.set)
			meter.stop()
			fmt.Fprintln(command.OutOrStdout(), count, "placement sequences")
			return nil
		},
	}
}

// readQueue reads the pieces' letters from the argument itself, or from standard input for "-".
func readQueue(argument string) ([]tetris.Kind, error) {
	letters := argument
	if argument == "-" {
		err := withFile(argument, func(r io.Reader) error {
			const mostBytes = 1 << 20
			data, err := plaintext.ReadAll(r, mostBytes)
			letters = plaintext.Decode(data)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	queue, err := tetris.ParseKinds(letters)
	if err == nil && (len(queue) == 0 || len(queue) > longestPerft) {
		return nil, errors.New("a queue is 1 to 12 of the pieces I, J, L, O, S, T and Z")
	}
	return queue, err
}
