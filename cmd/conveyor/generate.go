//go:build !js

package main

import (
	"cmp"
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
		Short: "Print a new pack, made by taking whole parts out of full squares",
		Args:  cobra.NoArgs,
	}
	order := packOrder{count: 24}
	flags := command.Flags()
	flags.Var((*decimal)(&order.count), "count", "how many blocks, 1 to 100000")
	flags.Var((*decimal)(&order.par), "par", "every block's par, 1 to 8 (default: rising from 1 to 5)")
	flags.StringVar(&order.seed, "seed", "", "any `text`; the same seed gives the same pack")
	command.RunE = func(*cobra.Command, []string) error {
		switch {
		case order.count < 1 || order.count > conveyor.MaxPackBlocks:
			return fmt.Errorf("count %d is not valid; choose from 1 to %d", order.count, conveyor.MaxPackBlocks)
		case flags.Changed("par") && (order.par < 1 || order.par > conveyor.MaxPar):
			return fmt.Errorf("par %d is not valid; choose from 1 to %d", order.par, conveyor.MaxPar)
		}
		order.seed = cmp.Or(order.seed, seedFromClock())
		meter := startProgress("Generating")
		pack, repeats := order.generate(conveyor.NewGenerator(order.seed), meter.set)
		meter.stop()
		if repeats > 0 {
			fmt.Fprintf(os.Stderr, repeatsWarning, order.count-repeats, repeats)
		}
		text, err := pack.Format()
		if err == nil {
			_, err = command.OutOrStdout().Write(text)
		}
		return failed("", err)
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

// A packOrder says what pack to generate.
type packOrder struct {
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
func (o packOrder) generate(source blockSource, report func(done, total int)) (pack conveyor.Pack, repeats int) {
	pack = conveyor.Pack{Title: "Generated", Header: []string{"Seed: " + o.seed}}
	for i := range o.count {
		par := cmp.Or(o.par, risingPars[i*len(risingPars)/o.count])
		block, fresh := source.Next(par)
		// The low pars have few shapes, so a rising pack rises early rather than repeat one. After its
		// first repeat no higher par has a shape left, and those pars are far the slowest to ask for.
		mayRise := o.par == 0 && repeats == 0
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
		report(i+1, o.count)
	}
	return pack, repeats
}
