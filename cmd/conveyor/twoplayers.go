//go:build !js

package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui"
)

const opponentCommandFlag = "opponent-command"

// addOpponentFlags adds the two ways to give the second seat to a bot. With neither, it is a person's.
func addOpponentFlags(command *cobra.Command, window *ui.Options, seat string) {
	flags := command.Flags()
	flags.Var((*botLevel)(&window.Opponent), match.OpponentKey, "give "+seat+" to our bot of this level: "+botLevels)
	flags.Var((*shellCommand)(&window.OpponentCommand), opponentCommandFlag,
		"give "+seat+" to this shell command, which speaks the Tetris Bot Protocol")
	command.MarkFlagsMutuallyExclusive(match.OpponentKey, opponentCommandFlag)
}

// shellCommand is a flag that takes a command line.
type shellCommand string

func (*shellCommand) Type() string     { return "command" }
func (c *shellCommand) String() string { return string(*c) }

func (c *shellCommand) Set(text string) error {
	if strings.TrimSpace(text) == "" {
		return errors.New(`it takes a command, such as "conveyor bot"`)
	}
	*c = shellCommand(text)
	return nil
}

// checkSeats refuses a flag of "tetris" that does not suit the mode's number of players.
func checkSeats(mode tetris.Mode, window *ui.Options) error {
	isVersus := mode == tetris.Versus
	switch {
	case isVersus && window.Bot:
		return fmt.Errorf("--bot is for watching a game of one player; to play the bot, give --opponent %s", botLevels)
	case !isVersus && window.Opponent != 0:
		return errors.New("--opponent needs --mode versus")
	case !isVersus && window.OpponentCommand != "":
		return errors.New("--opponent-command needs --mode versus")
	}
	return nil
}

func duelCommand(window *ui.Options) *cobra.Command {
	setup := match.DuelSetup(match.Person)
	var duel ui.DuelOptions
	command := &cobra.Command{Use: "duel", Short: "Play the belt against the well", Args: cobra.NoArgs}
	flags := command.Flags()
	flags.Var(optionFlag{&setup, match.HandicapKey, "number"}, match.HandicapKey, handicapHelp(setup))
	flags.StringVar(&duel.Seed, match.SeedKey, "", seedHelp)
	addOpponentFlags(command, window, "the well")
	command.RunE = func(*cobra.Command, []string) error {
		err := setup.Check()
		if err != nil {
			return err
		}
		// The option is a number, so this cannot fail.
		duel.Handicap, _ = strconv.Atoi(setup.Resolved().Get(match.HandicapKey))
		window.Duel = &duel
		return openWindow(*window, "")
	}
	return command
}

func handicapHelp(duel match.Setup) string {
	options := duel.Flags()
	isHandicap := func(o match.Option) bool { return o.Key == match.HandicapKey }
	values := options[slices.IndexFunc(options, isHandicap)].Values
	const help = "how hard a row jolts the belt: %s to %s, where lower helps the belt (default %s)"
	return fmt.Sprintf(help, values[0], values[len(values)-1], duel.Usual(match.HandicapKey))
}
