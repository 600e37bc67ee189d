package screen

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/task"
	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// Work is something slow, and returns what is to be done with its result on the game's goroutine.
// It must read only what nothing else changes.
type Work func(task.Report) (then func())

// waiting is the dialog that shows while Work is done in the background.
type waiting struct {
	*Dialog
	task task.Task
	// work is nil once it has begun, and then is nil until it is done.
	work  Work
	then  func()
	ticks int
}

// Await shows how far some work has come, and then closes that dialog and calls what the work returned.
// If the dialog is closed before that, the work stops and nothing is called.
func (s *Stage) Await(title string, work Work) {
	w := &waiting{work: work}
	w.Dialog = &Dialog{stage: s, under: s.Top(), title: title, rows: w.describe}
	s.Push(w)
}

// AwaitIf is Await for work that may be too quick to be worth a dialog. Such work is done at once.
func (s *Stage) AwaitIf(slow bool, title string, work Work) {
	if slow {
		s.Await(title, work)
	} else {
		work(task.Unwatched)()
	}
}

// Enter begins the work. So files that are dropped together are read one at a time.
func (w *waiting) Enter() {
	work := w.work
	if work == nil {
		return
	}
	w.work = nil
	w.stage.InBackground(func() func() {
		rest := host.Rester()
		var then func()
		w.task.Run(func(report task.Report) {
			then = work(func(part float64) {
				rest(part)
				report(part)
			})
		})
		return func() { w.then = then }
	})
}

func (w *waiting) Update() {
	w.ticks++
	in := w.stage.In
	if w.then != nil && !in.Nav.Has(input.Back) {
		w.stage.Pop()
		w.then()
		return
	}
	// A second press of the key that asked for the work is not meant for Cancel.
	if w.ticks <= input.DoubleClickTicks {
		in.Nav &^= input.Accept
	}
	w.Dialog.Update()
}

func (w *waiting) Close() { w.task.Cancel() }

func (w *waiting) describe() []widget.Row {
	return widget.Column(w.stage.Progress(&w.task), w.stage.Cancel())
}

// Progress returns a crate that rides along a belt as a task goes on.
func (s *Stage) Progress(of *task.Task) widget.Picture {
	const height, beltHeight, figureWidth = 56, 18, 56
	return widget.Picture{Height: height, Draw: func(r paint.Rect) {
		c := s.Canvas
		part := of.Part()
		c.Write(r.CutRight(figureWidth), fmt.Sprintf("%d%%", int(100*part)), c.Strong(17).To(paint.End))
		scenery.CrateOnABelt(c, r.Pad(beltHeight, (height-beltHeight)/2), part, false)
	}}
}
