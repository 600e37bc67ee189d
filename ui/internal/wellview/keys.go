package wellview

import (
	"fmt"

	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// drawKeys draws the best score, and lists as many of the controls as fit under it.
func (v *View) drawKeys(r paint.Rect) {
	if r.Empty() {
		return
	}
	if v.Best != "" {
		const size = 20
		best := paint.Figure{Caption: "Best", Value: v.Best, Color: v.canvas.Quiet}
		r.CutTop(18)
		v.canvas.Figure(r.CutTop(paint.FigureHeight(size)).Pad(16, 0), best, size, paint.Start)
	}
	if v.player == nil {
		return
	}
	v.drawKey(&r, paint.Hint{Keys: v.player.Label(input.Pause), Does: "Pause"})
	const firstAction, lastAction = input.MoveLeft, input.HintPiece
	for action := lastAction; action >= firstAction && r.H > paint.HintHeight; action-- {
		if keys := v.player.Label(action); keys != "" && v.offers(action) {
			v.drawKey(&r, paint.Hint{Keys: keys, Does: v.describe(action)})
		}
	}
}

// drawKey cuts a line for one control off the bottom of the list.
func (v *View) drawKey(list *paint.Rect, hint paint.Hint) {
	v.canvas.Hints(list.CutBottom(paint.HintHeight), []paint.Hint{hint})
	list.CutBottom(5)
}

// describe names an action, and warns if using it would cost the ranking.
func (v *View) describe(action input.Action) string {
	if v.ranked && v.traits.Help && (action == input.UndoPiece || action == input.HintPiece) {
		return fmt.Sprintf("%s (unranks)", action.Label())
	}
	return action.Label()
}
