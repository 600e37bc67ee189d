package tetris_test

import (
	"fmt"

	"github.com/conveyor/conveyor/tetris"
)

// Two wells play each other when each receives what the other sends.
func ExampleGame_Receive() {
	const g = tetris.Garbage
	config := tetris.Config{
		Mode:  tetris.Versus,
		Queue: []tetris.Kind{tetris.I},
		Board: [][tetris.Width]tetris.Kind{{0: g, 1: g, 2: g, 7: g, 8: g, 9: g}},
	}
	sender, _ := tetris.New(config)
	receiver, _ := tetris.New(config)

	// The I fills the only row, and an empty well is the best attack.
	for _, event := range sender.Step(tetris.Input{Pressed: tetris.HardDrop}) {
		if event.Kind == tetris.Attacked {
			receiver.Receive(event.Steps)
		}
	}
	ready, waiting := receiver.Incoming()
	fmt.Println(ready, "rows are ready and", waiting, "are waiting")
	// Output: 0 rows are ready and 10 are waiting
}
