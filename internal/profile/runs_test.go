package profile_test

import (
	"fmt"
	"regexp"
	"sync"
	"testing"

	"github.com/conveyor/conveyor/internal/bot"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/tetris"
)

func sprint(lines int) tetris.Config {
	return tetris.Config{Mode: tetris.Sprint, Lines: &lines, Seed: "1"}
}

// runSprint has the bot finish a race of 20 lines, which started at a second and was idle for some ticks.
func runSprint(p *profile.Profile, second, idle int) match.Splits {
	r := game(sprint(20), second, 0)
	for range idle {
		r.Step(holding(0))
	}
	for _, in := range botsSprint() {
		r.Step([]match.Input{in})
	}
	p.Finish(r.Snapshot(), r.Game)
	return r.Game.Summary().Splits
}

var botsSprint = sync.OnceValue(func() (inputs []match.Input) {
	r := game(sprint(20), 0, 0)
	seat := bot.Seat{Bot: bot.Bot{Rest: 2}, Game: r.Game.(*match.Tetris)}
	for !r.Over() {
		inputs = append(inputs, seat.Next())
		r.Step(inputs[len(inputs)-1:])
	}
	return inputs
})

func sprintTable(p *profile.Profile) profile.Table {
	return p.Scores.Get().Table(profile.TableFor(match.TetrisSetup(sprint(20))))
}

func delayed(splits match.Splits, ticks int) match.Splits {
	for quarter := range splits {
		splits[quarter] += ticks
	}
	return splits
}

func TestEachLengthOfSprintHasItsOwnTable(t *testing.T) {
	for lines, id := range map[int]string{20: "/lines 20", 40: "", 100: "/lines 100"} {
		table := match.TetrisSetup(sprint(lines)).Table()
		want(t, "ID", table.ID, "tetris/modern/sprint"+id)
		want(t, "detail", table.Detail, fmt.Sprintf("Modern rules, %d lines", lines))
		want(t, "once it is saved", table.Current(), table)
	}
	released := match.Table{ID: "tetris/modern/sprint/level 5", Detail: "Modern rules, level 5"}
	want(t, "a released detail", released.Current().Detail, "Modern rules, 40 lines, level 5")
}

func TestTheMeanIsOfTheLastTenRuns(t *testing.T) {
	folder := t.TempDir()
	p := open(folder)
	best := runSprint(p, 0, 0)
	for run := 1; run <= 11; run++ {
		runSprint(p, run, 2*run)
	}
	want(t, "notices", notices(p), "")
	// The last ten were idle for 4, 6 and so on to 22 ticks.
	targets := sprintTable(open(folder)).Targets()
	want(t, "targets", targets, profile.Targets{Best: best, Mean: delayed(best, 13), Runs: 10})
}

func TestRestoringMergesTheLastRuns(t *testing.T) {
	ours, theirs := open(t.TempDir()), open(t.TempDir())
	var best match.Splits
	for run := range 6 {
		best = runSprint(ours, 2*run, 0)
		runSprint(theirs, 2*run+1, 10)
	}
	text := backUp(t, theirs)
	for range 2 {
		restore(t, ours, text)
		want(t, "targets", sprintTable(ours).Targets(), profile.Targets{Best: best, Mean: delayed(best, 5), Runs: 10})
	}
}

func TestAnOldBestGetsItsSplitsFromItsReplay(t *testing.T) {
	folder := t.TempDir()
	p := open(folder)
	best := runSprint(p, 0, 0)
	notices(p)
	splits := regexp.MustCompile(`"splits":\s*\[[^]]*\],`)
	put(t, folder, "scores.json", splits.ReplaceAllString(contents(folder, "scores.json"), ""))

	p = open(folder)
	want(t, "without the replay", sprintTable(p).Targets().Best, match.Splits{3: best[3]})
	var found match.Splits
	p.FindBestSplits(sprintTable(p), func(splits match.Splits) { found = splits })
	want(t, "notices", notices(p)+notices(p), "")
	want(t, "found", found, best)
	want(t, "kept", sprintTable(open(folder)).Targets().Best, best)
}

func TestAnOldBestWhoseReplayIsGoneMakesNoNotice(t *testing.T) {
	p := open(t.TempDir())
	table := profile.Table{Race: true, Entries: []profile.Score{{Ticks: 600, Replay: "gone"}}}
	p.FindBestSplits(table, func(splits match.Splits) { t.Errorf("got %v, want no splits", splits) })
	want(t, "notices", notices(p), "")
}
