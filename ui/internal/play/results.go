package play

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scoreboard"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/transfer"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

const nameID = "name"

// results is the page that follows an ended game.
type results struct {
	*screen.Page
	stage   *screen.Stage
	profile *profile.Profile
	desk    *transfer.Desk

	played *Game
	record *replay.Replay
	table  profile.Table
	// typedName is the name as typed, and usualName the one that stands if that is empty.
	typedName, usualName string
	// code is the game as its own players pass it around, if they do, and codeNote says where it was written.
	code, codeNote string
}

func newResults(played *Game) *results {
	r := &results{stage: played.stage, profile: played.profile, desk: played.launcher.Desk, played: played}
	r.record = played.recorder.Snapshot()
	r.table = profile.TableFor(r.record.Setup)
	r.usualName = r.profile.Settings.Get().Player.Name
	r.Page = r.stage.NewPage(played.verdict().title, r.describe)
	r.Width = 1160
	r.Subtitle = func() string { return cmp.Or(played.outcome.Subtitle, r.table.Title+", "+r.table.Detail) }
	r.focusMainButton()
	if r.rank() > 0 {
		r.Menu.Focus(nameID)
	}
	if played.board.HasCode() {
		r.findCode()
	}
	return r
}

func (r *results) Needs() screen.Needs {
	return screen.Needs{ConsoleTheme: r.played.recorder.Game.Traits().Console, LastingStorage: true}
}

func (r *results) rank() int { return r.profile.Scores.Get().Table(r.table).Rank(r.record.ID) }

func (r *results) describe(body paint.Rect) []widget.Panel {
	picture, underSummary := r.played.board.Keepsake(&body)
	summary := slices.Concat(r.headline(), r.placing(), r.buttons(), underSummary)
	return append(widget.Columns(body, summary, r.details()), picture...)
}

func (r *results) details() []widget.Row {
	if figures := r.played.outcome.Details; figures != nil {
		return widget.Figures(3, 21, figures...)
	}
	ticks := r.record.Result.Ticks
	chart := widget.Picture{Height: 120, Draw: func(area paint.Rect) {
		drawPace(r.stage.Canvas, area, r.played.recorder.Game.Pace(), ticks)
	}}
	return append(r.played.board.Statistics(ticks), widget.Row{chart})
}

func (r *results) headline() []widget.Row {
	result := r.record.Result
	figures := r.played.outcome.Headline
	switch {
	case figures != nil:
	case r.table.Race && result.Reason == match.GoalReached:
		figures = append(figures, widget.Captioned("Time", wording.Stopwatch(result.Ticks)))
	default:
		figures = append(figures, widget.Counted("Score", result.Score))
	}
	why := r.played.verdict().why
	if r.played.request.Purpose.byBot() {
		why = "That was the bot's game."
	}
	window := r.stage.Canvas.Area
	size := min(64, window.H/11)
	if len(figures) > 1 {
		size = min(size, 52, window.W/10)
	}
	rows := append(widget.Column(r.stage.Note(why)), widget.Figures(len(figures), size, figures...)...)
	if remark := r.played.outcome.Remark; remark != "" {
		rows = append(rows, widget.Row{widget.Text{Text: remark, Style: r.stage.Canvas.Strong(15)}})
	}
	return rows
}

// placing gives the game's place in its table and asks for a name, or says why it has no place.
func (r *results) placing() []widget.Row {
	rank := r.rank()
	best := scoreboard.Best(r.profile, r.record.Setup)
	switch {
	case r.played.standing == profile.HasNoTable:
		return nil
	case rank == 0 && best == "":
		return widget.Column(r.stage.Note(r.whyNoEntry()))
	case rank == 0:
		return widget.Column(r.stage.Note(fmt.Sprintf("%s The best is %s.", r.whyNoEntry(), best)))
	}
	praise := fmt.Sprintf("Number %d in the table. The best is %s.", rank, best)
	if rank == 1 {
		praise = "A new best!"
	}
	c := r.stage.Canvas
	return widget.Column(
		widget.Text{Text: praise, Style: c.Strong(17).In(c.Accent)},
		widget.Field{
			ID: nameID, Label: "Your name", Placeholder: r.usualName, Value: r.typedName,
			Change: r.setName, Set: r.setName, Enter: r.focusMainButton,
		},
	)
}

// setName keeps the name as it is typed, so that leaving in the middle loses none of it.
func (r *results) setName(name string) {
	r.typedName = name
	r.profile.SetScoreName(r.record.ID, cmp.Or(name, r.usualName))
}

var noEntryReasons = map[profile.Standing]string{
	profile.Eligible:       "That is not among the table's ten best.",
	profile.AlreadyScored:  "This game had already ended once, and only its first ending counts.",
	profile.TakenOver:      "A game that is taken over from a replay is unranked.",
	profile.Staged:         "A game that starts from a given position is unranked.",
	profile.Helped:         "A game with a hint or an undo is unranked.",
	profile.RaceUnfinished: "A race enters the table only if it is finished.",
	profile.NoPoints:       "A score must be above 0 to enter the table.",
}

func (r *results) whyNoEntry() string {
	if r.played.request.Purpose.byBot() {
		return "The bot's games are unranked."
	}
	return noEntryReasons[r.played.standing]
}

// onward lists the ways to go on playing, the likeliest first.
func (r *results) onward() (buttons []widget.Button) {
	played := r.played
	starts := func(id, label string, request Request) widget.Button {
		return widget.Button{ID: id, Label: label, Do: func() {
			r.stage.Pop()
			played.launcher.Start(request)
		}}
	}
	if outcome := played.outcome; outcome.NextLabel != "" {
		buttons = append(buttons, starts("next", outcome.NextLabel, Request{Setup: outcome.Next}))
	}
	if played.puzzles != nil {
		return append(buttons, played.listButton())
	}
	return append(buttons, starts("play-again", "Play again", played.request))
}

func (r *results) focusMainButton() { r.Menu.Focus(r.onward()[0].ID) }

func (r *results) buttons() []widget.Row {
	var onward widget.Row
	for i, button := range r.onward() {
		button.Primary = i == 0
		button.Height = 52
		onward = append(onward, button)
	}
	watch := widget.Button{ID: "watch", Label: "Watch replay", Do: func() { r.played.launcher.Watch(r.record) }}
	home := widget.Button{ID: "menu", Label: "Main menu", Do: r.stage.ToMenu}
	return append([]widget.Row{onward, {watch, home}}, r.codeButtons()...)
}
