package ui

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/bot"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/ui/internal/beltview"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// In ticks. Saving this often keeps a continued game under two seconds behind, with time for the disk.
const (
	saveEvery      = 90
	countdownTicks = 75
	restartTicks   = 40
	endingTicks    = 80
	// The results wait for the keys to be quiet, but not for ever.
	quietTicks    = 30
	longestEnding = 300
)

// play is either game being played.
type play struct {
	*app
	outing
	game  *replay.Recorder
	board board
	robot bot.Bot
	// puzzleBegan is the tick on which the player began work on the present puzzle.
	puzzleBegan int
	// standing is what became of the game once it ended.
	standing profile.Standing

	countdown, restarting, ending, quiet, unsaved int
	ended                                         bool
}

func (a *app) newPlay(o outing, game *replay.Recorder) *play {
	p := &play{app: a, outing: o, game: game, robot: bot.Bot{Rest: 4}, unsaved: saveEvery}
	p.puzzleBegan = game.Result().Ticks
	remark := ""
	if o.bot {
		remark = "bot"
	} else if !game.Ranked() {
		remark = "unranked"
	}
	if o.bot || o.trial {
		game.Unrank()
	}
	p.board = a.newBoard(game.Setup(), remark)
	if view, onBelt := p.board.(*beltview.View); onBelt && p.solvingPuzzles() {
		view.Stars = a.profile.Worth
	}
	return p
}

func (p *play) setup() replay.Setup { return p.game.Setup() }

func (p *play) solvingPuzzles() bool {
	return p.game.Conveyor != nil && p.game.Conveyor.Traits().Still && !p.trial
}

func (p *play) scope() input.Scope {
	if p.game.Tetris != nil {
		return input.InTetris
	}
	return input.InConveyor
}

func (p *play) update(live bool) {
	player := &p.in
	if p.bot {
		player = nil
	}
	p.board.Show(p.game.Match, p.canvas.Area, player)
	p.tracker.ControlIsButton = p.in.Bindings.UseControl(p.scope())
	p.board.SetRanked(p.game.Ranked())
	p.coach()
	switch {
	case !live:
	case p.game.Over():
		p.linger()
	case p.interrupted():
	case p.countdown > 0:
		p.countDown()
	default:
		p.looks.play()
		p.step(p.nextInput())
	}
}

func (p *play) countDown() {
	if p.game.Ranked() && !p.hidden() {
		p.looks.look()
	}
	p.countdown--
}

// hidden reports whether the game must stay out of sight for this tick of a countdown.
func (p *play) hidden() bool {
	return p.countdown > 0 && p.game.Ranked() && !p.looks.covers(p.countdown)
}

// interrupted handles pausing, restarting and leaving, and reports whether the tick is used up.
func (p *play) interrupted() bool {
	in := p.in
	p.restarting++
	if !in.Holds(input.Restart) {
		p.restarting = 0
	}
	_, tapped := in.Touching(p.board.PauseButton())
	escapes := in.Escapes() && !p.board.Carrying()
	switch {
	case p.lesson != nil && tapped:
		p.skipLesson()
	case p.trial && p.lesson == nil && (escapes || in.Typed('t') && p.leavesByT()):
		p.leave(p)
	case p.restarting >= restartTicks:
		p.restart()
	case tapped || escapes || in.Presses(input.Pause) || in.Interrupted && !p.bot && p.lesson == nil:
		p.pause()
	case in.Interrupted:
		p.emptyHand()
	}
	return p.moved
}

// leavesByT reports whether T is free to end a test, which it is not if the player has bound it in Conveyor.
func (a *app) leavesByT() bool {
	isT := func(c input.Control) bool { return a.tracker.Label(c) == "T" }
	for action := range input.Actions {
		if action.In(input.InConveyor) && slices.ContainsFunc(a.in.Bindings.On(action, false), isT) {
			return false
		}
	}
	return true
}

// emptyHand lets go of everything. A part that was lifted from a block goes back into it, which takes a tick.
func (p *play) emptyHand() {
	if putBack := p.board.Release(); putBack != (replay.Input{}) && !p.game.Over() {
		p.step(putBack)
	}
}

func (p *play) nextInput() replay.Input {
	if !p.bot {
		return p.board.Read()
	}
	pressed := p.robot.Next(p.game.Tetris)
	return replay.Input{Held: pressed.Held, Pressed: pressed.Pressed}
}

func (p *play) step(in replay.Input) {
	wasRanked := p.game.Ranked()
	hintsBefore := p.hintsGiven()
	events := p.game.Step(in)
	p.unsaved++
	if wasRanked && !p.game.Ranked() && !p.solvingPuzzles() {
		p.tell("With that help, this game is unranked.")
	}
	p.board.Observe(in, events)
	if p.solvingPuzzles() {
		p.notePuzzles(events.Conveyor, p.hintsGiven() > hintsBefore)
	}
	p.tune = sound.NightShift
	if p.game.Tetris != nil {
		p.tune = sound.Korobeiniki
	}
	if p.game.Over() {
		p.finish()
	} else if p.unsaved >= saveEvery {
		p.autosave()
	}
}

func (p *play) hintsGiven() int {
	if p.game.Conveyor == nil {
		return 0
	}
	return p.game.Conveyor.Stats().Hints
}

// notePuzzles keeps a tick's hint and solved puzzle. Asking again for the hint that shows is not charged.
func (p *play) notePuzzles(events []conveyor.Event, charged bool) {
	for _, e := range events {
		switch {
		case e.Kind == conveyor.Hinted && charged:
			p.profile.ChargeHint(e.Job.Block)
		case e.Kind == conveyor.Judged:
			now := p.game.Result().Ticks
			p.profile.Solve(e.Job)
			p.profile.CountPuzzle(e.Job, now-p.puzzleBegan)
			p.puzzleBegan = now
			// Continuing from an older save would solve it a second time.
			p.autosave()
		}
	}
}

// keep saves the game for when the player goes away, with no part left in the air.
func (p *play) keep() {
	p.emptyHand()
	p.autosave()
}

// autosave saves the game so that it can be continued.
func (p *play) autosave() {
	if !p.bot && !p.trial && !p.game.Over() && p.unsaved > 0 {
		p.profile.SaveUnfinished(p.game.Snapshot())
	}
	p.unsaved = 0
}

// finish records the ended game, before anything is shown.
func (p *play) finish() {
	if p.ended {
		return
	}
	p.ended = true
	p.board.Release()
	record := p.game.Snapshot()
	p.standing = p.profile.StandingOf(record)
	switch {
	case p.bot:
		p.profile.Keep(record)
	case !p.trial:
		p.profile.Finish(record, p.game.Match)
	}
	if endingOf(p.game.Result().Reason).won {
		p.speaker.Play(sound.Victory)
	} else {
		p.speaker.Play(sound.GameOver)
	}
}

// linger shows how the game ended for a moment, deaf to keys that are still being hit.
func (p *play) linger() {
	p.finish()
	p.board.Observe(replay.Input{}, replay.Events{})
	if p.quiet++; p.in.Held != (input.Controls{}) || p.in.Pressed != (input.Controls{}) {
		p.quiet = 0
	}
	if p.ending++; p.ending >= endingTicks && p.quiet >= quietTicks || p.ending >= longestEnding {
		p.showResult()
	}
}

func (p *play) showResult() {
	p.finish()
	if p.lesson != nil {
		p.concludeLesson()
		return
	}
	p.leave(p)
	if !p.trial {
		p.push(p.gameOver(p))
	}
}

func (p *play) restart() {
	p.keep()
	p.leave(p)
	p.report(p.begin(p.again(p.setup(), p.game.Match)))
}

func (p *play) draw() {
	c := &p.canvas
	if !p.hidden() {
		p.board.Draw()
	}
	button := p.board.PauseButton()
	if look := paint.Hovered.When(p.in.Hovering(button)); p.lesson != nil {
		c.Button(button, "Skip", paint.NoIcon, look)
	} else {
		c.Button(button, "Pause", paint.IconPause, look)
	}
	switch field := p.board.Field(); {
	case p.game.Over() && p.ending > 12 && p.lesson == nil:
		p.banner(field, endingOf(p.game.Result().Reason).title, 28)
	case p.restarting > 5:
		p.banner(field, "Restarting", 22)
		c.Bar(paint.Around(field.Middle().Add(0, 34), 140, 8), float64(p.restarting)/restartTicks, c.Accent)
	case p.countdown > 0:
		p.banner(field, fmt.Sprint(1+(p.countdown-1)*3/countdownTicks), 48)
	}
}
