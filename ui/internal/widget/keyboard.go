package widget

import (
	"strings"

	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// A keyboard is the state of the one that the menu draws, for a gamepad or a finger.
type keyboard struct {
	capitals bool
	// row and column are the key that a gamepad is on.
	row, column int
}

// The keys that do something other than type their label.
const (
	caretLeft  = "Caret left"
	caretRight = "Caret right"
	shiftKey   = "Shift"
	spaceKey   = "Space"
	eraseKey   = "Erase"
	cancelKey  = "Cancel"
	doneKey    = "Done"
)

const keyGap = 4

// keyRows begins with the two keys that stand beside the text.
var keyRows = [...][]string{
	{caretLeft, caretRight},
	strings.Split("1234567890", ""),
	strings.Split("qwertyuiop", ""),
	strings.Split("asdfghjkl-", ""),
	strings.Split("zxcvbnm,.!", ""),
	{shiftKey, spaceKey, eraseKey, cancelKey, doneKey},
}

var keyIcons = map[string]paint.Icon{caretLeft: paint.IconLeft, caretRight: paint.IconRight}

// newKeyboard starts on the first letter.
func newKeyboard(capitals bool) keyboard {
	const firstRowOfLetters = 2
	return keyboard{capitals: capitals, row: firstRowOfLetters}
}

func (k *keyboard) label(row, column int) string {
	label := keyRows[row][column]
	if k.capitals && len(label) == 1 {
		return strings.ToUpper(label)
	}
	return label
}

// move goes round at the edges, and stays as far across in a row of another length.
func (k *keyboard) move(x, y int) {
	row := wrap(k.row+y, len(keyRows))
	width := len(keyRows[row])
	asFarAcross := k.column * width / len(keyRows[k.row])
	k.column = wrap(asFarAcross+x, width)
	k.row = row
}

type keyboardLayout struct{ whole, label, text, caretKeys, otherKeys paint.Rect }

func (m *Menu) keyboardLayout() (l keyboardLayout) {
	const labelHeight, margins, widest = 26, 20, 640
	window := m.env.Canvas.Area
	height := min(window.H, float64(labelHeight+len(keyRows)*(ButtonHeight+keyGap)+margins))
	l.whole = window.CutBottom(height).AtMost(widest, height)

	rest := l.whole.Pad(6, 8)
	l.label = rest.CutTop(labelHeight).Pad(4, 0)
	l.text = rest.CutTop(ButtonHeight)
	l.caretKeys = l.text.CutRight(2*ButtonHeight + keyGap)
	l.text.CutRight(keyGap)
	rest.CutTop(8)
	l.otherKeys = rest
	return l
}

func (l keyboardLayout) key(row, column int) paint.Rect {
	strip := l.caretKeys
	if row > 0 {
		strip = l.otherKeys.Row(row-1, len(keyRows)-1, keyGap)
	}
	return strip.Column(column, len(keyRows[row]), keyGap)
}

// keyAt counts half of the gap around a key as part of it, so that no tap falls between two.
func (l keyboardLayout) keyAt(at paint.Point) (row, column int, found bool) {
	for row := range keyRows {
		for column := range keyRows[row] {
			if l.key(row, column).Inset(-keyGap / 2).Has(at) {
				return row, column, true
			}
		}
	}
	return 0, 0, false
}

// useKeyboard gives the tick's input to the drawn keyboard.
func (m *Menu) useKeyboard() {
	f := m.env.Input
	k := &m.editing.keyboard
	if x, y := f.Nav.Step(); x != 0 || y != 0 {
		k.move(x, y)
		m.env.Play(sound.MenuMove)
	}
	at, pressed := newPress(f)
	switch {
	case pressed:
		m.touchKeyboard(at)
	case f.Pressed[input.PadStart]:
		m.confirmEditing()
	case f.Nav.Has(input.Previous):
		m.typeKey(caretLeft)
	case f.Nav.Has(input.Next):
		m.typeKey(caretRight)
	case f.Nav.Has(input.Accept):
		m.typeKey(k.label(k.row, k.column))
	}
}

func (m *Menu) touchKeyboard(at paint.Point) {
	e := m.editing
	layout := m.keyboardLayout()
	if layout.text.Has(at) {
		e.pointAt(m.env.Canvas, layout.text, at.X)
	} else if row, column, found := layout.keyAt(at); found {
		e.keyboard.row, e.keyboard.column = row, column
		m.typeKey(e.keyboard.label(row, column))
	}
}

func (m *Menu) typeKey(label string) {
	e := m.editing
	m.env.Play(sound.MenuMove)
	switch label {
	case caretLeft:
		e.step(-1)
	case caretRight:
		e.step(1)
	case shiftKey:
		e.keyboard.capitals = !e.keyboard.capitals
	case spaceKey:
		e.insert(" ")
	case eraseKey:
		e.erase(e.caret - 1)
	case cancelKey:
		m.cancelEditing()
	case doneKey:
		m.confirmEditing()
	default:
		e.insert(label)
		e.keyboard.capitals = false
	}
}

func (m *Menu) showsKeyboard() bool { return m.editing != nil && m.editing.keys == drawnKeys }

func (m *Menu) drawKeyboard() {
	c := m.env.Canvas
	layout := m.keyboardLayout()
	c.Veil()
	c.Card(layout.whole, 14, c.Background, c.Edge)
	c.Write(layout.label, m.editing.field.Label, c.Caption())
	m.editing.draw(c, layout.text)
	for row := range keyRows {
		for column := range keyRows[row] {
			m.drawKey(layout.key(row, column), row, column)
		}
	}
}

func (m *Menu) drawKey(area paint.Rect, row, column int) {
	c := m.env.Canvas
	k := &m.editing.keyboard
	label := k.label(row, column)
	held, _ := m.env.Input.Touching(area)
	chosen := m.env.Input.Device == input.Gamepad && row == k.row && column == k.column
	look := paint.Focused.When(chosen) | paint.Pushed.When(held) | paint.Primary.When(label == doneKey)
	if icon, ok := keyIcons[label]; ok {
		c.Button(area, label, icon, look)
		return
	}
	color, _ := c.Plate(area, look)
	c.Write(area.Pad(3, 0), label, c.Strong(16).In(color).To(paint.Centre))
}
