package beltview

import (
	"fmt"
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
	"github.com/conveyor/conveyor/ui/internal/theme"
	"slices"
)

// effects is motion that no rule waits for. Times are in ticks.
type effects struct {
	marks    []mark
	verdicts []verdict
	// arriving counts down while a puzzle slides in.
	arriving int
	// warned is the last block that has had its warning.
	warned int
}

// A mark is a part that has just seated, or the cells that were in a drop's way.
type mark struct {
	block     int
	placement conveyor.Placement
	blocked   forms.Form
	age       int
}

// A verdict is a judged block on its way out.
type verdict struct {
	job    conveyor.Job
	points int
	stars  int
	age    int
}

const (
	seatTicks    = 14
	blockedTicks = 45
	verdictTicks = 110
	entryTicks   = 24
	// admireTicks is how long a solved puzzle stays.
	admireTicks = 75
)

// Rest moves the effects on by a tick in which the game was not played.
func (v *View) Rest() {
	v.arriving = max(0, v.arriving-1)
	for i := range v.marks {
		v.marks[i].age++
	}
	for i := range v.verdicts {
		v.verdicts[i].age++
	}
	v.marks = slices.DeleteFunc(v.marks, func(m mark) bool { return m.age >= blockedTicks })
	v.verdicts = slices.DeleteFunc(v.verdicts, func(d verdict) bool { return d.age >= verdictTicks })
}

// Observe moves the effects on by a tick, and starts those for what has just happened in the game.
func (v *View) Observe() {
	v.Rest()
	v.jobs = v.game.Belt()
	for _, e := range v.match.Events {
		switch e.Kind {
		case conveyor.Placed:
			v.marks = append(v.marks, mark{block: e.Job.Number, placement: e.Placement})
			v.play(sound.Seat)
		case conveyor.Lifted, conveyor.Hinted:
			v.play(sound.PickUp)
		case conveyor.Refused:
			v.play(sound.Refuse)
		case conveyor.Judged:
			v.verdicts = append(v.verdicts, verdict{job: e.Job, points: e.Points, stars: v.Stars(e.Job)})
			v.play([...]sound.Cue{sound.Miss, sound.Refuse, sound.Point}[e.Points+1])
			if v.game.Traits().Still {
				v.arriving = entryTicks + admireTicks
			}
		}
	}
	if len(v.jobs) > 0 && v.urgency(&v.jobs[0]) > 0 && v.warned != v.jobs[0].Number {
		v.warned = v.jobs[0].Number
		v.play(sound.Warning)
	}
	if v.player != nil {
		v.aim()
	}
}

// showingStars reports whether a solved puzzle is still on show, so that the next one is not yet in sight.
func (v *View) showingStars() bool { return v.arriving > entryTicks }

func (v *View) drawMarks(job *conveyor.Job, grid paint.Grid) {
	c := v.canvas
	for _, m := range v.marks {
		if m.block != job.Number {
			continue
		}
		eachCell(grid, m.placement, m.blocked, func(cell paint.Rect) {
			defer c.Fade(float64(blockedTicks-m.age) / 15)()
			c.Wash(cell, c.Bad.Fade(0.85))
			c.Icon(paint.IconCross, cell.Middle(), cell.W*0.6, c.Background)
		})
		if left := 1 - float64(m.age)/seatTicks; m.blocked == forms.Empty && left > 0 {
			eachCell(grid, m.placement, m.placement.Part.Form(), func(cell paint.Rect) {
				c.Outline(cell.Inset(-cell.W*0.2*paint.EaseOut(1-left)), cell.W*0.15, 2, colorOf(c, m.placement.Part.Shape).Fade(left))
				if v.settings().Look.Flashes {
					c.Wash(cell, theme.White.Fade(0.45*left))
				}
			})
		}
	}
}

func (v *View) colorFor(points int) theme.Color {
	return [...]theme.Color{v.canvas.Bad, v.canvas.Accent, v.canvas.Good}[points+1]
}

// drawLeaving stamps each judged block and hurries it through the gate.
func (v *View) drawLeaving() {
	c := v.canvas
	for _, d := range v.verdicts {
		grid, still := v.belt.GridAt(c, conveyor.BeltLength), v.game.Traits().Still
		// It must stay ahead of the next block, however fast the belt runs.
		away := max(0, float64(d.age)*float64(d.age)/300*grid.Cell)
		if still {
			grid, away = v.stillGrid(), v.belt.length()*paint.EaseOut(float64(d.age-admireTicks)/40)
		} else if next := v.job(d.job.Number + 1); next != nil {
			away = max(away, v.belt.onScreen(next.Position+conveyor.Spacing-conveyor.BeltLength))
		}
		grid = v.alongBelt(grid, away)
		color, middle := v.colorFor(d.points), frameOf(grid).Middle()
		DrawBlock(c, grid, d.job.Block, d.job.Parts(), color)
		if still {
			c.Round(paint.Around(middle, 3.6*grid.Cell, 1.3*grid.Cell), grid.Cell/3, c.Hole.Fade(0.85))
			c.Stars(middle, grid.Cell, d.stars, profile.MaxStars)
			continue
		}
		icon := paint.IconTick
		if d.points < 0 {
			icon = paint.IconCross
		} else if d.job.OnPar() {
			icon = paint.IconStar
		}
		// The stamp comes down in a few fixed sizes, as each is a picture in the atlas.
		size := grid.Cell * (0.9 + 0.12*float64(max(0, 3-d.age/2)))
		c.Disc(middle, size, color)
		c.Icon(icon, middle, grid.Cell*1.3, c.Background)
	}
}

// drawLamp shows on the gate what the front block would score.
func (v *View) drawLamp(housing paint.Rect) {
	c := v.canvas
	if housing.W < 24 || housing.H < 60 || v.game.Traits().Still {
		return
	}
	color, text := c.Edge, ""
	if n := len(v.verdicts); n > 0 {
		color, text = v.colorFor(v.verdicts[n-1].points), signed(v.verdicts[n-1].points)
	} else if len(v.jobs) > 0 && (v.jobs[0].Complete() || v.urgency(&v.jobs[0]) > 0) {
		color = v.colorFor(v.game.Worth(&v.jobs[0]))
	}
	radius := min(20, housing.W*0.26)
	lamp := housing.Middle().Add(0, -2.2*radius)
	c.Disc(lamp, radius*1.6, color.Fade(0.25))
	c.Disc(lamp, radius, color)
	c.Write(housing.AtMost(housing.W-4, 40).Moved(0, radius), text, c.Heading(2*radius).In(color).To(paint.Centre))
}

func signed(points int) string {
	if points == 0 {
		return "0"
	}
	return fmt.Sprintf("%+d", points)
}

// drawFlying carries each verdict's points from the gate to the score.
func (v *View) drawFlying() {
	const ticks = 44
	c := v.canvas
	for _, d := range v.verdicts {
		if part := float64(d.age) / ticks; part < 1 && !v.game.Traits().Still && v.Coach == nil {
			at := frameOf(v.belt.GridAt(c, conveyor.BeltLength)).Corner().Towards(v.scorePlace(), part*part*(3-2*part))
			restore := c.Fade((1 - part) * 6)
			c.Round(paint.Around(at, 56, 38), 19, v.colorFor(d.points))
			c.Write(paint.Around(at, 56, 38), signed(d.points), c.Heading(24).In(c.Background).To(paint.Centre))
			restore()
		}
	}
}

