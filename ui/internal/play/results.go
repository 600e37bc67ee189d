package play

import (
	"cmp"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/transfer"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// results is the screen that follows an ended game: a scene, a clipboard and the ways on.
type results struct {
	stage   *screen.Stage
	profile *profile.Profile
	desk    *transfer.Desk
	menu    widget.Menu

	played  *Game
	record  *replay.Replay
	table   profile.Table
	recap   catalog.Recap
	verdict verdict
	// place is what placing said at the last layout, which tries many sizes.
	place string
	// typedName is the name as typed, and usualName the one that stands if that is empty.
	typedName, usualName string
	// code is the game as its own players pass it around, if they do, and codeNote says where it was written.
	code, codeNote string

	// seats and guard are for a game that two played together.
	seats *seatTable
	guard mashGuard

	// showsDetails turns the clipboard to its second sheet.
	showsDetails bool
	ceremony
	resultsLayout
}

func newResults(played *Game) *results {
	r := &results{stage: played.stage, profile: played.profile, desk: played.launcher.Desk, played: played}
	r.record = played.recorder.Snapshot()
	r.table = profile.TableFor(r.record.Setup)
	r.usualName = r.profile.Settings.Get().Player.Name
	r.verdict = played.verdict()
	r.recap = played.board.Recap()
	if played.outcome.Headline.Format != nil {
		r.recap.Headline = played.outcome.Headline
	}
	if played.outcome.Figures != nil {
		r.recap.Figures = played.outcome.Figures
	}
	r.ceremony = r.planCeremony()
	r.focusMainButton()
	r.guard.open = played.pair == nil
	if played.pair != nil {
		r.seats = new(played.pair.table())
	} else if r.rank() > 0 {
		r.menu.Focus(nameID)
	}
	if played.board.HasCode() {
		r.findCode()
	}
	return r
}

func (r *results) Needs() screen.Needs {
	notices := r.scene
	notices.CutLeft(max(0, r.back.Right()+widget.Gap-notices.X))
	notices.CutTop(r.back.Y - notices.Y)
	return screen.Needs{
		ConsoleTheme:   r.played.recorder.Game.Traits().Console,
		LastingStorage: true,
		NoticeArea:     notices,
	}
}

func (*results) Enter() {}

func (r *results) LayOut() { r.menu.LayOut(r.stage.Menus, r.describe) }

func (r *results) Update() {
	r.advanceCeremony()
	if r.guard.holdsBack(r.stage.In.Frame) {
		return
	}
	if r.offersRestart() && r.stage.In.Presses(input.Restart) {
		r.stage.Pop()
		r.played.launcher.restart(r.played.request)
		return
	}
	r.menu.Update()
	if !r.stage.Moved() && r.stage.In.Nav.Has(input.Back) {
		r.stage.Pop()
	}
}

func (r *results) Draw() {
	c := r.stage.Canvas
	r.drawScene()
	hints := r.stage.MenuHints("Select", "Back")
	if r.offersRestart() {
		hints = append(hints, paint.Hint{Keys: r.stage.In.Label(input.Restart), Does: "Restart"})
	}
	c.Hints(r.hints, hints)
	r.menu.Draw()
}

// offersRestart is false while a name is being typed, which needs the key.
func (r *results) offersRestart() bool { return r.played.restartsOnceOver() && !r.menu.Editing() }

// title names the game that was played.
func (r *results) title() string {
	return cmp.Or(r.played.outcome.Subtitle, r.table.Title+" · "+r.table.Detail)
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
	if share := played.outcome.Share; share != nil {
		return append(buttons, played.listButton(), widget.Button{ID: "share-day", Label: "Share", Do: share})
	}
	if played.puzzles != nil {
		return append(buttons, played.listButton())
	}
	return append(buttons, starts("play-again", "Play again", played.request))
}

func (r *results) focusMainButton() { r.menu.Focus(r.onward()[0].ID) }

// buttons returns the main one, and the row that every game has.
func (r *results) buttons(height float64) (main widget.Button, others widget.Row) {
	main = r.onward()[0]
	main.Primary = true
	main.Height = height
	share := widget.Button{ID: "share", Label: "Share", Height: height, Do: r.share}
	if traits := r.played.recorder.Game.Traits(); traits.Puzzles && traits.Dated {
		// On a daily order, Share is the few lines that give nothing away.
		share.Label = "Challenge"
	}
	if r.seats != nil {
		// A challenge is for one player.
		share = r.played.playersButton()
		share.Height = height
	}
	return main, widget.Row{
		share,
		widget.Button{ID: "watch", Label: "Watch", Height: height, Do: func() { r.played.launcher.Watch(r.record) }},
		widget.Button{ID: "menu", Label: "Menu", Height: height, Do: r.stage.ToMenu},
	}
}

// extraButtons returns those that only some games have.
func (r *results) extraButtons() (extras widget.Row) {
	for _, button := range r.onward()[1:] {
		extras = append(extras, button)
	}
	if entries := r.profile.Scores.Get().Table(r.table).Entries; len(entries) > 0 && r.seats == nil {
		race := func() { r.played.launcher.RaceBest(entries[0].Replay) }
		extras = append(extras, widget.Button{ID: "race-best", Label: "Race your best", Do: race})
	}
	if r.recap.HasFaults {
		watch := func() { r.played.launcher.watchFaults(r.record) }
		extras = append(extras, widget.Button{ID: "watch-faults", Label: "Watch faults", Do: watch})
	}
	return append(extras, r.codeButtons()...)
}

func (r *results) share() {
	if r.played.request.Purpose.byBot() {
		r.played.launcher.share(r.record, "The bot")
	} else {
		r.played.launcher.share(r.record, "")
	}
}

func (r *results) backButton() widget.Button {
	return widget.Button{ID: "back", Label: "Back", Icon: paint.IconLeft, Do: r.stage.Pop}
}
