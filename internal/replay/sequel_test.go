package replay

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/rng"
)

func parsedSample(t *testing.T, name string) *Replay {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name+".replay"))
	if err != nil {
		t.Fatal(err)
	}
	r, err := Parse(string(text))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestSequelsAddUpToTheRecording(t *testing.T) {
	chance := rng.New("sequels")
	for _, name := range []string{"classic", "modern-sprint", "conveyor-zen", "conveyor-contract", "duel"} {
		sample := parsedSample(t, name)
		recorder, err := Record(sample.Setup, time.Unix(1, 0))
		if err != nil {
			t.Fatal(err)
		}
		earlier := recorder.Snapshot()
		joined, err := Parse(string(earlier.Format()))
		if err != nil {
			t.Fatal(err)
		}
		addSequel := func() {
			now := recorder.Snapshot()
			sequel, ok := now.Since(earlier)
			joined, err = joined.Extend(string(sequel))
			if !ok || err != nil {
				t.Fatalf("%s at %v: got the sequel %q and the error %v", name, now.Result, sequel, err)
			}
			earlier = now
		}
		sample.playUpTo(4*checkpointEvery, recorder.Game, func(inputs []match.Input) {
			recorder.Step(inputs)
			// Now and then two snapshots come with no tick between them.
			for chance.Below(15) == 0 {
				addSequel()
			}
		})
		addSequel()
		if got, wanted := string(joined.Format()), string(earlier.Format()); got != wanted {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, wanted)
		}
	}
}

func FuzzExtend(f *testing.F) {
	f.Add("result: ticks=5 score=0\nunranked: yes\ninput:\n2 left\nhash 00000000\n")
	f.Fuzz(func(t *testing.T, sequel string) {
		r, err := Parse("conveyor-replay 1\ngame: tetris\nresult: ticks=3 score=0\ninput:\n3 left\n")
		if err != nil {
			t.Fatal(err)
		}
		extended, err := r.Extend(sequel)
		if err != nil {
			return
		}
		again, err := Parse(string(extended.Format()))
		if err != nil || again.Ticks() != extended.Result.Ticks {
			t.Errorf("got the error %v, or other ticks than the result's, for\n%s", err, extended.Format())
		}
	})
}
