package challenge_test

import (
	"fmt"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/challenge"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris"
)

var lettersAndDigits = regexp.MustCompile(`\A[0-9A-Za-z]+\z`)

// wantSameGame checks that a code gives the game of a replay, tick for tick.
func wantSameGame(t *testing.T, code string, r *replay.Replay) *challenge.Challenge {
	t.Helper()
	got, err := open(code)
	if err != nil {
		t.Fatalf("got %v, want the challenge of\n%.600s", err, r.Format())
	}
	want(t, "only letters and digits", lettersAndDigits.MatchString(code), true)
	want(t, r.Setup.Name()+": the same on every tick", slices.Equal(hashesOf(got.Replay), hashesOf(r)), true)
	if report, wanted := must(got.Replay.Check()), must(r.Check()); !reflect.DeepEqual(report, wanted) {
		t.Errorf("got %+v, want %+v", report, wanted)
	}
	return got
}

func TestEveryModeTravels(t *testing.T) {
	for _, setup := range everySetup() {
		r := play(t, setup, 20, minute/4).Snapshot()
		got := wantSameGame(t, must(challenge.Make(r, "Ann")), r)
		want(t, "name", got.Name, "Ann")
		want(t, "result", got.Rival.Result, *r.Result)
		want(t, "ID", got.Replay.ID, "")
		want(t, "is the same game", got.Rival.IsSameGame(setup), true)
	}
}

// mash returns any input at all: chords, presses anew, help, and moves that are mostly illegal.
func mash(kind match.Kind, chance *rng.Source) match.Input {
	someButtons := func(odds int) (some tetris.Buttons) {
		for button := tetris.Left; button <= tetris.Undo; button <<= 1 {
			if chance.Below(odds) == 0 {
				some |= button
			}
		}
		return some
	}
	if kind == match.TetrisKind {
		held := someButtons(8) &^ tetris.HardDrop
		return match.TetrisInput(tetris.Input{Held: held, Pressed: someButtons(64)}, chance.Below(20) == 0)
	}
	move := conveyor.Move{Action: conveyor.Action(chance.Below(7)), Block: chance.Below(4), Offer: chance.Below(5)}
	move.Part = conveyor.Part{Shape: conveyor.Shape(chance.Below(11))}.Turn(chance.Below(4))
	move.At.X = chance.Below(7) - 2
	move.At.Y = chance.Below(7) - 2
	return match.ConveyorInput(conveyor.Input{Move: move, Rush: chance.Below(3) == 0, RushAnew: chance.Below(9) == 0})
}

func TestAnyInputTravels(t *testing.T) {
	chance := rng.New("mash")
	for _, setup := range everySetup() {
		live := record(t, setup)
		for range 150 {
			in := mash(setup.Kind(), &chance)
			for range 1 + chance.Below(6) {
				live.Step([]match.Input{in})
				in = in.Holding()
			}
		}
		wantSameGame(t, must(challenge.Make(live.Snapshot(), "")), live.Snapshot())
	}
}

func TestWrittenReplaysTravel(t *testing.T) {
	for _, text := range []string{
		tetrisHead + "input:",
		tetrisHead + "seed: \"a\\nb // c\"\nqueue: I\nboard:\n###....###\ninput:\n1 hard\n9 left",
		tetrisHead + "mode: ultra\ngravity: none\ninput:\n5000000 left\n1 hard",
		conveyorHead + "blocks: 8FFF\ninput:\n1 place 99999999 jay 3 -99,99\n1 place 1 bar 0 1,0\n1440",
	} {
		wantSameGame(t, must(challenge.Make(parse(text), "")), parse(text))
	}
}

// The samples were made by the first version, from the kept replays of the same names. They are never made again.
func TestKeptChallenges(t *testing.T) {
	names := must(filepath.Glob("testdata/*.challenge"))
	want(t, "samples", len(names), 6)
	for _, name := range names {
		stem := strings.TrimSuffix(filepath.Base(name), ".challenge")
		original := must(filepath.Glob("../*/testdata/" + stem + ".replay"))[0]
		got := wantSameGame(t, strings.TrimSpace(readFile(name)), parse(readFile(original)))
		want(t, "name", got.Name, "Zoë")
	}
}

func TestNamesStayText(t *testing.T) {
	r := parse(tetrisHead + "input:\n1 hard")
	for name, wanted := range map[string]string{
		" ":                       "A friend",
		"<b>%s</b> `x` *y* ../..": "<b>%s</b> `x` *y* ../..",
		"Ann\nresult: score=9":    "Ann result: score=9",
		"\x1b[2J\u202Ennа\xff":    "\uFFFD[2J\uFFFDnnа\uFFFD",
		strings.Repeat("語", 500):  strings.Repeat("語", 80),
	} {
		want(t, fmt.Sprintf("%.20q", name), wantSameGame(t, must(challenge.Make(r, name)), r).Name, wanted)
	}
}

func TestMakeRefusesWhatOpenWould(t *testing.T) {
	for text, wanted := range map[string]string{
		tetrisHead + "result: ticks=1 score=99\ninput:\n1":                             "the recorded result is",
		tetrisHead + "mode: zen\ninput:\n864001":                                       "the limit of 4 hours",
		tetrisHead + "mode: zen\ninput:\n" + strings.Repeat("1 cw! left!\n", 50_001):   "the limit of 100,000 presses",
		conveyorHead + "mode: orders\ninput:\n" + strings.Repeat("hint\n", 301):        "the limit of 300 hints",
		tetrisHead + "queue: " + strings.Repeat("T", 1<<20) + "\nmode: zen\ninput:\n1": "the limit of 1 MiB",
	} {
		_, err := challenge.Make(parse(text), "")
		if !strings.Contains(fmt.Sprint(err), wanted) {
			t.Errorf("got %v, want %q, from\n%.100s", err, wanted, text)
		}
	}
}

func TestGameForTwoIsNoChallenge(t *testing.T) {
	for _, header := range []string{"game: tetris\nmode: versus", "game: conveyor\nmode: team"} {
		_, err := challenge.Make(parse("conveyor-replay 1\n"+header+"\ninput:\n60 |"), "Ann")
		want(t, header, fmt.Sprint(err), "a game for two cannot be sent as a challenge; send its replay instead")
	}
}
