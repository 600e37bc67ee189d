package beltview

import (
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// effects is motion that no rule waits for. Times are in ticks.
type effects struct {
	// shownTicks counts for as long as the game is in sight and not paused.
	shownTicks int
	marks      []mark
	verdicts   []verdict
	// arriving counts down while a puzzle slides in.
	arriving int
	// warned is the last block that has had its warning.
	warned int
	// solved is the puzzle whose stars are on show.
	solved Puzzle
	// usedTool is the last ToolUsed, which is on show for usedToolTicks more.
	usedTool      conveyor.Event
	usedToolTicks int
	// dueCues are waiting for their moment in some motion.
	dueCues  []dueCue
	binOrder binOrder
	strides
	glide
	jolting
	offering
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
	// waste is the parts over par that it was charged for.
	waste int
	// short is how far from the gate it was drawn, as a part of the belt's length.
	short float64
	age   int
}

const (
	seatTicks     = 14
	blockedTicks  = 45
	verdictTicks  = 110
	entryTicks    = 24
	toolGlowTicks = 90
	// solvedTicks is how long a solved puzzle stays.
	solvedTicks = 75
)

// Rest moves the effects on by a tick in which the game was not played.
func (v *View) Rest() {
	v.shownTicks++
	v.canvas.Lengthen(&v.ageStride, 1)
	for _, h := range v.hands {
		h.swing.ticksLeft = max(0, h.swing.ticksLeft-1)
	}
	v.offerAge++
	v.arriving = max(0, v.arriving-1)
	v.takesIn = max(0, v.takesIn-1)
	v.usedToolTicks = max(0, v.usedToolTicks-1)
	v.strikeTicks = max(0, v.strikeTicks-1)
	v.settle(v.canvas)
	v.playDueCues()
	for i := range v.marks {
		v.marks[i].age++
	}
	for i := range v.verdicts {
		v.verdicts[i].age++
	}
	v.marks = slices.DeleteFunc(v.marks, func(m mark) bool { return m.age >= blockedTicks })
	// The last puzzle of a game has nothing to make way for.
	if v.game.Reason() == "" || !v.game.Traits().Still {
		v.verdicts = slices.DeleteFunc(v.verdicts, func(d verdict) bool { return d.age >= verdictTicks })
	}
}

// Observe moves the effects on by a tick, and starts those for what has just happened in the game.
func (v *View) Observe() {
	v.Rest()
	v.canvas.Lengthen(&v.beltStride, float64(v.game.Travelled()-v.travelled))
	v.observeJolts()
	places := v.glidedPlaces()
	for i := range v.match.Events {
		v.observeEvent(&v.match.Events[i], places)
		v.soundEvent(&v.match.Events[i])
	}
	v.readGame()
	// The next order may have a bin of another size.
	v.arrange(v.area)
	v.glideFrom(places)
	if front := v.frontJob(); front != nil && v.urgency(front) > 0 && v.warned != front.Number {
		v.warned = front.Number
		v.play(sound.Warning)
	}
	for _, h := range v.hands {
		h.giveUpIfNoneLeft()
		h.aim()
	}
}

// observeEvent is called while the view still has the game as it was before the tick.
func (v *View) observeEvent(e *conveyor.Event, places map[int]float64) {
	switch e.Kind {
	case conveyor.Placed:
		v.marks = append(v.marks, mark{block: e.Job.Number, placement: e.Placement})
		for _, h := range v.hands {
			h.followPartner(e)
		}
	case conveyor.Judged:
		v.observeJudged(e, places)
	case conveyor.BatchPassed:
		v.offering = offering{offerAge: -offerDelay, passedBatch: v.contract}
	case conveyor.ToolUsed:
		v.usedTool = *e
		v.usedToolTicks = toolGlowTicks
	}
}

func (v *View) observeJudged(e *conveyor.Event, places map[int]float64) {
	if v.game.Traits().Still {
		v.verdicts = slices.DeleteFunc(v.verdicts, func(d verdict) bool { return d.age > 0 })
		v.arriving = entryTicks + solvedTicks
		v.solved = v.puzzle
		for i := range v.stock {
			v.stock[i].Count = min(v.stock[i].Count, 0)
		}
	}
	v.contract.Points += e.Points
	v.contract.Judged = append(v.contract.Judged, e.Points)
	judged := verdict{job: e.Job, points: e.Points, waste: e.Waste, short: 1 - places[e.Job.Number]}
	v.verdicts = append(v.verdicts, judged)
}
