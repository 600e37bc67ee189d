package beltmenus

import (
	"strconv"
	"time"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/beltview"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// This file is the pictures on the modes' cards. None shows a real puzzle or order.

// A cardLook is a card's picture, and the piece whose colour tints its ground.
type cardLook struct {
	hue  tetris.Kind
	draw func(easel, paint.Rect)
}

var cardLooks = map[conveyor.Mode]cardLook{
	conveyor.Arcade:     {tetris.L, easel.arcade},
	conveyor.Contract:   {tetris.I, easel.contract},
	conveyor.DailyOrder: {tetris.T, easel.dailyOrder},
	conveyor.Orders:     {tetris.J, easel.orders},
	conveyor.Puzzles:    {tetris.S, easel.puzzles},
	conveyor.Shift:      {tetris.Z, easel.shift},
	conveyor.Zen:        {tetris.Garbage, easel.zen},
}

// An easel is what a picture is drawn with.
type easel struct {
	*paint.Canvas
	now time.Time
}

// squares returns up to some squares side by side in an area. It gives fewer rather than let them get small.
func squares(r paint.Rect, most int) []paint.Rect {
	const gap, leastPart = 0.12, 0.62
	count := min(most, max(1, int(r.W/(r.H*leastPart*(1+gap)))))
	side := min(r.H, r.W/(float64(count)*(1+gap)-gap))
	row := r.AtMost(side*(float64(count)*(1+gap)-gap), side)
	all := make([]paint.Rect, count)
	for i := range all {
		all[i] = row.Column(i, count, side*gap)
	}
	return all
}

// block draws one with the first parts of a best way in it.
func (e easel) block(r paint.Rect, block conveyor.Block, parts int) {
	way := block.BestWay()
	edge := scenery.NoEdge
	if parts >= len(way) {
		edge = e.Good
	}
	scenery.Thumbnail(e.Canvas, scenery.GridIn(e.Canvas, r), block, way[:min(parts, len(way))], edge)
}

func (e easel) arcade(r paint.Rect) {
	// The belt and the press run past the picture's ends, where the card cuts them off.
	margin := max(5, min(r.W, r.H)*0.158)
	height := min(r.H*1.08, r.W*0.9)
	whole := paint.Around(r.Middle(), r.W+2*margin, height).Moved(0, height*0.07)
	belt := scenery.Belt{Area: whole.Pad(0, height*0.12), Cell: height * 0.76 / 5.55}
	belt.Draw(e.Canvas, 0, 0)
	press := whole.CutRight(height * 0.58)
	side := scenery.BlockSide * belt.Cell
	for behind := 0; whole.W > side*0.6; behind++ {
		whole.CutRight(side * 0.2)
		block := beltview.DemoBlocks[behind%len(beltview.DemoBlocks)]
		e.block(whole.CutRight(side).AtMost(side, side), block, max(0, block.Par()*(2-behind)/2))
	}
	scenery.Press{Face: scenery.Face{Mood: scenery.Pleased}}.Draw(e.Canvas, press.Moved(-margin/4, 0))
}

func (e easel) contract(r paint.Rect) { drawToolHand(e.Canvas, r.Inset(-min(r.W, r.H)*0.08)) }

func drawToolHand(c *paint.Canvas, r paint.Rect) { scenery.ToolHand(c, r, "saw", "brake", "stopwatch") }

func (e easel) dailyOrder(r paint.Rect) {
	places := squares(r, 2)
	e.leaf(places[0])
	if len(places) == 1 {
		return
	}
	work := places[1]
	kit := work.CutBottom(work.H * 0.36)
	for i := range 2 {
		e.block(work.Column(i, 2, work.W/16), beltview.DemoBlocks[1+3*i], 0)
	}
	for i, shape := range [...]conveyor.Shape{conveyor.Corner, conveyor.Bar, conveyor.Ess} {
		scenery.Part(e.Canvas, conveyor.Part{Shape: shape}, kit.Column(i, 3, 0).Middle(), kit.W/10.5)
	}
}

// leaf draws today's leaf of a calendar.
func (e easel) leaf(r paint.Rect) {
	side := r.H
	p := scenery.PaletteOf(e.Base())
	e.Slab(r, side/9, side/30, p.Paper)
	whole := r
	head := r.CutTop(side * 0.28)
	restore := e.Clip(head)
	e.Round(whole, side/9, p.Hurt)
	restore()
	if e.Bare {
		e.Outline(whole, side/9, 1.5, e.Edge)
	}
	weekday := e.Caption().In(p.Hollow).To(paint.Centre)
	weekday.Size = max(10, float64(int(side/9)))
	name := e.now.Weekday().String()
	if e.Measure(name, weekday) > head.W-8 {
		name = name[:3]
	}
	e.Write(head, name, weekday)
	number := e.Heading(float64(int(side / 2))).In(scenery.OnPaper(e.Base()).Text).To(paint.Centre)
	e.Write(r, strconv.Itoa(e.now.Day()), number)
}

func (e easel) orders(r paint.Rect) {
	at := func(shape conveyor.Shape, x, y int) conveyor.Placement {
		return conveyor.Placement{Part: conveyor.Part{Shape: shape}, At: forms.Point{X: x, Y: y}}
	}
	blocks := []struct {
		block conveyor.Block
		parts []conveyor.Placement
	}{
		{0x90CF, []conveyor.Placement{at(conveyor.Ess, 0, 0), at(conveyor.Square, 2, 1)}},
		{0x09BF, []conveyor.Placement{at(conveyor.Rod, 0, 0)}},
		{0x910D, nil},
	}
	for i, place := range squares(r, len(blocks)) {
		scenery.Thumbnail(e.Canvas, scenery.GridIn(e.Canvas, place), blocks[i].block, blocks[i].parts, scenery.NoEdge)
	}
}

func (e easel) puzzles(r paint.Rect) {
	places := squares(r, 2)
	e.block(places[0], beltview.DemoBlocks[2], 1)
	if len(places) > 1 {
		e.Stars(places[1].Middle(), places[1].W/3.2, 2, profile.MaxStars)
	}
}

func (e easel) shift(r paint.Rect) { e.Picture(squares(r, 1)[0], stopwatch) }

func (e easel) zen(r paint.Rect) { e.Picture(squares(r, 1)[0], teacup) }

// china is the colour of the stopwatch and the cup.
func china(t *theme.Theme) theme.Color {
	if t.Bare {
		return t.Text
	}
	return scenery.PaletteOf(t).Paper
}

var stopwatch = paint.Picture{Name: "mode shift", W: 100, H: 100, Draw: func(s *paint.Sketch) {
	centre := paint.Point{X: 50, Y: 56}
	p := scenery.PaletteOf(s.Theme)
	steel := s.Steel.Lighter(0.3)
	crown := paint.Rounded(paint.Rect{X: 40, W: 20, H: 9}, 3).And(paint.Rounded(paint.Rect{X: 46, W: 8, H: 16}, 1))
	s.Fill(crown, steel)
	s.Fill(paint.Rounded(paint.Rect{X: 44, Y: 5, W: 12, H: 12}, 3).Turned(centre, 0.12), steel)
	s.Shade(paint.Circle(centre, 44), steel.Lighter(0.3), steel.Darker(0.25))
	s.Fill(paint.Circle(centre, 38), china(s.Theme))
	s.Fill(paint.Polygon(append(paint.Arc(centre, 33, -0.25, 0.08), centre)...), p.Hurt)
	for hour := 5; hour < 12; hour++ {
		s.Fill(paint.Line(2, centre.Add(0, -33), centre.Add(0, -28)).Turned(centre, float64(hour)/12), s.Steel)
	}
	s.Fill(paint.Line(3.5, centre, centre.Add(31, 0)).Turned(centre, 0.08).And(paint.Circle(centre, 5)), p.Hollow)
}}

var teacup = paint.Picture{Name: "mode zen", W: 100, H: 100, Draw: func(s *paint.Sketch) {
	color := china(s.Theme)
	band := scenery.PaletteOf(s.Theme).Enamel
	if s.Light() {
		color, band = band, color
	}
	s.Fill(paint.Line(8, paint.Arc(paint.Point{X: 75, Y: 62}, 14, -0.25, 0.25)...), color.Darker(0.12))
	s.Shade(paint.Rounded(paint.Rect{X: 14, Y: 38, W: 62, H: 54}, 13), color, color.Darker(0.12))
	s.Fill(paint.Rounded(paint.Rect{X: 14, Y: 54, W: 62, H: 10}, 0), band)
	s.Fill(paint.Rounded(paint.Rect{X: 2, Y: 91, W: 86, H: 7}, 3.5), color.Darker(0.25))
	steam := paint.Curve(paint.Point{X: 36, Y: 5}, paint.Point{X: 26, Y: 16}, paint.Point{X: 36, Y: 27})
	s.Fill(paint.Line(5, steam...).And(paint.Line(5, steam...).Moved(22, 0)), s.Quiet)
}}
