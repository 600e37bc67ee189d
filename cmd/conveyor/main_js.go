package main

import (
	"fmt"
	"os"

	"github.com/conveyor/conveyor/ui"
)

// A browser has no command line, and leaving its library out keeps the download small.
func main() {
	if err := ui.Run(ui.Options{}); err != nil {
		fmt.Fprintln(os.Stderr, "conveyor:", err)
		os.Exit(1)
	}
}
