// Package scoreboard shows the lines of a score table, on whichever screen has one.
package scoreboard

import (
	"fmt"
	"time"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// Best returns the top of a set-up's score table, or "" if the table is empty.
func Best(saved *profile.Profile, setup match.Setup) string {
	table := saved.Scores.Get().Table(profile.TableFor(setup))
	if len(table.Entries) == 0 {
		return ""
	}
	best := table.Entries[0]
	if table.ByBatches {
		return fmt.Sprintf("%s with %s", RankedValue(table, best), points(best))
	}
	return RankedValue(table, best)
}

// RankedValue is what a table ranks by first.
func RankedValue(table profile.Table, score profile.Score) string {
	switch {
	case table.Race:
		return wording.Stopwatch(score.Ticks)
	case table.ByPar:
		return wording.Number(int64(score.OnPar)) + " on par"
	case table.ByBatches && score.Batches == 1:
		return "1 batch"
	case table.ByBatches:
		return fmt.Sprint(score.Batches, " batches")
	}
	return wording.Number(score.Score)
}

func points(score profile.Score) string { return wording.Count(int(score.Score), "point") }

// DrawLine draws a line of a table, with as many columns as there is room for.
func DrawLine(c *paint.Canvas, r paint.Rect, game catalog.Entry, table profile.Table, i int) {
	score := table.Entries[i]
	place := c.Heading(16).In(c.Quiet)
	if i == 0 {
		place.Color = c.Accent
	}
	c.Write(r.CutLeft(32), fmt.Sprint(i+1), place)
	c.Write(r.CutRight(96), RankedValue(table, score), c.Heading(18).To(paint.End))
	pointsComeSecond := table.ByBatches || table.ByPar
	if pointsComeSecond {
		c.Write(r.CutRight(min(90, r.W/2)), points(score), c.Note(14).To(paint.End))
	}
	if r.W > 420 {
		c.Write(r.CutRight(110), score.Date.Local().Format(time.DateOnly), c.Note(14).To(paint.End))
	}
	if r.W > 260 && !pointsComeSecond && game.Detail != nil {
		c.Write(r.CutRight(110), game.Detail(score.Summary), c.Note(14).To(paint.End))
	}
	c.Write(r, plaintext.Name(score.Name), c.Strong(16))
}
