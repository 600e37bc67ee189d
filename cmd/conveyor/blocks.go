//go:build !js

package main

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/rng"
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
	command := &cobra.Command{Use: "check FILE", Short: "Print each block with its par and a best way", Args: needs("FILE, or - for standard input")}
	asJSON := command.Flags().Bool("json", false, "print JSON")
	command.RunE = func(_ *cobra.Command, args []string) error {
		pack, err := readPack(args[0])
		if err != nil {
			return err
		}
		if !*asJSON {
			return failed("", printPack(pack))
		}
		report := packReport{Title: pack.Title}
		for _, e := range pack.Entries {
			report.Blocks = append(report.Blocks, blockReport{e.Name, e.Block.Code(), e.Block.Holes().Count(), e.Block.Par(), e.Block.Ways()})
		}
		return printJSON(report)
	}
	return command
}

func printPack(pack conveyor.Pack) error {
	out := bufio.NewWriter(os.Stdout)
	fmt.Fprintf(out, "%s, blocks: %d\n", cmp.Or(pack.Title, "Untitled"), len(pack.Entries))
	for i, e := range pack.Entries {
		b := e.Block
		fmt.Fprintf(out, "\n%s (%s): holes %d, par %d, best ways %d\n", cmp.Or(e.Name, fmt.Sprint("Block ", i+1)), b.Code(), b.Holes().Count(), b.Par(), b.Ways())
		picture := b.Solid().String()
		filled := []byte(picture)
		var parts []string
		for n, p := range b.BestWay() {
			for cell := range p.Part.Form().Shift(p.At).Cells() {
				filled[cell.Y*(forms.Size+1)+cell.X] = byte('a' + n)
			}
			parts = append(parts, fmt.Sprintf("%c: %v", 'a'+n, p.Part.Shape))
		}
		after := strings.Fields(string(filled))
		after[0] += "   " + strings.Join(parts, ", ")
		for y, row := range strings.Fields(picture) {
			fmt.Fprintf(out, "  %s   %s\n", row, after[y])
		}
	}
	return out.Flush()
}

func blocksGenerateCommand() *cobra.Command {
	command := &cobra.Command{Use: "generate", Short: "Print a new pack, made by taking whole parts out of full squares", Args: cobra.NoArgs}
	count := command.Flags().Int("count", 24, "how many blocks, 1 to 100000")
	par := command.Flags().Int("par", 0, "every block's par, 1 to 8 (default: rising from 1 to 5)")
	seed := command.Flags().String("seed", "", "any `text`; the same seed gives the same pack")
	command.RunE = func(*cobra.Command, []string) error {
		switch {
		case *count < 1 || *count > conveyor.MaxPackBlocks:
			return fmt.Errorf("count %d is not valid; choose from 1 to %d", *count, conveyor.MaxPackBlocks)
		case command.Flags().Changed("par") && (*par < 1 || *par > conveyor.MaxPar):
			return fmt.Errorf("par %d is not valid; choose from 1 to %d", *par, conveyor.MaxPar)
		}
		text, err := generate(*count, *par, cmp.Or(*seed, strconv.FormatUint(rng.Mix(uint64(time.Now().UnixNano()))>>32, 36))).Format()
		if err == nil {
			_, err = os.Stdout.Write(text)
		}
		return failed("", err)
	}
	return command
}

// ramp is the pars of a pack that is given none, spread over its length.
var ramp = [...]int{1, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5, 5}

func generate(count, par int, seed string) conveyor.Pack {
	pack := conveyor.Pack{Title: "Generated", Header: []string{"Seed: " + seed}}
	generator, repeats := conveyor.NewGenerator(seed), 0
	for i := range count {
		wanted := cmp.Or(par, ramp[i*len(ramp)/count])
		block, fresh := generator.Next(wanted)
		// The low pars have few shapes, so a rising pack rises early rather than repeat one.
		for higher := wanted + 1; !fresh && par == 0 && higher <= conveyor.MaxPar; higher++ {
			if harder, isFresh := generator.Next(higher); isFresh {
				block, fresh = harder, true
			}
		}
		if !fresh {
			repeats++
		}
		pack.Entries = append(pack.Entries, conveyor.Entry{Name: fmt.Sprint("Block ", i+1), Block: block})
	}
	if repeats > 0 {
		fmt.Fprintf(os.Stderr, "conveyor: warning: there are only %d such shapes up to turning and mirroring, so the other %d repeat\n", count-repeats, repeats)
	}
	return pack
}
