package painter

import (
	"fmt"
	"slices"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// This file is the painter's screen and its keys.

// The controls whose focus matters.
const wellID, queueID, holdID, playID = "well", "queue", "hold", "play"

// An easel is the painter's screen.
type easel struct {
	*screen.Page
	studio *Studio
	stage  *screen.Stage
	work   *work

	brush tetris.Kind
	// ink is what the stroke under way leaves: the brush, or None if it began on a cell of the brush's own colour.
	ink    tetris.Kind
	cursor tetris.Cell
	// dragging means that a pointer is painting, and drawing that Space or A is.
	dragging, drawing bool
	// byKeys means that the cursor was last moved by a key or a button, and so must be shown.
	byKeys bool
	// rows is how many the well shows, and cells is where they are.
	rows  int
	cells paint.Rect
}

func newEasel(studio *Studio) *easel {
	e := &easel{studio: studio, stage: studio.Stage, work: studio.work(), brush: tetris.Garbage, byKeys: true}
	e.Page = e.stage.NewPage("Board painter", e.describe)
	e.Subtitle = e.pageNumber
	e.Hints = e.keyHints
	e.OnTick = e.takeShortcuts
	return e
}

// Update is part of screen.Screen.
func (e *easel) Update() {
	in := e.stage.In
	e.dragging = false
	if !in.Held[input.Enter] && !in.Held[ebiten.KeySpace] && !in.Held[input.PadA] {
		e.drawing = false
	}
	e.Page.Update()
	if !e.dragging && !e.drawing || e.stage.Moved() {
		e.Keep()
	}
}

// Keep is part of screen.Keeper.
func (e *easel) Keep() { e.studio.save() }

func (e *easel) pageNumber() string {
	if len(e.work.pages) == 1 {
		return ""
	}
	return fmt.Sprintf("Page %d of %d", e.work.shown+1, len(e.work.pages))
}

func (e *easel) copy() { e.studio.Copy(e.work.page().Position) }

func (e *easel) takeShortcuts() {
	in := e.stage.In
	switch {
	case in.Shortcut == 'c':
		e.copy()
	case in.Shortcut == 'v':
		e.studio.Paste()
	case in.Shortcut == 'z', in.Pressed[input.PadBack]:
		e.work.undo()
	case in.Pressed[input.PadStart], in.Typed('p') && !in.Typing:
		e.studio.play()
	case in.Nav.Has(input.PageUp):
		e.work.turnPage(-1)
	case in.Nav.Has(input.PageDown):
		e.work.turnPage(1)
	case in.Pressed[input.PadY]:
		e.takeNextBrush()
	case in.RightClick && e.cells.Has(in.Pointers[0].At):
		e.work.endStep()
		e.ink = tetris.None
		e.dab(e.cellAt(in.Pointers[0].At))
	case !in.Typing:
		e.takeTypedBrush()
	}
}

func (e *easel) takeNextBrush() {
	i := slices.IndexFunc(brushes, func(b brush) bool { return b.kind == e.brush })
	e.brush = brushes[(i+1)%len(brushes)].kind
	e.stage.Play(sound.MenuMove)
}

func (e *easel) takeTypedBrush() {
	for _, b := range brushes {
		if e.stage.In.Typed(unicode.ToLower(rune(b.name[0]))) {
			e.brush = b.kind
			e.stage.Play(sound.MenuMove)
		}
	}
}

func (e *easel) keyHints() []paint.Hint {
	either := e.stage.In.Either
	hints := []paint.Hint{{Keys: either("Enter", "A"), Does: "Select"}}
	if e.Menu.Focused() == wellID {
		hints = []paint.Hint{{Keys: either("Space", "A"), Does: "Paint"}}
	}
	hints = append(hints, paint.Hint{Keys: either("P", "Start"), Does: "Play"})
	if len(e.work.pages) > 1 {
		hints = append(hints, paint.Hint{Keys: either("PgUp PgDn", "LT RT"), Does: "Page"})
	}
	return append(hints,
		paint.Hint{Keys: either("I J L O S T Z G E", "Y"), Does: "Brush"},
		paint.Hint{Keys: either("Tab", "RB"), Does: "Next control"},
		paint.Hint{Keys: either("Esc", "B"), Does: "Back"},
		paint.Hint{Keys: either("Ctrl+Z", "Select"), Does: "Undo"},
	)
}
