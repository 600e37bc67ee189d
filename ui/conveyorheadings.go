package ui

import (
	"cmp"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/ui/internal/beltview"
	"github.com/conveyor/conveyor/ui/internal/play"
	"github.com/conveyor/conveyor/ui/internal/puzzles"
)

// This file tells the view of play what the profile knows about the puzzle or the order in hand.

// describer returns what gives the heading of a puzzle or an order, and what the player's earlier tries have cost.
func (a *app) describer(setup match.Setup, use play.Use) func(*conveyor.Game) beltview.Puzzle {
	if setup.Traits().Dated {
		return a.dayDescriber(setup.Get(match.SeedKey), use)
	}
	return func(game *conveyor.Game) beltview.Puzzle {
		puzzle := beltview.DescribePuzzle(game)
		order, isOrder := game.Order()
		if !isOrder {
			puzzle.Caption, puzzle.Name = a.puzzleBook().Name(game.Belt()[0].Block)
		} else if place, inCampaign := puzzles.PlaceOf(order); inCampaign {
			puzzle.Caption, puzzle.Name = place.Heading()
		} else {
			puzzle.Name = cmp.Or(plaintext.Name(order.Name), puzzle.Name)
		}
		if !use.Watched {
			puzzle.Stars = min(puzzle.Stars, a.profile.Worth(puzzles.KeyInHand(game), 0))
		}
		return puzzle
	}
}

func (a *app) dayDescriber(date string, use play.Use) func(*conveyor.Game) beltview.Puzzle {
	var earlierLifts, earlierTicks int
	// The earlier tries are read once, before this game adds to them. A replay shows only its own.
	known := use.Watched
	return func(game *conveyor.Game) beltview.Puzzle {
		if !known {
			earlierLifts, earlierTicks = puzzles.EarlierTries(a.profile.Progress.Get().Days[date], game)
			known = true
		}
		puzzle := beltview.DescribePuzzle(game)
		puzzle.Caption = "Daily order"
		puzzle.Name = puzzles.DayName(date)
		if a.canvas.Area.Upright() {
			puzzle.Name = puzzles.ShortDayName(date)
		}
		puzzle.Lifts += earlierLifts
		puzzle.Ticks += earlierTicks
		return puzzle
	}
}
