package widget

import (
	"slices"
	"testing"

	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// A fakeBox is a TextBox whose typing a test sets.
type fakeBox struct {
	state  string
	line   host.TextLine
	typing host.Typing
}

func (b *fakeBox) Expect(line host.TextLine) {
	b.state = "expecting"
	b.line = line
}

func (b *fakeBox) Open(line host.TextLine) {
	b.state = "open"
	b.line = line
	b.typing = host.Typing{Text: line.Text}
}

func (b *fakeBox) Move(place host.TextPlace) { b.line.Place = place }
func (b *fakeBox) Poll() host.Typing         { return b.typing }
func (b *fakeBox) Close()                    { b.state = "closed" }

func (r *rig) withTextBox() *fakeBox {
	box := &fakeBox{state: "closed"}
	r.using(input.Touch).env.TextBox = box
	return box
}

func TestTextBoxIsReadyBeforeTheFingerLifts(t *testing.T) {
	r := rigOfField(t, Field{Value: "Ledge"})
	box := r.withTextBox()
	at := r.after("Ledge", 2)
	r.down(at)
	want(t, "under the finger", box.state, "expecting")
	r.dragBy(0, -30)
	want(t, "in a swipe", box.state, "closed")

	r.up().wait(60).clickAt(at).wait(1).shows("Name Ledge Other")
	want(t, "after a tap", box.state, "open")
	want(t, "caret", box.line.Caret, 2)
	want(t, "selected", box.line.Selected, false)
	want(t, "it lies over the text", box.line.Place.Area.Has(at), true)
}

func TestEachWayOutOfTheTextBox(t *testing.T) {
	for name, c := range map[string]struct {
		end        host.TypingEnd
		tap        bool
		done, text string
	}{
		"Enter":             {end: host.Confirmed, done: "set 棚 a", text: "棚 a"},
		"keyboard put away": {end: host.Left, done: "set 棚 a", text: "棚 a"},
		"tap elsewhere":     {tap: true, done: "set 棚 a, Other", text: "棚 a"},
		"Esc":               {end: host.Cancelled, text: "Ledge"},
	} {
		t.Run(name, func(t *testing.T) {
			r := rigOfField(t, Field{Value: "Ledge"})
			box := r.withTextBox()
			r.click("Name")
			box.typing.Text = "棚\ta"
			r.tick(input.Frame{Interrupted: true}).did("")
			box.typing.End = c.end
			if c.tap {
				r.click("Other")
			}
			r.wait(1).did(c.done).shows("Name " + c.text + " Other")
			want(t, "the box", box.state, "closed")
		})
	}
}

func TestTapThatPutsTheKeyboardAwayDoesNotPaint(t *testing.T) {
	r := newRig(t, func(r *rig) []Row {
		paints := func(input.Pointer, paint.Rect) { r.note("paint") }
		return Column(
			Surface{ID: "Grid", Height: 120, Draw: func(paint.Rect, bool) {}, Drag: paints},
			Field{ID: "Name", Label: "Name", Set: func(string) { r.note("set") }},
		)
	})
	r.withTextBox()
	r.click("Name").clickAt(panelArea.Middle()).did("set").down(panelArea.Middle()).did("paint")
}

func TestMouseAndGamepadLeaveTheTextBoxAlone(t *testing.T) {
	r := rigOfField(t, Field{})
	box := r.withTextBox()
	r.using(input.Keyboard).down(r.place("Name").Middle())
	want(t, "under the mouse", box.state, "closed")
	r.up().nav(input.Back).using(input.Gamepad).nav(input.Accept).place("Shift")
	want(t, "with a gamepad", box.state, "closed")
}

func TestFieldStaysInSightWhenTheKeyboardShrinksTheWindow(t *testing.T) {
	r := rigOfPanels(t, func(r *rig) []Panel {
		field := Field{ID: "Name", Label: "Name", Set: func(string) {}}
		rows := slices.Concat(r.buttons("A / B / C / D / E"), Column(field))
		return []Panel{{Area: r.env.Canvas.Area, Rows: rows}}
	})
	box := r.withTextBox()
	r.click("Name").env.Canvas.Resize(400, 200, 1)
	r.wait(1)
	want(t, "the box", box.state, "open")
	want(t, "its bottom edge", box.line.Place.Area.Bottom(), 200)
}
