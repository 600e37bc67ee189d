package editor

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file plays what is being edited.

func (e *Editor) askToTest() {
	choice := func(id, label string, mode conveyor.Mode) widget.Button {
		return widget.Button{ID: id, Label: label, Do: func() { e.testAs(mode) }}
	}
	choices := []widget.Button{{ID: "this-block", Label: "This block", Do: e.testSelected}}
	if e.work.OnOrder() {
		choices[0].Label = "This order"
	}
	if len(e.work.Entries()) > 0 {
		choices = append(choices,
			choice("as-puzzles", "As puzzles", conveyor.Puzzles), choice("on-the-belt", "On the belt", conveyor.Arcade))
	}
	if len(e.work.Orders()) > 0 {
		choices = append(choices, choice("the-orders", "The orders", conveyor.Orders))
	}
	askInPairs(e.stage, "Test play", "A test leaves no score, and comes back here.", choices)
}

// testSelected plays the selected block or order, even if others are still faulty.
func (e *Editor) testSelected() {
	place := e.work.Selected()
	playable := e.checkPlaces(cannotTest, place, place+1)
	if !playable {
		return
	}
	if e.work.OnOrder() {
		e.test(conveyor.Config{Mode: conveyor.Orders, Orders: []conveyor.Order{e.work.CurrentOrder()}})
	} else {
		e.test(conveyor.Config{Mode: conveyor.Zen, Pack: []conveyor.Block{e.work.Current().Block}})
	}
}

// testPack plays all of the selection's kind, in the pack's own order.
func (e *Editor) testPack() {
	if e.work.OnOrder() {
		e.testAs(conveyor.Orders)
	} else {
		e.testAs(conveyor.Puzzles)
	}
}

// testAs plays the orders or the loose blocks, even if those of the other kind are still faulty.
func (e *Editor) testAs(mode conveyor.Mode) {
	pack := e.work.Snapshot()
	config := conveyor.Config{Mode: mode, Pack: pack.Blocks()}
	first, end := 0, len(pack.Entries)
	if mode.Traits().Kit {
		config = conveyor.Config{Mode: mode, Orders: pack.Orders}
		first, end = len(pack.Entries), e.work.Len()
	}
	playable := e.checkPlaces(cannotTest, first, end)
	if playable {
		e.test(config)
	}
}

func (e *Editor) test(config conveyor.Config) {
	pack := e.work.Snapshot()
	pack.Title = e.name()
	e.workshop.Test(match.ConveyorSetup(config, pack.Title), pack)
}
