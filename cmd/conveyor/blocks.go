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
		Use: "blocks", Short: "Check or generate packs of blocks and orders", Args: subcommandsOnly,
		RunE: func(command *cobra.Command, _ []string) error {
			return fmt.Errorf("blocks needs a command; choose from %s", subcommands(command))
		},
	}
	command.AddCommand(blocksCheckCommand(), blocksGenerateCommand(), blocksDailyCommand())
	return command
}

// packReport is the JSON of "blocks check". Fields may be added but never changed.
type packReport struct {
	Title  string        `json:"title"`
	Blocks []blockReport `json:"blocks"`
	Orders []orderReport `json:"orders"`
}

type blockReport struct {
	Name  string `json:"name"`
	Code  string `json:"code"`
	Holes int    `json:"holes"`
	Par   int    `json:"par"`
	Ways  int    `json:"ways"`
	// Difficulty is a percentage.
	Difficulty int `json:"difficulty"`
}

func blocksCheckCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "check FILE",
		Short: "Print each block with its par and a best way, and each order with a solution",
		Args:  needs("FILE, or - for standard input"),
	}
	asJSON := command.Flags().Bool("json", false, "print JSON")
	command.RunE = func(_ *cobra.Command, args []string) error {
		out := command.OutOrStdout()
		pack, analyses, err := analyzePack(args[0])
		if err != nil {
			return err
		}
		if *asJSON {
			return printJSON(out, reportPack(pack, analyses))
		}
		printPack(out, pack, analyses)
		return nil
	}
	return command
}

func reportPack(pack conveyor.Pack, analyses []conveyor.OrderAnalysis) packReport {
	report := packReport{Title: pack.Title, Blocks: []blockReport{}, Orders: []orderReport{}}
	for _, e := range pack.Entries {
		b := e.Block
		report.Blocks = append(report.Blocks, blockReport{
			Name: e.Name, Code: b.Code(), Holes: b.Holes().Count(), Par: b.Par(), Ways: b.Ways(),
			Difficulty: b.Difficulty(),
		})
	}
	for i, order := range pack.Orders {
		report.Orders = append(report.Orders, reportOrder(order, analyses[i]))
	}
	return report
}

func printPack(out io.Writer, pack conveyor.Pack, analyses []conveyor.OrderAnalysis) {
	fmt.Fprintf(out, "%s, blocks: %d", cmp.Or(pack.Title, "Untitled"), len(pack.Entries))
	if len(pack.Orders) > 0 {
		fmt.Fprintf(out, ", orders: %d", len(pack.Orders))
	}
	fmt.Fprintln(out)
	for i, e := range pack.Entries {
		b := e.Block
		name := cmp.Or(e.Name, fmt.Sprint("Block ", i+1))
		fmt.Fprintf(out, "\n%s (%s): holes %d, par %d, best ways %d",
			name, b.Code(), b.Holes().Count(), b.Par(), b.Ways())
		if b.Difficulty() > 0 {
			fmt.Fprintf(out, ", difficulty %d%%", b.Difficulty())
		}
		fmt.Fprintln(out)
		printBestWay(out, b)
	}
	for i, order := range pack.Orders {
		printOrder(out, i+1, order, analyses[i])
	}
}

// printBestWay draws a block, and beside it the same block with a letter for each part of a best way.
func printBestWay(out io.Writer, b conveyor.Block) {
	var parts lettering
	filledRows := parts.draw(b, b.BestWay())
	filledRows[0] += "   " + strings.Join(parts.legend, ", ")
	for y, row := range parts.draw(b, nil) {
		fmt.Fprintf(out, "  %s   %s\n", row, filledRows[y])
	}
}

// A lettering gives each part that it draws the next letter.
type lettering struct{ legend []string }

// draw returns the rows of a block with some parts in it.
func (l *lettering) draw(b conveyor.Block, parts []conveyor.Placement) []string {
	const lineLength = forms.Size + len("\n")
	picture := []byte(b.Solid().String())
	for _, placement := range parts {
		letter := byte('a' + len(l.legend))
		for cell := range placement.Part.Form().Shift(placement.At).Cells() {
			picture[cell.Y*lineLength+cell.X] = letter
		}
		l.legend = append(l.legend, fmt.Sprintf("%c: %v", letter, placement.Part.Shape))
	}
	return strings.Fields(string(picture))
}
