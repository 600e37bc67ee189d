package contestview

import (
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// AttackFigures returns the rows that a seat has sent in some ticks, and its rate.
func AttackFigures(sent, ticks int) []paint.Figure {
	const minute = 60 * match.Second
	return []paint.Figure{
		{Caption: "Sent", Value: wording.Number(sent)},
		{Caption: "A minute", Value: wording.Number((sent*minute + ticks/2) / max(ticks, 1))},
	}
}
