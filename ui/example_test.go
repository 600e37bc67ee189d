package ui_test

import (
	"fmt"

	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui"
)

// Run(ui.Options{}) opens the menu and returns when the window is closed. These
// Options ask for a game that does not exist, so it returns at once.
func ExampleRun() {
	err := ui.Run(ui.Options{Tetris: &tetris.Config{Rules: tetris.Master, Mode: tetris.Sprint}})
	fmt.Println(err)
	// Output: mode "sprint" is not valid under master rules; choose from endless
}
