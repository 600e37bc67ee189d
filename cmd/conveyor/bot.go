//go:build !js

package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/conveyor/conveyor/internal/bot"
	"github.com/conveyor/conveyor/internal/bot/protocol"
	"github.com/conveyor/conveyor/internal/plaintext"
)

func botCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "bot",
		Short: "Play Tetris in another program, by the Tetris Bot Protocol on standard input and output",
		Args:  cobra.NoArgs,
	}
	level := botLevel(bot.TopLevel)
	command.Flags().Var(&level, "level", "the bot's strength: "+botLevels)
	command.RunE = func(*cobra.Command, []string) error {
		server := protocol.Server{Level: int(level), Version: command.Version, Complain: complainOfLine}
		// The command's own output is held back until it ends, and the game is waiting for each answer.
		return failed("", server.Serve(os.Stdin, os.Stdout))
	}
	return command
}

func complainOfLine(line int, cause error) {
	fmt.Fprintln(os.Stderr, plaintext.Line(fmt.Sprintf("conveyor bot: line %d is ignored: %v", line, cause)))
}

// botLevel is a flag that takes one of the bot's levels.
type botLevel int

var botLevels = fmt.Sprintf("%d to %d", bot.LowestLevel, bot.TopLevel)

func (*botLevel) Type() string     { return "level" }
func (l *botLevel) String() string { return (*decimal)(l).String() }

func (l *botLevel) Set(text string) error {
	var n decimal
	err := n.Set(text)
	if err != nil || int(n) < bot.LowestLevel || int(n) > bot.TopLevel {
		return fmt.Errorf("the bot's levels are %s", botLevels)
	}
	*l = botLevel(n)
	return nil
}
