package beltview

import (
	"fmt"
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"strings"
)

func (v *View) drawHUD() {
	c, r, rules := v.canvas, v.hud, v.game.Traits()
	size := 28.0
	if v.small {
		size = 22
	}
	switch {
	case v.Coach != nil:
		line := v.Coach(v.game, v.player, v.byKeys)
		style := c.Strong(size * 0.72).In(c.Accent)
		for c.ParagraphHeight(line, style, r.W) > r.H+4 && style.Size > 11 {
			style.Size--
		}
		c.Paragraph(r.AtMost(r.W, c.ParagraphHeight(line, style, r.W)), line, style)
		return
	case rules.Still:
		v.drawPuzzleHUD(r, size)
		return
	}

	last := r.CutRight(84)
	if rules.Misses > 0 {
		v.drawMisses(last)
	} else if rules.Time > 0 {
		c.Figure(last, paint.Figure{Caption: "Time left", Value: wording.Clock(rules.Time - v.game.Ticks() + 59), Ticking: true}, size, paint.End)
	}
	column := min(130, max(68, r.W/6))
	c.Figure(r.CutLeft(column), paint.Figure{Caption: "Score", Value: fmt.Sprint(v.game.Score())}, min(50, r.H-22), paint.Start)
	if v.Best != "" && !v.area.Upright() {
		c.Figure(r.CutLeft(column*0.85), paint.Figure{Caption: "Best", Value: v.Best, Color: c.Quiet}, size, paint.Start)
	}
	streak := paint.Figure{Caption: "On par in a row", Value: fmt.Sprint(v.game.Stats().Streak), Color: c.Accent}
	if r.W < 150 {
		streak.Caption = "Streak"
	}
	c.Figure(r.CutLeft(min(r.W, 150)), streak, size, paint.Start)
	if rules.Quickens && r.W > 110 {
		r = r.AtMost(min(240, r.W-20), r.H)
		c.Write(r.CutTop(18), "Belt speed", c.Caption().To(paint.Centre))
		const slowest, fastest = 8 * conveyor.Second, 2 * conveyor.Second
		c.Bar(r.CutTop(size*1.15).AtMost(r.W, 10), 0.05+float64(slowest-v.game.Interval())/float64(slowest-fastest), c.Accent)
	}
}

func (v *View) drawMisses(r paint.Rect) {
	c := v.canvas
	c.Write(r.CutTop(18), "Misses", c.Caption().To(paint.End))
	r = r.CutTop(30)
	for i := v.game.Traits().Misses; i > 0; i-- {
		lamp := r.CutRight(20).Middle()
		r.CutRight(6)
		if i > v.game.Stats().Missed {
			c.Disc(lamp, 9, c.Edge)
		} else {
			c.Disc(lamp, 10, c.Bad)
			c.Icon(paint.IconCross, lamp, 14, c.Background)
		}
	}
}

func (v *View) drawPuzzleHUD(r paint.Rect, size float64) {
	var job conveyor.Job
	var worth int
	switch n := len(v.verdicts); {
	case n > 0 && v.verdicts[n-1].age < admireTicks:
		job, worth = v.verdicts[n-1].job, v.verdicts[n-1].stars
	case len(v.jobs) > 0:
		job, worth = v.jobs[0], v.Stars(v.jobs[0])
	default:
		return
	}
	c := v.canvas
	title := paint.Figure{Caption: "Puzzle", Value: fmt.Sprint(job.Number)}
	if v.Puzzle != nil {
		title.Caption, title.Value = v.Puzzle(job.Block)
	}
	stars := r.CutRight(size * 3.4)
	c.Write(stars.CutTop(18), "Worth", c.Caption().To(paint.Centre))
	c.Stars(stars.CutTop(size*1.15).Middle(), size, worth, profile.MaxStars)
	c.Figure(r, title, size, paint.Start)
}

// scorePlace is where a flying score lands.
func (v *View) scorePlace() paint.Point { return v.hud.Corner().Add(24, v.hud.H*0.62) }

func (v *View) drawBin() {
	c, p := v.canvas, v.player
	if !v.bin.Empty() {
		c.Card(v.bin, 14, c.Panel, c.Edge)
	}
	if v.bin.H > 100 {
		c.Write(paint.Rect{X: v.slots[0].X, Y: v.bin.Y + 12, W: 200, H: 24}, "Parts bin", c.Caption())
	}
	for shape := range conveyor.Shape(conveyor.Shapes) {
		slot, edge, veil := v.slots[shape], c.Edge, 0.0
		if v.holding && v.part.Shape == shape {
			edge, veil = colorOf(c, shape), 0.6
		} else if p.Hovering(slot) {
			edge = c.Quiet
		}
		c.Card(slot, 10, c.Inset, edge)
		c.Mark("bin/"+shape.String(), slot)
		DrawPart(c, v.inBin(shape), slot.Middle(), binCell(slot))
		c.Round(slot.Inset(2), 8, c.Inset.Fade(veil))
		if key := p.Label(input.PickSingle + input.Action(shape)); key != "" && slot.W > 4*c.KeyCapWidth(key)+30 {
			corner := paint.Rect{X: slot.X + 6, Y: slot.Y + 6, W: slot.W, H: paint.HintHeight}
			c.KeyCap(&corner, key)
		}
	}
	for _, b := range v.buttons {
		held, _ := p.Touching(b.area)
		held = held && b.label != rushButton || b.label == rushButton && v.game.Rushing()
		c.Button(b.area, b.label, paint.NoIcon, paint.Pushed.When(held)|paint.Hovered.When(p.Hovering(b.area)))
	}
	if !v.hints.Empty() {
		c.Hints(v.hints, v.hintLine())
	}
}

func binCell(slot paint.Rect) float64 {
	// A slot that shows its key leaves the corner free for it.
	if slot.W > 4*paint.HintHeight+30 {
		return min(32, slot.H/3.4, (slot.W-66)/3)
	}
	return min(32, slot.H/3.4, slot.W/3.6)
}

func (v *View) hintLine() []paint.Hint {
	p, rules := v.player, v.game.Traits()
	both := func(a, b input.Action) string { return strings.Trim(p.Label(a)+" "+p.Label(b), " ") }
	hints := []paint.Hint{{Keys: p.Either("Drag", ""), Does: "Place a part"}, {Keys: p.Label(input.TurnPartRight), Does: "Turn (or wheel, right click)"}}
	if v.byKeys || p.Device == input.Gamepad {
		hints = []paint.Hint{
			{Keys: both(input.PreviousPart, input.NextPart), Does: "Part"},
			{Keys: p.Either(both(input.CursorLeft, input.CursorRight), "D-pad"), Does: "Move"},
			{Keys: p.Label(input.PlaceOrLift), Does: "Place or lift"},
			{Keys: both(input.TurnPartLeft, input.TurnPartRight), Does: "Turn"},
			{Keys: p.Label(input.NextBlock), Does: "Block"},
		}
	}
	if rules.Undo {
		hints = append(hints, paint.Hint{Keys: p.Label(input.UndoPart), Does: "Undo"})
	} else {
		hints = append(hints, paint.Hint{Keys: p.Label(input.Rush), Does: "Rush"})
	}
	if rules.Hints && v.ranked && !rules.Still {
		hints = append(hints, paint.Hint{Keys: p.Label(input.HintPart), Does: "Hint (unranks)"})
	} else if rules.Hints {
		hints = append(hints, paint.Hint{Keys: p.Label(input.HintPart), Does: "Hint"})
	}
	return append(hints, paint.Hint{Keys: p.Either("Esc", ""), Does: "Put back, then pause"}, paint.Hint{Keys: p.Either("", p.Label(input.PutBack)), Does: "Put back"})
}
