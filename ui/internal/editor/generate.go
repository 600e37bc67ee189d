package editor

import (
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// A recipe is what the Generate dialog is set to. The editor keeps it from one time to the next.
type recipe struct {
	// These are how many to make.
	blocks, orders int
	// One block has the lowest par.
	lowestPar, highestPar int
}

// generating is the dialog that offers new blocks or orders, which the player may add or pass over.
type generating struct {
	*Editor
	ofOrders bool
	// The offer is one of these, or neither while orders are being searched for.
	blocks []conveyor.Block
	orders []conveyor.Order
	// asked counts the offers, so that a search that has been overtaken is ignored.
	asked int
}

func (e *Editor) askToGenerate() {
	g := &generating{Editor: e, ofOrders: e.work.OnOrder()}
	g.offer()
	e.stage.ShowDialog("Generate", g.rows).Menu.Focus("count")
}

func (g *generating) offer() {
	g.asked++
	g.blocks = nil
	g.orders = nil
	seed := g.workshop.NewSeed()
	wanted := g.recipe
	if !g.ofOrders {
		g.blocks = g.work.Generate(wanted.blocks, wanted.lowestPar, wanted.highestPar, seed)
		return
	}
	asked := g.asked
	g.stage.InBackground(func() func() {
		orders := conveyor.GenerateOrders(wanted.orders, seed)
		for i := range orders {
			// Without a name, each is called after its place in this pack.
			orders[i].Name = ""
		}
		return func() {
			if asked == g.asked {
				g.orders = orders
			}
		}
	})
}

func (g *generating) accept() {
	var entries []conveyor.Entry
	for _, block := range g.blocks {
		entries = append(entries, conveyor.Entry{Block: block})
	}
	g.add(entries, g.orders)
}

func (g *generating) rows() []widget.Row {
	// The dialog's title, its frame and the window's margins take this.
	const around = 98
	const tallest, leastPicture = 440, 48
	c := g.stage.Canvas
	add := widget.Button{ID: "add-it", Label: "Add it", Primary: true, Do: g.accept}
	add.Disabled = len(g.blocks)+len(g.orders) == 0
	if len(g.blocks)+len(g.orders) > 1 {
		add.Label = "Add them"
	}
	another := widget.Button{ID: "another", Label: "Another", Do: g.offer}
	buttons := widget.Row{g.stage.Closing(add), another, g.stage.Cancel()}
	rows := g.options()
	// The picture takes up the slack, so that no control moves when the options change.
	height := min(tallest, c.Area.H-around) - widget.Height(c, rows, c.Area.W) - buttonPitch
	if height >= leastPicture {
		rows = append(rows, widget.Row{widget.Picture{Height: height, Draw: g.drawOffer}})
	}
	return append(rows, buttons)
}

// together puts two options side by side in a low window. They take the arrows that would lead from
// one to the other, so only a finger gets them like that.
func (g *generating) together(first, second widget.Item) []widget.Row {
	if g.stage.Canvas.Area.Short() && g.stage.In.Device == input.Touch {
		return []widget.Row{{first, second}}
	}
	return widget.Column(first, second)
}

func (g *generating) options() []widget.Row {
	r := &g.recipe
	kind := widget.Choice{Option: widget.Option{ID: "kind", Label: "Make"}, Value: "Blocks", Step: func(int) {
		g.ofOrders = !g.ofOrders
		g.offer()
	}}
	if g.ofOrders {
		kind.Value = "Orders"
		return g.together(kind, g.howMany(&r.orders, 1, 3, 5, 10, 20))
	}
	count := g.howMany(&r.blocks, 1, 3, 5, 10, 20, 50, 100)
	lowest := g.parSlider("par", "Par", r.lowestPar, func(par int) {
		r.lowestPar = par
		r.highestPar = max(r.highestPar, par)
	})
	if r.blocks == 1 {
		return append(g.together(kind, count), widget.Row{lowest})
	}
	lowest.Label = "From par"
	highest := g.parSlider("last-par", "To par", r.highestPar, func(par int) {
		r.highestPar = par
		r.lowestPar = min(r.lowestPar, par)
	})
	return append(g.together(kind, count), g.together(lowest, highest)...)
}

func (g *generating) howMany(count *int, values ...int) widget.Choice {
	return widget.Choice{
		Option: widget.Option{ID: "count", Label: "How many"}, Value: fmt.Sprint(*count),
		Step: func(by int) {
			*count = widget.Cycle(values, *count, by)
			g.offer()
		},
	}
}

func (g *generating) parSlider(id, label string, value int, set func(int)) widget.Slider {
	return widget.Slider{
		Option: widget.Option{ID: id, Label: label},
		Value:  value, Min: 1, Max: conveyor.MaxPar, Shown: fmt.Sprint(value),
		Set: func(par int) {
			set(par)
			g.offer()
		},
	}
}

// drawOffer draws the offer on a blueprint. Of many orders it shows the last, which is the hardest.
func (g *generating) drawOffer(r paint.Rect) {
	c := g.stage.Canvas
	scenery.Blueprint(c, r)
	r = r.Inset(min(r.H/9, 18))
	switch {
	case len(g.orders) > 0:
		order := g.orders[len(g.orders)-1]
		drawOrder(c, r, order.Blocks, nil)
	case len(g.blocks) == 0:
		c.Write(r, "Searching…", c.Strong(16).In(scenery.PaletteOf(c.Base()).Glow).To(paint.Centre))
	case len(g.blocks) == 1:
		drawPlan(c, r, g.blocks[0])
	default:
		drawCurve(c, r, g.blocks)
	}
}

// drawPlan draws a block beside a best way to fill it.
func drawPlan(c *paint.Canvas, r paint.Rect, block conveyor.Block) {
	const arrowRoom = 44
	side := min(r.H, (r.W-arrowRoom)/2)
	r = r.AtMost(2*side+arrowRoom, side)
	scenery.Block(c, scenery.GridIn(c, r.CutLeft(side)), block, nil, scenery.NoEdge)
	scenery.Block(c, scenery.GridIn(c, r.CutRight(side)), block, block.BestWay(), scenery.NoEdge)
	c.Icon(paint.IconRight, r.Middle(), 24, scenery.PaletteOf(c.Base()).Glow)
}

// drawCurve draws a few of the blocks from first to last, each as high up as its par.
func drawCurve(c *paint.Canvas, r paint.Rect, blocks []conveyor.Block) {
	shown := min(len(blocks), 5)
	lowest := blocks[0].Par()
	span := max(blocks[len(blocks)-1].Par()-lowest, 1)
	for i := range shown {
		block := blocks[i*(len(blocks)-1)/(shown-1)]
		place := r.Column(i, shown, widget.Gap)
		side := min(place.W, r.H)
		place.CutBottom((r.H - side) * float64(block.Par()-lowest) / float64(span))
		scenery.Thumbnail(c, scenery.GridIn(c, place.CutBottom(side)), block, nil, scenery.NoEdge)
	}
}
