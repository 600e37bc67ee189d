package play

import (
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/screen"
)

// waiting is the screen that shows while a game is played through in the background.
type waiting struct {
	stage *screen.Stage
	text  string
	// then is nil until the work is done.
	then func()
}

// Await shows some words while work is done in the background, and then calls
// what the work returned. If the player goes back before that, it is never called.
func (l *Launcher) Await(text string, work func() (then func())) {
	w := &waiting{stage: l.Stage, text: text}
	l.Stage.Push(w)
	l.Stage.InBackground(func() func() {
		then := work()
		return func() { w.then = then }
	})
}

func (*waiting) Enter() {}

func (*waiting) LayOut() {}

func (w *waiting) Update() {
	switch {
	case w.then != nil:
		w.stage.Pop()
		w.then()
	case w.stage.In.Nav.Has(input.Back):
		w.stage.Pop()
	}
}

func (w *waiting) Draw() { drawWaiting(w.stage.Canvas, w.text) }

func drawWaiting(c *paint.Canvas, text string) {
	scenery.Backdrop(c, scenery.Night)
	c.Write(c.Area, text, c.Note(18).To(paint.Centre))
}
