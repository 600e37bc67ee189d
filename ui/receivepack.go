package ui

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/codes"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/beltmenus"
	"github.com/conveyor/conveyor/ui/internal/editor"
	"github.com/conveyor/conveyor/ui/internal/screen"
)

// This file takes in a pack that has come by a link, a paste or a drop.

// receivePack offers to play a pack or to keep it. One that is brought into the editor is there to be kept.
func (a *app) receivePack(c codes.Content) {
	if c.Mode == "" && slices.ContainsFunc(a.stage.Screens(), isEditor) {
		a.workshop.Import(c.Pack, c.Warnings)
		return
	}
	a.beltMenus().Offer(beltmenus.Arrival{Pack: c.Pack, Mode: c.Mode, Warnings: c.Warnings})
}

func isEditor(shown screen.Screen) bool {
	_, is := shown.(*editor.Editor)
	return is
}

// followPackLink is for a link that holds a whole pack. It passes over an address that is not one of ours.
func (a *app) followPackLink(fragment string) {
	c, ours := codes.RecognizeLink(fragment)
	switch {
	case !ours:
	case c.NotPack != nil:
		a.stage.Warn(fmt.Sprintf("Could not open this link: %v.", c.NotPack))
	default:
		a.stage.Interrupt()
		a.receivePack(c)
	}
}

const linkWelcome = "Turn parts and fit them into the blocks' holes. " +
	"For the lesson, quit to the menu and choose Conveyor, then How to play."

// playLinkedBlocks is for a link that is only a list of share codes. Such a link has always
// played at once, so a first-time visitor gets a notice and not a dialog.
func (a *app) playLinkedBlocks(pack conveyor.Pack) {
	firstVisit := a.profile.IsNew() && a.profile.Unfinished() == nil
	a.play(match.ConveyorSetup(conveyor.Config{Pack: pack.Blocks()}, "Shared"))
	if firstVisit {
		a.stage.Tell(linkWelcome)
	}
}
