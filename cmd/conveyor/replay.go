//go:build !js

package main

import (
	"bytes"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/conveyor/conveyor/internal/challenge"
	"github.com/conveyor/conveyor/internal/codes"
	"github.com/conveyor/conveyor/ui"
)

func replayCommand(window *ui.Options) *cobra.Command {
	command := &cobra.Command{
		Use: "replay FILE|CODE", Short: "Watch a replay or a HATETRIS code, or open a challenge or a fumen string",
		Args: needs("FILE or CODE"),
		RunE: func(_ *cobra.Command, args []string) error {
			var text bytes.Buffer
			r, sent, err := readGameAndText(args[0], &text)
			if err != nil {
				return err
			}
			pages, isFumen := codes.FumenIn(text.Bytes())
			switch {
			case sent != nil:
				window.Replay = strings.NewReader(sent.Code)
			case isFumen:
				window.Replay = strings.NewReader(pages)
			default:
				window.Replay = bytes.NewReader(r.Format())
			}
			return openWindow(*window, "")
		},
	}
	command.AddCommand(replayCheckCommand(), replayCodeCommand())
	return command
}

func replayCheckCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "check FILE",
		Short: "Play a replay or a challenge without a window, and print its result",
		Args:  needs("FILE, or - for standard input"),
	}
	asJSON := command.Flags().Bool("json", false, "print JSON")
	command.RunE = func(_ *cobra.Command, args []string) error {
		r, err := readReplay(args[0])
		if err != nil {
			return err
		}
		meter := startProgress("Checking")
		report, err := r.Check()
		meter.stop()
		switch {
		case err != nil:
			return failed(args[0], err)
		case *asJSON:
			return printJSON(command.OutOrStdout(), report)
		}
		fmt.Fprint(command.OutOrStdout(), report.Text())
		return nil
	}
	return command
}

const longCodeWarning = "conveyor: warning: the code has %d characters, and some chats take only %d; " +
	"send it as a file, or in several messages\n"

func replayCodeCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "code FILE",
		Short: "Print a game as a challenge, which is one line to send to a friend",
		Args:  needs("FILE, or - for standard input"),
	}
	name := command.Flags().String("name", "", "the sender's `name`, which the friend sees")
	command.RunE = func(_ *cobra.Command, args []string) error {
		r, sent, err := readGame(args[0])
		if err != nil {
			return err
		}
		if sent != nil && *name == "" {
			*name = sent.Name
		}
		meter := startProgress("Checking")
		code, err := challenge.Make(r, *name)
		meter.stop()
		if err != nil {
			return failed(args[0], err)
		}
		if len(code) > challenge.ChatLimit {
			fmt.Fprintf(os.Stderr, longCodeWarning, len(code), challenge.ChatLimit)
		}
		fmt.Fprintln(command.OutOrStdout(), code)
		return nil
	}
	return command
}
