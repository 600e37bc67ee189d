package play

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is the viewer's steps by piece and by fault, for a game that can be studied.

// A BoardToStudy is a Board that can tell a replay's pieces and faults.
type BoardToStudy interface {
	Board
	// Study returns the study of the replay that a player is playing.
	Study(*replay.Player) catalog.Study
}

const nextFaultID = "fault-on"

// watchFaults opens a replay at its first fault.
func (l *Launcher) watchFaults(r *replay.Replay) {
	v := l.newViewer(r, "")
	v.awaitsFault = true
	v.menu.Focus(nextFaultID)
	v.open()
}

// advanceStudy does a tick's share of the study, and goes to the first fault if that is awaited.
func (v *viewer) advanceStudy() {
	v.study.Advance()
	if faults := v.study.Faults(); v.awaitsFault && len(faults) > 0 {
		v.stopAt(faults[0], true)
	}
}

// takeStudyKeys reports whether a key has asked for another piece or another fault.
func (v *viewer) takeStudyKeys() bool {
	in := v.stage.In
	sideways, _ := in.Nav.Step()
	switch {
	case in.Nav.Has(input.PageUp):
		v.stepByPiece(-1)
	case in.Nav.Has(input.PageDown):
		v.stepByPiece(1)
	case in.Shift && sideways != 0:
		v.stepByPiece(sideways)
	case in.Typed('f') && in.Shift, in.Pressed[input.PadX]:
		v.stepByFault(-1)
	case in.Typed('f'), in.Pressed[input.PadY]:
		v.stepByFault(1)
	default:
		return false
	}
	in.Nav &^= input.PageUp | input.PageDown
	return true
}

func (v *viewer) stepByPiece(direction int) { v.stopAt(v.study.PieceFrom(v.player.Tick(), direction)) }
func (v *viewer) stepByFault(direction int) { v.stopAt(v.study.FaultFrom(v.player.Tick(), direction)) }

// stopAt pauses at a tick, if one was found.
func (v *viewer) stopAt(tick int, found bool) {
	if found {
		v.playing = false
		v.seek(tick)
	}
}

// studyHeight is the height of the row of studyButtons.
func (v *viewer) studyHeight() float64 {
	const low, lowWindow = 36, 600
	if v.stage.Canvas.Area.H < lowWindow {
		return low
	}
	return widget.ButtonHeight
}

// cutStudyPanel takes the room for the study's buttons from beside the seek bar, or else from the rows under it.
func (v *viewer) cutStudyPanel(seek, under *paint.Rect) widget.Panel {
	buttons := v.studyButtons()
	if v.stacked() {
		area := under.CutTop(v.studyHeight())
		under.CutTop(widget.Gap)
		return widget.Panel{Area: area, Rows: []widget.Row{buttons}}
	}
	each := min(96, seek.W*0.125)
	area := seek.CutRight(float64(len(buttons))*each - widget.Gap)
	seek.CutRight(2 * widget.Gap)
	return widget.Panel{Area: area, Rows: []widget.Row{buttons}}
}

func (v *viewer) studyButtons() widget.Row {
	button := func(id, label string, step func(int), direction int) widget.Button {
		return widget.Button{ID: id, Label: label, Height: v.studyHeight(), Do: func() { step(direction) }}
	}
	row := widget.Row{
		button("piece-back", "‹ Piece", v.stepByPiece, -1),
		button("piece-on", "Piece ›", v.stepByPiece, 1),
	}
	if !v.study.FindsFaults() {
		return row
	}
	back := button("fault-back", "‹ Fault", v.stepByFault, -1)
	on := button(nextFaultID, "Fault ›", v.stepByFault, 1)
	back.Disabled = len(v.study.Faults()) == 0 && !v.awaitsFault
	on.Disabled = back.Disabled
	return append(row, back, on)
}

// drawFaults marks the faults behind the seek bar's track. It goes by the track's places, as faults may be far more.
func (v *viewer) drawFaults(track paint.Rect) {
	const width, overhang = 3, 7
	c := v.stage.Canvas
	faults := v.study.Faults()
	ticksPerUnit := float64(max(v.player.Length(), 1)) / max(track.W, 1)
	for len(faults) > 0 {
		x := float64(faults[0]) / ticksPerUnit
		mark := paint.Rect{X: track.X + x - width/2.0, Y: track.Y - overhang, W: width, H: track.H + 2*overhang}
		c.Fill(mark, c.Base().Bad.Against(c.Background, scenery.ShapeContrast))
		c.Mark(fmt.Sprint("fault/", faults[0]), mark)
		covered, _ := slices.BinarySearch(faults, faults[0]+int(width*ticksPerUnit)+1)
		faults = faults[covered:]
	}
}

// studyHints returns the hints for the pieces and the faults, to go at the left and at the right.
func (v *viewer) studyHints() (left, right []paint.Hint) {
	if v.study == nil {
		return nil, nil
	}
	either := v.stage.In.Either
	left = []paint.Hint{{Keys: either("PgUp PgDn", "LT RT"), Does: "Piece"}}
	if v.study.FindsFaults() {
		right = []paint.Hint{{Keys: either("F", "X Y"), Does: "Fault"}}
	}
	return left, right
}
