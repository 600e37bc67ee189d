package wellview

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// This file shows the better way for a piece that a drill has taken back.

// A correction is the game's fault, kept because finding its fewest presses takes a search.
type correction struct {
	tetris.Fault
	// tries counts the placements that had been made when it was found.
	tries int
}

// tries counts the placements, with those that were taken back.
func (v *View) tries() int { return v.game.Stats().Pieces + v.game.Stats().TakenBack }

// faultToMend returns the fault of the piece in play, from when it is taken back until it is placed.
func (v *View) faultToMend() (tetris.Fault, bool) {
	piece, inPlay := v.game.Piece()
	if !v.traits.TakesBack || !inPlay {
		return tetris.Fault{}, false
	}
	if v.correction.tries != v.tries() {
		fault, _ := v.game.Fault()
		v.correction = correction{fault, v.tries()}
	}
	return v.correction.Fault, v.correction.Piece.Kind == piece.Kind
}

// A step is one press, in words.
type step struct {
	action input.Action
	words  string
}

var stepsByPress = map[tetris.Press]step{
	{Button: tetris.Left}:                 {input.MoveLeft, "Tap left"},
	{Button: tetris.Left, Held: true}:     {input.MoveLeft, "Hold left"},
	{Button: tetris.Right}:                {input.MoveRight, "Tap right"},
	{Button: tetris.Right, Held: true}:    {input.MoveRight, "Hold right"},
	{Button: tetris.TurnRight}:            {input.TurnRight, "Turn right"},
	{Button: tetris.TurnLeft}:             {input.TurnLeft, "Turn left"},
	{Button: tetris.SoftDrop, Held: true}: {input.SoftDrop, "Soft drop"},
}

// stepsFor lists a fault's fewest presses and the last drop, and counts those that are not free.
func (v *View) stepsFor(fault tetris.Fault) (steps []step, needed int) {
	for _, press := range fault.Fewest {
		steps = append(steps, stepsByPress[press])
		if press.Button != tetris.SoftDrop {
			needed++
		}
	}
	if v.offers(input.HardDrop) {
		return append(steps, step{input.HardDrop, "Drop"}), needed
	}
	return append(steps, step{input.SoftDrop, "Drop"}), needed
}

// drawCorrection outlines where the piece was, and lists its presses on a card that keeps clear of the outline.
func (v *View) drawCorrection() {
	const padding, headHeight, widest, rowsForThePiece = 7, 22, 190, 4
	fault, found := v.faultToMend()
	if !found {
		return
	}
	defer v.onHollow()()
	c := v.canvas
	for _, at := range fault.Piece.Cells {
		c.Outline(v.cell(at.X, at.Y).Inset(1), 3, 2.5, c.Accent)
	}
	steps, needed := v.stepsFor(fault)
	lineHeight := min(paint.HintHeight+4, max(17, v.well.Cell*1.2))
	room := v.inside().Pad(4, 0)
	room.CutTop(rowsForThePiece * v.well.Cell)
	height := 2*padding + headHeight + lineHeight*float64(len(steps))
	card := paint.Rect{X: room.X, Y: room.Y, W: room.W, H: height}.AtMost(widest, height)
	form, topLeft := formOf(fault.Piece)
	_, size := form.Bounds()
	if top := v.cell(topLeft.X, topLeft.Y).Y; top < card.Bottom() {
		card.Y = min(max(card.Y, top+float64(size.Y+1)*v.well.Cell), room.Bottom()-height)
	}
	c.Card(card, 8, c.Background, c.Accent)
	card = card.Inset(padding)
	head := fmt.Sprintf("Needs %d, not %d", needed, fault.Presses)
	c.Write(card.CutTop(headHeight), head, c.Strong(min(16, card.W/8.5)).In(c.Accent))
	for _, s := range steps {
		v.drawStep(card.CutTop(lineHeight), s)
	}
}

// drawStep puts the player's own key before the words, if there is one and it fits.
func (v *View) drawStep(line paint.Rect, s step) {
	const gap = 8
	c := v.canvas
	style := c.Strong(min(15, line.H*0.72))
	key := ""
	if v.player != nil && line.H >= paint.HintHeight {
		key = v.player.Label(s.action)
	}
	if key != "" && c.KeyCapWidth(key)+gap+c.Measure(s.words, style) <= line.W {
		line = line.AtMost(line.W, paint.HintHeight)
		c.KeyCap(&line, key)
		line.CutLeft(gap)
	}
	c.Write(line, s.words, style)
}

func (v *View) drillLesson() catalog.Lesson {
	const text = "%s came back. Hold a direction to reach a wall, tap back from there, and turn both ways."
	faults := wording.Count(v.game.Stats().TakenBack, "placement")
	return v.teach("Fewer presses", fmt.Sprintf(text, faults), atTheWall)
}
