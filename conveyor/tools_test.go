package conveyor

import (
	"fmt"
	"strings"
	"testing"
)

// with hands over tools at the start of a game, as if they had been offered.
func (s *stagedContract) with(names ...Tool) *stagedContract {
	s.t.Helper()
	for _, name := range names {
		s.contract.offering = true
		s.contract.offers[0] = name.lookUp()
		s.play(Move{Action: Take, Offer: 1})
	}
	return s
}

// used describes the ToolUsed events of the last move.
func (s *stagedContract) used() (uses []string) {
	for _, e := range s.last {
		if e.Kind == ToolUsed {
			uses = append(uses, fmt.Sprintf("%s %d moves %d points", e.Tool, e.Moves, e.Points))
		}
	}
	return uses
}

func TestEveryToolIsDescribed(t *testing.T) {
	seen := map[string]bool{}
	for _, name := range Tool("").Values() {
		about := name.About()
		if name.Title() == "" || !strings.HasSuffix(about, ".") || strings.Contains(about, ". ") {
			t.Errorf("%s: got the title %q and %q, want a title and one sentence", name, name.Title(), about)
		}
		for _, text := range []string{string(name), name.Title(), about} {
			if seen[text] {
				t.Errorf("two tools share %q", text)
			}
			seen[text] = true
		}
	}
	if len(tools) < 16 {
		t.Errorf("got %d tools, want at least 16", len(tools))
	}
}

func TestToolsChangeTheBag(t *testing.T) {
	for name, wanted := range map[Tool]string{
		"pairs":   "3 single, 2 bar, 3 corner, 2 tee, pair",
		"singles": "4 single, 2 bar, 3 corner, 2 tee",
		"furnace": "3 single, 2 bar, 3 corner, tee",
		"hook":    "3 single, 2 bar, 3 corner, 2 tee, ell",
		"lever":   "3 single, 2 bar, 3 corner, 2 tee, rod",
		"gauge":   "3 single, 2 bar, 3 corner, 2 tee, jay",
		"press":   "3 single, 2 bar, 3 corner, 2 tee, square",
	} {
		s := stageContract(t, "#", "bar").with(name)
		s.want(string(name), s.Contract().Owned, wanted)
		s.want(string(name)+", undrawn", s.Contract().Undrawn, wanted)
	}
}

func TestToolShelfAddsAPlace(t *testing.T) {
	s := stageContract(t, "#", "bar bar bar tee pair rod").with("shelf")
	s.want("bin and next", binAndNext(s.Game), "[bar bar bar tee] [pair rod]")
}

func TestToolsAnswerAMove(t *testing.T) {
	for _, c := range []struct {
		tools        []Tool
		holes, parts string
		// The first part of the bin goes into each block in turn, at this column. If scraps is set, it is scrapped.
		x      int
		scraps bool
		// After each move: the front block's moves, and the first part of the bin.
		want string
	}{
		{nil, "###", "bar", 0, false, "5 bar, 4 bar"},
		{[]Tool{"chute"}, "#", "bar", 0, true, "6 bar, 6 bar, 6 bar, 6 bar, 5 bar"},
		{[]Tool{"hammer"}, "#", "bar", 0, true, "6 single, 5 bar, 5 single, 4 bar, 3 bar"},
		{[]Tool{"magnet"}, "# # # #", "single bar", 0, false, "5 single, 4 single"},
		{[]Tool{"magnet"}, "##", "single bar", 0, false, "5 bar"},
		{[]Tool{"hook"}, "..#/###", "ell bar", 0, false, "5 single"},
		{[]Tool{"hook"}, "####/####", "ell bar", -1, false, "5 bar"},
		{[]Tool{"spring"}, "### ####", "bar", 0, false, "6 bar, 5 bar"},
		{[]Tool{"spring"}, "##", "pair", 0, false, "6 pair"},
		{[]Tool{"spring"}, "#", "bar", -2, false, "5 bar"},
		{[]Tool{"flywheel"}, "####", "bar tee tee bar pair", 0, false, "5 bar, 5 pair, 4 pair"},
		{[]Tool{"flywheel"}, "#", "bar", 0, true, "5 bar, 4 bar"},
		{[]Tool{"oil"}, "###/###", "tee bar", 0, false, "6 bar, 5 bar"},
		{[]Tool{"oil"}, "###/###", "tee", -1, false, "5 tee"},
		{[]Tool{"lever"}, "####", "rod bar", 0, false, "8 bar, 7 bar"},
		{[]Tool{"lever", "oil", "spring"}, "####", "rod", 0, false, "10 rod"},
	} {
		s := stageContract(t, c.holes, c.parts).with(c.tools...)
		var got []string
		for i := range strings.Count(c.want, ",") + 1 {
			if c.scraps {
				s.scrapFirst(1)
			} else {
				s.put(i+1, s.Bin()[0].Shape, c.x, 0)
			}
			got = append(got, fmt.Sprint(s.jobs[0].Moves, " ", s.Bin()[0].Shape))
		}
		s.want(fmt.Sprint(c.tools, " on ", c.holes), strings.Join(got, ", "), c.want)
	}
}

func TestToolsScoreABlock(t *testing.T) {
	type put struct {
		shape Shape
		x, y  int
	}
	bar := []put{{Bar, 0, 0}}
	hangingBar := []put{{Bar, -1, 0}}
	singles := []put{{Single, 0, 0}, {Single, 1, 0}, {Single, 2, 0}}
	fourShapes := []put{{Square, 0, 0}, {Pair, 2, 0}, {Single, 2, 1}, {Bar, 0, 2}}
	for _, c := range []struct {
		tools []Tool
		holes string
		puts  []put
		want  string
	}{
		{[]Tool{"saw"}, "##", hangingBar, "1 [saw]"},
		{[]Tool{"saw"}, "##/#", hangingBar, "-1 []"},
		{[]Tool{"gauge"}, "###", bar, "3 [gauge]"},
		{[]Tool{"gauge"}, "###", singles, "1 []"},
		{[]Tool{"gauge"}, "##", hangingBar, "0 []"},
		{[]Tool{"gauge", "saw"}, "##", hangingBar, "3 [saw gauge]"},
		{[]Tool{"stamp"}, "###", singles, "2 [stamp]"},
		{[]Tool{"stamp"}, "##", singles[:2], "1 []"},
		{[]Tool{"welder"}, "####", bar, "1 [welder]"},
		{[]Tool{"welder"}, "####/#", bar, "-1 []"},
		{[]Tool{"stamp", "welder"}, "###", singles[:2], "2 [welder stamp]"},
		{[]Tool{"press"}, "###", bar, "1 []"},
		{[]Tool{"palette"}, "####/###", fourShapes[:3], "1 []"},
		{[]Tool{"press", "palette"}, "####/###/###", fourShapes, "3 [press palette]"},
	} {
		var parts []string
		for _, p := range c.puts {
			parts = append(parts, p.shape.String())
		}
		s := stageContract(t, c.holes, strings.Join(parts, " ")).with(c.tools...)
		for _, p := range c.puts {
			s.put(1, p.shape, p.x, p.y)
		}
		what := fmt.Sprint(c.tools, " on ", c.holes)
		s.want(what, fmt.Sprint(s.worths()[0], s.ToolsFor(&s.jobs[0])), c.want)
		s.scrapFirst(s.jobs[0].Moves)
		s.want(what+", judged", s.Contract().Judged[0], strings.Fields(c.want)[0])
	}
}

func TestToolsAreUsedUpFrontFirstAndRenewed(t *testing.T) {
	s := stageContract(t, "#", "bar").with("saw")
	s.put(2, Bar, -2, 0)
	s.want("worths with one overhang", s.worths(), "[-1 1 -1]")
	s.put(1, Bar, -2, 0)
	s.want("worths with two", s.worths(), "[1 0 -1]")
	s.with("saw")
	s.want("worths with two saws", s.worths(), "[1 1 -1]")
	s.put(3, Bar, -2, 0)
	s.want("uses", s.used(), "[saw 0 moves 1 points]")
	for block := 4; block <= 7; block++ {
		s.put(block, Bar, -2, 0)
	}
	s.want("tools", s.Contract().Tools, "[{saw 2 0}]")
	s.want("worths across two batches", s.worths(), "[0 1 -1]")
}

func TestToolWelderPlacesItsSingle(t *testing.T) {
	s := stageContract(t, "..../..#.", "bar").with("welder")
	s.want("worths", s.worths(), "[1 1 -1]")
	s.scrapFirst(6)
	s.want("events", s.kinds(), []EventKind{Scrapped, ToolUsed, Placed, Judged, Entered})
	s.want("the single's place, and misses", fmt.Sprint(s.last[2].Placement.At, s.stats.Missed), "{2 1} 0")
}

func TestToolBufferGivesTheStopwatchASecondChance(t *testing.T) {
	s := stageContract(t, "#", "single").with("buffer", "stopwatch")
	s.scrapFirst(6)
	s.want("at the gate", fmt.Sprint(s.used(), s.moves()), "[buffer 4 moves 0 points] [4 10 16]")
	s.scrapFirst(2)
	early := &stagedContract{Game: s.Clone(), t: t}
	early.put(1, Single, 0, 0)
	s.want("worth with a move to spare", early.worths()[0], 1)
	s.scrapFirst(1)
	s.put(1, Single, 0, 0)
	s.scrapFirst(6)
	s.want("judged", s.Contract().Judged, "[2 -1]")
}

func TestToolsActAsABatchOpens(t *testing.T) {
	s := stageContract(t, "#", "single")
	s.fillBatch()
	s.with("bank")
	s.want("points carried from 6 against 2", fmt.Sprint(s.Contract().Points, s.used()), "1 [bank 0 moves 1 points]")
	s.want("score", s.Score(), 6)
	s.fillBatch()
	s.with("brake")
	s.want("moves", s.moves(), "[8 13 18]")
	s.want("uses", s.used(), "[bank 0 moves 1 points brake 3 moves 0 points]")
	s.fillBatch()
	s.contract.surplus = 0
	s.with("oil")
	s.want("uses after a quota that was only just met", s.used(), "[brake 3 moves 0 points]")
}
