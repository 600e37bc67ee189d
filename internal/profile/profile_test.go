package profile_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/store"
	"github.com/conveyor/conveyor/internal/task"
	"github.com/conveyor/conveyor/tetris"
)

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func open(folder string) *profile.Profile { return profile.Open(store.Open(folder)) }

// notices waits for the disk, and returns what the player is told.
func notices(p *profile.Profile) string {
	p.Store.Flush()
	return strings.Join(p.Store.Poll(), "\n")
}

func contents(folder, name string) string {
	data, _ := os.ReadFile(filepath.Join(folder, name))
	return string(data)
}

func put(t *testing.T, folder, name, text string) {
	t.Helper()
	if err := store.Open(folder).Write(name, []byte(text)); err != nil {
		t.Fatal(err)
	}
}

// game returns a game that started at a second and has scored about that many points, up to 18.
func game(c tetris.Config, second, points int) *replay.Recorder {
	r, err := replay.Record(match.TetrisSetup(c), time.Unix(int64(second), 0))
	if err != nil {
		panic(err)
	}
	for r.Result().Score < int64(points) {
		r.Step(holding(tetris.SoftDrop))
	}
	return r
}

// holding returns one tick's inputs.
func holding(buttons tetris.Buttons) []match.Input {
	return []match.Input{match.TetrisInput(tetris.Input{Held: buttons}, false)}
}

func gamesOfTetris(p *profile.Profile) int64 {
	return p.Totals.Get().Of(match.TetrisKind)[profile.GamesKey]
}

func finish(p *profile.Profile, r *replay.Recorder) {
	r.Quit()
	p.Finish(r.Snapshot(), r.Game)
}

func marathon(p *profile.Profile) profile.Table {
	return p.Scores.Get().Table(profile.TableFor(match.TetrisSetup(tetris.Config{})))
}

func replays(folder string) int {
	entries, _ := store.Open(folder).List("replays")
	return len(entries)
}

func TestTopTenAndTheirReplaysAreKept(t *testing.T) {
	if testing.Short() {
		t.Skip("it saves over a hundred games")
	}
	folder := t.TempDir()
	put(t, folder, "replays/a-friend.replay", "DDD")
	p := open(folder)
	for i := range 130 {
		finish(p, game(tetris.Config{}, i, max(1, 15-i)))
	}
	notices(p)
	p.SetScoreName(marathon(p).Entries[0].Replay, "  Ada\x1b[31m ")
	want(t, "notices", notices(p), "")

	p = open(folder)
	table := marathon(p)
	want(t, "table", fmt.Sprint(len(table.Entries), table.Entries[0].Score, table.Entries[9].Score), "10 15 6")
	want(t, "name", table.Entries[0].Name, "Ada\uFFFD[31m")
	want(t, "replays: ten scores, the last hundred and a stranger", replays(folder), 111)
	want(t, "games", gamesOfTetris(p), 130)
	p.LoadReplay(table.Entries[0].Replay, func(r *replay.Replay, err error) {
		if err != nil {
			t.Fatal(err)
		}
		want(t, "the best game's score", r.Result.Score, 15)
	})
	notices(p)
}

func TestScoresAreKeptApart(t *testing.T) {
	belt := func(c conveyor.Config, title string, pack ...conveyor.Block) match.Setup {
		c.Pack = pack
		return match.ConveyorSetup(c, title)
	}
	seen := map[string]bool{}
	for _, setup := range []match.Setup{
		match.TetrisSetup(tetris.Config{}),
		match.TetrisSetup(tetris.Config{Mode: tetris.Endless}),
		match.TetrisSetup(tetris.Config{Rules: tetris.Basic}),
		match.TetrisSetup(tetris.Config{Level: new(2)}),
		match.TetrisSetup(tetris.Config{Rules: tetris.Basic, Previews: new(5)}),
		match.TetrisSetup(tetris.Config{Ghost: new(false)}),
		match.TetrisSetup(tetris.Config{Randomizer: tetris.WorstRandomizer}),
		belt(conveyor.Config{}, "A", 1, 2),
		belt(conveyor.Config{}, "A", 1, 3),
		belt(conveyor.Config{Mode: conveyor.Shift}, "A", 1, 2),
		belt(conveyor.Config{Overhang: conveyor.OverhangFree}, "A", 1, 2),
		belt(conveyor.Config{Mode: conveyor.Daily, Seed: "2026-12-25"}, ""),
		belt(conveyor.Config{Mode: conveyor.Daily, Seed: "2026-12-26"}, ""),
	} {
		id := profile.TableFor(setup).ID
		want(t, id+" is taken", seen[id], false)
		seen[id] = true
	}
	for _, same := range []match.Setup{
		match.TetrisSetup(tetris.Config{Previews: new(1)}),
		match.TetrisSetup(tetris.Config{Revision: 2}),
		match.TetrisSetup(tetris.Config{Revision: 2, Previews: new(3)}),
		match.TetrisSetup(tetris.Config{
			Rules: tetris.Modern, Level: new(1), Seed: "x", Handling: &tetris.Handling{DAS: 1, SoftDrop: 5},
		}),
		belt(conveyor.Config{Mode: conveyor.Arcade, Seed: "x"}, "Renamed", 2, 1),
	} {
		want(t, "only another name for a table", seen[profile.TableFor(same).ID], true)
	}
}

// A table's ID is stored with its scores, so the same set-up must always give the same one.
func TestTableIDsNeverChange(t *testing.T) {
	for id, setup := range map[string]match.Setup{
		"tetris/modern/marathon": match.TetrisSetup(tetris.Config{Previews: new(3)}),
		"tetris/classic/endless/level 9/gravity retro": match.TetrisSetup(tetris.Config{
			Rules: tetris.Classic, Level: new(9), Gravity: tetris.RetroGravity,
		}),
		"conveyor/arcade/5692161d100b05e5": match.ConveyorSetup(conveyor.Config{Pack: []conveyor.Block{1}}, ""),
		"conveyor/daily/2026-12-25/overhang free": match.ConveyorSetup(conveyor.Config{
			Mode: conveyor.Daily, Seed: "2026-12-25", Overhang: conveyor.OverhangFree,
		}, ""),
	} {
		want(t, "ID", profile.TableFor(setup).ID, id)
	}
}

func TestOnlyRankedGamesAndFinishedRacesScore(t *testing.T) {
	p := open(t.TempDir())
	unranked := game(tetris.Config{}, 1, 5)
	unranked.Unrank()
	finish(p, unranked)
	finish(p, game(tetris.Config{Mode: tetris.Sprint}, 2, 5))
	finish(p, game(tetris.Config{Queue: []tetris.Kind{tetris.I}}, 3, 5))
	want(t, "tables", len(p.Scores.Get().Tables), 0)
	notices(p)
}

func TestAnotherGameMovesTheUnfinishedOneToTheReplays(t *testing.T) {
	folder := t.TempDir()
	one, two := open(folder), open(folder)
	first, second := game(tetris.Config{}, 1, 3), game(tetris.Config{}, 2, 4)
	one.SaveUnfinished(first.Snapshot())
	notices(one)
	two.SaveUnfinished(second.Snapshot())
	notices(two)
	want(t, "on offer", open(folder).Unfinished().ID, second.Snapshot().ID)
	want(t, "moved", contents(folder, "replays/"+first.Snapshot().ID+".replay"), string(first.Snapshot().Format()))

	finish(one, first)
	notices(one)
	want(t, "still on offer", open(folder).Unfinished().ID, second.Snapshot().ID)
	finish(two, second)
	notices(two)
	want(t, "on offer after both end", open(folder).Unfinished(), nil)
	want(t, "replays after both end", replays(folder), 2)
}

func TestOneBadSettingLeavesTheRest(t *testing.T) {
	folder := t.TempDir()
	put(t, folder, "settings.toml", "\uFEFF[handling]\r\ndas = 99\r\narr = 0\r\n"+
		"[look]\ngrid = \"no\"\nghost = false\nshine = 1\n[tetris]\nrules = \"classic\"\nlevel = \"40\"\n")
	p := open(folder)
	s := p.Settings.Get()
	want(t, "values", fmt.Sprint(s.Handling.DAS, s.Handling.ARR, s.Look.Grid, s.Look.Ghost), "10 0 true false")
	config, _ := match.TetrisConfig(s.LastSetup(match.TetrisKind))
	want(t, "set-up", fmt.Sprint(config.Rules, config.Level), "classic<nil>")
	told := notices(p)
	for _, part := range []string{
		"line 2: handling.das should be from 1 to 20", "line 5: look.grid should be true or false",
		"line 7: look.shine is not a setting", "line 10: tetris.level",
	} {
		wantIn(t, "notices", told, part)
	}
}

func TestPacks(t *testing.T) {
	folder := t.TempDir()
	p := open(folder)
	changed := conveyor.Pack{Title: "../../Mine", Entries: []conveyor.Entry{{Block: 0x8D73}}}
	id := p.NewPackID(changed.Title)
	for _, id := range []string{profile.StarterPack, id} {
		p.SavePack(id, changed, func(err error) { want(t, "error", err, nil) })
	}
	want(t, "IDs", id+" "+p.NewPackID("Mine")+" "+p.NewPackID("Starter"), "mine mine-2 starter-2")
	notices(p)

	p = open(folder)
	want(t, "the copy is used", len(p.ChosenPack().Entries), 1)
	want(t, "packs", len(p.Packs()), 5)
	p.DeletePack(profile.StarterPack)
	notices(p)
	want(t, "restored", len(open(folder).ChosenPack().Entries), 60)
}

// The samples are what the first release wrote. They must always open, and are never written again.
func TestReleasedFormatsOpen(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata/release-1")); err != nil {
		t.Fatal(err)
	}
	p := open(folder)
	for name, file := range savedFiles {
		want(t, name, file.version(p), 7)
	}
	s := p.Settings.Get()
	want(t, "settings", fmt.Sprint(s.Player.Name, s.Keys, s.LastSetup(match.TetrisKind).Get(match.RulesKey)),
		"Adamap[tetris-hard:[Enter]]classic")
	want(t, "score", fmt.Sprint(marathon(p).Entries[0].Name, marathon(p).Entries[0].Score), "Ada7")
	p.LoadReplay(marathon(p).Entries[0].Replay, func(r *replay.Replay, err error) {
		if err == nil {
			_, err = r.Check()
		}
		want(t, "the score's replay", err, nil)
	})
	want(t, "notices", notices(p), "")
}

func TestRaceIsRankedByTime(t *testing.T) {
	data, err := os.ReadFile("../replay/testdata/modern-sprint.replay")
	if err != nil {
		t.Fatal(err)
	}
	p := open(t.TempDir())
	// Idling at the start changes the game, so what was recorded of its course is taken out.
	race := regexp.MustCompile(`(?m)^(hash|result:|unranked:) .*\n`).ReplaceAllString(string(data), "")
	for i, idle := range []string{"9\n", "1\n", "5\n"} {
		// Each needs an ID of its own, or it would be one game continued three times.
		ownID := fmt.Sprintf("id: %d", i)
		r, err := replay.Parse(strings.NewReplacer("id: ", ownID, "input:\n", "input:\n"+idle).Replace(race))
		if err != nil {
			t.Fatal(err)
		}
		played, err := replay.Continue(r, time.Unix(int64(i), 0), task.Unwatched)
		if err != nil {
			t.Fatal(err)
		}
		finish(p, played)
	}
	entries := p.Scores.Get().Tables[0].Entries
	best := entries[0].Ticks
	want(t, "ticks behind the best", fmt.Sprint(entries[1].Ticks-best, entries[2].Ticks-best), "4 8")
	notices(p)
}
