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

func (a *app) puzzles() []conveyor.Entry { return a.profile.Pack(profile.PuzzlePack).Entries }

func (a *app) stars(puzzle conveyor.Entry) int {
	return a.profile.Progress.Get().Stars[puzzle.Block.Code()]
}

func (a *app) firstUnsolved() int {
	return max(0, slices.IndexFunc(a.puzzles(), func(e conveyor.Entry) bool { return a.stars(e) == 0 }))
}

// puzzlesFrom is the set-up for one puzzle and all that follow it.
func (a *app) puzzlesFrom(i int) replay.Setup {
	pack := a.profile.Pack(profile.PuzzlePack)
	return replay.Setup{Game: replay.Conveyor, PackTitle: pack.Name(), Conveyor: conveyor.Config{Mode: conveyor.Puzzles, Pack: pack.Blocks()[i:]}}
}

func (a *app) puzzleNamer() func(conveyor.Block) (caption, name string) {
	return func(b conveyor.Block) (string, string) {
		all := a.puzzles()
		i := slices.IndexFunc(all, func(e conveyor.Entry) bool { return e.Block == b })
		if i < 0 {
			return "Puzzle", b.Code()
		}
		return fmt.Sprintf("Puzzle %d of %d", i+1, len(all)), all[i].Name
	}
}

func (a *app) puzzleProgress() (solved, stars paint.Figure) {
	all, done, earned := a.puzzles(), 0, 0
	for _, puzzle := range all {
		done, earned = done+min(1, a.stars(puzzle)), earned+a.stars(puzzle)
	}
	return figure("Solved", fmt.Sprintf("%d of %d", done, len(all))), figure("Stars", fmt.Sprintf("%d of %d", earned, profile.MaxStars*len(all)))
}

func (a *app) puzzlesPage() *page {
	selected := a.firstUnsolved()
	p := a.newPage("Puzzles", func(body paint.Rect) []widget.Panel {
		all := a.puzzles()
		return []widget.Panel{{Area: body, Rows: widget.Column(widget.List{
			Key: "puzzles", Count: len(all), Selected: selected, CellWidth: min(116, body.W/3-14), CellHeight: 140, OneClick: true,
			Select: func(i int) { selected = i },
			Open:   func(i int) { a.report(a.begin(outing{setup: a.puzzlesFrom(i)})) },
			Draw: func(i int, r paint.Rect) {
				a.canvas.Stars(r.CutBottom(26).Middle().Add(0, -4), 16, a.stars(all[i]), profile.MaxStars)
				a.drawThumbnail(r, all[i].Block, fmt.Sprint(i+1, ". ", all[i].Name), i == selected)
			},
		})}}
	})
	p.subtitle = func() string { return "Fill each in par parts. A hint costs a star." }
	return p
}

// drawThumbnail draws a block over its name, in a cell of a gallery.
func (a *app) drawThumbnail(r paint.Rect, block conveyor.Block, name string, selected bool) {
	c := &a.canvas
	style, edge := c.Strong(13).In(c.Quiet).To(paint.Centre), c.Edge
	if selected {
		style.Color = c.Text
	}
	if block.Check() != nil {
		style.Color, edge = c.Bad, c.Bad
	}
	c.Write(r.CutBottom(30).Pad(5, 0), name, style)
	r.CutTop(9)
	beltview.DrawBlock(c, beltview.GridIn(c, r.Pad(8, 0)), block, nil, edge)
}
