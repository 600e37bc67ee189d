package ui

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/codes"
	"github.com/conveyor/conveyor/internal/match"
)

// This file takes in a pack that has come by a link, a paste or a drop.

func (a *app) receivePack(c codes.Content) { a.workshop.Import(c.Pack, c.Warnings) }

// playLinkedBlocks is for a link that is only a list of share codes.
func (a *app) playLinkedBlocks(pack conveyor.Pack) {
	a.play(match.ConveyorSetup(conveyor.Config{Pack: pack.Blocks()}, "Shared"))
}
