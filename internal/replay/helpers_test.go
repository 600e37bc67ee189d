package replay_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/conveyor/conveyor/internal/codes"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/replay"
)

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

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func read(t testing.TB, text string) *replay.Replay {
	t.Helper()
	r, err := codes.ReadReplay(strings.NewReader(text))
	if err != nil {
		t.Fatalf("%v in\n%.2000s", err, text)
	}
	return r
}

func check(t testing.TB, text string) match.Report {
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

// checkAs is check for a replay whose kind of game is known.
func checkAs[R match.Report](t testing.TB, text string) R {
	t.Helper()
	report := check(t, text)
	ofKind, ok := report.(R)
	if !ok {
		t.Fatalf("got a %T, want a %T", report, ofKind)
	}
	return ofKind
}

var (
	checkTetris   = checkAs[match.TetrisReport]
	checkConveyor = checkAs[match.ConveyorReport]
	checkVersus   = checkAs[match.VersusReport]
)

// hashOf returns the state hash that a report ends on.
func hashOf(report match.Report) string {
	switch report := report.(type) {
	case match.TetrisReport:
		return report.Hash
	case match.VersusReport:
		return report.Hash
	case match.DuelReport:
		return report.Hash
	case match.ConveyorReport:
		return report.Hash
	}
	panic(fmt.Sprintf("unknown report %T", report))
}

func record(t testing.TB, setup match.Setup) *replay.Recorder {
	t.Helper()
	recorder, err := replay.Record(setup, time.Unix(0, 0))
	if err != nil {
		t.Fatal(err)
	}
	return recorder
}
