package widget

import (
	"strings"
	"testing"

	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// rigOfField has a Field above a button. The Field's value follows each change, as the editor's does.
func rigOfField(t *testing.T, field Field) *rig {
	field.Label = "Name"
	return newRig(t, func(r *rig) []Row {
		field.Change = func(text string) { field.Value = text }
		field.Set = func(text string) { r.note("set ", text) }
		return append(Column(field), r.buttons("Other")...)
	})
}

// after returns the place in a drawn text that follows some of its first letters.
func (r *rig) after(text string, letters int) paint.Point {
	c := r.env.Canvas
	return r.place(text).Corner().Add(c.Measure(string([]rune(text)[:letters]), lineStyle(c)), 4)
}

func TestEnterOpensAFieldAtItsEnd(t *testing.T) {
	r := rigOfField(t, Field{Value: "Ledge"}).nav(input.Accept).write("r")
	r.nav(input.Home, input.Erase, input.Delete).write("W").nav(input.Right, input.Right, input.Left, input.Erase)
	r.nav(input.End, input.Delete, input.Accept).did("set Wdger")
}

func TestTypingOnAClosedFieldReplacesIt(t *testing.T) {
	rigOfField(t, Field{Value: "Ledge"}).write("a").write("b").nav(input.Accept).did("set ab")
}

func TestSpaceOpensAFieldAndThenTypes(t *testing.T) {
	space := input.Frame{Nav: input.Accept, Text: []rune{' '}}
	rigOfField(t, Field{Value: "a"}).tick(space).tick(space).write("b").nav(input.Accept).did("set a b")
}

func TestClickPlacesTheCaret(t *testing.T) {
	for _, compact := range []bool{false, true} {
		r := rigOfField(t, Field{Value: "Уступ", Compact: compact})
		r.clickAt(r.after("Уступ", 2)).write("-")
		r.clickAt(r.after("Ус-туп", 5)).write("+").nav(input.Accept).did("set Ус-ту+п")
		r.click("Name").write("!").nav(input.Accept).did("set Ус-ту+п!")
	}
}

func TestClickInALongTextDoesNotSlideIt(t *testing.T) {
	long := strings.Repeat("abcdef", 12)
	r := rigOfField(t, Field{Value: long}).nav(input.Accept)
	before := r.place(long)
	want(t, "the end is in sight", before.Right() < panelArea.Right(), true)
	want(t, "its place", r.clickAt(r.after(long, 66)).place(long), before)
	r.write("-").nav(input.Accept).did("set " + long[:66] + "-abcdef")
}

func TestSuggestionIsReplacedOrKept(t *testing.T) {
	for wanted, first := range map[string]func(*rig){
		"x":        func(*rig) {},
		"xMy pack": func(r *rig) { r.nav(input.Left) },
		"My packx": func(r *rig) { r.nav(input.Right) },
		"Myx pack": func(r *rig) { r.clickAt(r.after("My pack", 2)) },
	} {
		r := rigOfField(t, Field{Value: "My pack"})
		r.StartEditing()
		first(r.wait(1))
		r.write("x").nav(input.Accept).did("set " + wanted)
	}
}

func TestChangeHearsEachLetterAndThenTheOldTextOnEsc(t *testing.T) {
	r := newRig(t, func(r *rig) []Row {
		return Column(Field{
			ID: "Name", Label: "Name", Value: "a",
			Change: func(text string) { r.note(text) },
			Set:    func(text string) { r.note("set ", text) },
			Enter:  func() { r.note("enter") },
		})
	})
	r.nav(input.Accept).write("b").wait(3).write("c").nav(input.Left, input.Back).did("ab, abc, a")
	want(t, "the screen hears the Esc", r.env.Input.Nav, 0)
	r.nav(input.Accept).write("b").nav(input.Accept).did("ab, set ab, enter")
	r.nav(input.Accept, input.Next).did("set a")
}

func TestLeavingAFieldKeepsItsText(t *testing.T) {
	r := rigOfField(t, Field{})
	r.write("a").nav(input.Down).did("set a").focusIs("Other")
	r.click("Name").write("b").click("Other").did("set ab, Other")
	r.click("Name").write("c").tick(input.Frame{Shortcut: 's'}).did("set abc")
	want(t, "the screen hears Ctrl+S", r.env.Input.Shortcut, 's')
}

func TestFieldThatGoesAwayKeepsItsText(t *testing.T) {
	gone := false
	r := newRig(t, func(r *rig) []Row {
		if gone {
			return r.buttons("Other")
		}
		return Column(Field{ID: "Name", Label: "Name", Set: func(text string) { r.note(text) }})
	}).write("a")
	gone = true
	r.nav(input.Accept).did("a, Other")
}

func TestFieldTakesOneShortPrintableLine(t *testing.T) {
	r := rigOfField(t, Field{Value: "old", Limit: 5})
	r.clipboard = "é\n漢defg"
	r.nav(input.Accept).tick(input.Frame{Shortcut: 'a'}).tick(input.Frame{Shortcut: 'v'}).write("h")
	r.nav(input.Accept).did("set é 漢de")
}

func TestPastedTakesTheWholeClipboard(t *testing.T) {
	got := ""
	r := rigOfField(t, Field{Pasted: func(text string) { got = text }})
	r.clipboard = "a\nb"
	r.tick(input.Frame{Shortcut: 'v'})
	want(t, "pasted", got, "a\nb")
}

func TestTypingIsSetWhileAFieldHasTheFocus(t *testing.T) {
	r := rigOfField(t, Field{})
	want(t, "on the field", r.nav(input.Delete).env.Input.Typing, true)
	want(t, "on the button", r.nav(input.Down).wait(1).env.Input.Typing, false)
	want(t, "on the tick that it comes back", r.nav(input.Up).env.Input.Typing, true)
}

func TestDrawnKeyboardByFinger(t *testing.T) {
	r := rigOfField(t, Field{Value: "Ledge"}).using(input.Touch)
	r.clickAt(r.after("Ledge", 1)).click("Erase", "Shift", "W", "Caret right", "Space")
	r.clickAt(r.after("We dge", 5)).click("Caret left", "1", "Done").did("set We d1ge")
	want(t, "replacements, by its coming and its going", r.replacements, 2)
	r.click("Name", "q", "Cancel").did("").shows("Name We d1ge Other")
}

func TestDrawnKeyboardByGamepad(t *testing.T) {
	r := rigOfField(t, Field{}).using(input.Gamepad)
	r.nav(input.Accept, input.Accept, input.Left, input.Accept, input.Right, input.Accept)
	// The bumpers move the caret, and so do the two keys above the digits.
	r.nav(input.Previous, input.Previous, input.Next, input.Erase, input.Up, input.Up, input.Accept)
	r.nav(input.Down, input.Accept).push(input.PadStart, 0).did("set 1Qq")
}
