package profile_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/task"
	"github.com/conveyor/conveyor/tetris"
)

// dropUntil has the second seat drop its pieces as fast as it can, and the first drop one in each round.
func dropUntil(r *replay.Recorder, winsOfFirst int) {
	drop := match.TetrisInput(tetris.Input{Pressed: tetris.HardDrop}, false)
	for r.Result().Wins[0] < winsOfFirst {
		inputs := []match.Input{{}, drop}
		if r.Game.(*match.Versus).Well(0).Engine.Stats().Pieces == 0 {
			inputs[0] = drop
		}
		r.Step(inputs)
	}
}

func TestVersusIsContinuedAndCountedButNotRanked(t *testing.T) {
	folder := t.TempDir()
	live, err := replay.Record(match.VersusSetup(4), time.Unix(1, 0))
	want(t, "error of starting", err, nil)
	dropUntil(live, 2)
	p := open(folder)
	p.SaveUnfinished(live.Snapshot())
	want(t, "notices of saving", notices(p), "")

	p = open(folder)
	saved := p.Unfinished()
	want(t, "opponent", saved.Setup.Opponent(), 4)
	want(t, "may still score", p.MayStillScore(saved), false)
	continued, err := replay.Continue(saved, time.Unix(2, 0), task.Unwatched)
	want(t, "error of continuing", err, nil)
	want(t, "hash", continued.Game.Hash(), live.Game.Hash())

	dropUntil(continued, 3)
	ended := continued.Snapshot()
	want(t, "standing", p.StandingOf(ended, continued.Game.Summary()), profile.HasNoTable)
	p.Finish(ended, continued.Game)
	p.Finish(ended, continued.Game)
	want(t, "notices of finishing", notices(p), "")
	want(t, "score tables", len(p.Scores.Get().Tables), 0)
	want(t, "games", gamesOfTetris(p), 1)
	want(t, "pieces, which are the first seat's", p.Totals.Get().Of(match.TetrisKind)["pieces"], 3)
	want(t, "the best bot beaten", p.Totals.Get().Of(match.TetrisKind)["bot_beaten"], 4)
}

func TestFinishingAReplayBeatsNoBot(t *testing.T) {
	watched, err := replay.Record(match.VersusSetup(6), time.Unix(1, 0))
	want(t, "error of starting", err, nil)
	dropUntil(watched, 2)
	taken, err := replay.TakeOver(watched.Snapshot(), replay.MaxTicks, time.Unix(2, 0), task.Unwatched)
	want(t, "error of taking over", err, nil)
	dropUntil(taken, 3)

	p := open(t.TempDir())
	p.Finish(taken.Snapshot(), taken.Game)
	want(t, "notices", notices(p), "")
	counts := p.Totals.Get().Of(match.TetrisKind)
	want(t, "pieces", counts["pieces"], 1)
	want(t, "the best bot beaten", counts["bot_beaten"], 0)
}

func TestModeForTwoIsNeverTheLastSetup(t *testing.T) {
	s := profile.DefaultSettings()
	s.RememberSetup(match.TetrisSetup(tetris.Config{Mode: tetris.Sprint}))
	s.RememberSetup(match.VersusSetup(2))
	s.RememberSetup(match.ConveyorSetup(conveyor.Config{Mode: conveyor.Team}, ""))
	want(t, "Tetris", fmt.Sprint(s.Tetris), "map[mode:sprint]")
	want(t, "Conveyor's mode", s.Conveyor[match.ModeKey], "")

	s.Tetris[match.ModeKey] = string(tetris.Versus)
	want(t, "seats, after the file was edited", s.LastSetup(match.TetrisKind).Seats(), 1)
}
