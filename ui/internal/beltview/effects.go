package beltview

import (
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
	"github.com/conveyor/conveyor/ui/internal/theme"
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
	// solvedTicks is how long a solved puzzle stays.
	solvedTicks = 75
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
			v.play(cueFor(e.Points))
			if v.game.Traits().Still {
				v.arriving = entryTicks + solvedTicks
			}
		}
	}
	if front := v.frontJob(); front != nil && v.urgency(front) > 0 && v.warned != front.Number {
		v.warned = front.Number
		v.play(sound.Warning)
	}
	if v.player != nil {
		v.aim()
	}
}

// showingStars reports whether a solved puzzle is still on show, so that the next one is not yet in sight.
func (v *View) showingStars() bool { return v.arriving > entryTicks }

func (v *View) drawMarks(job *conveyor.Job, grid paint.Grid) {
	for _, m := range v.marks {
		if m.block != job.Number {
			continue
		}
		if m.blocked != forms.Empty {
			v.drawBlocked(m, grid)
		} else if m.age < seatTicks {
			v.drawSeated(m, grid)
		}
	}
}

// drawBlocked crosses out the cells that were in a drop's way.
func (v *View) drawBlocked(m mark, grid paint.Grid) {
	const fadeTicks = 15
	c := v.canvas
	defer c.Fade(float64(blockedTicks-m.age) / fadeTicks)()
	eachCell(grid, m.placement, m.blocked, func(cell paint.Rect) {
		c.Wash(cell, c.Bad.Fade(0.85))
		c.Icon(paint.IconCross, cell.Middle(), cell.W*0.6, c.Background)
	})
}

// drawSeated sends a ripple out from a part that has just been placed.
func (v *View) drawSeated(m mark, grid paint.Grid) {
	c := v.canvas
	strength := 1 - float64(m.age)/seatTicks
	color := colorOf(c, m.placement.Part.Shape).Fade(strength)
	eachCell(grid, m.placement, m.placement.Part.Form(), func(cell paint.Rect) {
		spread := cell.W * 0.2 * paint.EaseOut(1-strength)
		c.Outline(cell.Inset(-spread), cell.W*0.15, 2, color)
		if v.settings().Look.Flashes {
			c.Wash(cell, theme.White.Fade(0.45*strength))
		}
	})
}
