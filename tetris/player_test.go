package tetris_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/tetris"
)

// player drives a Game through Step from short scripts.
type player struct {
	*tetris.Game
	t      *testing.T
	events []tetris.Event
}

func start(t *testing.T, c tetris.Config) *player {
	t.Helper()
	g, err := tetris.New(c)
	if err != nil {
		t.Fatal(err)
	}
	return &player{Game: g, t: t}
}

var buttonNames = map[string]tetris.Buttons{
	"left": tetris.Left, "right": tetris.Right, "soft": tetris.SoftDrop, "hard": tetris.HardDrop,
	"cw": tetris.TurnRight, "ccw": tetris.TurnLeft, "flip": tetris.HalfTurn, "hold": tetris.Hold, "undo": tetris.Undo,
	"charged": tetris.Charged,
}

// play runs steps such as "cw, 20 left soft, 30". A button is pressed anew on
// each step's first tick, unless it is written "+left" to keep holding it.
func (p *player) play(script string) *player {
	p.t.Helper()
	for step := range strings.SplitSeq(script, ",") {
		ticks := 1
		var in tetris.Input
		for word := range strings.FieldsSeq(step) {
			if n, err := strconv.Atoi(word); err == nil {
				ticks = n
				continue
			}
			name, kept := strings.CutPrefix(word, "+")
			button, known := buttonNames[name]
			if !known {
				p.t.Fatalf("no button %q", word)
			}
			in.Held |= button
			if !kept {
				in.Pressed |= button
			}
		}
		for range ticks {
			p.events = append(p.events, p.Step(in)...)
			in.Pressed = 0
		}
	}
	return p
}

// ticksOf holds some buttons and returns the ticks, from 1, on which an event comes.
func (p *player) ticksOf(kind tetris.EventKind, held tetris.Buttons, ticks int) (when []int) {
	for tick := 1; tick <= ticks; tick++ {
		events := p.Step(tetris.Input{Held: held})
		if slices.ContainsFunc(events, func(e tetris.Event) bool { return e.Kind == kind }) {
			when = append(when, tick)
		}
	}
	return when
}

// until holds some buttons and returns how many ticks pass before an event.
func (p *player) until(kind tetris.EventKind, held tetris.Buttons) int {
	p.t.Helper()
	for tick := 1; tick < 5000; tick++ {
		when := p.ticksOf(kind, held, 1)
		if len(when) > 0 {
			return tick
		}
	}
	p.t.Fatalf("event %d never came", kind)
	return 0
}

func (p *player) lastClear() (c tetris.Clear) {
	for _, e := range p.events {
		if e.Kind == tetris.Locked {
			c = e.Clear
		}
	}
	return c
}

// at spells the piece in play as placed does.
func (p *player) at() string {
	now, ok := p.Piece()
	if !ok {
		return "none"
	}
	return spell(now)
}

// kind returns the kind of the piece in play, or None.
func (p *player) kind() tetris.Kind {
	now, _ := p.Piece()
	return now.Kind
}

// stateLetters names the four states, in right turns from the spawn.
const stateLetters = "0R2L"

func spell(p tetris.Piece) string {
	cells := make([]string, 4)
	for i, c := range p.Cells {
		cells[i] = fmt.Sprintf("%d,%d", c.X, c.Y)
	}
	slices.Sort(cells)
	return fmt.Sprintf("%v %c %s", p.Kind, stateLetters[p.State], strings.Join(cells, " "))
}

// placed reads a piece such as "T R 4,0 4,1 4,2 5,1".
func placed(text string) *tetris.Piece {
	words := strings.Fields(text)
	p := tetris.Piece{Kind: kinds(words[0])[0], State: strings.Index(stateLetters, words[1])}
	for i, cell := range words[2:] {
		x, y, _ := strings.Cut(cell, ",")
		p.Cells[i].X, _ = strconv.Atoi(x)
		p.Cells[i].Y, _ = strconv.Atoi(y)
	}
	return &p
}

func kinds(letters string) []tetris.Kind {
	k, err := tetris.ParseKinds(letters)
	if err != nil {
		panic(err)
	}
	return k
}

// board reads a picture, top row first.
func board(picture string) (rows [][tetris.Width]tetris.Kind) {
	for _, line := range slices.Backward(strings.Fields(strings.ReplaceAll(picture, "/", " "))) {
		var row [tetris.Width]tetris.Kind
		for x := range line {
			if line[x] != '.' {
				row[x] = tetris.Garbage
			}
		}
		rows = append(rows, row)
	}
	return rows
}

func rowsOf(n int, row string) string { return strings.Repeat(row+" ", n) }

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func (p *player) wantAt(what, piece string) {
	p.t.Helper()
	want(p.t, what, p.at(), spell(*placed(piece)))
}

func wantTicks(t *testing.T, what string, got []int, wanted ...int) {
	t.Helper()
	want(t, what, fmt.Sprint(got), fmt.Sprint(wanted))
}

// clearing returns a game whose piece is an upright I, resting where it completes that many lines.
func clearing(t *testing.T, c tetris.Config, lines int) *player {
	t.Helper()
	c.Board = board("#......... " + rowsOf(lines, "#########."))
	c.Piece = placed("I R 9,0 9,1 9,2 9,3")
	return start(t, c)
}

// lockNow holds soft drop until the piece locks.
func (p *player) lockNow() *player {
	pieces := p.Stats().Pieces
	for p.Stats().Pieces == pieces && p.Reason() == "" {
		p.play("+soft")
	}
	return p
}

// clearTwoLines lays five O's side by side, under any rules and gravity.
func (p *player) clearTwoLines() {
	routes := []string{"left, left, left, left", "right, right, right, right", "left, left", "right, right", "1"}
	for _, moves := range routes {
		for p.at() == "none" && p.Reason() == "" {
			p.play("1")
		}
		p.play(moves).lockNow()
	}
}

func manyOs() []tetris.Kind { return kinds(strings.Repeat("O", 2000)) }
