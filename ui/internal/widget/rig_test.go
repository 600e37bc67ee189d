package widget

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// A rig is a Menu in a window of 400x400, which is handed one made-up Frame a tick.
type rig struct {
	Menu
	t        *testing.T
	env      Env
	describe func() []Panel
	// device also decides whether pointer is the mouse or a finger.
	device  input.Device
	pointer input.Pointer
	// log is what the items have done, and replacements counts the calls of Env.Replaced.
	log          []string
	replacements int
	clipboard    string
}

// panelArea holds four buttons exactly.
var panelArea = paint.Rect{W: 300, H: 4*ButtonHeight + 3*Gap}

// newRig shows one panel, whose rows are asked for on each tick.
func newRig(t *testing.T, rows func(r *rig) []Row) *rig {
	return rigOfPanels(t, func(r *rig) []Panel { return []Panel{{Area: panelArea, Rows: rows(r)}} })
}

func rigOfPanels(t *testing.T, panels func(r *rig) []Panel) *rig {
	r := &rig{t: t}
	r.describe = func() []Panel { return panels(r) }
	r.env = Env{
		Canvas:   &paint.Canvas{},
		Input:    &input.Frame{},
		Play:     func(sound.Cue) {},
		Paste:    func(got func(string)) { got(r.clipboard) },
		Replaced: func() { r.replacements++ },
	}
	r.env.Canvas.Resize(400, 400, 1)
	r.env.Canvas.SetTheme(theme.Load("factory"))
	return r.wait(1)
}

func (r *rig) tick(f input.Frame) *rig {
	f.Device = r.device
	f.Pointers = []input.Pointer{r.pointer}
	*r.env.Input = f
	r.LayOut(&r.env, r.describe)
	r.Update()
	r.env.Canvas.Record(r.Draw)
	r.pointer.Pressed, r.pointer.Released = false, false
	r.pointer.Before = r.pointer.At
	return r
}

func (r *rig) wait(ticks int) *rig {
	for range ticks {
		r.tick(input.Frame{})
	}
	return r
}

func (r *rig) using(device input.Device) *rig {
	r.device = device
	return r
}

// nav gives commands in turn. On a keyboard, Accept is the Enter key.
func (r *rig) nav(commands ...input.Nav) *rig {
	for _, command := range commands {
		f := input.Frame{Nav: command}
		f.Pressed[input.Enter] = command == input.Accept && r.device == input.Keyboard
		r.tick(f)
	}
	return r
}

func (r *rig) push(control input.Control, command input.Nav) *rig {
	f := input.Frame{Nav: command}
	f.Pressed[control] = true
	return r.tick(f)
}

func (r *rig) write(text string) *rig { return r.tick(input.Frame{Text: []rune(text)}) }

// wheel turns the wheel by notches towards the player, with the mouse at a place.
func (r *rig) wheel(at paint.Point, notches int) *rig {
	r.pointer = input.Pointer{ID: input.Mouse, At: at, Before: at}
	for range notches {
		r.tick(input.Frame{Wheel: -1, Scroll: -1})
	}
	return r
}

func (r *rig) down(at paint.Point) *rig {
	r.pointer = input.Pointer{ID: input.Mouse, At: at, Start: at, Before: at, Down: true, Pressed: true}
	if r.device == input.Touch {
		r.pointer.ID = 1
	}
	return r.wait(1)
}

func (r *rig) dragBy(x, y float64) *rig {
	r.pointer.At = r.pointer.At.Add(x, y)
	r.pointer.Dragged = true
	return r.wait(1)
}

func (r *rig) up() *rig {
	r.pointer.Down = false
	r.pointer.Released = true
	return r.wait(1)
}

func (r *rig) clickAt(at paint.Point) *rig { return r.down(at).up() }

func (r *rig) click(texts ...string) *rig {
	r.t.Helper()
	for _, text := range texts {
		r.clickAt(r.place(text).Middle())
	}
	return r
}

// place returns where some words are drawn.
func (r *rig) place(text string) paint.Rect {
	r.t.Helper()
	for _, label := range slices.Backward(r.env.Canvas.Labels) {
		if label.Text == text {
			return label.Area
		}
	}
	r.t.Fatalf("%q is not drawn; got %q", text, r.inSightNow())
	return paint.Rect{}
}

// inSightNow returns the words that are not scrolled away.
func (r *rig) inSightNow() string {
	var words []string
	for _, label := range r.env.Canvas.Labels {
		if !label.Visible.Empty() {
			words = append(words, label.Text)
		}
	}
	return strings.Join(words, " ")
}

func (r *rig) note(parts ...any) { r.log = append(r.log, fmt.Sprint(parts...)) }

// did checks what the items have done since the last check.
func (r *rig) did(wanted string) *rig {
	r.t.Helper()
	want(r.t, "what was done", strings.Join(r.log, ", "), wanted)
	r.log = nil
	return r
}

func (r *rig) shows(wanted string) *rig {
	r.t.Helper()
	want(r.t, "the words in sight", r.inSightNow(), wanted)
	return r
}

func (r *rig) focusIs(wanted string) *rig {
	r.t.Helper()
	want(r.t, "the focus", r.Focused(), wanted)
	return r
}

// buttons makes rows of buttons from a picture of them, such as "A B / C".
func (r *rig) buttons(picture string) (rows []Row) {
	for line := range strings.SplitSeq(picture, "/") {
		var row Row
		for label := range strings.FieldsSeq(line) {
			row = append(row, Button{ID: label, Label: label, Do: func() { r.note(label) }})
		}
		rows = append(rows, row)
	}
	return rows
}

func rigOfButtons(t *testing.T, picture string) *rig {
	return newRig(t, func(r *rig) []Row { return r.buttons(picture) })
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}
