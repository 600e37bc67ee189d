package catalog

import (
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// An Outcome is what the results say of a game that has more to it than a score.
// Each part that is left empty is said in the usual way.
type Outcome struct {
	Title, Subtitle string
	// Why stands over the Headline, and Remark under it.
	Why, Remark string
	Headline    []paint.Figure
	// Details take the place of the game's statistics and its chart of pace.
	Details []paint.Figure
	// NextLabel, if it is set, offers Next as the game to go on to.
	NextLabel string
	Next      match.Setup
}
