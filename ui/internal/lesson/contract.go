package lesson

import (
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/ui/internal/input"
)

// contractLesson is one batch, a tool and one block more. Every move runs the belt, so it always comes to an end.
var contractLesson = Lesson{
	Name: "contract", Title: "Contract", About: "Moves, scrapping, quotas and tools",
	config: conveyor.Config{
		Mode: conveyor.Contract, Seed: "lesson", Length: conveyor.BlocksPerBatch() + 1,
		// These need a bar, a turned corner, a scrap and then a single, a tee, an overhang, a corner and a bar.
		First: []conveyor.Block{0xF8FF, 0xF9DF, 0xFBFF, 0xF8DF, 0xBFFF, 0xFB9F, 0xFF1F},
		Deal: []conveyor.Shape{
			conveyor.Tee, conveyor.Bar, conveyor.Corner, conveyor.Tee, conveyor.Tee, conveyor.Single,
			conveyor.Corner, conveyor.Tee, conveyor.Corner, conveyor.Bar, conveyor.Bar, conveyor.Corner,
		},
	},
	coach:   coachContract,
	summary: contractSummary,
}

func coachContract(game *conveyor.Game, p pupil) string {
	status := game.Contract()
	switch {
	case game.Reason() == conveyor.QuotaMissed:
		return "The batch fell short of its quota, and that ends a contract."
	case game.Reason() != "":
		return "Well done."
	case len(status.Offers) > 0:
		return "The batch has met its quota, so you may take a tool."
	}
	for _, job := range game.Belt() {
		if !job.Complete() {
			return coachBlock(game, &job, p)
		}
	}
	return "Every block is complete, so the belt runs on for free."
}

// coachBlock gives the best thing to do about the first block that needs work.
func coachBlock(game *conveyor.Game, job *conveyor.Job, p pupil) string {
	status := game.Contract()
	var bin []conveyor.Shape
	for _, slot := range game.Bin() {
		bin = append(bin, slot.Shape)
	}
	part, how := bestFit(game, job, bin)
	scrap := control(p.Player, input.ScrapPart, "Scrap")
	switch {
	case how == noFit:
		return fmt.Sprintf("No part fits the next block. Scrapping one takes a move: pick it, and press %s.", scrap)
	case how == hangingFit:
		return fmt.Sprintf("Nothing fits inside. Let the %s hang out: the block then scores 0, not -1.", part.Shape)
	case job.Number == 1 && part.TopLeft == conveyor.Part{}.TopLeft:
		return "You are dealt three parts. " + p.howToPlace(game, part.Shape)
	case job.Number <= 2 && part.TopLeft != conveyor.Part{}.TopLeft:
		return "Each move runs the belt a notch. " + p.howToTurn(part.Shape)
	case job.Number <= 3:
		return fmt.Sprintf("A used part is replaced at once. Put in the %s.", part.Shape)
	case job.Number <= 5:
		return fmt.Sprintf("A part stays where you put it, so look first. The %s fits the next block.", part.Shape)
	case job.Number == conveyor.BlocksPerBatch():
		const batch = "Six blocks are a batch, and this batch must score %d. The %s fits its last block."
		return fmt.Sprintf(batch, status.Batch.Quota, part.Shape)
	}
	return fmt.Sprintf("You may work on any block, even one of the next batch. Put in the %s.", part.Shape)
}

// A fit says how well a part suits a block. A higher one is better.
type fit int

const (
	noFit fit = iota
	// A hangingFit completes the block, but hangs out of it.
	hangingFit
	flushFit
	completingFit
)

// bestFit prefers a part that needs no turning, if there is a choice.
func bestFit(game *conveyor.Game, job *conveyor.Job, shapes []conveyor.Shape) (best conveyor.Part, how fit) {
	const turns = 4
	for quarters := range turns {
		for _, shape := range shapes {
			part := conveyor.Part{Shape: shape}.Turn(quarters)
			if found := fitOf(game, job, part); found > how {
				best = part
				how = found
			}
		}
	}
	return best, how
}

func fitOf(game *conveyor.Game, job *conveyor.Job, part conveyor.Part) (best fit) {
	holes := job.Holes()
	for y := 1 - forms.Size; y < forms.Size; y++ {
		for x := 1 - forms.Size; x < forms.Size; x++ {
			at := forms.Point{X: x, Y: y}
			verdict := game.Check(job.Number, conveyor.Placement{Part: part, At: at})
			completes := holes&^part.Form().Shift(at) == forms.Empty
			flush := verdict.Hanging == forms.Empty
			switch {
			case !verdict.Legal:
			case completes && flush:
				return completingFit
			case flush:
				best = max(best, flushFit)
			case completes:
				best = max(best, hangingFit)
			}
		}
	}
	return best
}

func contractSummary(game *conveyor.Game, _ *input.Player) (string, []string) {
	const quotas = "Eight batches win a contract, and one that falls short of its quota ends it. " +
		"A complete block is +1, one with a part hanging out is 0, and an incomplete one is -1."
	const moves = "There is no clock. Each block shows the moves that it has left, " +
		"and Next shows the parts to come. Press it to look in the bag."
	if game.Reason() == conveyor.QuotaMissed {
		const missed = "A batch that meets its quota earns a tool. You can try this lesson again from How to play."
		return "Short of the quota", []string{quotas, missed}
	}
	return "Ready to sign", []string{quotas, moves}
}
