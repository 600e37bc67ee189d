package wellview

import (
	"fmt"

	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
)

// drawKeys draws the best score, and lists as many of the controls as fit under it.
func (v *View) drawKeys(r paint.Rect) {
	if r.Empty() {
		return
	}
	if v.Best != "" {
		v.drawBest(&r)
	}
	if v.hasSplits() {
		v.drawSplits(&r)
	}
	if v.player == nil {
		return
	}
	v.drawKey(&r, paint.Hint{Keys: v.player.Label(input.Pause), Does: "Pause"})
	if keys := v.player.Label(input.Restart); keys != "" && v.match.Traits().QuickRestart {
		v.drawKey(&r, paint.Hint{Keys: keys, Does: "Restart"})
	}
	const firstAction, lastAction = input.MoveLeft, input.HintPiece
	for action := lastAction; action >= firstAction && r.H > paint.HintHeight; action-- {
		if keys := v.player.Label(action); keys != "" && v.offers(action) {
			v.drawKey(&r, paint.Hint{Keys: keys, Does: v.describe(action)})
		}
	}
}

// drawBest cuts a plate with the score to beat off the top of an area.
func (v *View) drawBest(r *paint.Rect) {
	const size, across, down = 20, 16, 8
	c := v.canvas
	r.CutTop(stripGap)
	plate := r.CutTop(paint.FigureHeight(size) + 2*down)
	plate.W = min(plate.W, max(c.Measure(v.Best, c.Heading(size)), 2*size)+2*across)
	scenery.Plate(c, plate)
	c.Figure(plate.Pad(across, down), paint.Figure{Caption: "Best", Value: v.Best}, size, paint.Start)
}

// drawKey cuts a line for one control off the bottom of the list.
func (v *View) drawKey(list *paint.Rect, hint paint.Hint) {
	v.canvas.Hints(list.CutBottom(paint.HintHeight), []paint.Hint{hint})
	list.CutBottom(5)
}

// describe names an action, and warns if using it would cost the ranking.
func (v *View) describe(action input.Action) string {
	if v.ranked && v.traits.Hints && (action == input.UndoPiece || action == input.HintPiece) {
		return fmt.Sprintf("%s (unranks)", action.Label())
	}
	return action.Label()
}
