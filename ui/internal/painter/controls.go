package painter

import (
	"fmt"
	"slices"
	"strings"

	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is the painter's brushes, fields and buttons.

// A brush is chosen by the first letter of its name.
type brush struct {
	kind tetris.Kind
	name string
}

var brushes = []brush{
	{tetris.I, "I"}, {tetris.J, "J"}, {tetris.L, "L"}, {tetris.O, "O"}, {tetris.S, "S"}, {tetris.T, "T"},
	{tetris.Z, "Z"}, {tetris.Garbage, "Grey"}, {tetris.None, "Eraser"},
}

func (e *easel) brushRows(across int, height float64) (rows []widget.Row) {
	for some := range slices.Chunk(brushes, across) {
		var row widget.Row
		for _, b := range some {
			row = append(row, widget.Tile{
				ID: "brush/" + strings.ToLower(b.name), Height: height,
				Draw: func(r paint.Rect, look paint.Look) { e.drawBrush(b, r, look) },
				Do:   func() { e.brush = b.kind },
			})
		}
		rows = append(rows, row)
	}
	return rows
}

func letters(kinds ...tetris.Kind) string {
	var text strings.Builder
	for _, kind := range kinds {
		if kind != tetris.None {
			text.WriteString(kind.String())
		}
	}
	return text.String()
}

func (e *easel) queueField(compact bool) widget.Field {
	// This is more than a fumen string holds, so no pasted queue is ever cut.
	const longestQueue = 4096
	queue := letters(e.work.page().Queue...)
	field := widget.Field{ID: queueID, Label: "Queue", Value: queue, Placeholder: "Any", Limit: longestQueue}
	field.Compact = compact
	return e.pieceField(field, e.work.setQueue)
}

func (e *easel) holdField(compact bool) widget.Field {
	held := letters(e.work.page().Held)
	// There is room for a second letter, which replaces the first.
	field := widget.Field{ID: holdID, Label: "Hold", Value: held, Placeholder: "None", Limit: 2, Compact: compact}
	return e.pieceField(field, e.work.setHold)
}

// pieceField has a field's letters take effect as they are typed. A wrong one is spoken of when the typing ends.
func (e *easel) pieceField(field widget.Field, set func(letters string) error) widget.Field {
	field.Change = func(text string) { _ = set(text) }
	field.Set = func(text string) {
		err := set(text)
		e.work.endStep()
		if err != nil {
			e.stage.Warn(fmt.Sprintf("%s: %v.", field.Label, err))
		}
	}
	field.Pasted = func(text string) {
		if e.stage.Top() != e {
			return
		}
		_, notPieces := tetris.ParseKinds(text)
		if notPieces != nil {
			e.studio.OpenPasted(text)
			return
		}
		e.studio.finishTyping()
		field.Set(text)
	}
	return field
}

func (e *easel) undoAndClear() widget.Row {
	return widget.Row{
		widget.Button{ID: "undo", Label: "Undo", Disabled: !e.work.canUndo(), Do: e.work.undo},
		widget.Button{ID: "clear", Label: "Clear", Disabled: e.work.isBlank(), Do: e.work.clear},
	}
}

func (e *easel) pasteAndCopy() widget.Row {
	return widget.Row{
		widget.Button{ID: "paste", Label: "Paste", Do: e.studio.Paste},
		widget.Button{ID: "copy", Label: "Copy", Do: e.copy},
	}
}

func (e *easel) playButton(height float64) widget.Button {
	return widget.Button{ID: playID, Label: "Play", Primary: true, Height: height, Do: e.studio.play}
}

func (e *easel) pageButtons() widget.Row {
	w := e.work
	back := widget.Button{ID: "previous-page", Label: "Previous page", Icon: paint.IconStepBack}
	back.Disabled = w.shown == 0
	back.Do = func() { w.turnPage(-1) }
	on := widget.Button{ID: "next-page", Label: "Next page", Icon: paint.IconStepOn}
	on.Disabled = w.shown == len(w.pages)-1
	on.Do = func() { w.turnPage(1) }
	return widget.Row{back, on}
}
