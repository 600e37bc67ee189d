package ui

import (
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/bot"
	"github.com/conveyor/conveyor/internal/replay"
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
	// tutor is set in the lesson.
	tutor *lesson

	countdown, restarting, ending, quiet, unsaved int
	ended                                         bool
}

func (a *app) newPlay(o outing, game *replay.Recorder) *play {
	p := &play{app: a, outing: o, game: game, robot: bot.Bot{Rest: 4}, unsaved: saveEvery}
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
	if p.tutor != nil {
		p.tutor.coach()
	}
	switch {
	case !live:
	case p.game.Over():
		p.linger()
	case p.interrupted():
	case p.countdown > 0:
		p.countdown--
	default:
		p.step()
	}
}

// interrupted handles pausing, restarting and leaving, and reports whether the tick is used up.
func (p *play) interrupted() bool {
	in := p.in
	if p.restarting++; !in.Holds(input.Restart) || p.tutor != nil {
		p.restarting = 0
	}
	_, tapped := in.Touching(p.board.PauseButton())
	escapes := in.Escapes() && !p.board.Carrying()
	switch {
	case p.tutor != nil && (tapped || escapes || in.Presses(input.Pause)):
		p.tutor.skip()
	case p.trial && p.tutor == nil && (escapes || in.Typed('t')):
		p.leave(p)
	case p.restarting >= restartTicks:
		p.restart()
	case tapped || escapes || in.Presses(input.Pause) || in.Interrupted && !p.bot && p.tutor == nil:
		p.pause()
	case in.Interrupted:
		p.board.Release()
	}
	return p.moved
}

func (p *play) step() {
	var in replay.Input
	if p.bot {
		pressed := p.robot.Next(p.game.Tetris)
		in.Held, in.Pressed = pressed.Held, pressed.Pressed
	} else {
		in = p.board.Read()
	}
	ranked := p.game.Ranked()
	events := p.game.Step(in)
	if ranked && !p.game.Ranked() && !p.solvingPuzzles() {
		p.tell("With that help, this game is unranked.")
	}
	p.board.Observe(in, events)
	for _, e := range events.Conveyor {
		if e.Kind == conveyor.Judged && p.solvingPuzzles() {
			p.profile.Solve(e.Job)
		}
	}
	p.tune = map[input.Scope]sound.Tune{input.InTetris: sound.Korobeiniki, input.InConveyor: sound.NightShift}[p.scope()]
	if p.unsaved++; p.game.Over() {
		p.finish()
	} else if p.unsaved >= saveEvery {
		p.keep()
	}
}

// keep saves the game so that it can be continued.
func (p *play) keep() {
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
	switch {
	case p.bot:
		p.profile.Keep(p.game.Snapshot())
	case !p.trial:
		p.profile.Finish(p.game.Snapshot(), p.game.Match)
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
	if p.leave(p); !p.trial {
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
	p.board.Draw()
	button := p.board.PauseButton()
	if look := paint.Hovered.When(p.in.Hovering(button)); p.tutor != nil {
		c.Button(button, "Skip", paint.NoIcon, look)
	} else {
		c.Button(button, "Pause", paint.IconPause, look)
	}
	switch field := p.board.Field(); {
	case p.game.Over() && p.ending > 12:
		p.banner(field, endingOf(p.game.Result().Reason).title, 28)
	case p.restarting > 5:
		p.banner(field, "Restarting", 22)
		c.Bar(paint.Around(field.Middle().Add(0, 34), 140, 8), float64(p.restarting)/restartTicks, c.Accent)
	case p.countdown > 0:
		p.banner(field, fmt.Sprint(1+(p.countdown-1)*3/countdownTicks), 48)
	}
}
