package replay_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris"
)

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func read(t testing.TB, text string) *replay.Replay {
	t.Helper()
	r, err := replay.Read(strings.NewReader(text))
	if err != nil {
		t.Fatalf("%v in\n%.2000s", err, text)
	}
	return r
}

func check(t testing.TB, text string) replay.Report {
	t.Helper()
	report, err := read(t, text).Check()
	if err != nil {
		t.Fatalf("%v in\n%.2000s", err, text)
	}
	return report
}

func kept(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// The kept replays are released games: they must never be recorded again. CI runs this on amd64, 386 and wasm.
func TestKeptReplays(t *testing.T) {
	files, _ := os.ReadDir("testdata")
	count := 0
	for _, file := range files {
		if strings.HasSuffix(file.Name(), ".replay") {
			text := kept(t, file.Name())
			want(t, file.Name()+" ends on its hash", strings.HasSuffix(text, "hash "+check(t, text).Hash+"\n"), true)
			count++
		}
	}
	want(t, "kept replays", count >= 11, true)
	master := check(t, kept(t, "master-999.replay"))
	want(t, "Master", fmt.Sprint(master.Level, " ", master.Reason, " ", master.Grade != ""), "999 goal true")
}

const (
	tetrisHead   = "conveyor-replay 1\ngame: tetris\n"
	conveyorHead = "conveyor-replay 1\ngame: conveyor\n"
	written      = tetrisHead + `rules: modern
mode: zen
level: 1
seed: 7
queue: TIO
board:
###..#####
###...####
####.#####
input:
1 ccw
60 soft
1 ccw
1 hard
12
`
)

func TestWrittenTetris(t *testing.T) {
	report := check(t, written)
	report.Hash = ""
	text, _ := json.Marshal(report)
	want(t, "report", string(text), `{"game":"tetris","ticks":75,"over":false,"reason":"","score":1218,"hash":"","lines":2,"level":1,"grade":"",`+
		`"pieces":1,"dealt":"TI","board":["###..#####"],"piece":{"kind":"I","cells":[[3,19],[4,19],[5,19],[6,19]]}}`)
}

func TestWrittenConveyor(t *testing.T) {
	report := check(t, conveyorHead+"blocks: 8D73 8FFF\ninput:\n1 place 1 tee 0 1,0\n1 place 1 single 0 0,2\n1 place 1 bar 0 0,0\n"+
		"1 lift 1 0,2\n1 rush place 1 corner 0 0,2\n200 rush\n500\n")
	want(t, "report", fmt.Sprint(report.Score, report.Judged, report.Refused, len(report.Belt)), "0 [1 -1] 1 3")
}

func TestPressesAndHolds(t *testing.T) {
	for lines, state := range map[string]string{"1 cw\n1 cw\n": "[4 20]", "1 cw\n1 cw!\n": "[3 19]", "1 cw\n1\n1 cw\n": "[3 19]"} {
		want(t, lines, fmt.Sprint(check(t, tetrisHead+"queue: T\ninput:\n"+lines).Piece.Cells[0]), state)
	}
	undone := check(t, tetrisHead+"mode: zen\nqueue: TIOS\ninput:\n1 hard\n1 hard!\n1 hard!\n1 undo\nundo\nhint\n")
	want(t, "after two undos", fmt.Sprint(undone.Pieces, undone.Dealt), "1TI")
	ended := check(t, tetrisHead+"input:\n"+strings.Repeat("1 hard!\n", 100))
	want(t, "input after the end", ended.Over && ended.Ticks < 20 && ended.Piece == nil, true)
}

func TestReplaysAsPeopleSaveThem(t *testing.T) {
	utf16 := "\xff\xfe" + strings.Join(strings.Split(written, ""), "\x00") + "\x00"
	for _, text := range []string{
		strings.ReplaceAll(written, "\n", "\r\n"), strings.ReplaceAll(written, "\n", " \n\n  "), "\uFEFF" + written, utf16,
		strings.ToUpper(written), strings.ReplaceAll(written, "input:", "// A spin.\ninput :"), strings.TrimSpace(written), "// Mine.\n" + written,
	} {
		want(t, "hash", check(t, text).Hash, check(t, written).Hash)
	}
}

func TestErrorsNameTheLine(t *testing.T) {
	for text, message := range map[string]string{
		"":                                                  "line 1: this is not a replay",
		"hello there":                                       "line 1: this is not a replay",
		"conveyor-replay 2\n":                               "line 1: the replay needs a newer version",
		"conveyor-replay 1\ninput:\n":                       `line 2: "game: tetris" or`,
		tetrisHead:                                          `line 2: the line "input:" is missing`,
		tetrisHead + "revision: 2\ninput:":                  "line 3: the replay needs a newer version",
		tetrisHead + "colour: red\ninput:":                  `line 3: unknown key "colour"`,
		tetrisHead + "blocks: 8D73\ninput:":                 `line 3: unknown key "blocks"`,
		tetrisHead + "level: 1\nlevel: 2\n":                 "line 4: level was already given on line 3",
		tetrisHead + "level: 16\n\ninput:":                  "line 3: level 16 is not valid",
		tetrisHead + "mode: dig\nrules: master\ninput:":     `line 3: mode "dig" is not valid under master`,
		tetrisHead + "id: ../up\ninput:":                    "line 3: id",
		tetrisHead + "board:\n#########\ninput:":            "line 4: the board's row has 9 cells",
		tetrisHead + "piece: T R 0,0 1,0 2,0 3,0\ninput:":   "line 3: those cells are not the shape",
		tetrisHead + "input:\n1 jump":                       `line 4: unknown button "jump"`,
		tetrisHead + "input:\n1 rush":                       `line 4: unknown button "rush"`,
		tetrisHead + "input:\nleft":                         "line 4: an input line starts with a number",
		tetrisHead + "input:\n-1":                           "line 4: an input line starts with a number",
		tetrisHead + "input:\n1 undo":                       "line 4: this mode has no undo",
		tetrisHead + "input:\n5184000\n1":                   "line 5: the replay is over the limit of 24 hours",
		tetrisHead + "input:\n99999999999999999999":         "line 4: the replay is over the limit of 24 hours",
		conveyorHead + "blocks: FFFF\ninput:":               "line 3: blocks: the block has no hole",
		conveyorHead + "pack: mine.blocks\ninput:":          `line 3: pack "mine.blocks" is not built in`,
		conveyorHead + "input:\n1 place 1 ell 0 0,0":        `line 4: "ell" is not a part`,
		conveyorHead + "input:\n1 place 1 tee 4 0,0":        "line 4: TURNS is",
		conveyorHead + "input:\n1 lift 1 0,0 lift 1 1,1":    "line 4: a line may hold only one move",
		tetrisHead + "input:\n5\nhash 00000000\n":           "line 5: at tick 5 the recorded hash",
		tetrisHead + "result: ticks=5 score=9\ninput:\n5\n": "line 3: at tick 5 the recorded result",
	} {
		r, err := replay.Read(strings.NewReader(text))
		if err == nil {
			_, err = r.Check()
		}
		if cause, ok := errors.AsType[*replay.Error](err); !ok || !strings.HasPrefix(cause.Error(), message) {
			t.Errorf("%q gave %v, want %q", text, err, message)
		}
	}
}

var setups = rapid.Custom(func(t *rapid.T) replay.Setup {
	seed := rapid.String().Draw(t, "seed")
	if rapid.Bool().Draw(t, "conveyor") {
		blocks := rapid.SliceOfN(rapid.Map(rapid.IntRange(1, 0xFFFE), func(n int) conveyor.Block { return conveyor.Block(n) }), 1, 40).Draw(t, "blocks")
		first := rapid.IntRange(0, len(blocks)).Draw(t, "first")
		return replay.Setup{Game: replay.Conveyor, Conveyor: conveyor.Config{
			Mode: rapid.SampledFrom(conveyor.Zen.Values()).Draw(t, "mode"), Overhang: rapid.SampledFrom(conveyor.OverhangFree.Values()).Draw(t, "overhang"),
			Seed: seed, First: blocks[:first], Pack: blocks[first:],
		}}
	}
	rules := rapid.SampledFrom(tetris.Modern.Values()).Draw(t, "rules")
	return replay.Setup{Game: replay.Tetris, Tetris: tetris.Config{
		Rules: rules, Mode: rapid.SampledFrom(rules.Modes()).Draw(t, "mode"), Seed: seed,
		Gravity:    rapid.SampledFrom(append(tetris.NoGravity.Values(), "", "", "")).Draw(t, "gravity"),
		Randomizer: rapid.SampledFrom(append(tetris.BagRandomizer.Values(), "", "")).Draw(t, "randomizer"),
		Kicks:      rapid.Ptr(rapid.Bool(), true).Draw(t, "kicks"), Previews: rapid.Ptr(rapid.IntRange(0, 5), true).Draw(t, "previews"),
		Handling: &tetris.Handling{DAS: 3, SoftDrop: tetris.InstantSoftDrop, ARR: tetris.Ticks(rapid.IntRange(0, 2).Draw(t, "arr")), KeepDAS: rapid.Bool().Draw(t, "keep")},
	}}
})

func randomInput(chance *rng.Source, game replay.Game, held replay.Buttons) replay.Input {
	buttons := map[replay.Game]replay.Buttons{replay.Tetris: 0x1FF | replay.Hint, replay.Conveyor: replay.Rush}[game]
	rare := func() replay.Buttons {
		some := buttons
		for range 5 {
			some &= replay.Buttons(chance.Next())
		}
		return some
	}
	in := replay.Input{Held: held ^ rare(), Pressed: rare()}
	if game == replay.Conveyor && chance.Below(3) == 0 {
		in = in.WithMove(conveyor.Move{
			Action: conveyor.Action(chance.Below(5)), Block: chance.Below(5), At: forms.Point{X: chance.Below(6) - 1, Y: chance.Below(6) - 1},
			Part: conveyor.Part{Shape: conveyor.Shape(chance.Below(4))}.Turn(chance.Below(4)),
		})
	}
	return in
}

func TestRecordingThenReplayingGivesTheSameGame(t *testing.T) {
	for seed := range 400 {
		setup, chance := setups.Example(seed), rng.Source(seed)
		live, err := replay.Record(setup, time.Unix(0, 0))
		if err != nil {
			t.Fatal(err)
		}
		var in replay.Input
		for range chance.Below(1500) {
			in = randomInput(&chance, setup.Game, in.Held)
			live.Step(in)
		}
		text := string(live.Snapshot().Format())
		check(t, text)
		want(t, "text after reading", string(read(t, text).Format()), text)

		// A continued game is the same game, and goes on the same way.
		continued, err := replay.Continue(read(t, text), time.Unix(99, 0))
		if err != nil {
			t.Fatal(err)
		}
		for range 100 {
			in = randomInput(&chance, setup.Game, in.Held)
			live.Step(in)
			continued.Step(in)
		}
		a, b := live.Snapshot(), continued.Snapshot()
		want(t, "ID and ranking", fmt.Sprint(a.ID, a.Unranked), fmt.Sprint(b.Continues, b.Unranked))
		if !reflect.DeepEqual(check(t, string(a.Format())), check(t, string(b.Format()))) {
			t.Fatalf("seed %d: the continued game differs from\n%s", seed, text)
		}
	}
}

func TestSeekAndTakeOver(t *testing.T) {
	r := read(t, kept(t, "classic.replay"))
	player, err := replay.NewPlayer(r)
	if err != nil {
		t.Fatal(err)
	}
	for _, tick := range []int{1234, 0, 600, player.Length(), 599} {
		player.Seek(tick)
		taken, err := replay.TakeOver(r, tick, time.Unix(0, 0))
		want(t, "error", err, nil)
		want(t, "result", taken.Result(), player.Match.Result())
		want(t, "statistics", taken.Tetris.Stats(), player.Match.Tetris.Stats())
		want(t, "a new, unranked game", taken.Snapshot().ID != r.ID && !taken.Ranked(), true)
	}
}

func TestHelpCostsARankingOnlyWhenItIsGiven(t *testing.T) {
	well := func(c tetris.Config) replay.Setup { return replay.Setup{Game: replay.Tetris, Tetris: c} }
	zen := well(tetris.Config{Mode: tetris.Zen, EntryDelay: new(tetris.Ticks(9))})
	belt := replay.Setup{Game: replay.Conveyor}
	belt.Conveyor = conveyor.Config{Mode: conveyor.Zen, Pack: []conveyor.Block{0x8FFF}}
	left := replay.Input{Pressed: tetris.Left}
	drop := replay.Input{Pressed: tetris.HardDrop}
	undo := replay.Input{Pressed: tetris.Undo}
	hint := replay.Input{Pressed: replay.Hint}
	askHint := replay.Input{}.WithMove(conveyor.Move{Action: conveyor.AskHint})
	fill := replay.Input{}.WithMove(conveyor.Move{
		Action: conveyor.Place, Block: 1, Part: conveyor.Part{Shape: conveyor.Bar}, At: forms.Point{X: 1},
	})
	for name, c := range map[string]struct {
		setup  replay.Setup
		inputs []replay.Input
		ranked bool
	}{
		"undo in Zen":               {zen, []replay.Input{drop, undo}, false},
		"nothing to undo in Zen":    {zen, []replay.Input{undo}, true},
		"undo in HATETRIS":          {well(tetris.Config{Rules: tetris.Hatetris}), []replay.Input{left, undo}, true},
		"a hint in Zen":             {zen, []replay.Input{hint}, false},
		"a hint between two pieces": {zen, []replay.Input{drop, hint}, true},
		"a mode with no hints":      {well(tetris.Config{}), []replay.Input{hint}, true},
		"a hint on the belt":        {belt, []replay.Input{askHint}, false},
		"a hint for a block on par": {belt, []replay.Input{fill, askHint}, true},
	} {
		r, _ := replay.Record(c.setup, time.Unix(0, 0))
		for _, in := range c.inputs {
			r.Step(in)
		}
		want(t, name+": ranked", r.Ranked(), c.ranked)
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(written))
	f.Add([]byte(tetrisHead + "rules: classic\nturning: ars\npiece: T 0 3,1 4,1 5,1 4,0\ndas: 3\nhold: next\nresult: ticks=1 score=0\ninput:\n1 hold!\nhash 0\n"))
	f.Add([]byte(conveyorHead + "mode: puzzles\nblocks: 8D73\npool: 8FFF\ninput:\n1 rush place 1 tee 0 1,0\n1 lift 1 1,0\nundo\n1 hint 1\n"))
	f.Add([]byte("௨ටໃݹ௨ටໃݹठ"))
	f.Add([]byte("𤆻𤆻𡚻"))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := replay.Read(bytes.NewReader(data))
		if cause, ok := errors.AsType[*replay.Error](err); err != nil && (!ok || cause.Line < 1) {
			t.Fatalf("an error without a line: %v", err)
		}
		if err != nil || r.Ticks() > 5000 {
			return
		}
		first, mismatch := r.Check()
		again, mismatchAgain := read(t, string(r.Format())).Check()
		if !reflect.DeepEqual(first, again) || (mismatch == nil) != (mismatchAgain == nil) {
			t.Fatalf("the game changed on being written as\n%s", r.Format())
		}
	})
}

// longGame lays O pieces side by side for that many minutes, a piece a second.
func longGame(minutes int) string {
	var round string
	for _, moves := range []string{"20 left", "20 right", "11 left\n9", "11 right\n9", "20"} {
		round += moves + "\n1 hard\n39\n"
	}
	return tetrisHead + "mode: endless\ngravity: none\nqueue: " + strings.Repeat("O", 60*minutes+9) + "\ninput:\n" + strings.Repeat(round, 12*minutes)
}

func BenchmarkCheck(b *testing.B) {
	for _, minutes := range []int{60, 600} {
		text := longGame(minutes)
		b.Run(fmt.Sprint(minutes, "min"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if report := check(b, text); report.Pieces != 60*minutes {
					b.Fatal("the game ended after", report.Pieces)
				}
			}
		})
	}
}

func BenchmarkSeekInAnHour(b *testing.B) {
	player, err := replay.NewPlayer(read(b, longGame(60)))
	if err != nil {
		b.Fatal(err)
	}
	// The last tick before a keyframe is the slowest to reach.
	for i := 0; b.Loop(); i++ {
		player.Seek(i*7%360*600 + 599)
	}
}

func TestZenFromALostGameCanBePlayed(t *testing.T) {
	for _, rules := range tetris.Modern.Values() {
		r, err := replay.Parse(fmt.Sprintf("conveyor-replay 1\ngame: tetris\nrules: %s\ninput:\n%s", rules, strings.Repeat("60 soft\n1\n", 400)))
		if err != nil {
			t.Fatal(err)
		}
		player, err := replay.NewPlayer(r)
		if err != nil {
			t.Fatal(err)
		}
		if player.Seek(player.Length()); !player.Match.Over() {
			t.Fatalf("%s: the game was not lost", rules)
		}
		player.SeekLastChance()
		if zen, err := tetris.New(r.ZenFrom(player.Match.Tetris)); err != nil || zen.Reason() != "" {
			t.Errorf("%s: Zen cannot be played from there: %v", rules, err)
		}
	}
}
