package play

import (
	"cmp"
	"fmt"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/scoreboard"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// In ticks. An ended game stays in sight for a moment, and then until the keys are quiet, but not for ever.
const (
	shortestEnding = 80
	quietTicks     = 30
	longestEnding  = 300
)

// ending is the state of a game's screen once the game is over.
type ending struct {
	finished bool
	// standing is what became of the game.
	standing profile.Standing
	outcome  catalog.Outcome
	// formerBest is what was at the top of the game's table before it ended, if anything was.
	formerBest string
	// endTicks counts from the end, and sinceKey from the last key.
	endTicks, sinceKey int
}

// A verdict is the reason for a game's end, in a player's words.
type verdict struct {
	title, why string
	won        bool
}

func (g *Game) verdict() verdict {
	v := g.plainVerdict()
	v.title = cmp.Or(g.outcome.Title, v.title)
	v.why = cmp.Or(g.outcome.Why, v.why)
	return v
}

func (g *Game) plainVerdict() verdict {
	if standing, opposed := g.rounds(); opposed {
		return g.pair.verdict(g.recorder.Result(), standing)
	}
	switch g.recorder.Result().Reason {
	case match.GoalReached:
		return verdict{"Finished", "You reached the goal.", true}
	case match.TimeUp:
		return verdict{"Time is up", "You lasted to the end.", true}
	case match.Quit:
		return verdict{"Game ended", g.aboutStopping(), true}
	}
	title, why := g.board.Defeat()
	return verdict{title, why, false}
}

func (g *Game) aboutStopping() string {
	if cost := g.recorder.Game.Result().Score - g.recorder.Result().Score; cost > 0 {
		return fmt.Sprintf("You chose to stop here, which cost %s.", wording.Count(int(cost), "point"))
	}
	return "You chose to stop here."
}

// finish records the ended game, before anything is shown.
func (g *Game) finish() {
	if g.finished {
		return
	}
	g.finished = true
	g.release()
	g.Close()
	record := g.recorder.Snapshot()
	g.standing = g.profile.StandingOf(record, g.recorder.Game.Summary())
	g.formerBest = scoreboard.Best(g.profile, record.Setup)
	switch g.request.Purpose.keeps {
	case keepsAll:
		g.profile.Finish(record, g.recorder.Game)
	case keepsReplay:
		g.profile.Keep(record)
	}
	g.sumUp()
	if g.verdict().won {
		g.stage.Play(sound.Victory)
	} else {
		g.stage.Play(sound.GameOver)
	}
}

func (g *Game) sumUp() {
	// A game of puzzles that outlasts the longest replay ends unsolved.
	if g.puzzles != nil && g.recorder.Result().Reason == match.GoalReached {
		g.outcome = g.puzzles.Outcome()
	} else {
		g.outcome = g.launcher.OutcomeOf(g.recorder.Game, g.recorder.Result())
	}
}

// updateEnding shows how the game ended, and ignores keys that are still being hit.
func (g *Game) updateEnding() {
	g.finish()
	g.board.Rest()
	g.endTicks++
	g.sinceKey++
	in := g.stage.In
	if g.restartsOnceOver() && in.Presses(input.Restart) {
		g.restart()
		return
	}
	if in.Held != (input.Controls{}) || in.Pressed != (input.Controls{}) {
		g.sinceKey = 0
	}
	seenAndQuiet := g.endTicks >= shortestEnding && g.sinceKey >= quietTicks
	if seenAndQuiet || g.endTicks >= longestEnding {
		g.moveOn()
	}
}

// moveOn closes an ended game, and opens whatever follows it.
func (g *Game) moveOn() {
	g.finish()
	g.stage.Leave(g)
	purpose := g.request.Purpose
	standing, opposed := g.rounds()
	switch {
	case opposed:
		g.stage.Push(newMatchResults(g, standing))
	case purpose.lesson != nil:
		purpose.lesson.Finished(g.recorder.Game)
	case purpose.contest != nil:
		purpose.contest.conclude(g.recorder.Snapshot())
	case purpose.keeps != keepsNothing:
		// Saving the end may have shown that another copy of the game got there first.
		g.sumUp()
		g.stage.Push(newResults(g))
	}
}
