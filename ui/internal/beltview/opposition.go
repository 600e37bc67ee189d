package beltview

import (
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/sound"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// This file is what a belt shows when it plays against a well, and how the hand copes with a jolt.

// An Opposition is what the view is told about a belt's game against a well.
type Opposition struct {
	// Figure takes the place of the score.
	Figure paint.Figure
	Jolts  match.Jolts
	// ByPerson means that a person plays the well.
	ByPerson bool
}

const (
	// reactionTicks is about how long a person takes to see that a block has leapt, and to follow it.
	reactionTicks = 24
	// The rails light up when a row strikes. They stay lit until the next of an attack is due, so they do not flicker.
	strikeShows, strikeFades = 24, 12
)

// jolting is the part of the effects that follows jolts.
type jolting struct {
	// joltRuns has how far jolts moved the belt on each of the last ticks, and jolted is the total so far.
	joltRuns [reactionTicks]conveyor.Distance
	jolted   conveyor.Distance
	// strikeTicks counts down from a row's strike.
	strikeTicks int
}

func (v *View) observeJolts() {
	v.joltRuns[v.shownTicks%reactionTicks] = v.game.Jolted() - v.jolted
	v.jolted = v.game.Jolted()
	if v.Opposition != nil && v.Opposition.Jolts.Struck {
		v.strikeTicks = strikeShows
		v.play(sound.Rise)
	}
}

// ghostDespiteJolt lets a part land where it was aimed, if the belt has been jolted too lately for anyone to follow.
func (h *hand) ghostDespiteJolt() ghost {
	var slip conveyor.Distance
	for _, run := range h.joltRuns {
		slip += run
	}
	if slip == 0 {
		return h.nearestGhost(h.at)
	}
	carriedAlong := h.belt.along(h.at, h.belt.onScreen(slip))
	if meant := h.nearestGhost(carriedAlong); meant.Legal && meant.Hanging == forms.Empty {
		return meant
	}
	return h.nearestGhost(h.at)
}

// attackStatus says what a complete block will send.
func (v *View) attackStatus(job *conveyor.Job) (string, theme.Color) {
	rows := wording.Count(match.RowsFor(job), "row")
	switch {
	case job.OnPar():
		return fmt.Sprintf("On par: sends %s", rows), v.canvas.Good
	case job.Waste() > 0:
		return fmt.Sprintf("Over par: %s, heat", rows), v.canvas.Bad
	}
	return fmt.Sprintf("Hangs out: %s", rows), v.canvas.Accent
}

// drawJolts marks the stretch of belt that the waiting rows will throw through the gate, with a mark for each row.
func (v *View) drawJolts() {
	if v.Opposition == nil {
		return
	}
	jolts := v.Opposition.Jolts
	marks := scenery.JoltMarks{Waiting: jolts.Waiting, Each: v.belt.onScreen(jolts.Each)}
	if v.settings().Look.Flashes {
		marks.Flash = min(1, float64(v.strikeTicks)/strikeFades)
	}
	marks.Draw(v.canvas, v.belt.Belt)
	if v.strikeTicks > 0 && v.settings().Look.Particles && !v.calm() {
		scenery.Sparks(v.canvas, v.belt.sparkingRail(), 1, v.shownTicks)
	}
}

// Gate returns the middle of the belt's end, where blocks are judged.
func (v *View) Gate() paint.Point { return v.belt.Rect(v.belt.Length(), 0, 0, v.belt.Width()).Middle() }

// JoltMarks returns the far end of the marks for the rows that are waiting, which is where an attack lands.
func (v *View) JoltMarks() paint.Point {
	jolts := v.Opposition.Jolts
	marked := min(v.belt.Length(), float64(jolts.Waiting)*v.belt.onScreen(jolts.Each))
	return v.belt.Rect(v.belt.Length()-marked, 0, 0, 0).Corner()
}

// Beside returns the room that is free beside a belt that runs down. It is empty for one that runs across.
func (v *View) Beside() paint.Rect {
	const gap = 6
	if !v.belt.Downward {
		return paint.Rect{}
	}
	top := v.belt.Area.Y
	return paint.Rect{X: v.area.X + gap, Y: top, W: v.belt.Area.X - v.area.X - 2*gap, H: v.head.Y - top - gap}
}
