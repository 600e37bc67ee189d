package bot

import (
	"github.com/conveyor/conveyor/internal/bot/beam"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/tetris"
)

// The range of the searching bot's levels. A level outside it counts as the nearest one.
const (
	LowestLevel = int(match.LowestBot)
	TopLevel    = int(match.TopBot)
)

// A skill is how a level thinks and moves.
type skill struct {
	// pieceTicks is the time that it takes over a piece, and pressTicks the time from one press to the next.
	pieceTicks, pressTicks tetris.Ticks
	weights                *beam.Weights
	// previews is how many of the next pieces it looks at, and effort how many positions it tries for a piece.
	previews, effort int
	// slips is how many pieces in a hundred it puts in a place that is not its best.
	slips int
}

var skills = [TopLevel]skill{
	{pieceTicks: 120, pressTicks: 14, weights: &beam.Tidy, previews: 1, effort: 100, slips: 40},
	{pieceTicks: 80, pressTicks: 9, weights: &beam.Tidy, previews: 2, effort: 400, slips: 12},
	{pieceTicks: 60, pressTicks: 6, weights: &beam.Fierce, previews: 2, effort: 400, slips: 3},
	{pieceTicks: 46, pressTicks: 4, weights: &beam.Fierce, previews: 3, effort: 1500, slips: 1},
	{pieceTicks: 36, pressTicks: 2, weights: &beam.Fierce, previews: 5, effort: 5000},
	{pressTicks: 1, weights: &beam.Tuned, previews: 5, effort: 40_000},
}

func skillOf(level int) *skill { return &skills[min(max(level, LowestLevel), TopLevel)-LowestLevel] }
