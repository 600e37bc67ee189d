package study

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/replay"
)

func surveyOf(t testing.TB, text string) *Survey {
	t.Helper()
	r, err := replay.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	player, err := replay.NewPlayer(r)
	if err != nil {
		t.Fatal(err)
	}
	return NewSurvey(player)
}

func recorded(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile("../replay/testdata/" + name + ".replay")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// turnsOf finishes a survey, and returns all of its turns.
func turnsOf(s *Survey) (turns []Turn) {
	for !s.Done() {
		s.Advance()
	}
	for _, start := range s.starts {
		span, _ := s.SpanAt(start)
		turns = append(turns, s.Turn(span))
	}
	return turns
}

func TestTurnsThroughUndoAndTakingBack(t *testing.T) {
	const wasteful = "1 left\n1 right\n1 hard\n9\n"
	for _, c := range []struct{ name, keys, input, want string }{
		{"no input", "mode: zen", "", "1T."},
		{"an undo", "mode: zen", wasteful + "1 undo\n9\n1 hard\n", "1TT! 2I. 1TT 2I."},
		{"a hold", "mode: zen", "1 hold\n1 hard\n", "1TI 2O."},
		{"a lock on a keyframe", "mode: zen", "597\n" + wasteful, "1TT! 2I."},
		{"a drill", "mode: drill\nrevision: 2", wasteful + "1 hard\n", "1TT! 1TT 2I."},
	} {
		text := fmt.Sprintf("conveyor-replay 1\ngame: tetris\n%s\nqueue: TIO\ninput:\n%s", c.keys, c.input)
		var got []string
		for _, turn := range turnsOf(surveyOf(t, text)) {
			fault := strings.Repeat("!", turn.FaultNumber)
			got = append(got, fmt.Sprintf("%d%v%v%s", turn.Number, turn.Dealt, turn.Placed.Kind, fault))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got the turns %q, want %q", c.name, got, c.want)
		}
	}
}

func TestSurveyAgreesWithTheGamesOwnCounts(t *testing.T) {
	for _, name := range []string{"modern-sprint", "classic", "master-999", "modern-dig", "hatetris"} {
		s := surveyOf(t, recorded(t, name))
		placed := slices.DeleteFunc(turnsOf(s), func(turn Turn) bool { return turn.Placed.Kind == 0 })
		stats := tetrisOf(s.scout).Engine.Stats()
		faults := 0
		if s.ratesFinesse {
			faults = stats.Pieces - stats.Efficient
		}
		if len(placed) != stats.Pieces || len(s.Faults()) != faults {
			t.Errorf("%s: got %d pieces and %d faults, want %d and %d",
				name, len(placed), len(s.Faults()), stats.Pieces, faults)
		}
	}
}

func TestOneAdvanceIsBounded(t *testing.T) {
	const head = "conveyor-replay 1\ngame: tetris\nmode: zen\ninput:\n"
	idle := surveyOf(t, head+"100000\n")
	idle.Advance()
	if idle.Reached() != workPerAdvance {
		t.Errorf("got %d idle ticks, want %d", idle.Reached(), workPerAdvance)
	}
	busy := surveyOf(t, head+strings.Repeat("1 hard\n1 undo\n", 500))
	busy.Advance()
	if most := workPerAdvance / workPerPiece; busy.Reached() > 2*most {
		t.Errorf("got %d busy ticks, want at most %d", busy.Reached(), 2*most)
	}
}

// BenchmarkAdvance is a frame's share of a survey, and says how many of a replay's ticks that is.
func BenchmarkAdvance(b *testing.B) {
	for _, name := range []string{"modern-sprint", "hatetris"} {
		b.Run(name, func(b *testing.B) {
			player := surveyOf(b, recorded(b, name)).visitor
			var s *Survey
			for b.Loop() {
				s = NewSurvey(player)
				s.Advance()
			}
			b.ReportMetric(float64(s.Reached()), "ticks/op")
		})
	}
}
