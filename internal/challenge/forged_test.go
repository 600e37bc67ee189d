package challenge

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/codes/sealed"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/task"
)

// This file opens challenges that Make would never write, but whose checksums are right.

func openForged(t *testing.T, text string, encoded []byte) (*Challenge, error) {
	t.Helper()
	lax := squeezer
	lax.Limit = len(text)
	data, err := lax.Squeeze([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return Open(sealed.Code{Kind: sealed.Challenge, Data: append(data, encoded...)}, task.Unwatched)
}

// claiming returns input that says only how long it is.
func claiming(ticks, acts int) []byte {
	w := newBitWriter()
	newModel(w).size(ticks, acts)
	return w.finish()
}

func TestForgeriesGetASentence(t *testing.T) {
	const (
		tetris = "Eve\nconveyor-replay 1\ngame: tetris\n"
		orders = "Eve\nconveyor-replay 1\ngame: conveyor\nmode: orders\ncodes: 8FFF\nkit: bar\n"
		hard   = 3
		hint   = 4
	)
	only := func(a act) []byte { return input{ticks: 1, acts: []act{a}}.encode() }
	drop := only(act{kind: hard, held: 1})
	hints := input{ticks: maxCostly + 1}
	for tick := range hints.ticks {
		hints.acts = append(hints.acts, act{tick: tick, kind: moveKind, move: match.Move{Verb: hint}})
	}
	for _, c := range []struct {
		text    string
		encoded []byte
		want    string
	}{
		{tetris + "result: ticks=1 score=999999 reason=goal\ninput:", drop, "does not play as it says: at tick 1"},
		{tetris + "revision: 99\ninput:", drop, "needs a newer version"},
		{"Eve\nconveyor-replay 2\n", drop, "needs a newer version"},
		{tetris + "mode: battle\ninput:", drop, `cannot be played by this version of the game: mode "battle"`},
		{tetris + "mode: versus\ninput:", drop, "is a game for two, which cannot be raced"},
		{tetris + "queue: " + strings.Repeat("T", 2<<20), drop, "is too big: unpacked, it is over the limit of 1 MiB"},
		{tetris + "input:", claiming(maxTicks+1, 0), "would take too long to check: it is over the limit of 4 hours"},
		{tetris + "input:", claiming(60, 1<<27), "would take too long to check: it is over the limit of 100,000"},
		{orders + "input:", hints.encode(), "would take too long to check: it is over the limit of 300 hints"},
		{orders + strings.Repeat(",\n", 900) + "input:", drop, "has been altered"},
		{tetris + "input:", only(act{tick: 1, kind: hard, held: 1}), "has been altered"},
		{tetris + "input:", only(act{kind: moveKind + 1}), "has been altered"},
		{tetris + "input:", only(act{kind: moveKind, move: match.Move{Verb: 1}}), "has been altered"},
		{orders + "input:", only(act{kind: moveKind, move: match.Move{Verb: 1, Details: [3]int8{-9}}}), "cannot be"},
	} {
		_, err := openForged(t, c.text, c.encoded)
		if !strings.HasPrefix(fmt.Sprint(err), "the challenge "+c.want) {
			t.Errorf("got %v, want %q, from\n%.150s", err, c.want, c.text)
		}
	}
}

// FuzzOpen works inside the checksum and the compression, which would otherwise turn nearly every try away.
func FuzzOpen(f *testing.F) {
	names, _ := filepath.Glob("testdata/*.challenge")
	for _, name := range names {
		file, _ := os.ReadFile(name)
		code, _ := sealed.Find(string(file))
		text, encoded, err := squeezer.Expand(code.Data)
		if err != nil {
			f.Fatal(err)
		}
		in, _ := decode(encoded)
		in.acts = in.acts[:min(len(in.acts), 12)]
		in.ticks = in.acts[len(in.acts)-1].tick + 1
		f.Add(strings.Replace(text, "result:", "// result:", 1), in.encode())
	}
	f.Fuzz(func(t *testing.T, text string, encoded []byte) {
		const longGame = 3000
		if ticks, _ := newModel(newBitReader(encoded)).size(0, 0); ticks > longGame && ticks <= maxTicks {
			t.Skip("it would only slow the search")
		}
		first, err := openForged(t, text, encoded)
		if err != nil {
			if message := err.Error(); !strings.HasPrefix(message, "the challenge ") {
				t.Fatalf("got %q, want a sentence about the challenge", message)
			}
			return
		}
		if first.Name == "" || first.Name != plaintext.Name(first.Name) {
			t.Fatalf("got the name %q, want a plain one", first.Name)
		}
		code, err := Make(first.Replay, first.Name)
		if err != nil {
			t.Fatalf("got %v, want to send it on", err)
		}
		found, _ := sealed.Find(code)
		again, err := Open(found, task.Unwatched)
		if err != nil || !reflect.DeepEqual(again.Rival.steps, first.Rival.steps) {
			t.Fatalf("got another game or %v, want the same after sending on\n%s", err, first.Replay.Format())
		}
	})
}
