package ui

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/ui/internal/beltview"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// lessonBlocks need a bar as it lies, a corner that is turned, and then two parts.
var lessonBlocks = []conveyor.Block{0xF8FF, 0xF9DF, 0x8D73}

// A lesson is a game of Zen with a line of teaching that follows what the player has done.
type lesson struct {
	*play
	view *beltview.View
	// then is the game that the player asked for, if any.
	then func()
	// admired counts the ticks since the last block scored.
	admired int
}

func (a *app) teach(then func()) {
	setup := replay.Setup{Game: replay.Conveyor, Conveyor: conveyor.Config{Mode: conveyor.Zen, First: lessonBlocks}}
	if err := a.begin(outing{setup: setup, trial: true}); err != nil {
		a.report(err)
		return
	}
	p := a.top().(*play)
	p.tutor = &lesson{play: p, view: p.board.(*beltview.View), then: then}
	p.tutor.view.LastBlock = len(lessonBlocks)
}

// coach chooses the line, and ends the lesson when its blocks have scored.
func (l *lesson) coach() {
	belt, in := l.game.Conveyor.Belt(), l.in
	i := slices.IndexFunc(belt, func(j conveyor.Job) bool { return !j.Complete() && j.Number <= len(lessonBlocks) })
	pickBar := func(with input.Action) string {
		return fmt.Sprintf("Pick the bar with %s, move it over the dotted holes, and press %s.", in.Label(with), in.Label(input.PlaceOrLift))
	}
	switch {
	case belt[0].Number > len(lessonBlocks):
		l.view.Coach = "Well done."
		if l.admired++; l.admired == endingTicks {
			l.conclude()
		}
	case i < 0:
		l.view.Coach = fmt.Sprintf("Complete! It scores at the gate. Hold %s to rush the belt.", l.rushControl())
	case belt[i].Number == 1 && l.view.ByKeys() && in.Device == input.Keyboard:
		l.view.Coach = pickBar(input.PickBar)
	case belt[i].Number == 1:
		l.view.Coach = l.byDevice("Drag the blue bar from the bin into the block's dotted holes.",
			pickBar(input.NextPart), "Drag the blue bar into the block's dotted holes.")
	case belt[i].Number == 2:
		turn := in.Label(input.TurnPartRight)
		l.view.Coach = fmt.Sprintf("The corner fits the next block once it is turned: %s.", l.byDevice("press "+turn+" or right-click", "press "+turn, "tap Turn, or a second finger"))
	default:
		l.view.Coach = "Par is the fewest parts that fill a block. This one takes two."
	}
}

func (l *lesson) byDevice(keyboard, gamepad, touch string) string {
	return [...]string{keyboard, gamepad, touch}[l.in.Device]
}

func (l *lesson) rushControl() string {
	return l.byDevice(l.in.Label(input.Rush), l.in.Label(input.Rush), "Rush")
}

func (l *lesson) skip() {
	l.end()
	if l.then != nil {
		l.then()
	}
}

func (l *lesson) end() {
	l.profile.Progress.Update(func(p *profile.Progress) { p.LessonSeen = true })
	l.leave(l.play)
}

func (l *lesson) conclude() {
	l.end()
	done := widget.Button{Label: "Done", Primary: true, Do: func() {}}
	if l.then != nil {
		done.Label, done.Do = "Play", l.then
	}
	l.showDialog("You are hired", func() []widget.Row {
		return widget.Column(
			l.note("At the gate, a complete block is +1 and an incomplete one is -1. Hold "+l.rushControl()+" to speed the belt when you are ahead. In Arcade it will not wait, and three misses end the game."),
			l.note("Singles fill anything, but big parts are quicker. A placed part can be picked up again, and one left hanging out costs the block its point."),
			l.closing(done),
		)
	})
}
