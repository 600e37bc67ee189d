package ui

import (
	"strings"

	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// A listing is a kept game as the replay browser shows it.
type listing struct{ id, title, detail, score string }

func listingOf(kept profile.Shelved) listing {
	l, r := listing{id: kept.ID, title: plaintext.Name(kept.ID)}, kept.Header
	if r == nil {
		return l
	}
	table := profile.TableFor(r.Setup)
	var details []string
	if !r.Date.IsZero() {
		details = append(details, r.Date.Local().Format("2 Jan 15:04"))
		l.title = table.Title
	}
	if r.Result != nil {
		l.score, details = paint.Number(r.Result.Score), append(details, paint.Clock(r.Result.Ticks))
	}
	if r.Unfinished() {
		details = append(details, "unfinished")
	} else if r.Unranked {
		details = append(details, "unranked")
	}
	l.detail = strings.Join(append(details, table.Detail), ", ")
	return l
}

func (a *app) replaysPage() *page {
	var games []listing
	selected, empty := 0, "Looking…"
	p := a.newPage("Replays", func(body paint.Rect) []widget.Panel {
		rows := widget.Column(a.note(empty))
		if len(games) > 0 {
			rows = widget.Column(widget.List{
				Key: "replays", Count: len(games), Selected: selected, CellHeight: 58, OneClick: true,
				Select: func(i int) { selected = i },
				Open:   func(i int) { a.openKept(games[i].id) },
				Draw: func(i int, r paint.Rect) {
					c := &a.canvas
					r = r.Pad(14, 7)
					top := r.CutTop(24)
					c.Write(top.CutRight(90), games[i].score, c.Heading(17).To(paint.End))
					c.Write(top, games[i].title, c.Strong(17))
					c.Write(r, games[i].detail, c.Note(13.5))
				},
			})
		}
		if host.InBrowser {
			rows = append(rows, widget.Row{widget.Button{Label: "Open a file", Do: a.host.PickFile}})
		}
		return []widget.Panel{{Area: body, Rows: rows}}
	})
	p.width = 820
	p.subtitle = func() string { return "Choose a game to watch it" + a.unlessTouch(", or drop a file on the window") }
	p.refresh = func() {
		a.profile.ListReplays(func(kept []profile.Shelved, err error) {
			a.report(err)
			if games, empty = nil, "No replays yet. Every game that you play is kept here."; len(kept) > 0 {
				p.menu.Focus("replays")
			}
			for _, k := range kept {
				games = append(games, listingOf(k))
			}
			selected = max(0, min(selected, len(games)-1))
		})
	}
	return p
}

// openKept shows a kept game, unless the player has gone elsewhere while it was read.
func (a *app) openKept(id string) {
	from := a.top()
	a.profile.LoadReplay(id, func(r *replay.Replay, err error) {
		switch {
		case err != nil || a.top() != from:
			a.report(err)
		case r.Unfinished():
			a.ask("This game is unfinished", profile.TableFor(r.Setup).Title+", after "+paint.Clock(r.Result.Ticks),
				widget.Button{Label: "Continue", Do: func() { a.resume(r) }}, widget.Button{Label: "Watch", Do: func() { a.watch(r) }})
		default:
			a.watch(r)
		}
	})
}
