package replay_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/conveyor/conveyor/internal/codes"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/internal/task"
	"github.com/conveyor/conveyor/tetris"
)

const versusHead = tetrisHead + "mode: versus\n"

// storyOf lists a replay's clears and rises. The seats are A and B. "A 4>1" is a
// clear by A that sends four rows, of which one crosses, and "B +8" is eight rows rising in B's well.
func storyOf(t *testing.T, text string) string {
	t.Helper()
	var story []string
	_, _, err := read(t, text).Play(func(game match.Game) {
		for seat, name := range "AB" {
			for _, e := range game.(*match.Versus).Well(seat).Events {
				switch {
				case e.Kind == tetris.Attacked:
					story = append(story, fmt.Sprintf("%c %d>%d", name, e.Clear.Attack(), e.Steps))
				case e.Kind == tetris.Rose:
					story = append(story, fmt.Sprintf("%c +%d at %d", name, e.Steps, game.Result().Ticks))
				case e.Kind == tetris.Locked && e.Clear.Lines > 0 && e.Clear.Attack() == 0:
					story = append(story, fmt.Sprintf("%c 0", name))
				}
			}
		}
	})
	want(t, "error", err, nil)
	return strings.Join(story, ", ")
}

// writtenVersus has what each replay in testdata/versus must show. Like the recordings, they never change.
var writtenVersus = map[string]struct {
	story                string
	sent, incoming, wins [match.MostSeats]int
}{
	"single":       {story: "A 0"},
	"double":       {story: "A 1>1", sent: [2]int{1, 0}, incoming: [2]int{0, 1}},
	"triple":       {story: "A 2>2", sent: [2]int{2, 0}, incoming: [2]int{0, 2}},
	"four":         {story: "A 4>4", sent: [2]int{4, 0}, incoming: [2]int{0, 4}},
	"spin-single":  {story: "A 2>2", sent: [2]int{2, 0}, incoming: [2]int{0, 2}},
	"spin-double":  {story: "A 4>4", sent: [2]int{4, 0}, incoming: [2]int{0, 4}},
	"spin-triple":  {story: "A 6>6", sent: [2]int{6, 0}, incoming: [2]int{0, 6}},
	"mini-single":  {story: "A 0"},
	"mini-double":  {story: "A 1>1", sent: [2]int{1, 0}, incoming: [2]int{0, 1}},
	"back-to-back": {story: "A 4>4, A 5>5", sent: [2]int{9, 0}, incoming: [2]int{0, 9}},
	"combo": {
		story: "A 0, A 0, A 1>1, A 1>1, A 2>2, A 2>2, A 3>3, A 3>3, A 4>4, A 4>4, A 4>4, A 5>5, A 5>5",
		sent:  [2]int{34, 0}, incoming: [2]int{0, 34},
	},
	"empty-well": {story: "A 4>4, A 10>10", sent: [2]int{14, 0}, incoming: [2]int{0, 14}},
	"cancelling": {story: "A 4>4, B 1>0, B 4>1", sent: [2]int{4, 5}, incoming: [2]int{1, 0}},
	"crossing":   {story: "A 4>4, B 4>4, A 5>1", sent: [2]int{9, 4}, incoming: [2]int{0, 5}},
	"wait":       {story: "A 4>4, B +4 at 22", sent: [2]int{4, 0}},
	"cap":        {story: "A 10>10, B +8 at 23, B +2 at 34", sent: [2]int{10, 0}},
	"draw":       {wins: [2]int{0, 1}},
	"match":      {wins: [2]int{3, 1}},
	"forfeit":    {wins: [2]int{1, 0}},
}

func keptVersus(t testing.TB, name string) string { return kept(t, "versus/"+name+".replay") }

func TestWrittenVersus(t *testing.T) {
	files, _ := fs.Glob(os.DirFS("testdata"), "versus/*.replay")
	want(t, "files", len(files), len(writtenVersus))
	for name, wanted := range writtenVersus {
		text := keptVersus(t, name)
		report := checkVersus(t, text)
		a, b := report.Players[0], report.Players[1]
		want(t, name, storyOf(t, text), wanted.story)
		want(t, name+": sent", [2]int{a.Sent, b.Sent}, wanted.sent)
		want(t, name+": incoming", [2]int{a.Incoming, b.Incoming}, wanted.incoming)
		want(t, name+": wins", [2]int{a.Wins, b.Wins}, wanted.wins)
		want(t, name+" ends on its hash", strings.HasSuffix(text, "hash "+report.Hash+"\n"), true)
	}
}

func TestWrittenMinisAreNotPlainClears(t *testing.T) {
	for _, name := range []string{"mini-single", "mini-double"} {
		game, _, _ := read(t, keptVersus(t, name)).Play(func(match.Game) {})
		minis := game.(*match.Versus).Totals(0).Stats.Clears[tetris.MiniSpin]
		want(t, name+": clears by a mini", minis[1]+minis[2], 1)
	}
}

func TestAttackThatTheCapSplitsKeepsItsHole(t *testing.T) {
	board := checkVersus(t, keptVersus(t, "cap")).Players[1].Board
	risen := slices.Compact(board[len(board)-10:])
	want(t, "kinds of row among the lowest ten", len(risen), 1)
	want(t, "holes in a row", strings.Count(risen[0], "."), 1)
}

func TestHowMatchesEnd(t *testing.T) {
	for name, wanted := range map[string]string{
		"draw":    "round 2, tick 182, reason , winner null",
		"match":   "round 4, tick 544, reason goal, winner 0",
		"forfeit": "round 1, tick 62, reason forfeit, winner 1",
	} {
		r := checkVersus(t, keptVersus(t, name))
		winner, _ := json.Marshal(r.Winner)
		got := fmt.Sprintf("round %d, tick %d, reason %s, winner %s", r.Round, r.Ticks, r.Reason, winner)
		want(t, name, got, wanted)
	}
	both := checkVersus(t, versusHead+"input:\n1 forfeit | forfeit")
	want(t, "both forfeit: over, with no winner", both.Over && both.Winner == nil, true)
}

func TestVersusReportAsJSON(t *testing.T) {
	report := checkVersus(t, versusHead+"queue: IO\nboard:\n###....###\ninput:\n1 hard | left")
	report.Hash = ""
	report.Players[0].Hash = ""
	report.Players[1].Hash = ""
	text, err := json.Marshal(report)
	want(t, "error", err, nil)
	const (
		playing = `"game":"tetris","ticks":1,"over":false,"reason":"",`
		first   = playing + `"score":938,"hash":"","lines":1,"level":1,"grade":"","pieces":1,"dealt":"I",` +
			`"board":[],"piece":null`
		second = playing + `"score":0,"hash":"","lines":0,"level":1,"grade":"","pieces":0,"dealt":"I",` +
			`"board":["###....###"],"piece":{"kind":"I","cells":[[2,19],[3,19],[4,19],[5,19]]}`
	)
	want(t, "report", string(text), `{`+first+`,"round":1,"winner":null,"players":[`+
		`{`+first+`,"sent":10,"incoming":0,"wins":0},{`+second+`,"sent":0,"incoming":10,"wins":0}]}`)
}

func TestEachSeatHasItsOwnHandling(t *testing.T) {
	const text = versusHead + "queue: O\ndas: 2 | 20\narr: 0\ninput:\n5 left | left\n"
	report := checkVersus(t, text)
	want(t, "the first seat's column", report.Players[0].Piece.Cells[0][0], 0)
	want(t, "the second seat's column", report.Players[1].Piece.Cells[0][0], 3)
	written := string(read(t, text).Format())
	want(t, "written back as\n"+written, strings.Contains(written, "\ndas: 2 | 20\narr: 0\n"), true)
}

func TestErrorsOfGamesForTwo(t *testing.T) {
	for text, message := range map[string]string{
		tetrisHead + "input:\n1 hard | left":          `line 4: "|" splits the seats of a game for two, but`,
		versusHead + "input:\n1 hard":                 `line 5: this game has two seats, so a "|" must say whose words`,
		versusHead + "input:\n1 hard | left | cw":     `line 5: this game has two seats, so a line has only one "|"`,
		versusHead + "input:\n1 hard | 1 left":        `line 5: player 2: unknown button "1"`,
		versusHead + "input:\n1 undo |":               "line 5: player 1: this mode has no undo",
		versusHead + "input:\n| left":                 "line 5: an input line starts with a number",
		tetrisHead + "input:\n1 forfeit":              "line 4: this mode has no forfeit",
		conveyorHead + "mode: team\ninput:\n1 rush":   "line 5: this game has two seats",
		tetrisHead + "das: 5 | 6\ninput:":             "line 3: das has two values, but this game has one well",
		duelHead + "das: 5 | 6\ninput:":               "line 3: das has two values, but this game has one well",
		versusHead + "das: 5 | 6 | 7\ninput:":         "line 4: das has more than 2 values",
		versusHead + "das: 5 | 99\ninput:":            "line 4: das 99 is not valid",
		versusHead + "das: 5 |\ninput:":               `line 4: das "" is not`,
		versusHead + "opponent: 7\ninput:":            `line 4: opponent "7" is not valid; choose a level from 1 to 6`,
		versusHead + "opponent: ./bot --fast\ninput:": `line 4: opponent "./bot --fast" is not valid`,
		tetrisHead + "opponent: 3\ninput:":            "line 3: an opponent needs the mode versus",
		versusHead + "rules: classic\ninput:":         `line 3: mode "versus" is not valid under classic rules`,
		versusHead + "result: wins=3\ninput:":         `line 4: "wins=3" does not belong in a result`,
		versusHead + "result: wins=3,0\ninput:":       "line 4: at tick 0 the recorded result is",
	} {
		r, err := codes.ReadReplay(strings.NewReader(text))
		if err == nil {
			_, err = r.Check()
		}
		if !strings.HasPrefix(fmt.Sprint(err), message) {
			t.Errorf("%q gave %v, want %q", text, err, message)
		}
	}
}

// setupsForTwo has every game that has two seats.
func setupsForTwo(t *testing.T) []match.Setup {
	t.Helper()
	quick := tetris.Handling{DAS: 2, SoftDrop: tetris.InstantSoftDrop}
	all := []match.Setup{
		match.VersusSetup(match.Person).WithSeatHandling(1, quick),
		read(t, conveyorHead+"mode: team\ninput:").Setup,
	}
	for _, kind := range match.Kinds() {
		if usual, _ := match.Usual(kind); usual.Traits().ForTwo {
			all = append(all, usual)
		}
	}
	return all
}

// A stayer is a masher that never gives up, which it otherwise would within a second.
type stayer struct{ masher }

func (s *stayer) Next() match.Input {
	in := s.masher.Next()
	in.Once &^= match.Forfeit().Once
	return in
}

func TestGamesForTwoAreReplayedContinuedAndSought(t *testing.T) {
	for _, setup := range setupsForTwo(t) {
		for seed := range 4 {
			seats := match.Seats{
				&stayer{masher{chance: rng.New(fmt.Sprint("first ", seed))}},
				&stayer{masher{chance: rng.New(fmt.Sprint("second ", seed))}},
			}
			live := record(t, setup.Current().Seeded(fmt.Sprint(seed)))
			hashes := []uint32{live.Game.Hash()}
			for !live.Over() && len(hashes) < 1500 {
				live.Step(seats.Next(nil))
				hashes = append(hashes, live.Game.Hash())
			}
			text := string(live.Snapshot().Format())
			want(t, "text after reading", string(read(t, text).Format()), text)
			wantSeeksToAgree(t, read(t, text), hashes)
			wantToGoOnAlike(t, live, read(t, text), seats)
		}
	}
}

func wantSeeksToAgree(t *testing.T, r *replay.Replay, hashes []uint32) {
	t.Helper()
	player, err := replay.NewPlayer(r)
	if err != nil {
		t.Fatal(err)
	}
	for tick := len(hashes) - 1; tick >= 0; tick -= 197 {
		player.Seek(tick)
		want(t, fmt.Sprint(r.Setup.Name(), ": hash at tick ", tick), player.Game.Hash(), hashes[tick])
	}
}

func wantToGoOnAlike(t *testing.T, live *replay.Recorder, saved *replay.Replay, seats match.Seats) {
	t.Helper()
	continued, err := replay.Continue(saved, time.Unix(99, 0), task.Unwatched)
	if err != nil {
		t.Fatal(err)
	}
	for range 200 {
		inputs := seats.Next(nil)
		live.Step(inputs)
		continued.Step(inputs)
	}
	got, wanted := check(t, string(continued.Snapshot().Format())), check(t, string(live.Snapshot().Format()))
	if !reflect.DeepEqual(got, wanted) {
		t.Errorf("%s: the continued game gave %+v, want %+v", saved.Setup.Name(), got, wanted)
	}
}

func TestForfeitIsRecordedOnlyInAContest(t *testing.T) {
	for _, setup := range setupsForTwo(t) {
		live := record(t, setup)
		live.Step([]match.Input{{}, match.Forfeit()})
		_, result, err := read(t, string(live.Snapshot().Format())).Play(func(match.Game) {})
		want(t, "error", err, nil)
		want(t, setup.Name()+" was forfeited", result.Reason == match.Forfeited, setup.Traits().Opposed)
	}
}
