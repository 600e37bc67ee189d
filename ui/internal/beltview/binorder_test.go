package beltview

import (
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
)

func TestTheSlotThatWasUsedIsTheOneRefilled(t *testing.T) {
	deal := []conveyor.Shape{conveyor.Tee, conveyor.Bar, conveyor.Tee, conveyor.Single, conveyor.Corner}
	game, err := conveyor.New(conveyor.Config{Mode: conveyor.Contract, Deal: deal})
	if err != nil {
		t.Fatal(err)
	}
	var order binOrder
	before := order.arranged(game.Bin())
	order.prefer(2, before)
	game.Step(conveyor.Input{Move: conveyor.Move{Action: conveyor.Scrap, Part: conveyor.Part{Shape: conveyor.Tee}}})
	shown := order.arranged(game.Bin())
	if got, want := fmt.Sprint(shown[0].Shape, shown[1].Shape, shown[2].Shape), "tee bar single"; got != want {
		t.Errorf("got the bin %q, want %q", got, want)
	}
}
