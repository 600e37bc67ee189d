package play

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/sound"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// matchResults is the screen that follows a match of one seat against the other.
type matchResults struct {
	stage *screen.Stage
	menu  widget.Menu

	played   *Game
	record   *replay.Replay
	standing match.Standing
	verdict  verdict
	seats    seatTable
	// tally is the matches that each seat has won, with this one.
	tally [match.MostSeats]int
	// advice is what a person could do better against the bot.
	advice string

	guard mashGuard
	// age is the ticks since the screen opened, up to settledAt.
	age int
	judgingLayout
}

func newMatchResults(played *Game, standing match.Standing) *matchResults {
	r := &matchResults{stage: played.stage, played: played, standing: standing}
	r.record = played.recorder.Snapshot()
	r.verdict = played.verdict()
	r.seats = played.pair.table()
	r.tally = played.pair.sofa.CountMatch(r.record.Setup, standing.Winner)
	if !played.byTwoPeople() && r.record.Result.Reason == match.GoalReached {
		r.advice = played.board.Recap().Lesson.Text
	}
	if r.stage.Canvas.Calm {
		r.age = settledAt
	}
	return r
}

func (*matchResults) Needs() screen.Needs { return screen.Needs{LastingStorage: true} }

// Occupied is part of screen.Occupant.
func (r *matchResults) Occupied() (areas []paint.Rect, spare paint.Rect) {
	return r.menu.Controls(), spare
}

func (*matchResults) Enter() {}

func (r *matchResults) LayOut() {
	r.menu.LayOut(r.stage.Menus, func() []widget.Panel { return r.arrange(r.stage, r.sheet, r.buttons()) })
}

func (r *matchResults) Update() {
	r.age = min(r.age+1, settledAt)
	if r.age == stampedAt {
		r.stage.Play(sound.Land)
	}
	if r.guard.holdsBack(r.stage.In.Frame) {
		return
	}
	r.menu.Update()
	if !r.stage.Moved() && r.stage.In.Nav.Has(input.Back) {
		r.stage.Pop()
	}
}

func (r *matchResults) Draw() {
	c := r.stage.Canvas
	r.referee().draw(c, r.scene)
	r.menu.Draw()
	if r.celebrates() && r.played.profile.Settings.Get().Look.Particles {
		scenery.Confetti(c, r.scene, r.age-stampedAt)
	}
}

func (r *matchResults) celebrates() bool { return r.verdict.won && r.standing.Winner != match.Nobody }

func (r *matchResults) buttons() []widget.Button {
	launcher := r.played.launcher
	rematch := widget.Button{ID: "rematch", Label: "Rematch", Disabled: !r.guard.open, Do: func() {
		r.stage.Pop()
		launcher.restart(r.played.request)
	}}
	return []widget.Button{
		rematch,
		r.played.playersButton(),
		{ID: "watch", Label: "Watch", Do: func() { launcher.Watch(r.record) }},
		{ID: "menu", Label: "Menu", Do: r.stage.ToMenu},
	}
}

// referee gives each seat crates for its rounds, and has the press look at the winner.
func (r *matchResults) referee() referee {
	c := r.stage.Canvas
	scene := referee{festive: r.celebrates(), age: r.age}
	for seat := range scene.piles {
		wins, toWin := r.standing.Wins[seat], r.standing.ToWin
		plate := scenery.NamePlate{Seat: seat, Name: r.seats.names[seat], Wins: wins, ToWin: toWin}
		scene.piles[seat] = pile{
			crates:    tallestPile * wins / toWin,
			won:       seat == r.standing.Winner,
			drawPlate: func(area paint.Rect) { plate.Draw(c, area) },
		}
	}
	if winner := r.standing.Winner; winner != match.Nobody {
		// A match that the other seat has forfeited is won with fewer rounds.
		scene.piles[winner].crates = tallestPile
		scene.face = scenery.Face{Mood: scenery.Pleased, Gaze: paint.Point{X: [...]float64{-0.8, 0.8}[winner]}}
	}
	return scene
}

func (r *matchResults) sheet(paperWidth float64) sheet {
	const leastHeightForAll, allFigures, fewFigures = 600, 6, 3
	c := r.stage.Canvas
	width := paperWidth - 2*r.sizes.padding
	gap := widget.Space(r.sizes.gap * 0.7)
	quiet := func() paint.Style { return c.Note(r.sizes.text) }
	name := fmt.Sprintf("%s · %s", r.record.Setup.Name(), wording.Clock(r.record.Result.Ticks))
	strips := sheet{gap, paragraph(c, name, width, quiet), r.heading(c, width, r.verdict.title, r.stamp())}
	if r.record.Result.Reason != match.GoalReached {
		strong := func() paint.Style { return c.Strong(r.sizes.text) }
		strips = append(strips, paragraph(c, r.verdict.why, width, strong))
	}
	counts := func(caption string, each [match.MostSeats]int) widget.Picture {
		return tableLine(c, caption, strconv.Itoa(each[0]), strconv.Itoa(each[1]), r.sizes.figure, c.Heading)
	}
	figures := allFigures
	if c.Area.H < leastHeightForAll {
		figures = fewFigures
	}
	strips = slices.Concat(
		strips,
		sheet{gap, r.seats.heads(c, r.sizes.text+1), counts("Rounds", r.standing.Wins), counts("Matches", r.tally)},
		r.seats.lines(c, figures, r.sizes.text+1),
	)
	if r.advice != "" && figures == allFigures {
		strips = append(strips, gap, paragraph(c, r.advice, width, quiet))
	}
	return append(strips, widget.Space(r.sizes.padding*0.7))
}

func (r *matchResults) stamp() stamp {
	landed := stamp{fmt.Sprintf("%d – %d", r.standing.Wins[0], r.standing.Wins[1]), scenery.StarMark}
	switch {
	case r.age < stampedAt:
		return stamp{}
	case r.record.Result.Reason == match.Forfeited:
		landed.words = "Forfeit"
	case r.standing.Winner == match.Nobody:
		landed.mark = scenery.RingMark
	}
	if !r.verdict.won {
		landed.mark = scenery.CrossMark
	}
	return landed
}
