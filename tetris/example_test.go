package tetris_test

import (
	"fmt"
	"log"

	"github.com/conveyor/conveyor/tetris"
)

func Example() {
	const x, o = tetris.Garbage, tetris.None
	game, err := tetris.New(tetris.Config{
		Rules: tetris.Modern,
		Queue: []tetris.Kind{tetris.I},
		Board: [][tetris.Width]tetris.Kind{{x, x, x, o, o, o, o, x, x, x}},
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, event := range game.Step(tetris.Input{Pressed: tetris.HardDrop}) {
		if event.Kind == tetris.Locked {
			fmt.Println(event.Clear.Lines, "line for", event.Clear.Points, "points")
		}
	}
	// Output: 1 line for 900 points
}
