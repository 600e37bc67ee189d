package ui

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/beltview"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

var conveyorModeNotes = map[conveyor.Mode]string{
	conveyor.Arcade:  "The belt keeps speeding up. The third miss ends it.",
	conveyor.Shift:   "Three minutes at a steady speed. Rush to fit more in.",
	conveyor.Daily:   "Arcade on today's blocks, the same for everyone.",
	conveyor.Zen:     "The belt waits for you. It has hints, which cost its ranking.",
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
	ticks := 0
	p := a.newPage("Conveyor", func(body paint.Rect) []widget.Panel {
		now := c.chosen.Resolved().Conveyor
		rules := now.Mode.Traits()
		options := widget.Column(
			c.startButton(c.startConveyor),
			choice("Mode", now.Mode, now.Mode.Values(), conveyorModeNotes, func(m conveyor.Mode) { c.set("mode", string(m)) }),
		)
		beside := c.bestScores()
		if rules.Still {
			solved, stars := a.puzzleProgress()
			beside = figures(2, 30, solved, stars)
		} else {
			if !rules.OwnBlocks {
				options = append(options, widget.Row{c.packChoice(packs)})
			}
			options = append(options, widget.Row{
				choice("Overhang", now.Overhang, now.Overhang.Values(), overhangNotes, func(o conveyor.Overhang) { c.set("overhang", string(o)) }),
			})
		}
		lesson := widget.Button{Label: "How to play", Note: "Drag, turn and rush, in three easy blocks", Do: func() { a.teach(nil) }}
		var demo []widget.Panel
		if room := body.H - 340; room >= 150 && body.W >= twoColumns {
			demo = append(demo, widget.Panel{Area: body.CutBottom(room), Rows: widget.Column(widget.Picture{Draw: func(r paint.Rect) {
				beltview.DrawDemo(&a.canvas, r, c.sample(rules), ticks)
			}})})
		}
		return append(columns(body, options, append(beside, widget.Row{lesson})), demo...)
	})
	p.tick = func() { ticks++ }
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

// sample is a few blocks from across the chosen pack. It gives no puzzle or daily block away.
func (c *chooser) sample(rules conveyor.Traits) (blocks []conveyor.Block) {
	const size = 7
	if rules.Still || rules.OwnBlocks {
		return demoBlocks
	}
	entries := c.profile.ChosenPack().Entries
	for i := range size {
		blocks = append(blocks, entries[i*len(entries)/size].Block)
	}
	return blocks
}

func (c *chooser) packChoice(packs []*profile.Pack) widget.Choice {
	pack := c.profile.ChosenPack()
	lowest, highest := conveyor.MaxPar, 1
	for _, entry := range pack.Entries {
		lowest, highest = min(lowest, entry.Block.Par()), max(highest, entry.Block.Par())
	}
	note := fmt.Sprintf("%s that take from %d to %d parts.", wording.Count(len(pack.Entries), "block"), lowest, highest)
	if lowest == highest {
		note = fmt.Sprintf("%s of par %d.", wording.Count(len(pack.Entries), "block"), lowest)
	}
	return widget.Choice{Option: widget.Option{Label: "Pack", Note: note}, Value: pack.Name(), Step: func(by int) {
		c.profile.ChoosePack(widget.Cycle(packs, pack, by).ID)
		c.set()
	}}
}
