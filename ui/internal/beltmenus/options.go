package beltmenus

import (
	"cmp"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/beltview"
	"github.com/conveyor/conveyor/ui/internal/chooser"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// options is the page for the pack and the overhang.
type options struct {
	*Menus
	chooser *chooser.Chooser
	packIDs []string
	// ticks runs the belt that shows a sample of the pack.
	ticks int
}

func (m *Menus) options(c *chooser.Chooser) screen.Screen {
	s := &options{Menus: m, chooser: c}
	page := m.Stage.NewPage("Options", s.describe)
	page.Width = 820
	page.OnTick = func() { s.ticks++ }
	page.OnEnter = func() { s.packIDs = beltPacks(m.Profile) }
	return page
}

func (s *options) describe(body paint.Rect) []widget.Panel {
	const applies = "The pack is for Arcade, Shift and Zen, and the overhang for those and the daily belt. " +
		"Each choice has score tables of its own."
	c := s.Stage.Canvas
	panels := []widget.Panel{widget.Hung(c, scenery.Console, &body, func(paint.Rect) []widget.Row {
		return widget.Column(s.packChoice(), s.overhangChoice(), s.Stage.Note(applies))
	})}
	body.CutTop(2 * widget.Gap)
	if body.H >= 120 {
		panels = append(panels, widget.Scene(body.CutTop(min(body.H, 300, body.W*0.6)), func(r paint.Rect) {
			beltview.Demo{Blocks: s.sample(), Ticks: s.ticks}.DrawStrip(c, r)
		}))
	}
	return panels
}

// overhangChoice is on offer even if the last mode played has no use for it.
func (s *options) overhangChoice() widget.Choice {
	const key = "overhang"
	present := cmp.Or(conveyor.Overhang(s.chooser.Chosen.Get(key)), conveyor.OverhangPenalty)
	return widget.Choice{
		Option: widget.Option{ID: key, Label: "Overhang", Note: present.About()},
		Value:  wording.Capital(present),
		Step:   func(by int) { s.chooser.Set(key, string(widget.Cycle(present.Values(), present, by))) },
	}
}

// sample is a few blocks from across the chosen pack.
func (s *options) sample() (blocks []conveyor.Block) {
	const size = 7
	entries := s.Profile.ChosenPack().Entries
	for i := range size {
		blocks = append(blocks, entries[i*len(entries)/size].Block)
	}
	return blocks
}
