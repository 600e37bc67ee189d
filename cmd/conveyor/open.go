//go:build !js

package main

import (
	"github.com/spf13/cobra"

	"github.com/conveyor/conveyor/ui"
)

// openCommand is what a desktop's menu entry runs, with a file from a file manager, and with none from the menu.
func openCommand(window *ui.Options) *cobra.Command {
	return &cobra.Command{
		Use:   "open [FILE]",
		Short: "Open a replay, a pack or a backup, as if it were dropped on the window",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 1 {
				window.OpenFile = args[0]
			}
			return openWindow(*window, window.OpenFile)
		},
	}
}
