package replay_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/replay"
)

const duelHead = "conveyor-replay 1\ngame: duel\n"

// fourReady is a well in which fourRows clears four lines, and leaves one.
var fourReady = "queue: IO\nboard:\n" + strings.Repeat("#####.####\n", 5)

const fourRows = "1 | cw\n1 | hard\n"

// onParInTwo fills the block 8D73, when that is the first.
const onParInTwo = "1 place 1 tee 0 1,0 |\n1 place 1 corner 0 0,2 |\n"

// A duelStory is what happened in a Duel: the ticks on which blocks were judged, and those on which rows struck.
type duelStory struct {
	*match.Duel
	judged, struck []int
}

func playDuel(t *testing.T, text string) (story duelStory) {
	t.Helper()
	_, _, err := read(t, duelHead+text).Play(func(game match.Game) {
		story.Duel = game.(*match.Duel)
		if len(game.JudgedPoints()) > 0 {
			story.judged = append(story.judged, game.Result().Ticks)
		}
		if story.Jolts().Struck {
			story.struck = append(story.struck, game.Result().Ticks)
		}
	})
	want(t, "error", err, nil)
	return story
}

func (s duelStory) inWellsMeter() int {
	ready, waiting := s.Well(match.WellSeat).Engine.Incoming()
	return ready + waiting
}

func TestRowsThatABlockSends(t *testing.T) {
	const inSingles = "1 place 1 tee 0 1,0 |\n1 place 1 single 0 0,2 |\n" +
		"1 place 1 single 0 0,3 |\n1 place 1 single 0 1,3 |\n"
	const hangingOut = "1 place 1 tee 0 1,0 |\n1 place 1 single 0 0,2 |\n1 place 1 bar 0 -1,3 |\n"
	for moves, rows := range map[string]int{onParInTwo: 2, inSingles: 1, hangingOut: 1, "1 place 1 tee 0 1,0 |\n": 0} {
		story := playDuel(t, "blocks: 8D73\ninput:\n"+moves+"200 rush |\n")
		want(t, moves+"refused", story.Belt().Engine.Stats().Refused, 0)
		want(t, moves+"blocks judged", len(story.judged), 1)
		want(t, moves+"sent", story.BeltTotals().Sent, rows)
		want(t, moves+"in the meter", story.inWellsMeter(), rows)
	}
}

func TestEachRowOfTheWellJoltsTheBeltByTheHandicap(t *testing.T) {
	for _, handicap := range []int{1, 4, 10} {
		story := playDuel(t, fmt.Sprintf("handicap: %d\n%sinput:\n%s200\n", handicap, fourReady, fourRows))
		want(t, "the ticks on which rows strike", fmt.Sprint(story.struck), "[63 75 87 99]")
		want(t, "the distance", story.Belt().Engine.Jolted(), 4*conveyor.Distance(handicap)*conveyor.Spacing/10)
	}
}

func TestTheWellCancelsItsMeterBeforeItJolts(t *testing.T) {
	story := playDuel(t, "blocks: 8D73\n"+fourReady+"input:\n"+onParInTwo+"200 rush |\n"+fourRows+"200\n")
	want(t, "sent by the well", story.WellTotals().Sent, 4)
	want(t, "in its meter", story.inWellsMeter(), 0)
	want(t, "jolts", story.BeltTotals().Jolts, 2)
}

func TestAttacksOnOneTickOfADuelPassEachOther(t *testing.T) {
	head := "blocks: 8D73\n" + fourReady + "input:\n1 | cw\n" + onParInTwo
	shippedAt := playDuel(t, head+"200 rush |\n").judged[0]
	story := playDuel(t, fmt.Sprintf("%s%d rush |\n1 rush | hard\n", head, shippedAt-4))
	want(t, "the last tick", story.Result().Ticks, story.judged[0])
	want(t, "rows at the belt", story.Jolts().Waiting, 4)
	want(t, "rows at the well", story.inWellsMeter(), 2)
}

func TestHowARoundOfADuelEnds(t *testing.T) {
	missedAt := playDuel(t, "input:\n2400\n").judged[2]
	for name, c := range map[string]struct {
		text   string
		winner int
	}{
		"three misses": {fmt.Sprintf("input:\n%d\n", missedAt), match.WellSeat},
		"a top-out":    {toppingOutAt(t, missedAt-1), match.BeltSeat},
		"both at once": {toppingOutAt(t, missedAt), match.Nobody},
	} {
		standing := playDuel(t, c.text).Standing()
		want(t, name+": the break", standing.Break, match.BreakTicks)
		want(t, name+": the winner", standing.LastWinner, c.winner)
	}
}

// toppingOutAt returns the input that drops pieces until the well tops out, with the last drop on a given tick.
func toppingOutAt(t *testing.T, tick int) string {
	const drop, dropTicks = "4\n1 | hard\n", 5
	for drops := 1; drops < 20; drops++ {
		input := fmt.Sprintf("input:\n%d\n%s", tick-drops*dropTicks, strings.Repeat(drop, drops))
		if playDuel(t, input).Well(match.WellSeat).Result().Over() {
			return input
		}
	}
	t.Fatal("the well never tops out")
	return ""
}

func TestANewRoundOfADuelStartsAfresh(t *testing.T) {
	text := "handicap: 10\n" + fourReady + "input:\n500\n" + fourRows
	first := playDuel(t, text+"1\n")
	ended := playDuel(t, text+"500\n").judged[2]
	story := playDuel(t, fmt.Sprintf("%s%d\n", text, ended-502+match.BreakTicks))
	firstBlock := playDuel(t, "input:\n1\n").Belt().Engine.Belt()[0].Block
	want(t, "rows that were sent", first.Jolts().Waiting, 4)
	want(t, "standing", fmt.Sprint(story.Standing().Round, story.Standing().Wins), "2 [0 1]")
	want(t, "rows that still wait", story.Jolts().Waiting, 0)
	want(t, "the round's misses", story.Belt().Engine.Stats().Missed, 0)
	want(t, "the match's misses", story.BeltTotals().Missed, 3)
	want(t, "the first block is as in round 1", story.Belt().Engine.Belt()[0].Block == firstBlock, false)
}

func TestDuelReport(t *testing.T) {
	text := duelHead + "blocks: 8D73\n" + fourReady + "input:\n" + onParInTwo + "200 rush |\n" +
		fourRows + "1 | forfeit\n"
	data, err := json.Marshal(check(t, text))
	want(t, "error", err, nil)
	type seat struct{ Score, Sent, Incoming, Wins int }
	var report struct {
		Game, Reason string
		Winner       int
		Players      [2]seat
	}
	want(t, "error", json.Unmarshal(data, &report), nil)
	want(t, "the match", fmt.Sprint(report.Game, " ", report.Reason, " ", report.Winner), "duel forfeit 0")
	want(t, "the belt", report.Players[match.BeltSeat], seat{Score: 1, Sent: 2, Incoming: 2})
	want(t, "rows sent by the well", report.Players[match.WellSeat].Sent, 4)
}

func TestDuelHeaderReadsBack(t *testing.T) {
	const header = "handicap: 7\nopponent: 2\nseed: x\nblocks: 8D73\ndas: 5\n"
	written := string(read(t, duelHead+header+fourReady+"input:\n1\n").Format())
	for line := range strings.Lines(header + fourReady) {
		want(t, "it has "+line, strings.Contains(written, "\n"+line), true)
	}
	usual := string(read(t, duelHead+"input:\n1\n").Format())
	want(t, "the usual handicap is spelled out", strings.Contains(usual, "\nhandicap: "), true)
}

func TestFaultsInADuelAreNamed(t *testing.T) {
	for text, message := range map[string]string{
		"handicap: 11\ninput:":          "line 3: handicap 11 is not valid; choose from 1 to 10",
		"handicap: 0\ninput:":           "line 3: handicap 0 is not valid",
		"rules: classic\ninput:":        `line 3: unknown key "rules" for duel`,
		"colour: red\ninput:":           `line 3: unknown key "colour" for duel`,
		"blocks: FFFF\ninput:":          "line 3: blocks: ",
		"input:\n1 hard |":              `unknown button "hard"`,
		"input:\n1 | place 1 tee 0 1,0": `unknown button "place"`,
	} {
		parsed, err := replay.Parse(duelHead + text)
		if err == nil {
			_, err = parsed.Check()
		}
		if err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("%q: got %v, want %q", text, err, message)
		}
	}
}
