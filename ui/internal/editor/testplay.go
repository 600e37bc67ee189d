package editor

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file plays what is being edited.

func (e *Editor) askToTest() {
	choices := []widget.Button{{ID: "this-block", Label: "This block", Do: e.testBlock}}
	if len(e.work.Entries()) > 0 {
		choices = append(choices, widget.Button{ID: "the-whole-pack", Label: "The whole pack", Do: e.testPack})
	}
	if len(e.work.Orders()) > 0 {
		choices = append(choices, widget.Button{ID: "the-orders", Label: "The orders", Do: e.testOrders})
	}
	e.stage.Ask("Test play", "A test leaves no score, and comes back here.", choices...)
}

// testBlock plays the selected block, even if others are still faulty.
func (e *Editor) testBlock() {
	block := e.work.Current().Block
	if block.Check() != nil {
		e.checkBlocks(cannotTest)
		return
	}
	config := conveyor.Config{Mode: conveyor.Zen, Pack: []conveyor.Block{block}}
	e.workshop.Test(match.ConveyorSetup(config, e.name()))
}

// testPack plays the loose blocks or, if there are none, the orders.
func (e *Editor) testPack() {
	if len(e.work.Entries()) == 0 {
		e.testOrders()
		return
	}
	playable := e.checkBlocks(cannotTest)
	if !playable {
		return
	}
	config := conveyor.Config{Pack: e.work.Snapshot().Blocks()}
	e.workshop.Test(match.ConveyorSetup(config, e.name()))
}

func (e *Editor) testOrders() {
	config := conveyor.Config{Mode: conveyor.Orders, Orders: e.work.Orders()}
	e.workshop.Test(match.ConveyorSetup(config, e.name()))
}
