//go:build unix

package protocol

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/conveyor/conveyor/internal/bot"
	"github.com/conveyor/conveyor/tetris"
)

// The mock bots are shell scripts, made of these parts.
const (
	introduces = `echo '{"type":"info"}'; `
	greets     = introduces + `read rules; echo '{"type":"ready"}'; `
	hangs      = `sleep 60`
)

func suggestionText(moves ...string) string {
	return `{"type":"suggestion","moves":[` + strings.Join(moves, ",") + `]}`
}

// answers copies all that it hears to its standard error, and answers each suggest with the same line.
func answers(line string) string {
	const script = `while read -r heard; do echo "$heard" >&2; case $heard in *suggest*) echo '%s';; esac; done`
	return greets + fmt.Sprintf(script, line)
}

var (
	flatT     = moveText("T", "north", 1, 0, "none")
	floatingT = moveText("T", "north", 4, 9, "none")
	firstTurn = bot.Situation{Queue: []tetris.Kind{tetris.T, tetris.T, tetris.O}}
)

// patience is for waits that end at once unless a test is failing.
const patience = 20 * time.Second

// A mock is a running mock bot. It has a child, and both hold a named pipe open, which so ends when both have.
type mock struct {
	*Client
	pipe *os.File
	log  *strings.Builder
}

func startMock(t *testing.T, script string, adjust ...func(*Program)) mock {
	t.Helper()
	if testing.Short() {
		t.Skip("it waits for processes")
	}
	path := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	m := mock{log: &strings.Builder{}}
	command := fmt.Sprintf(`exec 3>'%s'; sleep 60 >&3 2>&3 & %s`, path, script)
	program := Program{Command: command, Log: m.log, StartLimit: patience, MoveLimit: patience}
	for _, change := range adjust {
		change(&program)
	}
	m.Client = program.Start()
	t.Cleanup(m.Close)
	var err error
	m.pipe, err = os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func (m mock) ask(situation bot.Situation) ([]tetris.Move, error) {
	m.Think(situation)
	for {
		moves, done, err := m.Poll()
		if done {
			return moves, err
		}
		time.Sleep(time.Millisecond)
	}
}

func (m mock) wantGone(t *testing.T) {
	t.Helper()
	// Not every system has deadlines on named pipes. There, a failure is the whole test's running out of time.
	_ = m.pipe.SetDeadline(time.Now().Add(patience))
	if _, err := io.ReadAll(m.pipe); err != nil {
		t.Fatalf("a process was left behind: %v", err)
	}
	<-m.Ended()
	if err := m.pipe.Close(); err != nil {
		t.Error(err)
	}
}

func TestABadBotForfeitsAndLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	const moment = 100 * time.Millisecond
	slowStart := func(p *Program) { p.StartLimit = moment }
	slowMove := func(p *Program) { p.MoveLimit = moment }
	asUsual := func(*Program) {}
	cases := []struct {
		script string
		adjust func(*Program)
		want   string
	}{
		{`./no-such-bot`, asUsual, "its command was not found"},
		{`exit 0`, asUsual, "it exited with status 0"},
		{greets + `read start; exit 3`, asUsual, "it exited with status 3"},
		{greets + `sleep 60 & exit 4`, asUsual, "it exited with status 4"},
		{greets + `kill -s KILL $$`, asUsual, "it crashed or was killed"},
		{greets + `exec >&-; ` + hangs, asUsual, "it closed its standard output"},
		{`exec <&-; ` + introduces + hangs, asUsual, "it stopped reading its input"},

		{`trap '' TERM; ` + hangs, slowStart, `it sent no "info" message within 0.1 seconds`},
		{greets + hangs, slowMove, `it sent no "suggestion" message within 0.1 seconds`},
		{greets + `printf '{"type":'; ` + hangs, slowMove, `it sent no "suggestion" message within 0.1 seconds`},

		{greets + `yes '{"type":"chatter"}'`, asUsual, "it flooded its standard output"},
		{greets + `cat /dev/zero`, asUsual, "it flooded its standard output"},
		{greets + `yes >&2`, asUsual, "it flooded its standard error"},
		{greets + `cat /dev/zero >&2`, asUsual, "it flooded its standard error"},

		{`printf 'Hello\033[2J\n'`, asUsual, `it wrote "Hello\x1b[2J", which is not a JSON object`},
		{answers(`{"type":"suggestion"}`), asUsual, `it sent a malformed message (in suggestion, "moves" is missing)`},
		{introduces + introduces + hangs, asUsual, `it sent "info" out of turn`},
		{
			introduces + `read rules; echo '{"type":"error","reason":"unsupported_rules"}'; ` + hangs, asUsual,
			"it does not play by these rules",
		},
		{
			greets + `echo '` + suggestionText(flatT) + `'; ` + hangs, func(p *Program) { p.ThinkingTime = patience },
			`it sent "suggestion" out of turn`,
		},

		{answers(suggestionText()), asUsual, "it offered no move"},
		{
			answers(suggestionText(floatingT)), asUsual,
			"its move is illegal, as the T facing north at 4,9 is out of reach or not at rest",
		},
		{
			answers(suggestionText(moveText("I", "north", 4, 0, "none"))), asUsual,
			"its move is illegal, as I is not in play, and a hold would not bring it",
		},
	}
	// They all run at once, since most of their time goes on waiting.
	var mocks []mock
	for _, c := range cases {
		m := startMock(t, c.script, c.adjust)
		m.Think(firstTurn)
		mocks = append(mocks, m)
	}
	for i, m := range mocks {
		m.wantGone(t)
		_, done, err := m.Poll()
		want := "the bot forfeits: " + cases[i].want
		if !done || fmt.Sprint(err) != want {
			t.Errorf("%s: got %v, want %s", cases[i].script, err, want)
		}
	}
}

func TestABotThatLeavesItsInputUnreadForfeits(t *testing.T) {
	t.Parallel()
	m := startMock(t, greets+hangs, func(p *Program) { p.MoveLimit = 100 * time.Millisecond })
	// This queue makes a start that no pipe can hold.
	_, err := m.ask(bot.Situation{Queue: slices.Repeat([]tetris.Kind{tetris.T}, 300_000)})
	const want = "the bot forfeits: it stopped reading its input"
	if fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}
	m.wantGone(t)
}

func TestClosingEndsABotThatIsThinking(t *testing.T) {
	t.Parallel()
	m := startMock(t, greets+hangs)
	for range 100 {
		m.Think(firstTurn)
		if _, done, err := m.Poll(); done {
			t.Fatalf("got an answer or %v, want to be kept waiting", err)
		}
	}
	m.Close()
	m.wantGone(t)
}

func TestTheBotIsToldOfEachMoveAndStartedAfreshAfterGarbage(t *testing.T) {
	t.Parallel()
	stackedT := moveText("T", "north", 7, 0, "none")
	m := startMock(t, `echo; echo '{"type":"chatter"}'; `+answers(suggestionText(floatingT, flatT, stackedT)))
	situation := firstTurn
	moves, err := m.ask(situation)
	if err != nil || len(moves) != 2 {
		t.Fatalf("got %v and %v, want the two legal moves", moves, err)
	}
	situation.Position.Play(moves[1])
	situation.Queue = []tetris.Kind{tetris.T, tetris.O, tetris.Z}
	moves, err = m.ask(situation)
	if err != nil || len(moves) != 1 {
		t.Fatalf("got %v and %v, want the one legal move", moves, err)
	}
	situation = bot.Situation{Queue: []tetris.Kind{tetris.T}, HoldSpent: true}
	situation.Position.Held = tetris.I
	situation.Position.SetRow(0, 0b0000011111)
	_, err = m.ask(situation)
	if err != nil {
		t.Fatal(err)
	}
	m.Close()
	m.wantGone(t)

	var want strings.Builder
	for _, line := range []string{
		startText("null", `["T","T","O"]`), suggestText,
		playText(stackedT), `{"type":"new_piece","piece":"Z"}`, suggestText,
		`{"type":"stop"}`, startText(`"T"`, `["T"]`, ".....GGGGG"), suggestText,
		`{"type":"quit"}`,
	} {
		fmt.Fprintf(&want, "bot: %.500s\n", line)
	}
	if m.log.String() != want.String() {
		t.Errorf("the bot heard\n%s\nwant\n%s", m.log, &want)
	}
}

func TestABotThatIsLostAtTheTopOfItsWellDoesNotForfeit(t *testing.T) {
	t.Parallel()
	m := startMock(t, answers(suggestionText()))
	situation := firstTurn
	for y := range tetris.VisibleRows - 1 {
		situation.Position.SetRow(y, 0b1111111110)
	}
	if moves, err := m.ask(situation); moves != nil || err != nil {
		t.Errorf("got %v and %v, want no move and no error", moves, err)
	}
}
