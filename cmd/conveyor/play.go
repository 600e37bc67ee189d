//go:build !js

package main

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui"
)

// run opens the window. What is wrong with the file that it was given, if any, is blamed on that.
func run(window ui.Options, file string) error {
	err := ui.Run(window)
	_, badTetris := errors.AsType[*tetris.ConfigError](err)
	_, badConveyor := errors.AsType[*conveyor.ConfigError](err)
	if badTetris || badConveyor {
		return err
	}
	if !blamesFile(err) {
		file = ""
	}
	return failed(file, err)
}

func blamesFile(err error) bool {
	_, pack := errors.AsType[*conveyor.PackError](err)
	_, path := errors.AsType[*fs.PathError](err)
	return pack || path
}

// An optionFlag sets an option of a game, by the key that replays use.
type optionFlag struct {
	setup     *replay.Setup
	key, kind string
}

func (o optionFlag) Type() string          { return o.kind }
func (o optionFlag) String() string        { return o.setup.Get(o.key) }
func (o optionFlag) Set(text string) error { return o.setup.Set(o.key, text) }

// choiceFlag adds a flag that takes one of some names, which shells can complete.
func choiceFlag[V ~string](command *cobra.Command, setup *replay.Setup, key string, values []V) {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = string(value)
	}
	command.Flags().Var(optionFlag{setup, key, "name"}, key, strings.Join(names, ", "))
	// This fails only for a flag that does not exist.
	_ = command.RegisterFlagCompletionFunc(key, cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp))
}

const seedHelp = "any `text`; the same seed gives the same game"

func arcadeCommand(window *ui.Options) *cobra.Command {
	setup := replay.Setup{Game: replay.Conveyor}
	var packFile string
	command := &cobra.Command{Use: "arcade", Short: "Play Conveyor", Args: cobra.NoArgs}
	choiceFlag(command, &setup, "mode", conveyor.Arcade.Values())
	choiceFlag(command, &setup, "overhang", conveyor.OverhangFree.Values())
	flags := command.Flags()
	flags.StringVar(&packFile, "pack", "", "play the blocks of this `file`, or of the built-in pack of this name")
	flags.StringVar(&setup.Conveyor.Seed, "seed", "", seedHelp+" (for the daily belt, a date)")
	command.RunE = func(*cobra.Command, []string) error {
		window.Conveyor = &setup.Conveyor
		if setup.Conveyor.Mode.Traits().OwnBlocks && packFile != "" {
			return errors.New("the daily belt makes its own blocks, so it takes no --pack")
		}
		if packFile != "" {
			pack, err := findPack(packFile)
			if err != nil {
				return err
			}
			setup.Conveyor.Pack = pack.Blocks()
			window.PackTitle = cmp.Or(pack.Title, filepath.Base(packFile))
		}
		return run(*window, "")
	}
	return command
}

// findPack reads the file of that name or, if there is none, the built-in pack, in capitals or not.
func findPack(name string) (conveyor.Pack, error) {
	pack, err := readPack(name)
	if !errors.Is(err, fs.ErrNotExist) {
		return pack, err
	}
	if builtIn := profile.Original(strings.ToLower(name)); builtIn != nil {
		return builtIn.Pack, nil
	}
	return pack, err
}

func tetrisCommand(window *ui.Options) *cobra.Command {
	setup := replay.Setup{Game: replay.Tetris}
	var from string
	command := &cobra.Command{Use: "tetris", Short: "Play Tetris", Args: cobra.NoArgs}
	choiceFlag(command, &setup, "rules", tetris.Modern.Values())
	choiceFlag(command, &setup, "mode", tetris.Zen.Values())
	choiceFlag(command, &setup, "gravity", tetris.NoGravity.Values())
	choiceFlag(command, &setup, "randomizer", tetris.BagRandomizer.Values())
	flags := command.Flags()
	flags.Var(optionFlag{&setup, "level", "number"}, "level",
		"the start level: 1 to 15; 0 to 19 in Classic; 0 to 998 in Master, for practice")
	flags.StringVar(&setup.Tetris.Seed, "seed", "", seedHelp)
	flags.BoolVar(&window.Bot, "bot", false, "watch the bot play")
	flags.StringVar(&from, "from", "", "play Zen from where the replay in this `file` ends")
	for _, other := range []string{"rules", "mode", "level", "gravity", "randomizer", "seed"} {
		command.MarkFlagsMutuallyExclusive("from", other)
	}
	command.RunE = func(*cobra.Command, []string) (err error) {
		window.Tetris = &setup.Tetris
		if from != "" {
			setup.Tetris, err = zenFrom(from)
		}
		if err != nil {
			return err
		}
		return run(*window, "")
	}
	return command
}

func zenFrom(file string) (tetris.Config, error) {
	r, err := readReplay(file)
	if err != nil {
		return tetris.Config{}, err
	}
	player, err := replay.NewPlayer(r)
	if err != nil || r.Game != replay.Tetris {
		return tetris.Config{}, failed(file, cmp.Or(err, errors.New("it is not a game of Tetris")))
	}
	player.SeekLastChance()
	return r.ZenFrom(player.Match.Tetris), nil
}

func editCommand(window *ui.Options) *cobra.Command {
	return &cobra.Command{
		Use: "edit [FILE]", Short: "Open the block editor; FILE is saved in place", Args: cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			window.Edit = true
			if len(args) == 1 {
				window.EditFile = args[0]
			}
			return run(*window, window.EditFile)
		},
	}
}
