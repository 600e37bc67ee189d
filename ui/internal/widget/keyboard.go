package widget

import (
	"strings"

	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// This file is the on-screen keyboard.

var keyRows = [...][]string{
	strings.Split("1234567890", ""),
	strings.Split("qwertyuiop", ""),
	strings.Split("asdfghjkl-", ""),
	strings.Split("zxcvbnm,.!", ""),
	{"Shift", "Space", "Erase", "Cancel", "Done"},
}

const keyGap = 4

// keyboardAreas returns the whole keyboard, its line of text, and its keys.
func (m *Menu) keyboardAreas() (whole, text, keys paint.Rect) {
	window := m.env.Canvas.Area
	whole = window.CutBottom(min(window.H, 26+6*(ButtonHeight+keyGap)+20)).AtMost(640, window.H+1000)
	keys = whole.Pad(6, 8)
	text = keys.CutTop(26 + ButtonHeight)
	keys.CutTop(8)
	return whole, text.Pad(4, 0), keys
}

func keyArea(keys paint.Rect, row, column int) paint.Rect {
	return keys.Row(row, len(keyRows), keyGap).Column(column, len(keyRows[row]), keyGap)
}

func (e *editing) keyLabel(row, column int) string {
	label := keyRows[row][column]
	if e.capitals && len(label) == 1 {
		return strings.ToUpper(label)
	}
	return label
}

func (m *Menu) useKeyboard() {
	e, f := m.editing, m.env.Input
	_, _, keys := m.keyboardAreas()
	if x, y := f.Nav.Step(); x != 0 || y != 0 {
		row := (e.row + y + len(keyRows)) % len(keyRows)
		width := len(keyRows[row])
		e.row, e.column = row, (e.column*width/len(keyRows[e.row])+x+width)%width
		m.env.Play(sound.MenuMove)
	}
	typed := f.Nav.Has(input.Accept)
	for row := range keyRows {
		for column := range keyRows[row] {
			if _, pressed := f.Touching(keyArea(keys, row, column).Inset(-keyGap / 2)); pressed {
				e.row, e.column, typed = row, column, true
			}
		}
	}
	if f.Pressed[input.PadStart] {
		m.confirm()
	} else if typed {
		m.typeKey(e.keyLabel(e.row, e.column))
	}
}

func (m *Menu) typeKey(label string) {
	m.env.Play(sound.MenuMove)
	switch e := m.editing; label {
	case "Shift":
		e.capitals = !e.capitals
	case "Space":
		e.insert(" ")
	case "Erase":
		e.erase(-1)
	case "Cancel":
		m.finishEditing(false)
	case "Done":
		m.confirm()
	default:
		e.insert(label)
		e.capitals = false
	}
}

func (m *Menu) drawKeyboard() {
	c, e, f := m.env.Canvas, m.editing, m.env.Input
	whole, text, keys := m.keyboardAreas()
	c.Veil()
	c.Card(whole, 14, c.Background, c.Edge)
	c.Write(text.CutTop(26), e.field.Label, c.Caption())
	e.draw(c, text)
	for row := range keyRows {
		for column := range keyRows[row] {
			area := keyArea(keys, row, column)
			held, _ := f.Touching(area)
			look := paint.Focused.When(f.Device == input.Gamepad && row == e.row && column == e.column) | paint.Pushed.When(held)
			label := e.keyLabel(row, column)
			color, _ := c.Plate(area, look|paint.Primary.When(label == "Done"))
			c.Write(area.Pad(3, 0), label, c.Strong(16).In(color).To(paint.Centre))
		}
	}
}
