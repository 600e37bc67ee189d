//go:build !js

package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// This file writes the manual page. Cobra's own writer makes a page for each command, and needs a Markdown library.

const manualStart = `.TH CONVEYOR 6 "" Conveyor Games
.nh
.ad l
.SH NAME
conveyor \- fill blocks on a belt, play Tetris, and make blocks of your own
.SH SYNOPSIS
.B conveyor
.RI [ command ]
.RI [ flags ]
.SH DESCRIPTION
Incomplete blocks ride a belt, and you drag and turn parts to fill them before they reach the gate.
The same menu has Tetris, games for two players, and an editor for the blocks.
With no command,
.B conveyor
opens that menu.
.SH OPTIONS
Every command takes these, and
.BR \-\-help .
`

const manualEnd = `.SH EXIT STATUS
.TP
.B 1
Bad input, no display, or output that cannot be written.
.TP
.B 2
Bad usage.
.SH FILES
.TP
.I $XDG_DATA_HOME/conveyor
Settings, scores, packs and replays. On Linux this is usually
.IR \(ti/.local/share/conveyor .
`

func manualCommand() *cobra.Command {
	return &cobra.Command{
		Use: "manual", Short: "Print the manual page, in the format that man reads", Args: cobra.NoArgs,
		Run: func(command *cobra.Command, _ []string) {
			out := command.OutOrStdout()
			fmt.Fprint(out, manualStart)
			describeFlags(out, command.Root())
			fmt.Fprintln(out, ".SH COMMANDS")
			describeCommands(out, command.Root())
			fmt.Fprint(out, manualEnd)
		},
	}
}

func describeCommands(out io.Writer, parent *cobra.Command) {
	for _, command := range parent.Commands() {
		fmt.Fprintf(out, ".SS %s\n", roff(parent.CommandPath()+" "+command.Use))
		fmt.Fprintf(out, "%s.\n", roff(strings.TrimSuffix(command.Short, ".")))
		describeFlags(out, command)
		describeCommands(out, command)
	}
}

func describeFlags(out io.Writer, command *cobra.Command) {
	command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden || flag.Name == "help" {
			return
		}
		value, usage := pflag.UnquoteUsage(flag)
		switch flag.DefValue {
		case "", "0", "false":
		default:
			usage += " (default " + flag.DefValue + ")"
		}
		fmt.Fprintf(out, ".TP\n\\fB%s\\fR \\fI%s\\fR\n%s\n", roff("--"+flag.Name), roff(value), roff(usage))
	})
}

var roffEscapes = strings.NewReplacer(`\`, `\e`, "-", `\-`, `"`, `\(dq`, "'", `\(aq`, "\n", " ")

// roff makes one line of text safe for a manual page, in which a leading dot would start a request.
func roff(text string) string {
	escaped := roffEscapes.Replace(text)
	if strings.HasPrefix(escaped, ".") {
		return `\&` + escaped
	}
	return escaped
}
