package replay_test

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/task"
	"github.com/conveyor/conveyor/tetris"
)

func TestSeekAndTakeOver(t *testing.T) {
	r := read(t, kept(t, "classic.replay"))
	player, err := replay.NewPlayer(r)
	if err != nil {
		t.Fatal(err)
	}
	for _, tick := range []int{1234, 0, 600, player.Length(), 599} {
		player.Seek(tick)
		taken, err := replay.TakeOver(r, tick, time.Unix(0, 0), task.Unwatched)
		if err != nil {
			t.Fatal(err)
		}
		want(t, "result", taken.Result(), player.Game.Result())
		want(t, "statistics", statsOf(taken.Game), statsOf(player.Game))
		want(t, "pace", fmt.Sprint(taken.Game.Pace()), fmt.Sprint(player.Game.Pace()))
		want(t, "it keeps the replay's ID", taken.Snapshot().ID == r.ID, false)
		want(t, "ranked", taken.Ranked(), false)
		want(t, "there is a tick to play", player.Step(), tick < player.Length())
	}
}

func statsOf(game match.Game) tetris.Stats {
	played, _ := game.(*match.Tetris)
	return played.Engine.Stats()
}

func TestContinueRefusesAGameThatPlaysDifferently(t *testing.T) {
	live := record(t, match.TetrisSetup(tetris.Config{}))
	for range 700 {
		live.Step([]match.Input{{}})
	}
	saved := string(live.Snapshot().Format())
	for _, c := range []struct{ right, wrong, message string }{
		{`hash \w+\n100`, "hash 00000000\n100", "at tick 600 the recorded hash is 00000000"},
		{`hash \w+\n$`, "hash 00000000\n", "at tick 700 the recorded hash is 00000000"},
		{`\n600\n`, "\n600 left\n", "at tick 600 the recorded hash is"},
		{`score=0`, "score=5", "at tick 700 the recorded result is ticks=700 score=5"},
	} {
		changed := regexp.MustCompile(c.right).ReplaceAllString(saved, c.wrong)
		_, err := replay.Continue(read(t, changed), time.Unix(9, 0), task.Unwatched)
		fault, ok := errors.AsType[*replay.Error](err)
		if !ok || !strings.HasPrefix(fault.Err.Error(), c.message) {
			t.Errorf("got %v, want an *Error that says %q, from\n%s", err, c.message, changed)
		}
	}
}

func TestContinuingAWrittenReplayTakesItOver(t *testing.T) {
	continued, err := replay.Continue(read(t, tetrisHead+"input:\n30"), time.Unix(0, 0), task.Unwatched)
	if err != nil {
		t.Fatal(err)
	}
	want(t, "ranked", continued.Ranked(), false)
	want(t, "taken over at", continued.Snapshot().TakenOver, 30)
}

// revisionInPlay returns the revision that a game's rules were given, and the one that they play by.
func revisionInPlay(game match.Game) (given, played int) {
	switch game := game.(type) {
	case *match.Tetris:
		config, _ := match.TetrisConfig(game.Setup())
		return config.Revision, game.Engine.Revision()
	case *match.Conveyor:
		config, _, _ := match.ConveyorConfig(game.Setup())
		return config.Revision, game.Engine.Revision()
	case *match.Duel:
		return game.Setup().Revision(), game.Well(match.WellSeat).Engine.Revision()
	}
	panic(fmt.Sprintf("unknown game %T", game))
}

func TestRevisionReachesTheRules(t *testing.T) {
	for _, kind := range match.Kinds() {
		usual, _ := match.Usual(kind)
		head := fmt.Sprintf("conveyor-replay 1\ngame: %s\n", kind)
		revisions := map[string]int{"": 1}
		for revision := 1; revision <= usual.NewestRevision(); revision++ {
			revisions[fmt.Sprintf("revision: %d\n", revision)] = revision
		}
		for line, revision := range revisions {
			continued, err := replay.Continue(read(t, head+line+"input:\n5"), time.Unix(0, 0), task.Unwatched)
			if err != nil {
				t.Fatal(err)
			}
			given, played := revisionInPlay(continued.Game)
			want(t, head+line+"revision given", given, revision)
			want(t, head+line+"revision played", played, revision)
			want(t, "revision saved", read(t, string(continued.Snapshot().Format())).Setup.Revision(), revision)
		}

		_, err := replay.Parse(fmt.Sprintf("%srevision: %d\ninput:", head, usual.NewestRevision()+1))
		if !errors.Is(err, replay.ErrNewer) {
			t.Errorf("%s: got %v for a revision from the future, want %v", kind, err, replay.ErrNewer)
		}
	}
}

func TestZenKeepsTheHeldPiece(t *testing.T) {
	held := read(t, tetrisHead+"queue: IOT\ninput:\n1 hold\n")
	taken, err := replay.TakeOver(held, 1, time.Unix(0, 0), task.Unwatched)
	if err != nil {
		t.Fatal(err)
	}
	played, _ := taken.Game.(*match.Tetris)
	zen := record(t, match.TetrisSetup(played.ZenFromHere()))
	again, _ := match.TetrisConfig(read(t, string(zen.Snapshot().Format())).Setup)
	want(t, "held in Zen's own replay", again.Held, tetris.I)
}
