//go:build !js

package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui"
)

// arcadeFlags is what the command line says of a game of Conveyor.
type arcadeFlags struct {
	setup          match.Setup
	packFile, seed string
}

func arcadeCommand(window *ui.Options) *cobra.Command {
	given := arcadeFlags{setup: match.ConveyorSetup(conveyor.Config{}, "")}
	command := &cobra.Command{Use: "arcade", Short: "Play Conveyor", Args: cobra.NoArgs}
	addOptionFlags(command, &given.setup)
	flags := command.Flags()
	const packHelp = "play the blocks or the orders of this `file`, or of the built-in pack of this name"
	flags.StringVar(&given.packFile, "pack", "", packHelp)
	flags.StringVar(&given.seed, match.SeedKey, "", seedHelp+" (for the daily belt and the daily order, a date)")
	command.RunE = func(*cobra.Command, []string) error {
		config, pack, err := given.game()
		if err != nil {
			return err
		}
		window.Conveyor = &config
		window.PackTitle = pack.Title
		if given.packFile != "" {
			window.Pack = &pack
		}
		return openWindow(*window, "")
	}
	return command
}

// game returns the game that the flags ask for, and the pack if they name one.
func (f arcadeFlags) game() (config conveyor.Config, pack conveyor.Pack, err error) {
	config, _, _ = match.ConveyorConfig(f.setup.Seeded(f.seed))
	has := config.Mode.Traits()
	if has.Kit && has.Dated {
		config.Seed = tidyDate(config.Seed)
	}
	err = f.checkAgainst(config)
	if err != nil || f.packFile == "" {
		return config, pack, err
	}
	pack, err = findPack(f.packFile)
	switch {
	case err != nil:
	case has.Kit && len(pack.Orders) == 0:
		err = failed(f.packFile, errors.New("the pack has no orders; play its blocks in another mode"))
	case has.Kit:
		config.Orders = pack.Orders
	case len(pack.Entries) == 0 && len(pack.Orders) > 0:
		err = failed(f.packFile, errors.New("the pack has only orders; play them with --mode orders"))
	default:
		config.Pack = pack.Blocks()
	}
	pack.Title = cmp.Or(pack.Title, filepath.Base(f.packFile))
	return config, pack, err
}

// checkAgainst refuses a flag that the mode would pass over.
func (f arcadeFlags) checkAgainst(config conveyor.Config) error {
	err := match.ConveyorSetup(config, "").Check()
	has := config.Mode.Traits()
	switch {
	case err != nil:
		return err
	case has.OwnBlocks && f.packFile != "":
		return fmt.Errorf("--mode %s makes its own blocks, so it takes no --pack", config.Mode)
	case config.Grade != 0 && !has.Dealt:
		return errors.New("only a contract has a grade, so --grade needs --mode contract")
	case config.Overhang != "" && (has.Dealt || has.Kit):
		return fmt.Errorf("--mode %s has its own rule for overhang, so it takes no --overhang", config.Mode)
	}
	return nil
}

// findPack reads the file of that name or, if there is none, the built-in pack, in capitals or not.
func findPack(name string) (conveyor.Pack, error) {
	pack, err := readPack(name)
	if !errors.Is(err, fs.ErrNotExist) {
		return pack, err
	}
	if strings.EqualFold(name, profile.MixedTitle) {
		// The window draws the blocks, since it has the player's packs.
		return conveyor.Pack{Title: profile.MixedTitle}, nil
	}
	if builtIn := profile.Original(strings.ToLower(name)); builtIn != nil {
		return builtIn.Pack, nil
	}
	return pack, err
}
