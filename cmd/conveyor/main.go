//go:build !js

package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/store"
	"github.com/conveyor/conveyor/ui"
)

// version is set by the linker in a release.
var version string

func main() {
	attachConsole()
	status, message := execute()
	if status != 0 {
		reportFatal(message, os.Stderr, showMessageBox)
		os.Exit(status)
	}
}

// The exit statuses of a command that did not succeed.
const (
	exitFailure  = 1
	exitBadUsage = 2
)

// execute runs the command line, and returns its exit status and, if that is not 0, why.
func execute() (status int, message string) {
	// The buffer remembers a failed write, so one check below serves every command, and Cobra's help too.
	out := bufio.NewWriter(os.Stdout)
	command, err := rootCommand(out).ExecuteC()
	writeErr := out.Flush()
	if writeErr != nil {
		return exitFailure, fmt.Sprintf("conveyor: cannot write the output: %v", store.Cause(writeErr))
	}
	if err == nil {
		return 0, ""
	}
	if failure, ok := errors.AsType[*failure](err); ok {
		return exitFailure, failure.Error()
	}
	cause := strings.Join(strings.Fields(err.Error()), " ")
	return exitBadUsage, fmt.Sprintf("conveyor: %s (see '%s --help')", cause, command.CommandPath())
}

// reportFatal says why the program stops. One that was started by a double click on
// Windows has no standard error to write to, and would otherwise vanish without a word.
func reportFatal(message string, stderr io.Writer, showBox func(message string)) {
	line := plaintext.Line(message)
	if _, err := fmt.Fprintln(stderr, line); err != nil {
		showBox(line)
	}
}

func rootCommand(out io.Writer) *cobra.Command {
	// Cobra would otherwise refuse to start from a double click on Windows.
	cobra.MousetrapHelpText = ""
	window := &ui.Options{}
	root := &cobra.Command{
		Use:           "conveyor",
		Short:         "Conveyor, Tetris and a block editor. With no command it opens the menu.",
		Args:          subcommandsOnly,
		RunE:          func(*cobra.Command, []string) error { return openWindow(*window, "") },
		SilenceErrors: true, SilenceUsage: true,
	}
	flags := root.PersistentFlags()
	flags.StringVar(&window.DataDir, "data-dir", "", "keep settings, scores, packs and replays in this `folder`")
	flags.Var(size{window}, "size", "the window's size (default 1280x720, then as you left it)")
	flags.BoolVar(&window.Mute, "mute", false, "start without sound")
	flags.Bool("version", false, "print the version")
	root.SetOut(out)
	root.AddCommand(arcadeCommand(window), tetrisCommand(window), duelCommand(window), editCommand(window))
	root.AddCommand(blocksCommand(), replayCommand(window), perftCommand(), botCommand())
	root.AddCommand(openCommand(window), manualCommand())
	addCobraCommands(root)
	giveVersion(root)
	return root
}

// addCobraCommands adds "help" and "completion". Left as they come, both answer an unknown name with success.
func addCobraCommands(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, command := range root.Commands() {
		switch command.Name() {
		case "help":
			command.Args = helpTopic
		case "completion":
			// Cobra checks the arguments only of a command that can run.
			command.RunE = func(*cobra.Command, []string) error { return command.Help() }
			command.Args = subcommandsOnly
		}
	}
}

func helpTopic(help *cobra.Command, args []string) error {
	topic, rest, err := help.Root().Find(args)
	if err != nil || !topic.HasSubCommands() {
		return err
	}
	return subcommandsOnly(topic, rest)
}

// giveVersion makes --version work after any command.
func giveVersion(command *cobra.Command) {
	command.Version = version
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		command.Version = info.Main.Version
	}
	command.SetVersionTemplate("conveyor {{.Version}}\n")
	for _, sub := range command.Commands() {
		giveVersion(sub)
	}
}

func subcommandsOnly(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	return fmt.Errorf("unknown command %q; choose from %s", args[0], subcommands(command))
}

func subcommands(command *cobra.Command) string {
	var names []string
	for _, sub := range command.Commands() {
		names = append(names, sub.Name())
	}
	return strings.Join(names, ", ")
}

// needs accepts exactly one argument, and says what it should be.
func needs(what string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) != 1 {
			return fmt.Errorf("%s takes one %s, but got %d", command.Name(), what, len(args))
		}
		return nil
	}
}
