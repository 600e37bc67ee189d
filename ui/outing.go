package ui

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/input"
)

// An outing is a game that has been asked for, and can be asked for again.
type outing struct {
	setup replay.Setup
	// keepSeed makes a restart the same game.
	keepSeed bool
	// bot plays by itself, and a trial leaves no record: the lesson, or a test from the editor.
	bot, trial bool
	restarted  bool
	// lesson is set if the game is one.
	lesson *lesson
}

// complete fills in what a set-up leaves to the player's profile and to the day.
func (a *app) complete(s replay.Setup) replay.Setup {
	c, rules := &s.Conveyor, s.Conveyor.Mode.Traits()
	switch {
	case s.Game == replay.Tetris:
		if s.Tetris.Handling == nil {
			s.Tetris.Handling = a.settings().TetrisHandling()
		}
	case rules.OwnBlocks:
		if c.Pack, s.PackTitle = nil, ""; c.Seed == "" {
			c.Seed = a.now().UTC().Format(time.DateOnly)
		}
	case len(c.Pack)+len(c.First) > 0:
		s.PackTitle = plaintext.Name(s.PackTitle)
	case rules.Still:
		return a.puzzlesFrom(a.firstUnsolved())
	default:
		pack := a.profile.ChosenPack()
		c.Pack, s.PackTitle = pack.Blocks(), pack.Name()
	}
	return s
}

func (a *app) freshSeed() string {
	return strconv.FormatUint(rng.Mix(uint64(a.now().UnixNano()))>>16, 36)
}

// begin starts a game on top of the present screen.
func (a *app) begin(o outing) error {
	setup := o.setup
	if !o.keepSeed {
		setup = setup.Seeded("")
	}
	if setup = a.complete(setup); setup.Get("seed") == "" {
		setup = setup.Seeded(a.freshSeed())
	}
	recorder, err := replay.Record(setup, a.now())
	if err != nil {
		return err
	}
	a.advise(o, recorder)
	a.looks = lookAllowance{}
	p := a.newPlay(o, recorder)
	if setup.Race() && !o.bot {
		p.countdown = countdownTicks
	}
	a.push(p)
	return nil
}

// advise says what a player could not guess about the game that is starting.
func (a *app) advise(o outing, game *replay.Recorder) {
	if o.bot || o.trial || o.restarted {
		return
	}
	var advice []string
	if game.Tetris != nil && a.in.Device == input.Touch && a.profile.Totals.Get().Tetris.Games == 0 {
		advice = append(advice, gestureTip(game.Tetris))
	}
	if warning := helpWarning(game); warning != "" {
		advice = append(advice, warning)
	}
	if waiting := a.profile.Unfinished(); waiting != nil && waiting.Ticks() > 20*replay.Second {
		advice = append(advice, "Your unfinished game now waits under Replays.")
	}
	if len(advice) > 0 {
		a.tell(strings.Join(advice, " "))
	}
}

func gestureTip(game *tetris.Game) string {
	if game.Buttons().Has(tetris.HardDrop) {
		return "Drag to move, double-tap to turn, swipe up to drop."
	}
	return "Drag to move, double-tap to turn, swipe down to lower."
}

// helpWarning is empty for a game that has no ranking to lose by a hint.
func helpWarning(game *replay.Recorder) string {
	_, hints := game.Aids()
	switch {
	case !hints || !game.Ranked():
		return ""
	case game.Tetris != nil:
		return "A hint or an undo keeps this game off the score tables."
	case game.Conveyor.Traits().Still:
		return ""
	}
	return "A hint keeps this game off the score tables."
}

// resume goes on with a saved game, paused.
func (a *app) resume(r *replay.Replay) {
	recorder, err := replay.Continue(r, a.now())
	if a.report(err); err == nil {
		a.goOn(recorder)
		a.pauseAnyGame()
		if a.profile.Counted(r) {
			a.tell("This game has already ended once, so it will not be scored again.")
		}
	}
}

// takeOver starts an unranked game from a tick of a replay.
func (a *app) takeOver(r *replay.Replay, tick int) {
	recorder, err := replay.TakeOver(r, tick, a.now())
	if a.report(err); err == nil {
		a.goOn(recorder).countdown = countdownTicks
		a.tell("It is yours from here, and unranked.")
	}
}

func (a *app) goOn(recorder *replay.Recorder) *play {
	// Playing again is a ranked game, unless it is from a given position, so it must not deal known pieces.
	o := outing{setup: recorder.Setup(), keepSeed: recorder.Setup().Staged()}
	o.setup.Tetris.Handling = nil
	p := a.newPlay(o, recorder)
	a.push(p)
	return p
}

// again returns the outing for a restart, which in Puzzles is of the puzzle in hand.
func (o outing) again(played replay.Setup, m *replay.Match) outing {
	o.restarted = true
	if g := m.Conveyor; g != nil && g.Traits().Still && len(g.Belt()) > 0 {
		o.setup = played
		o.setup.Conveyor = conveyor.Config{
			Mode: conveyor.Puzzles, Overhang: played.Conveyor.Overhang,
			Pack: slices.Concat(played.Conveyor.First, played.Conveyor.Pack)[g.Belt()[0].Number-1:],
		}
	}
	return o
}

// bestOf returns the top of a set-up's score table, or "".
func (a *app) bestOf(s replay.Setup) string {
	table := a.profile.Scores.Get().Table(profile.TableFor(s))
	if len(table.Entries) == 0 {
		return ""
	}
	return achievement(table, table.Entries[0])
}

// achievement is what a table ranks by.
func achievement(table profile.Table, score profile.Score) string {
	if table.Race {
		return wording.Stopwatch(score.Ticks)
	}
	return wording.Number(score.Score)
}
