package ui

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/ui/internal/beltview"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

var conveyorModeNotes = map[conveyor.Mode]string{
	conveyor.Arcade:  "The belt keeps speeding up. The third miss ends it.",
	conveyor.Shift:   "Three minutes at a steady speed. Rush to fit more in.",
	conveyor.Daily:   "Arcade on today's blocks, the same for everyone.",
	conveyor.Zen:     "The belt waits for you, and gives hints.",
	conveyor.Puzzles: "One still block at a time, to fill in the fewest parts.",
}

var overhangNotes = map[conveyor.Overhang]string{
	conveyor.OverhangPenalty:   "A block with a part hanging out of it scores 0.",
	conveyor.OverhangFree:      "Parts may hang out of a block at no cost.",
	conveyor.OverhangForbidden: "Parts must lie wholly inside the block.",
}

func (a *app) conveyorSetup() *page {
	c := a.newChooser(replay.Conveyor)
	var packs []*profile.Pack
	p := a.newPage("Conveyor", func(body paint.Rect) []widget.Panel {
		now := c.chosen.Resolved().Conveyor
		rules := now.Mode.Rules()
		options := widget.Column(
			c.startButton(c.startConveyor),
			choice("Mode", now.Mode, now.Mode.Values(), conveyorModeNotes, func(m conveyor.Mode) { c.set("mode", string(m)) }),
		)
		beside := c.bestScores()
		if rules.Still {
			beside = figures(2, 30, a.puzzleProgress()...)
		} else {
			if !rules.OwnBlocks {
				options = append(options, c.packRows(packs)...)
			}
			options = append(options, widget.Row{
				choice("Overhang", now.Overhang, now.Overhang.Values(), overhangNotes, func(o conveyor.Overhang) { c.set("overhang", string(o)) }),
			})
		}
		lesson := widget.Button{Label: "How to play", Note: "Drag, turn and rush, in three easy blocks", Do: func() { a.teach(nil) }}
		return columns(body, options, append(beside, widget.Row{lesson}))
	})
	p.refresh = func() {
		packs = slices.DeleteFunc(a.profile.Packs(), func(pack *profile.Pack) bool { return pack.ID == profile.PuzzlePack })
		c.table = profile.TableFor(a.complete(c.chosen))
	}
	return p
}

func (c *chooser) startConveyor() {
	start := func() { c.report(c.begin(outing{setup: c.chosen})) }
	if c.chosen.Conveyor.Mode == conveyor.Puzzles {
		start = func() { c.push(c.puzzlesPage()) }
	}
	if c.profile.Progress.Get().LessonSeen {
		start()
	} else {
		c.teach(start)
	}
}

// packRows is the choice of pack, and a few of its blocks from across its length.
func (c *chooser) packRows(packs []*profile.Pack) []widget.Row {
	pack := c.profile.ChosenPack()
	lowest, highest := conveyor.MaxPar, 1
	for _, entry := range pack.Entries {
		lowest, highest = min(lowest, entry.Block.Par()), max(highest, entry.Block.Par())
	}
	note := fmt.Sprintf("%s that take from %d to %d parts.", paint.Count(len(pack.Entries), "block"), lowest, highest)
	if lowest == highest {
		note = fmt.Sprintf("%s of par %d.", paint.Count(len(pack.Entries), "block"), lowest)
	}
	return widget.Column(
		widget.Choice{Option: widget.Option{Label: "Pack", Note: note}, Value: pack.Name(), Step: func(by int) {
			c.profile.ChoosePack(widget.Cycle(packs, pack, by).ID)
			c.set()
		}},
		widget.Picture{Height: 84, Draw: func(r paint.Rect) {
			across := int(r.W / 88)
			for i := range min(across, len(pack.Entries)) {
				block := pack.Entries[max(i, i*len(pack.Entries)/across)].Block
				beltview.DrawBlock(&c.canvas, beltview.GridIn(&c.canvas, r.Column(i, across, widget.Gap)), block, nil, c.canvas.Edge)
			}
		}},
	)
}
