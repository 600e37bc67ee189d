package ui

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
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
	if !setup.Traits().Puzzles {
		return beltview.DescribePuzzle
	}
	passage := a.library.Find(setup)
	// checked is the last place that was searched for a solution.
	checked := -1
	return func(game *conveyor.Game) beltview.Puzzle {
		puzzle := beltview.DescribePuzzle(game)
		place := passage.InHand(game)
		puzzle.Caption = passage.Caption(place)
		puzzle.Name = passage.Name(place)
		if passage.InCampaign {
			order, _ := game.Order()
			inChapter, _ := puzzles.PlaceOf(order)
			puzzle.Caption, puzzle.Name = inChapter.Heading()
		}
		if place != checked && !passage.Solvable(place) {
			a.stage.Warn("This order has no solution. Its kit cannot fill its blocks.")
		}
		checked = place
		if !use.Watched && !use.Raced {
			puzzle.Stars = min(puzzle.Stars, a.profile.Worth(puzzles.KeyInHand(game), 0))
		}
		return puzzle
	}
}

func (a *app) dayDescriber(date string, use play.Use) func(*conveyor.Game) beltview.Puzzle {
	var earlierLifts, earlierTicks int
	// The earlier tries are read once, before this game adds to them. A replay or a race shows only its own.
	known := use.Watched || use.Raced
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
