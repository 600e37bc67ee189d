package beltmenus

import (
	"slices"
	"strconv"
	"time"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/beltview"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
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
	edge := e.Edge
	if parts >= len(way) {
		edge = e.Good
	}
	scenery.Thumbnail(e.Canvas, scenery.GridIn(e.Canvas, r), block, way[:min(parts, len(way))], edge)
}

func (e easel) arcade(r paint.Rect) {
	places := squares(r.Pad(0, r.H*0.1), 3)
	side := places[0].H
	// The belt runs past both ends of the picture, where the card cuts it off.
	band := paint.Around(r.Middle(), 2*r.W, side*1.2)
	e.Fill(band.Pad(0, -side*0.05), e.Steel)
	e.Fill(band, e.Inset)
	for i, place := range slices.Backward(places) {
		behind := len(places) - 1 - i
		block := beltview.DemoBlocks[behind]
		e.block(place, block, block.Par()*(2-behind)/2)
	}
}

func (e easel) contract(r paint.Rect) {
	shapes := []conveyor.Shape{conveyor.Corner, conveyor.Pair, conveyor.Tee}
	width := min(r.W/2.7, r.H*0.68)
	height := min(r.H*0.9, width*1.36)
	// The middle card of the hand lies on top.
	for _, i := range []int{0, 2, 1} {
		middle := r.Middle().Add(float64(i-1)*width*0.86, height*0.05)
		if i == 1 {
			middle.Y -= height * 0.1
		}
		card := paint.Around(middle, width, height)
		e.Round(card.Inset(-2), width/8+2, e.Hole)
		e.Round(card, width/8, e.Text)
		e.Round(card.CutBottom(height*0.28).AtMost(width*0.56, height*0.05), height*0.025, e.Quiet)
		scenery.Part(e.Canvas, conveyor.Part{Shape: shapes[i]}, card.Middle().Add(0, height*0.04), width/5)
	}
}

func (e easel) dailyOrder(r paint.Rect) {
	places := squares(r, 2)
	e.leaf(places[0])
	if len(places) == 1 {
		return
	}
	kit := []conveyor.Shape{conveyor.Ess, conveyor.Square, conveyor.Bar, conveyor.Ell}
	for i, shape := range kit {
		place := places[1].Row(i/2, 2, 0).Column(i%2, 2, 0)
		scenery.Part(e.Canvas, conveyor.Part{Shape: shape}, place.Middle(), place.W/3.6)
	}
}

// leaf draws today's leaf of a calendar.
func (e easel) leaf(r paint.Rect) {
	side := r.H
	e.Round(r, side/9, e.Text)
	whole := r
	head := r.CutTop(side * 0.28)
	restore := e.Clip(head)
	e.Round(whole, side/9, e.Bad)
	restore()
	weekday := e.Caption().In(e.Background).To(paint.Centre)
	weekday.Size = max(10, float64(int(side/9)))
	name := e.now.Weekday().String()
	if e.Measure(name, weekday) > head.W-8 {
		name = name[:3]
	}
	e.Write(head, name, weekday)
	e.Write(r, strconv.Itoa(e.now.Day()), e.Heading(float64(int(side/2))).In(e.Background).To(paint.Centre))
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
		scenery.Thumbnail(e.Canvas, scenery.GridIn(e.Canvas, place), blocks[i].block, blocks[i].parts, e.Edge)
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

var stopwatch = paint.Picture{Name: "mode shift", W: 100, H: 100, Draw: func(s *paint.Sketch) {
	centre := paint.Point{X: 50, Y: 56}
	s.Fill(paint.Rounded(paint.Rect{X: 40, W: 20, H: 16}, 4), s.Text)
	s.Fill(paint.Circle(centre, 43), s.Text)
	s.Fill(paint.Polygon(append(paint.Arc(centre, 36, -0.25, 0.08), centre)...), s.Bad)
	s.Fill(paint.Circle(centre, 5), s.Background)
}}

var teacup = paint.Picture{Name: "mode zen", W: 100, H: 100, Draw: func(s *paint.Sketch) {
	s.Fill(paint.Line(8, paint.Arc(paint.Point{X: 73, Y: 66}, 15, -0.25, 0.25)...), s.Text)
	s.Fill(paint.Rounded(paint.Rect{X: 10, Y: 42, W: 64, H: 52}, 13), s.Text)
	steam := paint.Curve(paint.Point{X: 33, Y: 8}, paint.Point{X: 23, Y: 19}, paint.Point{X: 33, Y: 30})
	s.Fill(paint.Line(5, steam...).And(paint.Line(5, steam...).Moved(22, 0)), s.Quiet)
}}
