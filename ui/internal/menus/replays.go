package menus

import (
	"cmp"
	"fmt"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/task"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/transfer"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// replays lists the kept games.
type replays struct {
	*screen.Page
	stage   *screen.Stage
	profile *profile.Profile
	desk    *transfer.Desk
	// open shows a kept game, and paste the one on the clipboard.
	open  func(id string)
	paste func()

	games []profile.SavedReplay
	// lines has the listings of the games that have been in sight, since thousands would take many frames.
	lines    map[string]listing
	selected int
	// reading goes through the folder in the background, and listed means that it has done so.
	reading *task.Task
	listed  bool
}

const replayListID = "replays"

func (m *Menus) replays() screen.Screen {
	r := &replays{stage: m.Stage, profile: m.Profile, desk: m.Desk, open: m.openKept, paste: m.Routes.PasteReplay}
	r.Page = m.Stage.NewPage("Replays", r.describe)
	r.Width = 1120
	r.Subtitle = func() string {
		withMouse := r.stage.UnlessTouch("Choose a game to watch, paste one or drop a file")
		return cmp.Or(withMouse, "Choose a game to watch it")
	}
	r.OnEnter = func() {
		r.Close()
		r.reading = r.profile.ListReplays(r.show)
	}
	r.OnTick = func() {
		if r.stage.In.Shortcut == 'v' {
			r.paste()
		}
	}
	return r
}

// Close is part of screen.Closer. Saves wait behind the reading, so it must not go on for nothing.
func (r *replays) Close() {
	if r.reading != nil {
		r.reading.Cancel()
	}
}

func (r *replays) show(kept []profile.SavedReplay, err error) {
	r.stage.Report(err)
	if len(r.games) == 0 && len(kept) > 0 {
		r.Menu.Focus(replayListID)
	}
	r.listed = true
	r.games = kept
	r.lines = map[string]listing{}
	r.selected = max(0, min(r.selected, len(r.games)-1))
}

func (r *replays) describe(body paint.Rect) []widget.Panel {
	ways := widget.Row{widget.Button{ID: "paste", Label: "Paste", Do: r.paste}}
	if host.InBrowser {
		ways = append(ways, widget.Button{ID: "open-a-file", Label: "Open a file", Do: r.desk.Host.PickFile})
	}
	c := r.stage.Canvas
	panels := widget.Beside(&body, func(area paint.Rect) {
		scenery.IdlePress(c, area, scenery.Face{Gaze: paint.Point{X: -1}})
	})
	foot := widget.Panel{Area: body.CutBottom(widget.ButtonHeight), Rows: []widget.Row{ways}}
	body.CutBottom(widget.Gap + 4)
	board := widget.Mounted(c, scenery.NoticeBoard, body, func(paint.Rect) []widget.Row {
		if !r.listed && r.reading != nil {
			return widget.Column(r.stage.Note("Looking…"), r.stage.Progress(r.reading))
		}
		return widget.Column(r.list(len(panels) > 0))
	})
	return append(panels, board, foot)
}

func (r *replays) list(besideThePress bool) widget.Item {
	if len(r.games) == 0 {
		const advice = "Play a game, and it is kept here. To watch a friend's, copy its link and choose Paste."
		return widget.Advice{Title: "No replays yet", Text: advice, Faceless: besideThePress}
	}
	return widget.List{
		ID: replayListID, Count: len(r.games), Selected: r.selected, CellHeight: 66, OneClick: true,
		Select: func(i int) { r.selected = i },
		Open:   func(i int) { r.open(r.games[i].ID) },
		Ground: func(_ int, cell paint.Rect) (restore func()) { return scenery.Slip(r.stage.Canvas, cell.Inset(5)) },
		Draw:   r.drawLine,
	}
}

func (r *replays) line(game profile.SavedReplay) listing {
	line, known := r.lines[game.ID]
	if !known {
		line = listingOf(game)
		r.lines[game.ID] = line
	}
	return line
}

func (r *replays) drawLine(i int, area paint.Rect) {
	c := r.stage.Canvas
	game := r.line(r.games[i])
	area = area.Pad(14, 10)
	if !c.Area.Upright() {
		scenery.Pin(c, area.CutLeft(20).Middle(), i)
		area.CutLeft(12)
		c.Icon(paint.IconPlay, area.CutRight(24).Middle(), 20, c.Accent)
		area.CutRight(10)
	}
	top := area.CutTop(24)
	c.Write(top.CutRight(90), game.outcome, c.Heading(17).To(paint.End))
	c.Write(top, game.title, c.Strong(17))
	c.Write(area, game.detail, c.Note(13.5))
}

// openKept shows a kept game, unless the player has gone elsewhere while it was read.
func (m *Menus) openKept(id string) {
	from := m.Stage.Top()
	m.Profile.LoadReplay(id, func(r *replay.Replay, err error) {
		switch {
		case err != nil || m.Stage.Top() != from:
			m.Stage.Report(err)
		case r.Unfinished():
			m.offerUnfinished(r)
		default:
			m.Routes.Watch(r)
		}
	})
}

// offerUnfinished does not offer to watch a game that may still score, since it could be studied or rehearsed.
func (m *Menus) offerUnfinished(r *replay.Replay) {
	const title = "This game is unfinished"
	progress := fmt.Sprintf("%s, after %s", r.Setup.Table().Title, wording.Clock(r.Result.Ticks))
	goOn := widget.Button{ID: "continue", Label: "Continue", Do: func() { m.Routes.Continue(r) }}
	if m.Profile.MayStillScore(r) {
		m.Stage.Ask(title, progress+". A ranked game can be watched once it has ended.", goOn)
		return
	}
	m.Stage.Ask(title, progress, goOn, widget.Button{ID: "watch", Label: "Watch", Do: func() { m.Routes.Watch(r) }})
}
