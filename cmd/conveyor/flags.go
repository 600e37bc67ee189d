//go:build !js

package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui"
)

// decimal is a number flag. The library's own would read 010 as octal.
type decimal int

func (*decimal) Type() string     { return "int" }
func (d *decimal) String() string { return strconv.Itoa(int(*d)) }

func (d *decimal) Set(text string) error {
	// Underscores may group the digits, as in 10_000.
	n, err := strconv.Atoi(strings.ReplaceAll(text, "_", ""))
	if err != nil {
		return errors.New("it takes a whole number in decimal digits, such as 5")
	}
	*d = decimal(n)
	return nil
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
	s.window.Width = width
	s.window.Height = height
	return nil
}

// An optionFlag sets an option of a game, by the key that replays use.
type optionFlag struct {
	setup *match.Setup
	key   string
	// valueName stands for the value in the help.
	valueName string
}

func (o optionFlag) Type() string   { return o.valueName }
func (o optionFlag) String() string { return o.setup.Get(o.key) }

func (o optionFlag) Set(text string) (err error) {
	*o.setup, err = o.setup.With(o.key, text)
	return err
}

// addOptionFlags adds a flag for each option that a game offers on the command line. Shells can complete its values.
func addOptionFlags(command *cobra.Command, setup *match.Setup) {
	for _, option := range setup.Flags() {
		command.Flags().Var(optionFlag{setup, option.Key, "name"}, option.Key, strings.Join(option.Values, ", "))
		complete := cobra.FixedCompletions(option.Values, cobra.ShellCompDirectiveNoFileComp)
		// This fails only for a flag that does not exist.
		_ = command.RegisterFlagCompletionFunc(option.Key, complete)
	}
}
