package conveyor_test

import (
	"fmt"
	"log"

	"github.com/conveyor/conveyor/conveyor"
)

func Example() {
	faucet, err := conveyor.ParseBlock("8D73")
	if err != nil {
		log.Fatal(err)
	}
	game, err := conveyor.New(conveyor.Config{Pack: []conveyor.Block{faucet}})
	if err != nil {
		log.Fatal(err)
	}
	for _, p := range faucet.BestWay() {
		fmt.Println(p.Part.Shape, "at", p.At)
		move := conveyor.Move{Action: conveyor.Place, Block: 1, Part: p.Part, At: p.At}
		game.Step(conveyor.Input{Move: move})
	}
	for game.Stats().Complete == 0 {
		game.Step(conveyor.Input{Rush: true})
	}
	fmt.Println("score", game.Score())
	// Output:
	// tee at {1 0}
	// corner at {0 2}
	// score 1
}
