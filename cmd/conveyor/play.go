//go:build !js

package main

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/spf13/cobra"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui"
)

// openWindow runs the game. An error in the file that it was given, if there is one, names that file.
func openWindow(window ui.Options, file string) error {
	err := ui.Run(window)
	_, badTetris := errors.AsType[*tetris.ConfigError](err)
	_, badConveyor := errors.AsType[*conveyor.ConfigError](err)
	if badTetris || badConveyor {
		// The options came from flags, so this is bad usage and not a failure.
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

const seedHelp = "any `text`; the same seed gives the same game"

func tetrisCommand(window *ui.Options) *cobra.Command {
	setup := match.TetrisSetup(tetris.Config{})
	var from, seed string
	command := &cobra.Command{Use: "tetris", Short: "Play Tetris", Args: cobra.NoArgs}
	addOptionFlags(command, &setup)
	flags := command.Flags()
	flags.Var(optionFlag{&setup, "level", "number"}, "level", levelHelp())
	flags.StringVar(&seed, match.SeedKey, "", seedHelp)
	flags.BoolVar(&window.Bot, "bot", false, "watch the bot play")
	flags.StringVar(&from, "from", "", "play Zen from where the replay in this `file` ends")
	addOpponentFlags(command, window, "the second well of versus")
	// The replay decides every option.
	command.MarkFlagsMutuallyExclusive("from", opponentCommandFlag)
	for _, key := range setup.Keys() {
		if flags.Lookup(key) != nil {
			command.MarkFlagsMutuallyExclusive("from", key)
		}
	}
	command.RunE = func(*cobra.Command, []string) (err error) {
		config, _ := match.TetrisConfig(setup.Seeded(seed))
		if from != "" {
			config, err = zenFrom(from)
		} else {
			err = checkSeats(config.Mode, window)
		}
		if err != nil {
			return err
		}
		window.Tetris = &config
		return openWindow(*window, "")
	}
	return command
}

// levelHelp gives the usual rules' start levels, and then those of each rule set that offers others.
func levelHelp() string {
	usualLowest, usualHighest := tetris.Modern.Levels()
	help := fmt.Sprintf("the start level: %d to %d", usualLowest, usualHighest)
	for _, rules := range tetris.Modern.Values() {
		lowest, highest := rules.Levels()
		isUsual := lowest == usualLowest && highest == usualHighest
		if isUsual || lowest == highest {
			continue
		}
		help += fmt.Sprintf("; %d to %d in %s", lowest, highest, wording.Capital(rules))
		// Where a level is the goal, a later start skips part of the course.
		if game, err := tetris.New(tetris.Config{Rules: rules}); err == nil && game.Goal().Level > 0 {
			help += ", for practice"
		}
	}
	return help
}

func zenFrom(file string) (tetris.Config, error) {
	r, err := readReplay(file)
	if err != nil {
		return tetris.Config{}, err
	}
	player, err := replay.NewPlayer(r)
	if err != nil {
		return tetris.Config{}, failed(file, err)
	}
	if r.Setup.Kind() != match.TetrisKind {
		return tetris.Config{}, failed(file, errors.New("it is not a game of Tetris"))
	}
	if r.Setup.Traits().ForTwo {
		return tetris.Config{}, failed(file, errors.New("it is a game for two, and Zen has one well"))
	}
	return lastChance(player).ZenFromHere(), nil
}

// lastChance returns a game of Tetris at its end or, if it was lost, at the last tick with a piece in play.
func lastChance(player *replay.Player) *match.Tetris {
	gameAt := func(tick int) *match.Tetris {
		player.Seek(tick)
		game, _ := player.Game.(*match.Tetris)
		return game
	}
	game := gameAt(player.Length())
	if _, lost := game.Engine.Culprit(); !lost {
		return game
	}
	for player.Tick() > 0 {
		game = gameAt(player.Tick() - 1)
		if _, inPlay := game.Engine.Piece(); inPlay {
			break
		}
	}
	return game
}

func editCommand(window *ui.Options) *cobra.Command {
	return &cobra.Command{
		Use: "edit [FILE]", Short: "Open the block editor; FILE is saved in place", Args: cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			window.Edit = true
			if len(args) == 1 {
				window.EditFile = args[0]
			}
			return openWindow(*window, window.EditFile)
		},
	}
}
