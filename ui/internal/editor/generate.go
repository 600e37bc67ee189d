package editor

import (
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// askToGenerate shows a new block of some par, which the player may add or pass over.
func (e *Editor) askToGenerate() {
	var offered conveyor.Block
	offer := func(par int) {
		e.parToGenerate = par
		offered = e.work.Generate(par, e.workshop.NewSeed())
	}
	offer(e.parToGenerate)
	dialog := e.stage.ShowDialog("Generate a block", func() []widget.Row {
		c := e.stage.Canvas
		par := widget.Slider{
			Option: widget.Option{ID: "par", Label: "Par", Note: "How many parts are taken out of a full square."},
			Value:  e.parToGenerate, Min: 1, Max: conveyor.MaxPar, Shown: fmt.Sprint(e.parToGenerate), Set: offer,
		}
		add := widget.Button{ID: "add-it", Label: "Add it", Primary: true, Do: func() {
			e.add(conveyor.Entry{Block: offered})
		}}
		another := widget.Button{ID: "another", Label: "Another", Do: func() { offer(e.parToGenerate) }}
		height := min(180, max(64, c.Area.H-250))
		return []widget.Row{
			{widget.Picture{Height: height, Draw: func(r paint.Rect) { drawPlan(c, r, offered) }}},
			{par},
			{e.stage.Closing(add), another, e.stage.Cancel()},
		}
	})
	dialog.Menu.Focus("par")
}

// drawPlan draws a block on a blueprint, beside a best way to fill it.
func drawPlan(c *paint.Canvas, r paint.Rect, block conveyor.Block) {
	const arrowRoom = 44
	scenery.Blueprint(c, r)
	r = r.Inset(r.H / 9)
	side := min(r.H, (r.W-arrowRoom)/2)
	r = r.AtMost(2*side+arrowRoom, side)
	scenery.Block(c, scenery.GridIn(c, r.CutLeft(side)), block, nil, scenery.NoEdge)
	scenery.Block(c, scenery.GridIn(c, r.CutRight(side)), block, block.BestWay(), scenery.NoEdge)
	c.Icon(paint.IconRight, r.Middle(), 24, scenery.PaletteOf(c.Base()).Glow)
}
