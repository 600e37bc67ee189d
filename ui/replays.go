package ui

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// A listing is a kept game as the replay browser shows it.
type listing struct{ id, title, detail, outcome string }

func listingOf(kept profile.Shelved) listing {
	l := listing{id: kept.ID, title: plaintext.Name(kept.ID)}
	r := kept.Header
	if r == nil {
		return l
	}
	table := profile.TableFor(r.Setup)
	var details []string
	if !r.Date.IsZero() {
		details = append(details, r.Date.Local().Format("2 Jan 15:04"))
		l.title = table.Title
	}
	switch {
	case r.Result == nil:
	case !r.Race():
		l.outcome = wording.Number(r.Result.Score)
		details = append(details, wording.Clock(r.Result.Ticks))
	case r.Result.Reason == string(tetris.GoalReached):
		l.outcome = wording.Stopwatch(r.Result.Ticks)
	case r.Unfinished():
		details = append(details, wording.Clock(r.Result.Ticks))
	default:
		details = append(details, wording.Clock(r.Result.Ticks), "goal not reached")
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
	selected := 0
	empty := "Looking…"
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
					c.Write(top.CutRight(90), games[i].outcome, c.Heading(17).To(paint.End))
					c.Write(top, games[i].title, c.Strong(17))
					c.Write(r, games[i].detail, c.Note(13.5))
				},
			})
		}
		ways := widget.Row{widget.Button{Label: "Paste", Do: a.pasteReplay}}
		if host.InBrowser {
			ways = append(ways, widget.Button{Label: "Open a file", Do: a.host.PickFile})
		}
		return []widget.Panel{{Area: body, Rows: append(rows, ways)}}
	})
	p.width = 820
	p.subtitle = func() string {
		return cmp.Or(a.unlessTouch("Choose a game to watch, paste one or drop a file"), "Choose a game to watch it")
	}
	p.tick = func() {
		if a.in.Shortcut == 'v' {
			a.pasteReplay()
		}
	}
	p.refresh = func() {
		a.profile.ListReplays(func(kept []profile.Shelved, err error) {
			a.report(err)
			wasEmpty := len(games) == 0
			games = nil
			empty = "No replays yet. Every game that you play is kept here."
			if wasEmpty && len(kept) > 0 {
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
			progress := fmt.Sprintf("%s, after %s", profile.TableFor(r.Setup).Title, wording.Clock(r.Result.Ticks))
			a.ask("This game is unfinished", progress,
				widget.Button{Label: "Continue", Do: func() { a.resume(r) }},
				widget.Button{Label: "Watch", Do: func() { a.watch(r) }})
		default:
			a.watchReceived(r)
		}
	})
}
