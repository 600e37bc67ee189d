package ui

import (
	"fmt"
	"time"

	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

func (a *app) scoresPage() *page {
	shown, selected := 0, 0
	p := a.newPage("Scores", func(body paint.Rect) []widget.Panel {
		tables := a.profile.Scores.Get().Tables
		totals := widget.Button{Label: "Lifetime statistics", Do: func() { a.push(a.statisticsPage()) }}
		if len(tables) == 0 {
			return []widget.Panel{{Area: body, Rows: widget.Column(
				a.note("No scores yet. Each mode, rule set, pack and set of options gets a table of its ten best games."), totals,
			)}}
		}
		table := tables[shown%len(tables)]
		return []widget.Panel{{Area: body, Rows: widget.Column(
			widget.Choice{
				Option: widget.Option{Label: "Table", Note: fmt.Sprintf("%d of %d: %s", shown%len(tables)+1, len(tables), plaintext.Line(table.Detail))},
				Value:  plaintext.Name(table.Title),
				Step:   func(by int) { shown, selected = (shown+by+len(tables))%len(tables), 0 },
			},
			widget.List{
				Key: "scores", Count: len(table.Entries), Selected: selected, CellHeight: widget.ButtonHeight, OneClick: true,
				Select: func(i int) { selected = i },
				Open:   func(i int) { a.openKept(table.Entries[i].Replay) },
				Draw:   func(i int, r paint.Rect) { drawScore(&a.canvas, r.Pad(14, 0), table, i) },
			},
			totals,
		)}}
	})
	p.width = 820
	p.subtitle = func() string { return "Choose a game to watch it" }
	return p
}

// drawScore draws a line of a table, with as many columns as there is room for.
func drawScore(c *paint.Canvas, r paint.Rect, table profile.Table, i int) {
	score, place := table.Entries[i], c.Heading(16).In(c.Quiet)
	if i == 0 {
		place.Color = c.Accent
	}
	c.Write(r.CutLeft(32), fmt.Sprint(i+1), place)
	c.Write(r.CutRight(96), achievement(table, score), c.Heading(18).To(paint.End))
	if r.W > 420 {
		c.Write(r.CutRight(110), score.Date.Local().Format(time.DateOnly), c.Note(14).To(paint.End))
	}
	if r.W > 260 {
		detail := fmt.Sprint(score.OnPar, " on par")
		if score.Grade != "" {
			detail = fmt.Sprintf("%s, level %d", plaintext.Name(score.Grade), score.Level)
		} else if table.Game() == replay.Tetris {
			detail = wording.Count(score.Lines, "line")
		}
		c.Write(r.CutRight(110), detail, c.Note(14).To(paint.End))
	}
	c.Write(r, plaintext.Name(score.Name), c.Strong(16))
}

func (a *app) statisticsPage() *page {
	return a.newPage("Lifetime statistics", func(body paint.Rect) []widget.Panel {
		count := func(caption string, n int64) paint.Figure { return figure(caption, wording.Number(n)) }
		group := func(title string, all ...paint.Figure) []widget.Row {
			return append(widget.Column(widget.Text{Text: title, Style: a.canvas.Strong(22).In(a.canvas.Accent)}), figures(2, 28, all...)...)
		}
		c, t := a.profile.Totals.Get().Conveyor, a.profile.Totals.Get().Tetris
		panels := columns(body,
			group("Conveyor", count("Games", c.Games), figure("Time played", wording.Clock(c.Ticks)), count("Complete", c.Complete), count("Missed", c.Missed),
				count("On par", c.OnPar), figure("Share on par", wording.Percent(c.OnPar, c.Complete)), count("Parts", c.Parts), count("Best streak", c.LongestStreak)),
			group("Tetris", count("Games", t.Games), figure("Time played", wording.Clock(t.Ticks)), count("Lines", t.Lines), count("Pieces", t.Pieces),
				count("Tetrises", t.Tetrises), count("T-spins", t.Spins), figure("Finesse", wording.Percent(t.Efficient, t.Pieces)), count("Best combo", t.LongestCombo)),
		)
		for i, p := range panels {
			panels[i].Framed = true
			panels[i].Area.H = min(p.Area.H, widget.Height(&a.canvas, p.Rows, p.Area.W)+2*widget.FramePadding)
		}
		return panels
	})
}
