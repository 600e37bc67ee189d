package protocol

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/bot"
	"github.com/conveyor/conveyor/tetris"
)

const suggestText = `{"type":"suggest"}`

// serve returns what the bot says after its info, and what it complains of.
func serve(t *testing.T, level int, lines ...string) (answers []message, complaints []string) {
	t.Helper()
	server := Server{Level: level, Complain: func(line int, cause error) {
		complaints = append(complaints, fmt.Sprint(line, ": ", cause))
	}}
	var out bytes.Buffer
	if err := server.Serve(strings.NewReader(strings.Join(lines, "\n")), &out); err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(out.String()) {
		answers = append(answers, parsed(t, line))
	}
	if answers[0].Type != typeInfo {
		t.Fatalf("got %+v first, want info", answers[0])
	}
	return answers[1:], complaints
}

func TestTheBotFollowsTheGameAndTakesAnEmptyWell(t *testing.T) {
	answers, complaints := serve(t, bot.TopLevel,
		startText("null", `["O"]`, "GGGGGGG...", "GGGGGGG...", "GGGGGGGGG.", "GGGGGGGGG."),
		`{"type":"stop"}`,
		startText("null", `["O"]`, "GGGGGGGGG.", "GGGGGGGGG.", "GGGGGGG...", "GGGGGGG..."),
		playText(moveText("O", "south", 8, 3, "none")),
		`{"type":"new_piece","piece":"I"}`,
		suggestText,
	)
	want := location{Piece: piece(tetris.I), Orientation: 1, X: 9, Y: 2}
	if len(answers) != 1 || complaints != nil || answers[0].Moves[0].Location.cells() != want.cells() {
		t.Errorf("got %+v and %q, want the %v", answers, complaints, want)
	}
}

func TestABadLineIsComplainedOfAndChangesNothing(t *testing.T) {
	start := startText("null", `["T","I","O"]`, slotRows...)
	want, _ := serve(t, bot.LowestLevel, start, suggestText)
	got, complaints := serve(t, bot.LowestLevel,
		suggestText,
		start,
		`{"type":"suggest"`,
		strings.Repeat("x", 3*longestLine),
		playText(moveText("T", "north", 4, 9, "none")),
		playText(moveText("O", "north", 7, 2, "none")),
		startText("null", `["X"]`),
		" \r",
		`{"type":"weather"}`,
		suggestText+"\r",
		`{"type":"stop"}`,
		`{"type":"new_piece","piece":"I"}`,
		`{"type":"quit"}`,
		`never read`,
	)
	if len(got) != 1 || !slices.Equal(got[0].Moves, want[0].Moves) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	wantComplaints := []string{
		"1: suggest needs a start before it",
		"3: it is not a JSON object",
		"4: it is over the limit of 1 MiB",
		"5: the move is illegal: the T facing north at 4,9 is out of reach or not at rest",
		"6: the move is illegal: O is not in play, and a hold would not bring it",
		`7: in start, "X" is not a piece; choose from I, J, L, O, S, T, Z`,
		"12: new_piece needs a start before it",
	}
	if !slices.Equal(complaints, wantComplaints) {
		t.Errorf("got %q, want %q", complaints, wantComplaints)
	}
}

func TestEverySuggestedMoveIsLegalInStrangeGames(t *testing.T) {
	tower := func(rows int, row string) []string { return slices.Repeat([]string{row}, rows) }
	for name, c := range map[string]struct {
		start    string
		hasMoves bool
	}{
		"no piece":       {startText(`"T"`, `[]`), false},
		"one piece":      {startText("null", `["S"]`), true},
		"one and a hold": {startText(`"T"`, `["S"]`), true},
		"a long queue":   {startText("null", `["S"`+strings.Repeat(`,"Z"`, 10_000)+`]`), true},
		"no room":        {startText("null", `["T","I"]`, tower(boardRows, "GGGGGGGGG.")...), false},
		"a tall tower":   {startText("null", `["T","I"]`, tower(boardRows, "G.........")...), true},
		"full rows":      {startText("null", `["T","I"]`, tower(8, "GGGGGGGGGG")...), true},
		"a long combo":   {strings.Replace(startText("null", `["I"]`, "GGGGGG...."), `:0,`, `:65535,`, 1), true},
	} {
		for _, level := range []int{bot.LowestLevel, bot.TopLevel} {
			answers, complaints := serve(t, level, c.start, suggestText)
			if len(answers) != 1 || complaints != nil || len(answers[0].Moves) > 0 != c.hasMoves {
				t.Fatalf("%s: got %+v and %q, want moves: %t", name, answers, complaints, c.hasMoves)
			}
			for _, m := range answers[0].Moves {
				if _, err := tableOf(parsed(t, c.start)).try(m); err != nil {
					t.Errorf("%s: %v", name, err)
				}
			}
		}
	}
}

func TestTheBotStopsWhenTheGameNoLongerListens(t *testing.T) {
	listener, out := io.Pipe()
	listener.CloseWithError(io.ErrShortWrite)
	err := new(Server).Serve(strings.NewReader(`{"type":"rules"}`), out)
	if !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("got %v, want %v", err, io.ErrShortWrite)
	}
}

// FuzzServe gives the bot wells that no game of ours has, such as those with full rows or with cells in the air.
// Two bytes make a row.
func FuzzServe(f *testing.F) {
	f.Add([]byte{}, []byte{})
	f.Add([]byte{3, 255, 3, 255, 3, 240}, []byte{0, 5, 2})
	f.Add(bytes.Repeat([]byte{3, 255}, boardRows), []byte{5, 0})
	f.Add(bytes.Repeat([]byte{2, 1}, boardRows), []byte{0, 0, 5})
	f.Add(append(make([]byte, 2*(boardRows-1)), 3, 254), bytes.Repeat([]byte{5, 1}, 40))
	f.Fuzz(func(t *testing.T, rows, queue []byte) {
		start := message{Type: typeStart, Queue: []piece{}}
		for y := range min(len(rows)/2, boardRows) {
			start.Board[y] = binary.BigEndian.Uint16(rows[2*y:]) % (1 << tetris.Width)
		}
		for _, b := range queue {
			start.Queue = append(start.Queue, piece(tetris.I)+piece(int(b)%len(letters)))
		}
		const level = 3
		answers, complaints := serve(t, level, written(t, start), suggestText)
		if len(answers) != 1 || complaints != nil {
			t.Fatalf("got %+v and %q, want one suggestion", answers, complaints)
		}
		for _, m := range answers[0].Moves {
			if _, err := tableOf(start).try(m); err != nil {
				t.Errorf("got an illegal move: %v", err)
			}
		}
	})
}
