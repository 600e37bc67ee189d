package puzzles

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is the results of a game of orders.

func (r *Run) ordersOutcome() catalog.Outcome {
	config, _, _ := match.ConveyorConfig(r.game.Setup())
	stats := r.game.Engine.Stats()
	played := []paint.Figure{
		widget.Captioned("Time", wording.Clock(r.game.Engine.Ticks())),
		widget.Counted("Lifts", stats.Lifts),
		widget.Counted("Hints", stats.Hints),
	}
	if !r.passage.InCampaign {
		outcome := r.passage.outcome()
		outcome.Figures = played
		return outcome
	}
	place, _ := PlaceOf(config.Orders[len(config.Orders)-1])
	campaign := Campaign{r.profile}
	outcome := campaign.chapterOutcome(place.Chapter)
	whole := campaign.Tally(profile.Campaign()...)
	outcome.Figures = slices.Concat(played, []paint.Figure{
		widget.Captioned("All orders", whole.solvedText()),
		widget.Captioned("All stars", whole.StarsText()),
	})
	return outcome
}

// chapterOutcome leads on to the next chapter or, after the last, to whatever was skipped.
func (c Campaign) chapterOutcome(number int) catalog.Outcome {
	chapters := profile.Campaign()
	tally := c.Tally(chapters[number])
	outcome := catalog.Outcome{
		Title:    fmt.Sprintf("Chapter %d done", number+1),
		Subtitle: chapters[number].Title,
		Why:      "Every order of this chapter is solved.",
		Headline: tally.headline(),
	}
	if tally.Solved < tally.Count {
		outcome.Title = fmt.Sprintf("End of chapter %d", number+1)
		outcome.Why = fmt.Sprintf("You have solved %d of its %d orders.", tally.Solved, tally.Count)
	}
	skipped, anySkipped := find(c.unsolved)
	switch next := number + 1; {
	case next < len(chapters):
		outcome.Remark = fmt.Sprintf("Next is “%s”. %s", chapters[next].Title, chapters[next].Idea)
		outcome.NextLabel = "Next chapter"
		outcome.Next = c.StartOf(next).Setup()
	case anySkipped:
		outcome.Remark = "That was the last chapter, but some orders are still open."
		outcome.NextLabel = "First open order"
		outcome.Next = skipped.Setup()
	default:
		outcome.Title = "Campaign done"
		outcome.Remark = "You have solved them all. There is a new daily order every day."
	}
	return outcome
}

func (t Tally) headline() catalog.Headline {
	return catalog.CountOf(t.Stars, fmt.Sprintf("of %d stars", t.MostStars))
}
