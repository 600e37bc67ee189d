//go:build !js

package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/rng"
)

func blocksGenerateCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "generate",
		Short: "Print a new pack of blocks, or of orders that each have one solution",
		Args:  cobra.NoArgs,
	}
	request := blockRequest{count: 24}
	flags := command.Flags()
	flags.Var((*decimal)(&request.count), "count", "how many blocks, 1 to 100000")
	flags.Var((*decimal)(&request.par), "par", "every block's par, 1 to 8 (default: rising from 1 to 5)")
	curve := flags.Bool("curve", false, "make the blocks rise in difficulty as well as in par")
	var orders int
	flags.Var((*decimal)(&orders), "orders", fmt.Sprint("make this many orders instead of blocks, 1 to ", mostOrders))
	flags.StringVar(&request.seed, "seed", "", "any `text`; the same seed gives the same pack")
	command.RunE = func(*cobra.Command, []string) error {
		request.seed = cmp.Or(request.seed, seedFromClock())
		switch {
		case flags.Changed("orders") && (flags.Changed("count") || flags.Changed("par")):
			return errors.New("--orders N makes N orders, and takes neither --count nor --par, which are for blocks")
		case flags.Changed("orders") && *curve:
			return errors.New("--curve is for blocks; generated orders always grow harder")
		case flags.Changed("orders"):
			return generateOrders(command.OutOrStdout(), orders, request.seed)
		case request.count < 1 || request.count > conveyor.MaxPackBlocks:
			return fmt.Errorf("count %d is not valid; choose from 1 to %d", request.count, conveyor.MaxPackBlocks)
		case flags.Changed("par") && (request.par < 1 || request.par > conveyor.MaxPar):
			return fmt.Errorf("par %d is not valid; choose from 1 to %d", request.par, conveyor.MaxPar)
		}
		meter := startProgress("Generating")
		var pack conveyor.Pack
		var repeats int
		if *curve {
			pack, repeats = request.alongCurve()
		} else {
			pack, repeats = request.generate(conveyor.NewGenerator(request.seed), meter.set)
		}
		meter.stop()
		if repeats > 0 {
			fmt.Fprintf(os.Stderr, repeatsWarning, request.count-repeats, repeats)
		}
		return writePack(command.OutOrStdout(), pack)
	}
	return command
}

const repeatsWarning = "conveyor: warning: there are only %d such shapes up to turning and mirroring, " +
	"so the other %d repeat\n"

// seedFromClock returns a few letters and digits, short enough to type again.
func seedFromClock() string {
	const lettersAndDigits = 36
	mixed := rng.Mix(uint64(time.Now().UnixNano()))
	return strconv.FormatUint(mixed>>32, lettersAndDigits)
}

// generatedPack returns an empty pack that says how to make it again.
func generatedPack(seed string) conveyor.Pack {
	return conveyor.Pack{Title: "Generated", Header: []string{"Seed: " + seed}}
}

// A blockRequest says what blocks to generate.
type blockRequest struct {
	count int
	// par is 0 for a pack whose pars rise.
	par  int
	seed string
}

// risingPars are those of a pack with no one par, spread over its length.
var risingPars = [...]int{1, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5, 5}

// A blockSource is a conveyor.Generator, or in a test something that watches one.
type blockSource interface {
	Next(par int) (b conveyor.Block, fresh bool)
}

// generate returns the pack, and how many of its blocks repeat the shape of an earlier one.
func (r blockRequest) generate(source blockSource, report func(done, total int)) (pack conveyor.Pack, repeats int) {
	pack = generatedPack(r.seed)
	for i := range r.count {
		par := cmp.Or(r.par, risingPars[i*len(risingPars)/r.count])
		block, fresh := source.Next(par)
		// The low pars have few shapes, so a rising pack rises early rather than repeat one. After its
		// first repeat no higher par has a shape left, and those pars are far the slowest to ask for.
		mayRise := r.par == 0 && repeats == 0
		for higher := par + 1; mayRise && !fresh && higher <= conveyor.MaxPar; higher++ {
			harder, isFresh := source.Next(higher)
			if isFresh {
				block = harder
				fresh = true
			}
		}
		if !fresh {
			repeats++
		}
		pack.Entries = append(pack.Entries, conveyor.Entry{Name: fmt.Sprint("Block ", i+1), Block: block})
		report(i+1, r.count)
	}
	return pack, repeats
}

// alongCurve is generate for a pack that goes from easy to hard.
func (r blockRequest) alongCurve() (pack conveyor.Pack, repeats int) {
	lowest := cmp.Or(r.par, risingPars[0])
	highest := cmp.Or(r.par, risingPars[len(risingPars)-1])
	blocks, repeats := conveyor.NewGenerator(r.seed).Curve(r.count, lowest, highest)
	pack = generatedPack(r.seed)
	for i, block := range blocks {
		pack.Entries = append(pack.Entries, conveyor.Entry{Name: fmt.Sprint("Block ", i+1), Block: block})
	}
	return pack, repeats
}
