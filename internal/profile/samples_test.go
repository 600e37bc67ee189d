package profile_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/task"
)

// The folders in testdata are what a release wrote. They must always open, and are never written again.

func copyOfSample(t *testing.T, name string) (folder string) {
	t.Helper()
	folder = t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata/"+name)); err != nil {
		t.Fatal(err)
	}
	return folder
}

// checkedReplay loads a kept game and plays it through.
func checkedReplay(t *testing.T, p *profile.Profile, id string) (r *replay.Replay) {
	t.Helper()
	p.LoadReplay(id, func(loaded *replay.Replay, err error) {
		if err == nil {
			_, err = loaded.Check()
		}
		if err != nil {
			t.Fatalf("the replay %s: %v", id, err)
		}
		r = loaded
	})
	want(t, "notices", notices(p), "")
	return r
}

// describeReplays gives each kept game's kind and result, the last played first.
func describeReplays(t *testing.T, p *profile.Profile) string {
	t.Helper()
	var lines []string
	for _, id := range listedReplays(t, p) {
		r := checkedReplay(t, p, id)
		lines = append(lines, fmt.Sprint(r.Setup.Kind(), " ", r.Result))
	}
	return strings.Join(lines, "\n")
}

// describeScores also makes sure that each score has its replay, which leads back to its table.
func describeScores(t *testing.T, p *profile.Profile) string {
	t.Helper()
	var lines []string
	for _, table := range p.Scores.Get().Tables {
		for _, score := range table.Entries {
			r := checkedReplay(t, p, score.Replay)
			want(t, "the score in "+score.Replay, r.Result.Score, score.Score)
			want(t, "the table of "+score.Replay, profile.TableFor(r.Setup).ID, table.ID)
			lines = append(lines, fmt.Sprint(table.Title, ": ", score.Name, " ", score.Score))
		}
	}
	return strings.Join(lines, "\n")
}

// goOnAndFinish continues a saved game, saves it, continues that in another run, and ends it.
func goOnAndFinish(t *testing.T, folder string, saved *replay.Replay) {
	t.Helper()
	p := open(folder)
	played, err := replay.Continue(saved, time.Unix(1, 0), task.Unwatched)
	if err != nil {
		t.Fatal("continuing: ", err)
	}
	idleAndSave(p, played)

	p = open(folder)
	played, err = replay.Continue(p.Unfinished(), time.Unix(2, 0), task.Unwatched)
	if err != nil {
		t.Fatal("continuing again: ", err)
	}
	finish(p, played)
	ended := checkedReplay(t, p, played.Snapshot().ID)
	want(t, "ticks", ended.Result.Ticks, saved.Ticks()+saveEvery)
	want(t, "revision", ended.Setup.Revision(), saved.Setup.Revision())
	want(t, "unranked", ended.Unranked, false)
}

// The sample was made by playing through the first release's own screens.
func TestFolderPlayedInTheFirstReleaseOpensWhole(t *testing.T) {
	p := open(copyOfSample(t, "release-1-played"))
	s := p.Settings.Get()
	want(t, "name and themes", s.Player.Name+" "+s.Look.Theme+" "+s.Look.ClassicTheme, "Ada daylight high-contrast")
	want(t, "ghost, mute and DAS", fmt.Sprint(s.Look.Ghost, s.Sound.Mute, s.Handling.DAS), "false true 12")
	want(t, "scores", describeScores(t, p),
		"Conveyor Arcade: Ada 1\nTetris Marathon: Ada 272\nTetris Marathon: Ada 236")
	want(t, "stars", fmt.Sprint(p.Progress.Get().Stars), "map[8FFF:3]")
	want(t, "pieces", p.Totals.Get().Of(match.TetrisKind)["pieces"], 27)
	want(t, "blocks on par", p.Totals.Get().Of(match.ConveyorKind)["on_par"], 3)

	starter := p.Pack(profile.StarterPack).Entries
	want(t, "the changed Starter", fmt.Sprint(len(starter), " ", starter[0].Block.Code()), "60 0FFF")
	want(t, "the player's pack", p.Pack("night").Entries[0].Block.Code(), "79BF")
	_, opening := p.EditPack("night")
	want(t, "its draft", fmt.Sprint(opening.Restored, " ", opening.Pack.Entries[0].Block.Code()), "true 71BF")

	want(t, "replays", describeReplays(t, p), `tetris ticks=718 score=110
conveyor ticks=123 score=1 reason=goal
conveyor ticks=266 score=1 reason=quit
conveyor ticks=1634 score=-2 reason=misses
tetris ticks=39 score=272 reason=block-out
tetris ticks=25 score=236 reason=lock-out`)
}

func TestUnfinishedGamesOfTheFirstReleaseGoOn(t *testing.T) {
	folder := copyOfSample(t, "release-1-played")
	p := open(folder)
	belt := p.Unfinished()
	want(t, "on offer", fmt.Sprint(belt.Setup.Kind(), " ", belt.Result), "conveyor ticks=1364 score=0")
	goOnAndFinish(t, folder, belt)
	goOnAndFinish(t, folder, checkedReplay(t, p, "20261225-120045-416-tetris-3d28"))
	want(t, "scores of Marathon", fmt.Sprint(points(open(folder))), "[272 236 110]")

}

// wantSecondRelease looks for what is both in testdata/release-2 and in the backup that was made of it.
func wantSecondRelease(t *testing.T, p *profile.Profile) {
	s := p.Settings.Get()
	want(t, "handling", s.Handling,
		profile.Handling{DAS: 7.3, ARR: 1.5, SoftDrop: 20, DropGuard: 6, DASCut: 2, SoftGuard: true})
	want(t, "the second seat's DAS", s.SecondHandling.DAS, 5.5)
	want(t, "the seats' buttons", fmt.Sprint(s.LeftKeys, s.RightKeys, s.SecondGamepad),
		"map[tetris-cw:[G]] map[tetris-cw:[L]] map[tetris-hard:[Button 1]]")
	want(t, "two players", fmt.Sprintln(s.TwoPlayers.Game, *s.TwoPlayers.Bot, s.TwoPlayers.BotLevel), "versus true 4\n")
	want(t, "look and touch", fmt.Sprint(*s.Look.Calm, s.Look.OwnClassicTheme, s.Touch.SwapSides), "true true true")
	want(t, "set-ups", fmt.Sprint(s.Tetris, s.RuleSets), "map[lines:20 mode:sprint] map[classic:[level 9]]")

	want(t, "scores", describeScores(t, p),
		"Conveyor Arcade: Ada 19\nConveyor Contract: Ada 46\nTetris Sprint: Ada 5600")
	splits := match.Splits{252, 410, 566, 738}
	want(t, "the score's splits", sprintTable(p).Entries[0].Splits, splits)
	want(t, "the run's splits", sprintTable(p).Recent[0].Splits, splits)
	want(t, "batches", p.Totals.Get().Of(match.ConveyorKind)["batches"], 8)
	want(t, "duels", p.Totals.Get().Of(match.DuelKind)[profile.GamesKey], 1)
	want(t, "replays", describeReplays(t, p), `duel ticks=200 score=0 reason=quit
conveyor ticks=1719 score=19 reason=misses
conveyor ticks=21436 score=46 reason=goal
tetris ticks=738 score=5600 reason=goal`)

	progress := p.Progress.Get()
	want(t, "progress", fmt.Sprint(progress.Stars, progress.Hints, progress.Lessons, progress.GradeWon),
		"map[8D73:2] map[8FFF:1] [orders] 1")
	solved := progress.Days["2026-12-25"]
	want(t, "the solved day", fmt.Sprint(solved.Effort, solved.Lifts, solved.OnTime), "{1 6 900} 2 true")
	want(t, "the day begun", progress.Days["2026-12-24"].Effort, profile.Effort{Placed: 2, Ticks: 60})
	const board = "v115@9gI8AeI8AeI8AeI8KeAgH"
	want(t, "the painting", fmt.Sprint(*p.Painting.Get()), fmt.Sprint(profile.Painting{
		Source: "v115@vhBVQYDABUYCAAAA", Page: 1, Painted: map[int]string{0: board},
		Replaced: []profile.Painting{{Source: board}},
	}))

	want(t, "the pack's order", p.Pack("big").Orders[0].Name, "First")
	_, opening := p.EditPack("big")
	draft := opening.Pack
	want(t, "the draft", fmt.Sprintln(draft.Title, len(draft.Entries), draft.Orders[1].Name), "Bigger 99 Second\n")
	want(t, "its last flipped block", draft.Entries[94].Block.Code(), "805E")
	want(t, "the draft is outdated", opening.Outdated, false)

	want(t, "on offer", p.Unfinished().Result.String(), "ticks=4860 score=27408")
	goOnAndFinish(t, p.Store.Files.Where(""), p.Unfinished())
}

// The sample was left as by a kill, with its draft and its unfinished game in parts.
func TestFolderOfTheSecondReleaseOpensWhole(t *testing.T) {
	p := open(copyOfSample(t, "release-2"))
	want(t, "the borrowed pack", p.Borrowed()[0].Title, "Lent")
	wantSecondRelease(t, p)
}

func TestBackupOfTheSecondReleaseRestores(t *testing.T) {
	p := open(t.TempDir())
	want(t, "what came in", restore(t, p, []byte(contents("testdata", "release-2.backup"))).Contents, profile.Contents{
		Games: 4, Scores: 3, Puzzles: 2, Packs: 1, Drafts: 1, Replays: 4, Unfinished: 1, Paintings: 2,
	})
	wantSecondRelease(t, p)
}

// The sample was left as by a kill, and its pack has been deleted since the draft was begun.
func TestDraftOnABaseOfTheSecondReleaseOpens(t *testing.T) {
	p := open(copyOfSample(t, "release-2-base"))
	_, opening := p.EditPack("big")
	draft := opening.Pack
	want(t, "the draft", fmt.Sprintln(draft.Title, len(draft.Entries), draft.Orders[0].Name), "Bigger 149 One\n")
	want(t, "a flipped block", draft.Entries[6].Name+" "+draft.Entries[6].Block.Code(), "Block 7 8006")
	want(t, "a block from the base", draft.Entries[148].Name+" "+draft.Entries[148].Block.Code(), "Block 149 8095")
	want(t, "notices", notices(p), "")
}
