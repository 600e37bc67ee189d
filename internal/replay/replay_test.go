package replay_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/codes"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/replay"
)

// The kept replays are released games: they must never be recorded again. CI runs this on amd64, 386 and wasm.
func TestKeptReplays(t *testing.T) {
	for _, name := range keptNames(t) {
		text := kept(t, name)
		lastLine := text[strings.LastIndex(text, "hash "):]
		want(t, name+" ends on its hash", "hash "+hashOf(check(t, text))+"\n", lastLine)
	}
	master := checkTetris(t, kept(t, "master-999.replay"))
	want(t, "Master", fmt.Sprint(master.Level, " ", master.Reason, " ", master.Grade != ""), "999 goal true")
}

func keptNames(t *testing.T) []string {
	t.Helper()
	const released = 16
	names, err := fs.Glob(os.DirFS("testdata"), "*.replay")
	if err != nil || len(names) < released {
		t.Fatalf("got %d kept replays and error %v, want at least %d", len(names), err, released)
	}
	return names
}

func TestKeptReplaysAreWrittenAsTheyWere(t *testing.T) {
	for _, name := range keptNames(t) {
		text := kept(t, name)
		want(t, name, string(read(t, text).Format()), text)
	}
}

func TestWrittenTetris(t *testing.T) {
	report := checkTetris(t, written)
	report.Hash = ""
	text, err := json.Marshal(report)
	want(t, "error", err, nil)
	want(t, "report", string(text), `{"game":"tetris","ticks":75,"over":false,"reason":"","score":1218,"hash":"",`+
		`"lines":2,"level":1,"grade":"","pieces":1,"dealt":"TI","board":["###..#####"],`+
		`"piece":{"kind":"I","cells":[[3,19],[4,19],[5,19],[6,19]]}}`)
}

func TestWrittenConveyor(t *testing.T) {
	report, _ := check(t, conveyorHead+`blocks: 8D73 8FFF
input:
1 place 1 tee 0 1,0
1 place 1 single 0 0,2
1 place 1 bar 0 0,0
1 lift 1 0,2
1 rush place 1 corner 0 0,2
200 rush
500
`).(match.ConveyorReport)
	want(t, "report", fmt.Sprint(report.Score, report.Judged, report.Refused, len(report.Belt)), "0 [1 -1] 1 3")
}

func TestPressesAndHolds(t *testing.T) {
	for lines, firstCell := range map[string]string{
		"1 cw\n1 cw\n":    "[4 20]",
		"1 cw\n1 cw!\n":   "[3 19]",
		"1 cw\n1\n1 cw\n": "[3 19]",
	} {
		report := checkTetris(t, tetrisHead+"queue: T\ninput:\n"+lines)
		want(t, lines, fmt.Sprint(report.Piece.Cells[0]), firstCell)
	}
}

func TestUndoActsEachTimeItIsNamed(t *testing.T) {
	const input = "1 hard\n1 hard!\n1 hard!\n1 undo\nundo\nhint\n"
	undone := checkTetris(t, tetrisHead+"mode: zen\nqueue: TIOS\ninput:\n"+input)
	want(t, "pieces", undone.Pieces, 1)
	want(t, "dealt", undone.Dealt, "TI")
}

func TestInputAfterTheEndIsIgnored(t *testing.T) {
	ended := checkTetris(t, tetrisHead+"input:\n"+strings.Repeat("1 hard!\n", 100))
	if !ended.Over || ended.Ticks >= 20 || ended.Piece != nil {
		t.Errorf("got %+v, want a game that is over within 20 ticks, with no piece in play", ended)
	}
}

func TestErrorsNameTheLine(t *testing.T) {
	for text, message := range map[string]string{
		"":                                                  "line 1: this is not a replay",
		"hello there":                                       "line 1: this is not a replay",
		"conveyor-replay 2\n":                               "line 1: the replay needs a newer version",
		"conveyor-replay 1\ninput:\n":                       `line 2: "game: tetris" or`,
		tetrisHead:                                          `line 2: the line "input:" is missing`,
		tetrisHead + "revision: 3\ninput:":                  "line 3: the replay needs a newer version",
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
		conveyorHead + "input:\n1 place 1 elk 0 0,0":        `line 4: "elk" is not a part`,
		conveyorHead + "input:\n1 place 1 tee 4 0,0":        "line 4: TURNS is",
		conveyorHead + "input:\n1 lift 1 0,0 lift 1 1,1":    "line 4: a line may hold only one move",
		tetrisHead + "input:\n5\nhash 00000000\n":           "line 5: at tick 5 the recorded hash",
		tetrisHead + "result: ticks=5 score=9\ninput:\n5\n": "line 3: at tick 5 the recorded result",
	} {
		r, err := codes.ReadReplay(strings.NewReader(text))
		if err == nil {
			_, err = r.Check()
		}
		if cause, ok := errors.AsType[*replay.Error](err); !ok || !strings.HasPrefix(cause.Error(), message) {
			t.Errorf("%q gave %v, want %q", text, err, message)
		}
	}
}
