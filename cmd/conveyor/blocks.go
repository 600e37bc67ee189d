//go:build !js

package main

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
)

func blocksCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "blocks", Short: "Check or generate packs of blocks", Args: subcommandsOnly,
		RunE: func(command *cobra.Command, _ []string) error {
			return fmt.Errorf("blocks needs a command; choose from %s", subcommands(command))
		},
	}
	command.AddCommand(blocksCheckCommand(), blocksGenerateCommand())
	return command
}

// packReport is the JSON of "blocks check". Fields may be added but never changed.
type packReport struct {
	Title  string        `json:"title"`
	Blocks []blockReport `json:"blocks"`
}

type blockReport struct {
	Name  string `json:"name"`
	Code  string `json:"code"`
	Holes int    `json:"holes"`
	Par   int    `json:"par"`
	Ways  int    `json:"ways"`
}

func blocksCheckCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "check FILE",
		Short: "Print each block with its par and a best way",
		Args:  needs("FILE, or - for standard input"),
	}
	asJSON := command.Flags().Bool("json", false, "print JSON")
	command.RunE = func(_ *cobra.Command, args []string) error {
		out := command.OutOrStdout()
		pack, err := readPack(args[0])
		if err != nil {
			return err
		}
		if !*asJSON {
			printPack(out, pack)
			return nil
		}
		report := packReport{Title: pack.Title}
		for _, e := range pack.Entries {
			b := e.Block
			report.Blocks = append(report.Blocks, blockReport{e.Name, b.Code(), b.Holes().Count(), b.Par(), b.Ways()})
		}
		return printJSON(out, report)
	}
	return command
}

func printPack(out io.Writer, pack conveyor.Pack) {
	fmt.Fprintf(out, "%s, blocks: %d\n", cmp.Or(pack.Title, "Untitled"), len(pack.Entries))
	for i, e := range pack.Entries {
		b := e.Block
		name := cmp.Or(e.Name, fmt.Sprint("Block ", i+1))
		fmt.Fprintf(out, "\n%s (%s): holes %d, par %d, best ways %d\n",
			name, b.Code(), b.Holes().Count(), b.Par(), b.Ways())
		printBestWay(out, b)
	}
}

// printBestWay draws a block, and beside it the same block with a letter for each part of a best way.
func printBestWay(out io.Writer, b conveyor.Block) {
	const lineLength = forms.Size + len("\n")
	picture := b.Solid().String()
	filled := []byte(picture)
	var legend []string
	for n, placement := range b.BestWay() {
		letter := byte('a' + n)
		for cell := range placement.Part.Form().Shift(placement.At).Cells() {
			filled[cell.Y*lineLength+cell.X] = letter
		}
		legend = append(legend, fmt.Sprintf("%c: %v", letter, placement.Part.Shape))
	}
	filledRows := strings.Fields(string(filled))
	filledRows[0] += "   " + strings.Join(legend, ", ")
	for y, row := range strings.Fields(picture) {
		fmt.Fprintf(out, "  %s   %s\n", row, filledRows[y])
	}
}
