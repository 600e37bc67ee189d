//go:build !js

package main

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui"
)

// version is set by the linker in a release.
var version string

func main() {
	attachConsole()
	root := rootCommand()
	command, err := root.ExecuteC()
	if err == nil {
		return
	}
	if failure, ok := errors.AsType[*failure](err); ok {
		fmt.Fprintln(os.Stderr, plaintext.Line(failure.Error()))
		os.Exit(1)
	}
	fmt.Fprintf(os.Stderr, "conveyor: %s (see '%s --help')\n", plaintext.Line(strings.Join(strings.Fields(err.Error()), " ")), command.CommandPath())
	os.Exit(2)
}

func rootCommand() *cobra.Command {
	// Cobra would otherwise refuse to start from a double click on Windows.
	cobra.MousetrapHelpText = ""
	window := &ui.Options{}
	root := &cobra.Command{
		Use:           "conveyor",
		Short:         "Conveyor, Tetris and a block editor. With no command it opens the menu.",
		Args:          subcommandsOnly,
		RunE:          func(*cobra.Command, []string) error { return run(*window, "") },
		SilenceErrors: true, SilenceUsage: true,
	}
	flags := root.PersistentFlags()
	flags.StringVar(&window.DataDir, "data-dir", "", "keep settings, scores, packs and replays in this `folder`")
	flags.Var(size{window}, "size", "the window's size (default 1280x720, then as you left it)")
	flags.BoolVar(&window.Mute, "mute", false, "start without sound")
	flags.Bool("version", false, "print the version")
	root.AddCommand(arcadeCommand(window), tetrisCommand(window), editCommand(window), blocksCommand(), replayCommand(window), perftCommand())
	giveVersion(root)
	return root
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

// size is the --size flag.
type size struct{ window *ui.Options }

func (size) Type() string   { return "WxH" }
func (size) String() string { return "" }

func (s size) Set(text string) error {
	var width, height int
	_, err := fmt.Sscanf(strings.ToLower(text)+"\n", "%dx%d\n", &width, &height)
	if err != nil || min(width, height) < profile.MinWindow || max(width, height) > profile.MaxWindow {
		return fmt.Errorf("a size is like 1280x720, each side from %d to %d", profile.MinWindow, profile.MaxWindow)
	}
	s.window.Width, s.window.Height = width, height
	return nil
}
